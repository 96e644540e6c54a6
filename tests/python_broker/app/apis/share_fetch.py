"""ShareFetch: acknowledge records, and acquire others."""

import time

from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from cluster import PartitionId
from connection import Call
from errors import Error, RefusedError
from partition_lists import TOPIC_PARTITIONS, partition_ids
from share.selection import Selection
from share.sessions import CLOSING, OPENING, ShareSession
from timing import wait_for_any
from wire import (
    INT8,
    INT16,
    INT32,
    INT64,
    NULLABLE_STRING,
    RECORDS,
    UUID,
    Array,
    Field,
    Message,
    Struct,
)

from apis.share_acknowledge import (
    CURRENT_LEADER,
    IS_RENEWAL,
    NODE_ENDPOINTS,
    SESSION,
    TOPICS,
    acknowledge,
    ranges_by_partition,
    reply,
)

LIMITS = ("max_wait_ms", "min_bytes", "max_bytes", "max_records")

REQUEST = Struct(
    *SESSION,
    *(Field(name, INT32) for name in LIMITS),
    Field("batch_size", INT32),
    Field("acquire_mode", INT8, since=2, default=0),
    IS_RENEWAL,
    TOPICS,
    Field("forgotten_topics", Array(TOPIC_PARTITIONS)),
)

ACQUIRED = Struct(Field("first_offset", INT64), Field("last_offset", INT64), Field("delivery_count", INT16))
PARTITION_RESULT = Struct(
    Field("index", INT32),
    ERROR_CODE,
    ERROR_MESSAGE,
    Field("acknowledge_error_code", INT16, default=Error.NONE),
    Field("acknowledge_error_message", NULLABLE_STRING),
    CURRENT_LEADER,
    Field("records", RECORDS, default=b""),
    Field("acquired", Array(ACQUIRED)),
)
RESPONSE = Struct(
    THROTTLE_TIME,
    ERROR_CODE,
    ERROR_MESSAGE,
    Field("lock_timeout_ms", INT32, default=0),
    Field("topics", Array(Struct(Field("topic_id", UUID), Field("partitions", Array(PARTITION_RESULT))))),
    NODE_ENDPOINTS,
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    named = ranges_by_partition(request)
    session = _enter_session(broker, request, call, acknowledges=any(named.values()))
    results = {}
    for key, ranges in named.items():
        if ranges:
            outcome = acknowledge(broker, request, key, ranges)
            results[key] = {f"acknowledge_{name}": value for name, value in outcome.items()}
    if request["session_epoch"] == CLOSING:
        broker.share_sessions.close(session)
        return reply(broker, request, results)

    session.partitions |= dict.fromkeys(named)
    for key in partition_ids(request["forgotten_topics"]):
        session.partitions.pop(key, None)
    if not request["is_renewal"]:
        for key, fetched in (await _fetch(broker, request, session)).items():
            results[key] = results.get(key, {}) | fetched
    return reply(broker, request, results)


def _enter_session(broker: Broker, request: Message, call: Call, acknowledges: bool) -> ShareSession:
    if request["is_renewal"] and any(request[name] for name in LIMITS):
        raise RefusedError(Error.INVALID_REQUEST, "A fetch that renews must set its limits to 0.")
    if request["session_epoch"] != OPENING:
        return broker.share_sessions.resume(request)
    if acknowledges:
        raise RefusedError(Error.INVALID_REQUEST, "A fetch that opens a session cannot acknowledge.")
    return broker.share_sessions.open(request, call.connection)


async def _fetch(broker: Broker, request: Message, session: ShareSession) -> dict[PartitionId, Message]:
    deadline = time.monotonic() + request["max_wait_ms"] / 1000
    while session.is_open:
        failures, partitions = {}, {}
        for key in session.partitions:
            found = broker.cluster.find_partition({"topic_id": key[0]}, key[1])
            if isinstance(found, Error):
                failures[key] = {"error_code": found}
            else:
                partitions[key] = broker.share_partitions.find_or_start(session.group_id, key)
        selection = Selection(request, partitions)
        seconds_left = deadline - time.monotonic()
        if (
            failures
            or not partitions
            or seconds_left <= 0
            or selection.is_full
            or selection.size >= request["min_bytes"]
        ):
            acquired = selection.acquire()
            for key in acquired:  # To the back, or one busy partition would starve the others.
                session.partitions[key] = session.partitions.pop(key)
            return failures | acquired
        signals = [signal for each in partitions.values() for signal in (each.changed, each.log.changed)]
        await wait_for_any([session.ended, *signals], seconds_left)
    return {}


API = Api(key=78, min_version=1, max_version=2, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
