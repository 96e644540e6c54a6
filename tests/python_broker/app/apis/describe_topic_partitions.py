"""DescribeTopicPartitions: a topic's partitions, and who leads them."""

from bisect import bisect_left

import topic_names
from api import OPERATIONS_NOT_GIVEN, Api
from broker import Broker
from cluster import Cluster, Partition, Topic
from connection import Call
from errors import Error
from wire import BOOLEAN, INT16, INT32, NO_UUID, NULLABLE_STRING, STRING, UUID, Array, Field, Message, Nullable, Struct

INTERNAL_TOPICS = ("__consumer_offsets", "__share_group_state", "__transaction_state")

CURSOR = Nullable(Struct(Field("topic_name", STRING), Field("partition_index", INT32)))
REQUEST = Struct(
    Field("topics", Array(Struct(Field("name", STRING)))),
    Field("response_partition_limit", INT32),
    Field("cursor", CURSOR),
)

PARTITION_RESULT = Struct(
    Field("error_code", INT16, default=Error.NONE),
    Field("partition_index", INT32),
    Field("leader_id", INT32),
    Field("leader_epoch", INT32),
    Field("replica_nodes", Array(INT32)),
    Field("isr_nodes", Array(INT32)),
    Field("eligible_leader_replicas", Array(INT32, nullable=True), default=()),
    Field("last_known_elr", Array(INT32, nullable=True), default=()),
    Field("offline_replicas", Array(INT32), default=()),
)
TOPIC_RESULT = Struct(
    Field("error_code", INT16, default=Error.NONE),
    Field("name", NULLABLE_STRING),
    Field("topic_id", UUID, default=NO_UUID),
    Field("is_internal", BOOLEAN, default=False),
    Field("partitions", Array(PARTITION_RESULT), default=()),
    Field("topic_authorized_operations", INT32, default=OPERATIONS_NOT_GIVEN),
)
RESPONSE = Struct(
    Field("throttle_time_ms", INT32, default=0),
    Field("topics", Array(TOPIC_RESULT)),
    Field("next_cursor", CURSOR),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    names = sorted({topic["name"] for topic in request["topics"]})  # A fixed order lets a client page through them.
    cursor = request["cursor"]
    if cursor and (cursor["partition_index"] < 0 or (names and cursor["topic_name"] not in names)):
        return {"topics": [{"error_code": Error.INVALID_REQUEST, "name": name} for name in names]}
    # A page has at least one partition, or a client that follows the cursor would never reach the end.
    limit = max(1, min(request["response_partition_limit"], broker.config["max.request.partition.size.limit"]))
    start = (cursor["topic_name"], cursor["partition_index"]) if cursor else ("", 0)
    return _page(broker.cluster, names or sorted(broker.cluster.topics_by_name), *start, limit)


def _page(cluster: Cluster, names: list[str], first_name: str, first_index: int, room: int) -> Message:
    topics = []
    for name in names[bisect_left(names, first_name) :]:
        if name not in cluster.topics_by_name:
            if not room:
                return {"topics": topics, "next_cursor": {"topic_name": name, "partition_index": 0}}
            topics.append(_describe_unknown(name))
            continue
        topic = describe_topic(cluster.topics_by_name[name])
        left = topic["partitions"][first_index if name == first_name else 0 :]
        if room:
            topics.append(topic | {"partitions": left[:room]})
        if len(left) > room:
            cursor = {"topic_name": name, "partition_index": left[room]["partition_index"]}
            return {"topics": topics, "next_cursor": cursor}
        room -= len(left)
    return {"topics": topics}


def _describe_unknown(name: str) -> Message:
    error = Error.UNKNOWN_TOPIC_OR_PARTITION if topic_names.is_legal(name) else Error.INVALID_TOPIC_EXCEPTION
    return {"error_code": error, "name": name, "is_internal": name in INTERNAL_TOPICS}


def describe_topic(topic: Topic) -> Message:
    partitions = [_describe_partition(partition) for partition in topic.sorted_partitions()]
    return {
        "name": topic.name,
        "topic_id": topic.id,
        "is_internal": topic.name in INTERNAL_TOPICS,  # stage: metadata
        "partitions": partitions,
    }


def _describe_partition(partition: Partition) -> Message:
    return {
        "partition_index": partition.index,
        "leader_id": partition.leader,
        "leader_epoch": partition.leader_epoch,
        "replica_nodes": partition.replicas,
        "isr_nodes": partition.isr,
    }


API = Api(key=75, min_version=0, max_version=0, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
