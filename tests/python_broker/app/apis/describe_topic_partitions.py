"""DescribeTopicPartitions: a topic's partitions, and who leads them."""

from api import OPERATIONS_NOT_GIVEN, Api
from cluster import Cluster, Partition, Topic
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


async def handle(cluster: Cluster, request: Message, version: int) -> Message:
    names = sorted({topic["name"] for topic in request["topics"]})
    return {"topics": [_look_up(cluster, name) for name in names]}


def _look_up(cluster: Cluster, name: str) -> Message:
    topic = cluster.topics_by_name.get(name)
    if topic is None:
        return {"error_code": Error.UNKNOWN_TOPIC_OR_PARTITION, "name": name, "is_internal": name in INTERNAL_TOPICS}
    return describe_topic(topic)


def describe_topic(topic: Topic) -> Message:
    partitions = [_describe_partition(partition) for partition in topic.sorted_partitions()]
    return {
        "name": topic.name,
        "topic_id": topic.id,
        "is_internal": topic.name in INTERNAL_TOPICS,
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
