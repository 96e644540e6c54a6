"""AlterShareGroupOffsets: make an empty share group start afresh at given offsets."""

from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from groups.share import ShareGroup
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

WANTED_PARTITION = Struct(Field("index", INT32), Field("start_offset", INT64))
REQUEST = Struct(
    Field("group_id", STRING),
    Field("topics", Array(Struct(Field("name", STRING), Field("partitions", Array(WANTED_PARTITION))))),
)

TOPIC_RESULT = Struct(
    Field("name", STRING),
    Field("topic_id", UUID),
    Field("partitions", Array(Struct(Field("index", INT32), ERROR_CODE, ERROR_MESSAGE))),
)
RESPONSE = Struct(THROTTLE_TIME, ERROR_CODE, ERROR_MESSAGE, Field("topics", Array(TOPIC_RESULT)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if not request["group_id"]:
        raise RefusedError(Error.INVALID_GROUP_ID)
    group = broker.groups.find_or_new(request["group_id"], ShareGroup)
    group.check_empty()
    with broker.journal.atomically():
        topics = [_alter(broker, group, wanted) for wanted in request["topics"]]
        broker.groups.add(group)
        group.save()
    return {"topics": topics}


def _alter(broker: Broker, group: ShareGroup, wanted: Message) -> Message:
    topic = broker.cluster.topics_by_name.get(wanted["name"])
    results = []
    for partition in wanted["partitions"]:
        if topic and partition["index"] in topic.partitions:
            partition_id = topic.id, partition["index"]
            broker.share_partitions.start_at(group.id, partition_id, partition["start_offset"])
            group.partitions.add(partition_id)
            results.append(partition)
        else:
            results.append(partition | {"error_code": Error.UNKNOWN_TOPIC_OR_PARTITION})
    return {"name": wanted["name"], "topic_id": topic.id if topic else NO_UUID, "partitions": results}


API = Api(key=91, min_version=0, max_version=0, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
