"""ListConfigResources: what there is to ask DescribeConfigs about."""

from api import ERROR_CODE, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from settings import BROKER, GROUP, TOPIC
from wire import (
    INT8,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

BROKER_LOGGER, CLIENT_METRICS = 8, 16
KNOWN_TYPES = {TOPIC, BROKER, BROKER_LOGGER, CLIENT_METRICS, GROUP}

REQUEST = Struct(Field("resource_types", Array(INT8), since=1, default=(CLIENT_METRICS,)))

RESOURCE = Struct(Field("name", STRING), Field("type", INT8, since=1))
RESPONSE = Struct(THROTTLE_TIME, ERROR_CODE, Field("resources", Array(RESOURCE)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    wanted = set(request["resource_types"]) or KNOWN_TYPES
    if not wanted <= KNOWN_TYPES:
        raise RefusedError(Error.UNSUPPORTED_VERSION)
    resources = [(TOPIC, name) for name in broker.cluster.topics_by_name]
    resources += [(kind, name) for kind, name in broker.cluster.configs if kind == GROUP]
    return {"resources": [{"name": name, "type": kind} for kind, name in resources if kind in wanted]}


API = Api(key=74, min_version=0, max_version=1, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
