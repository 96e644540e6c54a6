"""ConsumerGroupDescribe: what each member of a consumer group holds, and what it should hold."""

from api import THROTTLE_TIME, Api, group_operations
from broker import Broker
from cluster import Cluster
from connection import Call
from errors import Error
from groups.consumer import ConsumerGroup, ConsumerMember
from partition_lists import by_named_topic
from wire import (
    INT8,
    INT32,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

from apis.share_group_describe import ASSIGNMENT, AUTHORIZED_OPERATIONS, GROUP_SUMMARY, REQUEST

CONSUMER_MEMBER_TYPE = 1

MEMBER = Struct(
    Field("id", STRING),
    Field("instance_id", NULLABLE_STRING),
    Field("rack_id", NULLABLE_STRING),
    Field("epoch", INT32),
    Field("client_id", STRING),
    Field("client_host", STRING),
    Field("topic_names", Array(STRING)),
    Field("regex", NULLABLE_STRING),
    Field("assignment", ASSIGNMENT),
    Field("target_assignment", ASSIGNMENT),
    Field("member_type", INT8, since=1, default=CONSUMER_MEMBER_TYPE),
)
GROUP = Struct(*GROUP_SUMMARY, Field("members", Array(MEMBER)), AUTHORIZED_OPERATIONS)
RESPONSE = Struct(THROTTLE_TIME, Field("groups", Array(GROUP)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    return {"groups": [{"group_id": each} | _describe(broker, each, request) for each in request["group_ids"]]}


def _describe(broker: Broker, group_id: str, request: Message) -> Message:
    group = broker.groups.by_id.get(group_id)
    if not isinstance(group, ConsumerGroup):
        return {"error_code": Error.GROUP_ID_NOT_FOUND}
    return {
        "state": group.state,
        "group_epoch": group.epoch,
        "assignment_epoch": group.epoch,
        "assignor": group.assignor,
        "members": [_describe_member(broker.cluster, member) for member in group.members.values()],
        "authorized_operations": group_operations(request),
    }


def _describe_member(cluster: Cluster, member: ConsumerMember) -> Message:
    return member.snapshot() | {
        "assignment": {"topics": by_named_topic(cluster, member.held)},
        "target_assignment": {"topics": by_named_topic(cluster, member.target)},
    }


API = Api(key=69, min_version=0, max_version=1, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
