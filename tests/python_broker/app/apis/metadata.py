"""Metadata: where the brokers are, and which of them leads each partition."""

import re

from api import ALL_TOPIC_OPERATIONS, OPERATIONS_NOT_GIVEN, Api
from cluster import Cluster
from errors import Error
from wire import BOOLEAN, INT16, INT32, NO_UUID, NULLABLE_STRING, STRING, UUID, Array, Field, Message, Struct

from apis.describe_cluster import cluster_operations, describe_broker
from apis.describe_topic_partitions import INTERNAL_TOPICS, describe_topic

LEGAL_NAME = re.compile(r"[a-zA-Z0-9._-]{1,249}")

TOPIC_KEY = Struct(Field("topic_id", UUID, since=10, default=NO_UUID), Field("name", NULLABLE_STRING))
REQUEST = Struct(
    Field("topics", Array(TOPIC_KEY, nullable=True)),
    Field("allow_auto_topic_creation", BOOLEAN, since=4),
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
    Field("controller_id", INT32, since=1),
    Field("topics", Array(TOPIC_RESULT)),
    Field("cluster_authorized_operations", INT32, since=8, until=10, default=OPERATIONS_NOT_GIVEN),
    Field("error_code", INT16, since=13, default=Error.NONE),
)


async def handle(cluster: Cluster, request: Message, version: int) -> Message:
    keys = request["topics"]
    if keys is None or (version == 0 and not keys):
        topics = [describe_topic(topic) for topic in cluster.topics_by_name.values()]
    else:
        distinct = {(key["name"], key["topic_id"]): key for key in keys}
        topics = [_look_up(cluster, key) for key in distinct.values()]
    if request.get("include_topic_authorized_operations"):
        topics = [topic | {"topic_authorized_operations": ALL_TOPIC_OPERATIONS} for topic in topics]
    return {
        "brokers": [describe_broker(cluster.config)],
        "cluster_id": cluster.config.cluster_id,
        "controller_id": cluster.config.node_id,
        "topics": topics,
        "cluster_authorized_operations": cluster_operations(request),
    }


def _look_up(cluster: Cluster, key: Message) -> Message:
    if key["name"] is not None and not _is_legal(key["name"]):
        return key | {"error_code": Error.INVALID_TOPIC_EXCEPTION}
    topic = cluster.find_topic(key)
    if isinstance(topic, Error):
        return key | {"error_code": topic, "is_internal": key["name"] in INTERNAL_TOPICS}
    return describe_topic(topic)


def _is_legal(name: str) -> bool:
    return LEGAL_NAME.fullmatch(name) is not None and name not in (".", "..")


API = Api(key=3, min_version=0, max_version=13, first_flexible=9, request=REQUEST, response=RESPONSE, handle=handle)
