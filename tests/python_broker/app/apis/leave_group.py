"""LeaveGroup: remove one member from a classic group or, from version 3, several."""

from api import ERROR_CODE, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from groups.classic import ClassicGroup
from wire import (
    INT32,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

MEMBER_KEY = (Field("member_id", STRING), Field("instance_id", NULLABLE_STRING))
REQUEST = Struct(
    Field("group_id", STRING),
    Field("member_id", STRING, until=2),
    Field("members", Array(Struct(*MEMBER_KEY, Field("reason", NULLABLE_STRING, since=5))), since=3),
)

RESPONSE = Struct(
    Field("throttle_time_ms", INT32, since=1, default=0),
    ERROR_CODE,
    Field("members", Array(Struct(*MEMBER_KEY, ERROR_CODE)), since=3),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if request["members"] is None:
        return _leave(broker, request["group_id"], request)
    return {"members": [member | _leave(broker, request["group_id"], member) for member in request["members"]]}


def _leave(broker: Broker, group_id: str, member: Message) -> Message:
    try:
        group = broker.groups.find(group_id, ClassicGroup, Error.UNKNOWN_MEMBER_ID)
        group.leave(member["member_id"], member.get("instance_id"))
    except RefusedError as refusal:
        return refusal.fields
    return {"error_code": Error.NONE}


API = Api(key=13, min_version=0, max_version=5, first_flexible=4, request=REQUEST, response=RESPONSE, handle=handle)
