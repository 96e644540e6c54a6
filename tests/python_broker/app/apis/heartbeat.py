"""Heartbeat: stay in a classic group, and hear of its rebalances."""

from api import ERROR_CODE, Api
from broker import Broker
from connection import Call
from errors import Error
from groups.classic import ClassicGroup
from wire import (
    INT32,
    NULLABLE_STRING,
    STRING,
    Field,
    Message,
    Struct,
)

REQUEST = Struct(
    Field("group_id", STRING),
    Field("generation", INT32),
    Field("member_id", STRING),
    Field("instance_id", NULLABLE_STRING, since=3),
)

RESPONSE = Struct(Field("throttle_time_ms", INT32, since=1, default=0), ERROR_CODE)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    broker.groups.find(request["group_id"], ClassicGroup, Error.UNKNOWN_MEMBER_ID).heartbeat(request)
    return {"error_code": Error.NONE}


API = Api(key=12, min_version=0, max_version=4, first_flexible=4, request=REQUEST, response=RESPONSE, handle=handle)
