"""ConsumerGroupHeartbeat: join a consumer group, follow its assignments, and leave it."""

import uuid

from api import Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from groups.assignors import ASSIGNORS
from groups.consumer import STEPPING_OUT, ConsumerGroup, is_complete
from groups.group import JOINING
from groups.patterns import compile_pattern
from partition_lists import TOPIC_PARTITIONS
from wire import (
    INT32,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

from apis.share_group_heartbeat import RESPONSE, reply

REQUEST = Struct(
    Field("group_id", STRING),
    Field("member_id", STRING),
    Field("member_epoch", INT32),
    Field("instance_id", NULLABLE_STRING),
    Field("rack_id", NULLABLE_STRING),
    Field("rebalance_timeout_ms", INT32),
    Field("topic_names", Array(STRING, nullable=True)),
    Field("regex", NULLABLE_STRING, since=1),
    Field("assignor", NULLABLE_STRING),
    Field("owned", Array(TOPIC_PARTITIONS, nullable=True)),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    is_join = request["member_epoch"] == JOINING
    if not request["group_id"] or (call.version >= 1 and not request["member_id"]):
        raise RefusedError(Error.INVALID_REQUEST, "An id is empty.")
    if request["member_epoch"] < STEPPING_OUT:
        raise RefusedError(Error.INVALID_REQUEST, "The epoch is below -2.")
    if request["member_epoch"] == STEPPING_OUT and request["instance_id"] is None:
        raise RefusedError(Error.INVALID_REQUEST, "Only a static member can step out.")
    if is_join and (request["owned"] or not is_complete(request)):
        raise RefusedError(Error.INVALID_REQUEST, "A join has a rebalance timeout, a subscription and no partitions.")
    if request["assignor"] not in (None, *ASSIGNORS):
        raise RefusedError(Error.UNSUPPORTED_ASSIGNOR, f"The assignors are {', '.join(ASSIGNORS)}.")
    if request["regex"]:
        compile_pattern(request["regex"])
    if is_join and not request["member_id"]:
        request["member_id"] = str(uuid.uuid4())

    find = broker.groups.find_or_new if is_join else broker.groups.find
    group = find(request["group_id"], ConsumerGroup)
    epoch, assignment = group.heartbeat(request, call)
    broker.groups.add(group)
    return reply(request["member_id"], epoch, group.settings["consumer.heartbeat.interval.ms"], assignment)


API = Api(key=68, min_version=0, max_version=1, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
