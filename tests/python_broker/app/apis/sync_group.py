"""SyncGroup: carry the leader's assignments to the members of a classic group."""

from api import ERROR_CODE, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from groups.classic import ClassicGroup
from wire import (
    BYTES,
    INT32,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

PROTOCOL = (Field("protocol_type", NULLABLE_STRING, since=5), Field("protocol", NULLABLE_STRING, since=5))
REQUEST = Struct(
    Field("group_id", STRING),
    Field("generation", INT32),
    Field("member_id", STRING),
    Field("instance_id", NULLABLE_STRING, since=3),
    *PROTOCOL,
    Field("assignments", Array(Struct(Field("member_id", STRING), Field("assignment", BYTES)))),
)

RESPONSE = Struct(
    Field("throttle_time_ms", INT32, since=1, default=0),
    ERROR_CODE,
    *PROTOCOL,
    Field("assignment", BYTES, default=b""),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if call.version >= 5 and None in (request["protocol_type"], request["protocol"]):
        raise RefusedError(Error.INCONSISTENT_GROUP_PROTOCOL)
    return await broker.groups.find(request["group_id"], ClassicGroup, Error.UNKNOWN_MEMBER_ID).sync(request, call)


API = Api(key=14, min_version=0, max_version=5, first_flexible=4, request=REQUEST, response=RESPONSE, handle=handle)
