"""DeleteGroups: end empty groups of any type."""

from api import ERROR_CODE, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from errors import Error
from wire import (
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

REQUEST = Struct(Field("group_ids", Array(STRING)))

RESULT = Struct(Field("group_id", STRING), ERROR_CODE, Field("error_message", NULLABLE_STRING, since=3))
RESPONSE = Struct(THROTTLE_TIME, Field("results", Array(RESULT)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    group_ids = dict.fromkeys(request["group_ids"])
    return {"results": [{"group_id": each, "error_code": _delete(broker, each)} for each in group_ids]}


def _delete(broker: Broker, group_id: str) -> Error:
    group = broker.groups.by_id.get(group_id)
    if group is None:
        return Error.GROUP_ID_NOT_FOUND
    if group.members:
        return Error.NON_EMPTY_GROUP
    with broker.journal.atomically():
        broker.groups.delete(group)
        broker.offsets.forget_group(group_id)
        broker.share_partitions.forget_group(group_id)
    return Error.NONE


API = Api(key=42, min_version=0, max_version=3, first_flexible=2, request=REQUEST, response=RESPONSE, handle=handle)
