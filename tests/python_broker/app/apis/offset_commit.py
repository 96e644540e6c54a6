"""OffsetCommit: note how far a group has read."""

from api import ERROR_CODE, Api
from broker import Broker
from cluster import PartitionId, Topic
from connection import Call
from errors import Error, RefusedError
from groups.classic import ClassicGroup
from groups.offsets import Commit
from groups.share import ShareGroup
from timing import now_ms
from wire import (
    INT32,
    INT64,
    NULLABLE_STRING,
    STRING,
    UUID,
    Array,
    Field,
    Message,
    Struct,
)

FOR_EVER = -1

TOPIC_KEY = (Field("name", STRING, until=9), Field("topic_id", UUID, since=10))
PARTITION = Struct(
    Field("index", INT32),
    Field("offset", INT64),
    Field("leader_epoch", INT32, since=6, default=-1),
    Field("metadata", NULLABLE_STRING),
)
REQUEST = Struct(
    Field("group_id", STRING),
    Field("generation", INT32),  # In a consumer group, the member's epoch.
    Field("member_id", STRING),
    Field("instance_id", NULLABLE_STRING, since=7),
    Field("retention_ms", INT64, until=4, default=FOR_EVER),
    Field("topics", Array(Struct(*TOPIC_KEY, Field("partitions", Array(PARTITION))))),
)

TOPIC_RESULT = Struct(*TOPIC_KEY, Field("partitions", Array(Struct(Field("index", INT32), ERROR_CODE))))
RESPONSE = Struct(Field("throttle_time_ms", INT32, since=3, default=0), Field("topics", Array(TOPIC_RESULT)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    """The request is its own reply, once each partition that fails has its error."""
    known: list[tuple[PartitionId, Message]] = []
    for wanted in request["topics"]:
        topic = broker.cluster.find_topic(wanted)
        for partition in wanted["partitions"]:
            if isinstance(topic, Topic) and partition["index"] in topic.partitions:
                known.append(((topic.id, partition["index"]), partition))
            else:
                partition["error_code"] = topic if isinstance(topic, Error) else Error.UNKNOWN_TOPIC_OR_PARTITION
    if not known:
        return request
    try:
        with broker.journal.atomically():
            _check_member(broker, request, call.version, [partition_id for partition_id, _ in known])
            for partition_id, partition in known:
                partition["error_code"] = _commit(broker, request, partition_id, partition)
    except RefusedError as refusal:
        for _, partition in known:
            partition["error_code"] = refusal.code
    return request


def _check_member(broker: Broker, request: Message, version: int, partitions: list[PartitionId]) -> None:
    group = broker.groups.by_id.get(request["group_id"])
    if group is None:
        if request["generation"] >= 0:
            raise RefusedError(Error.GROUP_ID_NOT_FOUND if version >= 9 else Error.ILLEGAL_GENERATION)
        broker.groups.add(broker.groups.new(request["group_id"], ClassicGroup))
    elif isinstance(group, ShareGroup):
        raise RefusedError(Error.GROUP_ID_NOT_FOUND)
    else:
        group.check_commit(request, version, partitions)


def _commit(broker: Broker, request: Message, partition_id: PartitionId, partition: Message) -> Error:
    metadata = partition["metadata"] or ""
    if len(metadata.encode()) > broker.config["offset.metadata.max.bytes"]:
        return Error.OFFSET_METADATA_TOO_LARGE
    expires_at = None if request["retention_ms"] == FOR_EVER else now_ms() + request["retention_ms"]
    commit = Commit(partition["offset"], partition["leader_epoch"], metadata, expires_at)
    broker.offsets.commit(request["group_id"], partition_id, commit)
    return Error.NONE


API = Api(key=8, min_version=2, max_version=10, first_flexible=8, request=REQUEST, response=RESPONSE, handle=handle)
