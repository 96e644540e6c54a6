"""DeleteShareGroupOffsets: make an empty share group forget topics."""

from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from groups.share import ShareGroup
from wire import (
    NO_UUID,
    STRING,
    UUID,
    Array,
    Field,
    Message,
    Struct,
)

REQUEST = Struct(Field("group_id", STRING), Field("topics", Array(Struct(Field("name", STRING)))))

TOPIC_RESULT = Struct(Field("name", STRING), Field("topic_id", UUID, default=NO_UUID), ERROR_CODE, ERROR_MESSAGE)
RESPONSE = Struct(THROTTLE_TIME, ERROR_CODE, ERROR_MESSAGE, Field("topics", Array(TOPIC_RESULT)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if not request["group_id"]:
        raise RefusedError(Error.INVALID_GROUP_ID)
    group = broker.groups.find(request["group_id"], ShareGroup)
    group.check_empty()
    with broker.journal.atomically():
        topics = [wanted | _forget(broker, group, wanted["name"]) for wanted in request["topics"]]
        group.save()
    return {"topics": topics}


def _forget(broker: Broker, group: ShareGroup, name: str) -> Message:
    topic = broker.cluster.topics_by_name.get(name)
    partitions = {partition for partition in group.partitions if topic and partition[0] == topic.id}
    if not partitions:
        return {"error_code": Error.UNKNOWN_TOPIC_OR_PARTITION}
    group.partitions -= partitions
    broker.share_partitions.forget_topic(group.id, topic.id)
    return {"topic_id": topic.id}


API = Api(key=92, min_version=0, max_version=0, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
