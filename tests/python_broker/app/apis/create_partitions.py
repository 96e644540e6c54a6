"""CreatePartitions: grow a topic."""

from collections import Counter

from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from wire import (
    BOOLEAN,
    INT32,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

from apis.create_topics import check_new_partitions, check_replicas

WANTED_TOPIC = Struct(
    Field("name", STRING),
    Field("count", INT32),
    Field("assignments", Array(Struct(Field("broker_ids", Array(INT32))), nullable=True)),
)
REQUEST = Struct(Field("topics", Array(WANTED_TOPIC)), Field("timeout_ms", INT32), Field("validate_only", BOOLEAN))

RESPONSE = Struct(THROTTLE_TIME, Field("results", Array(Struct(Field("name", STRING), ERROR_CODE, ERROR_MESSAGE))))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    mentions = Counter(wanted["name"] for wanted in request["topics"])
    total = sum(_added(broker, wanted) for wanted in request["topics"] if mentions[wanted["name"]] == 1)
    results = []
    for name, wanted in {wanted["name"]: wanted for wanted in request["topics"]}.items():
        try:
            check_new_partitions(total)
            if mentions[name] > 1:
                raise RefusedError(Error.INVALID_REQUEST, "The topic is named twice.")
            _grow(broker, wanted, request["validate_only"])
            results.append({"name": name})
        except RefusedError as refusal:
            results.append({"name": name} | refusal.fields)
    return {"results": results}


def _added(broker: Broker, wanted: Message) -> int:
    topic = broker.cluster.find_topic(wanted)
    return 0 if isinstance(topic, Error) else max(wanted["count"] - len(topic.partitions), 0)


def _grow(broker: Broker, wanted: Message, validate_only: bool) -> None:
    topic = broker.cluster.find_topic(wanted)
    if isinstance(topic, Error):
        raise RefusedError(topic)
    added = _added(broker, wanted)
    if added < 1:  # A topic never shrinks, since the records of the partitions that went would be lost.
        raise RefusedError(Error.INVALID_PARTITIONS, f"The topic has {len(topic.partitions)} partitions already.")
    if wanted["assignments"] is not None:
        if len(wanted["assignments"]) != added:
            raise RefusedError(Error.INVALID_REPLICA_ASSIGNMENT, "Each new partition needs one assignment.")
        check_replicas(broker, wanted["assignments"])
    if not validate_only:
        broker.cluster.add_partitions(topic, wanted["count"])


API = Api(key=37, min_version=0, max_version=3, first_flexible=2, request=REQUEST, response=RESPONSE, handle=handle)
