"""DescribeShareGroupOffsets: where a share group is, and how far behind."""

from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from groups.share import ShareGroup
from partition_lists import by_named_topic
from wire import (
    INT32,
    INT64,
    NO_UUID,
    STRING,
    UUID,
    Array,
    Field,
    Message,
    Struct,
)

WANTED_TOPIC = Struct(Field("name", STRING), Field("partitions", Array(INT32)))
WANTED_GROUP = Struct(Field("group_id", STRING), Field("topics", Array(WANTED_TOPIC, nullable=True)))
REQUEST = Struct(Field("groups", Array(WANTED_GROUP)))

PARTITION = Struct(
    Field("index", INT32),
    Field("start_offset", INT64, default=-1),
    Field("leader_epoch", INT32, default=-1),
    Field("lag", INT64, since=1, default=-1),
    ERROR_CODE,
    ERROR_MESSAGE,
)
TOPIC = Struct(Field("name", STRING), Field("topic_id", UUID), Field("partitions", Array(PARTITION)))
GROUP = Struct(Field("group_id", STRING), Field("topics", Array(TOPIC)), ERROR_CODE, ERROR_MESSAGE)
RESPONSE = Struct(THROTTLE_TIME, Field("groups", Array(GROUP)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    return {"groups": [wanted | {"topics": _describe_group(broker, wanted)} for wanted in request["groups"]]}


def _describe_group(broker: Broker, wanted: Message) -> list[Message]:
    topics = wanted["topics"]
    if topics is None:
        group = broker.groups.by_id.get(wanted["group_id"])
        topics = by_named_topic(broker.cluster, group.partitions if isinstance(group, ShareGroup) else ())
    return [_describe_topic(broker, wanted["group_id"], topic) for topic in topics]


def _describe_topic(broker: Broker, group_id: str, wanted: Message) -> Message:
    topic = broker.cluster.topics_by_name.get(wanted["name"])
    topic_id = topic.id if topic else NO_UUID
    results = []
    for index in wanted["partitions"]:
        result = {"index": index}
        if shared := broker.share_partitions.find(group_id, (topic_id, index)):
            result |= {"start_offset": shared.start_offset, "lag": shared.lag}
            result["leader_epoch"] = topic.partitions[index].leader_epoch
        results.append(result)
    return {"name": wanted["name"], "topic_id": topic_id, "partitions": results}


API = Api(key=90, min_version=0, max_version=1, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
