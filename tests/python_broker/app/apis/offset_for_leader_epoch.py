"""OffsetForLeaderEpoch: where a leader's time ended."""

from api import ERROR_CODE, THROTTLE_TIME, Api
from broker import Broker
from cluster import Cluster
from connection import Call
from errors import Error
from wire import (
    INT32,
    INT64,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

WANTED_PARTITION = Struct(Field("index", INT32), Field("current_leader_epoch", INT32), Field("leader_epoch", INT32))
REQUEST = Struct(
    Field("replica_id", INT32, since=3),
    Field("topics", Array(Struct(Field("name", STRING), Field("partitions", Array(WANTED_PARTITION))))),
)

PARTITION_RESULT = Struct(
    ERROR_CODE,
    Field("index", INT32),
    Field("leader_epoch", INT32, default=-1),
    Field("end_offset", INT64, default=-1),
)
RESPONSE = Struct(
    THROTTLE_TIME,
    Field("topics", Array(Struct(Field("name", STRING), Field("partitions", Array(PARTITION_RESULT))))),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    topics = []
    for topic in request["topics"]:
        results = [{"index": each["index"]} | _answer(broker.cluster, topic, each) for each in topic["partitions"]]
        topics.append(topic | {"partitions": results})
    return {"topics": topics}


def _answer(cluster: Cluster, topic: Message, wanted: Message) -> Message:
    partition = cluster.find_partition(topic, wanted["index"], wanted["current_leader_epoch"])
    if isinstance(partition, Error):
        return {"error_code": partition}
    log, epoch = partition.log, wanted["leader_epoch"]
    if not 0 <= epoch <= partition.leader_epoch:
        return {}
    if epoch < partition.leader_epoch:
        for entry in log.entries_from(log.start_offset):
            if entry.header.partition_leader_epoch > epoch:
                return {"leader_epoch": epoch, "end_offset": max(entry.header.base_offset, log.start_offset)}
    return {"leader_epoch": epoch, "end_offset": log.end_offset}


API = Api(key=23, min_version=2, max_version=4, first_flexible=4, request=REQUEST, response=RESPONSE, handle=handle)
