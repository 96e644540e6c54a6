"""ShareAcknowledge: say what became of records."""

from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from cluster import PartitionId
from connection import Call
from errors import Error, RefusedError
from partition_lists import results_by_topic
from share.partition import GAP, REJECT, RENEW
from share.sessions import CLOSING
from wire import (
    BOOLEAN,
    INT8,
    INT32,
    INT64,
    NULLABLE_STRING,
    UUID,
    Array,
    Field,
    Message,
    Struct,
)

SESSION = (Field("group_id", NULLABLE_STRING), Field("member_id", NULLABLE_STRING), Field("session_epoch", INT32))
IS_RENEWAL = Field("is_renewal", BOOLEAN, since=2, default=False)
RANGE = Struct(Field("first_offset", INT64), Field("last_offset", INT64), Field("types", Array(INT8)))
PARTITION = Struct(Field("index", INT32), Field("ranges", Array(RANGE)))
TOPICS = Field("topics", Array(Struct(Field("topic_id", UUID), Field("partitions", Array(PARTITION)))))
REQUEST = Struct(*SESSION, IS_RENEWAL, TOPICS)

# These two tell where a leader has moved to, which none does here.
CURRENT_LEADER = Field("leader", Struct(Field("id", INT32, default=-1), Field("epoch", INT32, default=-1)), default={})
NODE_ENDPOINTS = Field("node_endpoints", Array(Struct()))

PARTITION_RESULT = Struct(Field("index", INT32), ERROR_CODE, ERROR_MESSAGE, CURRENT_LEADER)
RESPONSE = Struct(
    THROTTLE_TIME,
    ERROR_CODE,
    ERROR_MESSAGE,
    Field("lock_timeout_ms", INT32, since=2, default=0),
    Field("topics", Array(Struct(Field("topic_id", UUID), Field("partitions", Array(PARTITION_RESULT))))),
    NODE_ENDPOINTS,
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    session = broker.share_sessions.resume(request)
    results = {key: acknowledge(broker, request, key, ranges) for key, ranges in ranges_by_partition(request).items()}
    if request["session_epoch"] == CLOSING:
        broker.share_sessions.close(session)
    return reply(broker, request, results)


def reply(broker: Broker, request: Message, results: dict[PartitionId, Message]) -> Message:
    settings = broker.cluster.group_settings(request["group_id"])
    return {"lock_timeout_ms": settings["share.record.lock.duration.ms"], "topics": results_by_topic(results)}


def ranges_by_partition(request: Message) -> dict[PartitionId, list[Message]]:
    ranges: dict[PartitionId, list[Message]] = {}
    for topic in request["topics"]:
        for partition in topic["partitions"]:
            ranges.setdefault((topic["topic_id"], partition["index"]), []).extend(partition["ranges"])
    return ranges


def acknowledge(broker: Broker, request: Message, partition_id: PartitionId, ranges: list[Message]) -> Message:
    topic_id, index = partition_id
    found = broker.cluster.find_partition({"topic_id": topic_id}, index)
    if isinstance(found, Error):
        return {"error_code": found}
    try:
        if ranges:
            _apply(broker, request, partition_id, ranges)
    except RefusedError as refusal:
        return refusal.fields
    return {"error_code": Error.NONE}


def _apply(broker: Broker, request: Message, partition_id: PartitionId, messages: list[Message]) -> None:
    ranges = [(each["first_offset"], each["last_offset"], each["types"]) for each in messages]
    previous_last = -1
    for first, last, types in ranges:
        if not previous_last < first <= last or len(types) not in (1, last - first + 1):
            raise RefusedError(Error.INVALID_REQUEST, "Ranges must rise, and have one type or one for each offset.")
        if min(types) < GAP or max(types) > (RENEW if request["is_renewal"] else REJECT):
            raise RefusedError(Error.INVALID_REQUEST, "A type is not allowed.")
        previous_last = last
    partition = broker.share_partitions.find(request["group_id"], partition_id)
    if partition is None:
        raise RefusedError(Error.INVALID_REQUEST, "No record has ever been acquired.")
    if any(RENEW in types for *_, types in ranges) and not partition.settings["share.renew.acknowledge.enable"]:
        raise RefusedError(Error.INVALID_RECORD_STATE, "The group does not allow renewals.")
    partition.acknowledge(request["member_id"], ranges)


API = Api(key=79, min_version=1, max_version=2, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
