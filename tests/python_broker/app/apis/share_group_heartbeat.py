"""ShareGroupHeartbeat: join a share group, stay in it, and leave it."""

from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from cluster import PartitionId
from connection import Call
from errors import Error, RefusedError
from groups.group import JOINING, LEAVING
from groups.share import ShareGroup
from partition_lists import TOPIC_PARTITIONS, by_topic
from wire import (
    INT32,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Nullable,
    Struct,
)

REQUEST = Struct(
    Field("group_id", STRING),
    Field("member_id", STRING),
    Field("member_epoch", INT32),
    Field("rack_id", NULLABLE_STRING),
    Field("topic_names", Array(STRING, nullable=True)),
)

RESPONSE = Struct(
    THROTTLE_TIME,
    ERROR_CODE,
    ERROR_MESSAGE,
    Field("member_id", NULLABLE_STRING),
    Field("member_epoch", INT32, default=0),
    Field("heartbeat_interval_ms", INT32, default=0),
    Field("assignment", Nullable(Struct(Field("topics", Array(TOPIC_PARTITIONS))))),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    is_join = request["member_epoch"] == JOINING
    if "" in (request["group_id"], request["member_id"], request["rack_id"]):
        raise RefusedError(Error.INVALID_REQUEST, "An id is empty.")
    if request["member_epoch"] < LEAVING or (is_join and not request["topic_names"]):
        raise RefusedError(Error.INVALID_REQUEST, "The epoch is below -1, or a join names no topics.")
    find = broker.groups.find_or_new if is_join else broker.groups.find
    group = find(request["group_id"], ShareGroup)
    epoch, assignment = group.heartbeat(request, call)
    broker.groups.add(group)
    with broker.journal.atomically():
        for partition_id in group.take_on_partitions():  # Under `latest`, its first records would be skipped.
            broker.share_partitions.start_at(group.id, partition_id, 0)
    return reply(request["member_id"], epoch, group.settings["share.heartbeat.interval.ms"], assignment)


def reply(member_id: str, epoch: int, interval_ms: int, assignment: set[PartitionId] | None) -> Message:
    return {
        "member_id": member_id,
        "member_epoch": epoch,
        "heartbeat_interval_ms": interval_ms,
        "assignment": None if assignment is None else {"topics": by_topic(sorted(assignment))},
    }


API = Api(key=76, min_version=1, max_version=1, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
