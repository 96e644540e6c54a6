"""ShareGroupDescribe: a share group's members, and what each was last told."""

from api import ERROR_CODE, ERROR_MESSAGE, OPERATIONS_NOT_GIVEN, THROTTLE_TIME, Api, group_operations
from broker import Broker
from connection import Call
from errors import Error
from groups.share import ShareGroup
from partition_lists import NAMED_TOPIC_PARTITIONS, by_named_topic
from wire import (
    BOOLEAN,
    INT32,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

REQUEST = Struct(Field("group_ids", Array(STRING)), Field("include_authorized_operations", BOOLEAN))

ASSIGNMENT = Struct(Field("topics", Array(NAMED_TOPIC_PARTITIONS)))
MEMBER = Struct(
    Field("id", STRING),
    Field("rack_id", NULLABLE_STRING),
    Field("epoch", INT32),
    Field("client_id", STRING),
    Field("client_host", STRING),
    Field("topic_names", Array(STRING)),
    Field("assignment", ASSIGNMENT),
)
GROUP_SUMMARY = (
    ERROR_CODE,
    ERROR_MESSAGE,
    Field("group_id", STRING),
    Field("state", STRING),
    Field("group_epoch", INT32, default=0),
    Field("assignment_epoch", INT32, default=0),
    Field("assignor", STRING),
)
AUTHORIZED_OPERATIONS = Field("authorized_operations", INT32, default=OPERATIONS_NOT_GIVEN)
GROUP = Struct(*GROUP_SUMMARY, Field("members", Array(MEMBER)), AUTHORIZED_OPERATIONS)
RESPONSE = Struct(THROTTLE_TIME, Field("groups", Array(GROUP)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    return {"groups": [{"group_id": each} | _describe(broker, each, request) for each in request["group_ids"]]}


def _describe(broker: Broker, group_id: str, request: Message) -> Message:
    group = broker.groups.by_id.get(group_id)
    if not isinstance(group, ShareGroup):
        return {"error_code": Error.GROUP_ID_NOT_FOUND if group_id else Error.INVALID_GROUP_ID}
    return {
        "state": group.state,
        "group_epoch": group.epoch,
        "assignment_epoch": group.epoch,
        "assignor": "round-robin",
        "members": [
            member.snapshot() | {"assignment": {"topics": by_named_topic(broker.cluster, member.assigned)}}
            for member in group.members.values()
        ],
        "authorized_operations": group_operations(request),
    }


API = Api(key=77, min_version=1, max_version=1, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
