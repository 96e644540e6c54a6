"""OffsetDelete: forget committed offsets that no member is using."""

from api import ERROR_CODE, NEVER, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from groups.classic import ClassicGroup
from groups.consumer import ConsumerGroup
from wire import (
    INT32,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

WANTED_TOPIC = Struct(Field("name", STRING), Field("partitions", Array(INT32)))
REQUEST = Struct(Field("group_id", STRING), Field("topics", Array(WANTED_TOPIC)))

TOPIC_RESULT = Struct(Field("name", STRING), Field("partitions", Array(Struct(Field("index", INT32), ERROR_CODE))))
RESPONSE = Struct(ERROR_CODE, THROTTLE_TIME, Field("topics", Array(TOPIC_RESULT)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    group = broker.groups.by_id.get(request["group_id"])
    if not isinstance(group, ClassicGroup | ConsumerGroup):
        raise RefusedError(Error.GROUP_ID_NOT_FOUND)
    if group.protocol_type != ConsumerGroup.protocol_type:
        group.check_empty()
    topics = []
    with broker.journal.atomically():
        for topic in request["topics"]:
            results = [
                {"index": at, "error_code": _delete(broker, group, topic["name"], at)} for at in topic["partitions"]
            ]
            topics.append(topic | {"partitions": results})
    return {"topics": topics}


def _delete(broker: Broker, group: ClassicGroup | ConsumerGroup, name: str, index: int) -> Error:
    topic = broker.cluster.topics_by_name.get(name)
    if topic is None or index not in topic.partitions:
        return Error.UNKNOWN_TOPIC_OR_PARTITION
    if group.subscribes_to(name):
        return Error.GROUP_SUBSCRIBED_TO_TOPIC
    broker.offsets.delete(group.id, (topic.id, index))
    return Error.NONE


API = Api(key=47, min_version=0, max_version=0, first_flexible=NEVER, request=REQUEST, response=RESPONSE, handle=handle)
