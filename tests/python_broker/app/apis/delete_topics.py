"""DeleteTopics: by name or, in version 6, by id."""

from collections import Counter

from api import ERROR_CODE, THROTTLE_TIME, Api
from broker import Broker
from cluster import Cluster, Topic
from connection import Call
from errors import Error
from wire import (
    INT32,
    NO_UUID,
    NULLABLE_STRING,
    STRING,
    UUID,
    Array,
    Field,
    Message,
    Struct,
)

REQUEST = Struct(
    Field("topics", Array(Struct(Field("name", NULLABLE_STRING), Field("topic_id", UUID))), since=6),
    Field("topic_names", Array(STRING), until=5),
    Field("timeout_ms", INT32),
)

TOPIC_RESULT = Struct(
    Field("name", NULLABLE_STRING),
    Field("topic_id", UUID, since=6),
    ERROR_CODE,
    Field("error_message", NULLABLE_STRING, since=5),
)
RESPONSE = Struct(THROTTLE_TIME, Field("topics", Array(TOPIC_RESULT)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    keys = request["topics"] or [{"name": name, "topic_id": NO_UUID} for name in request["topic_names"] or ()]
    meanings = [_meaning(broker.cluster, key) for key in keys]
    mentions = Counter(meanings)
    distinct: dict[object, Message] = {}
    for key, meaning in zip(keys, meanings, strict=True):
        if distinct.setdefault(meaning, key) != key:  # It is given by name and by id, so its one entry has both.
            topic = broker.cluster.find_topic(key)
            distinct[meaning] = {"name": topic.name, "topic_id": topic.id}
    return {"topics": [key | _delete(broker.cluster, key, mentions[meaning]) for meaning, key in distinct.items()]}


def _is_clear(key: Message) -> bool:
    """A name and an id together could mean two topics, and a deletion cannot be undone."""
    return (key["name"] is None) != (key["topic_id"] == NO_UUID)


def _meaning(cluster: Cluster, key: Message) -> object:
    """Equal for two entries that mean one topic, even if one has its name and the other its id."""
    topic = cluster.find_topic(key)
    return topic.id if _is_clear(key) and isinstance(topic, Topic) else (key["name"], key["topic_id"])


def _delete(cluster: Cluster, key: Message, mentions: int) -> Message:
    if mentions > 1 or not _is_clear(key):
        return {"error_code": Error.INVALID_REQUEST, "error_message": "Give a topic once, by either name or id."}
    topic = cluster.find_topic(key)
    if isinstance(topic, Error):
        return {"error_code": topic}
    cluster.delete_topic(topic)
    return {"name": topic.name, "topic_id": topic.id}


API = Api(key=20, min_version=1, max_version=6, first_flexible=4, request=REQUEST, response=RESPONSE, handle=handle)
