"""DescribeCluster: the half of Metadata that is about brokers."""

from api import ALL_CLUSTER_OPERATIONS, OPERATIONS_NOT_GIVEN, Api
from broker import Broker
from config import Config
from connection import Call
from errors import Error
from wire import BOOLEAN, INT8, INT16, INT32, NULLABLE_STRING, STRING, Array, Field, Message, Struct

BROKER_ENDPOINTS, CONTROLLER_ENDPOINTS = 1, 2

REQUEST = Struct(
    Field("include_cluster_authorized_operations", BOOLEAN),
    Field("endpoint_type", INT8, since=1, default=BROKER_ENDPOINTS),
    Field("include_fenced_brokers", BOOLEAN, since=2),
)

BROKER = Struct(
    Field("node_id", INT32),
    Field("host", STRING),
    Field("port", INT32),
    Field("rack", NULLABLE_STRING),
    Field("is_fenced", BOOLEAN, since=2, default=False),
)
RESPONSE = Struct(
    Field("throttle_time_ms", INT32, default=0),
    Field("error_code", INT16, default=Error.NONE),
    Field("error_message", NULLABLE_STRING),
    Field("endpoint_type", INT8, since=1, default=BROKER_ENDPOINTS),
    Field("cluster_id", STRING, default=""),
    Field("controller_id", INT32, default=-1),
    Field("brokers", Array(BROKER), default=()),
    Field("cluster_authorized_operations", INT32, default=OPERATIONS_NOT_GIVEN),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if request["endpoint_type"] == CONTROLLER_ENDPOINTS:
        return {"error_code": Error.MISMATCHED_ENDPOINT_TYPE}
    if request["endpoint_type"] != BROKER_ENDPOINTS:
        return {"error_code": Error.UNSUPPORTED_ENDPOINT_TYPE}
    config = broker.config
    return {
        "cluster_id": config.cluster_id,
        "controller_id": config.node_id,
        "brokers": [describe_broker(config)],
        "cluster_authorized_operations": cluster_operations(request),
    }


def cluster_operations(request: Message) -> int:
    return ALL_CLUSTER_OPERATIONS if request.get("include_cluster_authorized_operations") else OPERATIONS_NOT_GIVEN


def describe_broker(config: Config) -> Message:
    return {"node_id": config.node_id, "host": config.advertised_host, "port": config.advertised_port}


API = Api(key=60, min_version=0, max_version=2, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
