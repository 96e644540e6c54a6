"""JoinGroup: take part in a classic group's next generation."""

from api import ERROR_CODE, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from groups.classic import ClassicGroup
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

REQUEST = Struct(
    Field("group_id", STRING),
    Field("session_timeout_ms", INT32),
    Field("rebalance_timeout_ms", INT32, since=1, default=-1),
    Field("member_id", STRING),
    Field("instance_id", NULLABLE_STRING, since=5),
    Field("protocol_type", STRING),
    Field("protocols", Array(Struct(Field("name", STRING), Field("metadata", BYTES)))),
    Field("reason", NULLABLE_STRING, since=8),
)

MEMBER = Struct(Field("id", STRING), Field("instance_id", NULLABLE_STRING, since=5), Field("metadata", BYTES))
RESPONSE = Struct(
    Field("throttle_time_ms", INT32, since=2, default=0),
    ERROR_CODE,
    Field("generation", INT32, default=-1),
    Field("protocol_type", NULLABLE_STRING, since=7),
    Field("protocol", STRING, until=6),
    Field("protocol", NULLABLE_STRING, since=7),
    Field("leader_id", STRING),
    Field("skip_assignment", BOOLEAN, since=9, default=False),
    Field("member_id", STRING),
    Field("members", Array(MEMBER)),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if not request["group_id"]:
        raise RefusedError(Error.INVALID_GROUP_ID)
    shortest, longest = broker.config["group.min.session.timeout.ms"], broker.config["group.max.session.timeout.ms"]
    if not shortest <= request["session_timeout_ms"] <= longest:
        raise RefusedError(Error.INVALID_SESSION_TIMEOUT)
    group = broker.groups.find_or_new(request["group_id"], ClassicGroup, Error.INCONSISTENT_GROUP_PROTOCOL)
    member = group.check_join(request)
    return await broker.groups.add(group).join(member, request, call)


API = Api(key=11, min_version=0, max_version=9, first_flexible=6, request=REQUEST, response=RESPONSE, handle=handle)
