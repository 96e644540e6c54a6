KEY = 75


def handle(request: Message) -> Message:  # until: topic-record
    name = request["topics"][0]["name"]
    return {"topics": [{"error_code": Error.UNKNOWN_TOPIC_OR_PARTITION, "name": name}]}


def handle(broker: Broker, request: Message) -> Message:  # until: kcat-topics
    name = request["topics"][0]["name"]  # until: describe-topics
    return {"topics": [_look_up(broker.cluster, name)]}  # until: describe-topics
    names = sorted({topic["name"] for topic in request["topics"]})  # A fixed order lets a client page through them.  # stage: describe-topics
    return {"topics": [_look_up(broker.cluster, name) for name in names]}  # stage: describe-topics


async def handle(broker: Broker, request: Message, call: Call) -> Message:  # until: describe-pages
    names = sorted({topic["name"] for topic in request["topics"]})  # A fixed order lets a client page through them.
    return {"topics": [_look_up(broker.cluster, name) for name in names]}


def _look_up(cluster: Cluster, name: str) -> Message:
    if name not in cluster.topics_by_name:
        return {"error_code": Error.UNKNOWN_TOPIC_OR_PARTITION, "name": name}  # until: metadata
        return _describe_unknown(name)  # stage: metadata
    return describe_topic(cluster.topics_by_name[name])


def describe_topic(topic: Topic) -> Message:  # until: describe-partitions
    partitions = [_describe_partition(topic.partition)] if topic.partition else []  # stage: describe-topic
    return {
        "name": topic.name,
        "topic_id": topic.id,
        "partitions": partitions,  # stage: describe-topic
    }
