"""OffsetFetch: how far one group has read or, from version 8, several."""

from api import ERROR_CODE, Api
from broker import Broker
from connection import Call
from errors import Error
from groups.consumer import ConsumerGroup
from groups.offsets import Commit
from partition_lists import by_named_topic
from wire import (
    BOOLEAN,
    INT16,
    INT32,
    INT64,
    NO_UUID,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

from apis.offset_commit import TOPIC_KEY

WANTED_TOPICS = Array(Struct(*TOPIC_KEY, Field("partitions", Array(INT32))), nullable=True)
WANTED_GROUP = Struct(
    Field("group_id", STRING),
    Field("member_id", NULLABLE_STRING, since=9),
    Field("member_epoch", INT32, since=9),
    Field("topics", WANTED_TOPICS),
)
REQUEST = Struct(
    Field("group_id", STRING, until=7),
    Field("topics", WANTED_TOPICS, until=7),
    Field("groups", Array(WANTED_GROUP), since=8),
    Field("require_stable", BOOLEAN, since=7),
)

PARTITION = Struct(
    Field("index", INT32),
    Field("offset", INT64),
    Field("leader_epoch", INT32, since=5),
    Field("metadata", NULLABLE_STRING),
    ERROR_CODE,
)
TOPICS = Array(Struct(*TOPIC_KEY, Field("partitions", Array(PARTITION))))
RESPONSE = Struct(
    Field("throttle_time_ms", INT32, since=3, default=0),
    Field("topics", TOPICS, until=7),
    Field("error_code", INT16, since=2, until=7, default=Error.NONE),
    Field("groups", Array(Struct(Field("group_id", STRING), Field("topics", TOPICS), ERROR_CODE)), since=8),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if request["groups"] is None:
        return _fetch_group(broker, request)
    return {"groups": [{"group_id": each["group_id"]} | _fetch_group(broker, each) for each in request["groups"]]}


def _fetch_group(broker: Broker, wanted: Message) -> Message:
    group = broker.groups.by_id.get(wanted["group_id"])
    if isinstance(group, ConsumerGroup) and wanted.get("member_id"):
        member = group.members.get(wanted["member_id"])
        if member is None or member.epoch != wanted["member_epoch"]:
            return {"error_code": Error.STALE_MEMBER_EPOCH if member else Error.UNKNOWN_MEMBER_ID}
    topics = wanted["topics"]
    if topics is None:
        topics = by_named_topic(broker.cluster, broker.offsets.of_group(wanted["group_id"]))
    return {"topics": [topic | {"partitions": _fetch_topic(broker, wanted["group_id"], topic)} for topic in topics]}


def _fetch_topic(broker: Broker, group_id: str, wanted: Message) -> list[Message]:
    topic, commits = broker.cluster.find_topic(wanted), broker.offsets.of_group(group_id)
    error = topic if topic is Error.UNKNOWN_TOPIC_ID else Error.NONE
    topic_id = NO_UUID if isinstance(topic, Error) else topic.id
    return [
        {"index": index, "error_code": error} | commits.get((topic_id, index), Commit())._asdict()
        for index in wanted["partitions"]
    ]


API = Api(key=9, min_version=1, max_version=10, first_flexible=6, request=REQUEST, response=RESPONSE, handle=handle)
