"""DescribeGroups: a classic group's members, with the bytes that it carries for them."""

from api import ERROR_CODE, OPERATIONS_NOT_GIVEN, Api, group_operations
from broker import Broker
from connection import Call
from errors import Error
from groups.classic import ClassicGroup
from groups.group import STABLE
from wire import (
    BOOLEAN,
    BYTES,
    INT32,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

REQUEST = Struct(Field("group_ids", Array(STRING)), Field("include_authorized_operations", BOOLEAN, since=3))

MEMBER = Struct(
    Field("id", STRING),
    Field("instance_id", NULLABLE_STRING, since=4),
    Field("client_id", STRING),
    Field("client_host", STRING),
    Field("metadata", BYTES),
    Field("assignment", BYTES),
)
GROUP = Struct(
    ERROR_CODE,
    Field("error_message", NULLABLE_STRING, since=6),
    Field("group_id", STRING),
    Field("state", STRING),
    Field("protocol_type", STRING),
    Field("protocol", STRING),
    Field("members", Array(MEMBER)),
    Field("authorized_operations", INT32, since=3, default=OPERATIONS_NOT_GIVEN),
)
RESPONSE = Struct(Field("throttle_time_ms", INT32, since=1, default=0), Field("groups", Array(GROUP)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    return {"groups": [{"group_id": each} | _describe(broker, each, request, call) for each in request["group_ids"]]}


def _describe(broker: Broker, group_id: str, request: Message, call: Call) -> Message:
    group = broker.groups.by_id.get(group_id)
    if not isinstance(group, ClassicGroup):
        return {"state": "Dead", "error_code": Error.GROUP_ID_NOT_FOUND if call.version >= 6 else Error.NONE}
    protocol = group.protocol if group.state == STABLE else None
    return {
        "state": group.state,
        "protocol_type": group.protocol_type,
        "protocol": protocol,
        "members": [
            each.snapshot() | {"metadata": each.protocols.get(protocol, b"")} for each in group.members.values()
        ],
        "authorized_operations": group_operations(request),
    }


API = Api(key=15, min_version=0, max_version=6, first_flexible=5, request=REQUEST, response=RESPONSE, handle=handle)
