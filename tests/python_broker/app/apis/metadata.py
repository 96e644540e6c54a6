"""Metadata: where the brokers are, and which of them leads each partition."""

from contextlib import suppress

import topic_names
from api import ALL_TOPIC_OPERATIONS, OPERATIONS_NOT_GIVEN, Api
from broker import Broker
from cluster import Cluster
from connection import Call
from errors import Error, RefusedError
from wire import BOOLEAN, INT16, INT32, NO_UUID, NULLABLE_STRING, STRING, UUID, Array, Field, Message, Struct

from apis.describe_cluster import cluster_operations, describe_broker
from apis.describe_topic_partitions import INTERNAL_TOPICS, describe_topic

TOPIC_KEY = Struct(Field("topic_id", UUID, since=10, default=NO_UUID), Field("name", NULLABLE_STRING))
REQUEST = Struct(
    Field("topics", Array(TOPIC_KEY, nullable=True)),
    Field("allow_auto_topic_creation", BOOLEAN, since=4, default=True),
    Field("include_cluster_authorized_operations", BOOLEAN, since=8, until=10),
    Field("include_topic_authorized_operations", BOOLEAN, since=8),
)

BROKER = Struct(
    Field("node_id", INT32),
    Field("host", STRING),
    Field("port", INT32),
    Field("rack", NULLABLE_STRING, since=1),
)
PARTITION_RESULT = Struct(
    Field("error_code", INT16, default=Error.NONE),
    Field("partition_index", INT32),
    Field("leader_id", INT32),
    Field("leader_epoch", INT32, since=7),
    Field("replica_nodes", Array(INT32)),
    Field("isr_nodes", Array(INT32)),
    Field("offline_replicas", Array(INT32), since=5, default=()),
)
TOPIC_RESULT = Struct(
    Field("error_code", INT16, default=Error.NONE),
    Field("name", NULLABLE_STRING),
    Field("topic_id", UUID, since=10, default=NO_UUID),
    Field("is_internal", BOOLEAN, since=1, default=False),
    Field("partitions", Array(PARTITION_RESULT), default=()),
    Field("topic_authorized_operations", INT32, since=8, default=OPERATIONS_NOT_GIVEN),
)
RESPONSE = Struct(
    Field("throttle_time_ms", INT32, since=3, default=0),
    Field("brokers", Array(BROKER)),
    Field("cluster_id", NULLABLE_STRING, since=2),
    Field("controller_id", INT32, since=1, default=-1),
    Field("topics", Array(TOPIC_RESULT)),
    Field("cluster_authorized_operations", INT32, since=8, until=10, default=OPERATIONS_NOT_GIVEN),
    Field("error_code", INT16, since=13, default=Error.NONE),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if call.version >= 13 and broker.rebootstraps_left > 0:  # stage: rebootstrap-metadata
        broker.rebootstraps_left -= 1
        raise RefusedError(Error.REBOOTSTRAP_REQUIRED)
    cluster, keys = broker.cluster, request["topics"]
    if keys is None or (call.version == 0 and not keys):  # Version 0 has no null, so there the empty list means all.
        topics = [describe_topic(topic) for topic in cluster.topics_by_name.values()]
    else:
        distinct = {(key["name"], key["topic_id"]): key for key in keys}
        topics = [_look_up(cluster, key) for key in distinct.values()]
        if request["allow_auto_topic_creation"] and broker.config.auto_create_topics:  # stage: create-topics
            _create_unknown(cluster, topics)
    if request.get("include_topic_authorized_operations"):
        allowed = {"topic_authorized_operations": ALL_TOPIC_OPERATIONS}  # Rights go by name.
        topics = [topic if topic["name"] is None else topic | allowed for topic in topics]
    return {
        "brokers": [describe_broker(cluster.config)],
        "cluster_id": cluster.config.cluster_id,
        "controller_id": cluster.config.node_id,
        "topics": topics,
        "cluster_authorized_operations": cluster_operations(request),
    }


def _look_up(cluster: Cluster, key: Message) -> Message:
    if key["name"] is not None and not topic_names.is_legal(key["name"]):
        return key | {"error_code": Error.INVALID_TOPIC_EXCEPTION}
    topic = cluster.find_topic(key)
    if isinstance(topic, Error):
        return key | {"error_code": topic, "is_internal": key["name"] in INTERNAL_TOPICS}
    return describe_topic(topic)


def _create_unknown(cluster: Cluster, topics: list[Message]) -> None:
    """The reply still calls them unknown, as Kafka's does, and the client asks again."""
    for topic in topics:
        if topic.get("error_code") == Error.UNKNOWN_TOPIC_OR_PARTITION:
            with suppress(RefusedError):
                topic_names.check_new(topic["name"], cluster.topics_by_name)
                cluster.create_topic(topic["name"], cluster.config.num_partitions, {})


API = Api(key=3, min_version=0, max_version=13, first_flexible=9, request=REQUEST, response=RESPONSE, handle=handle)
