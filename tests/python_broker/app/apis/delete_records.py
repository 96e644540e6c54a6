"""DeleteRecords: move a log's start."""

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

LOG_END = -1

WANTED_PARTITION = Struct(Field("index", INT32), Field("offset", INT64))
REQUEST = Struct(
    Field("topics", Array(Struct(Field("name", STRING), Field("partitions", Array(WANTED_PARTITION))))),
    Field("timeout_ms", INT32),
)

PARTITION_RESULT = Struct(Field("index", INT32), Field("low_watermark", INT64, default=-1), ERROR_CODE)
RESPONSE = Struct(
    THROTTLE_TIME,
    Field("topics", Array(Struct(Field("name", STRING), Field("partitions", Array(PARTITION_RESULT))))),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    topics = [
        topic | {"partitions": [wanted | _delete(broker.cluster, topic, wanted) for wanted in topic["partitions"]]}
        for topic in request["topics"]
    ]
    return {"topics": topics}


def _delete(cluster: Cluster, topic: Message, wanted: Message) -> Message:
    partition = cluster.find_partition(topic, wanted["index"])
    if isinstance(partition, Error):
        return {"error_code": partition}
    policy = cluster.topic_settings(topic["name"])["cleanup.policy"]
    if "compact" in policy and "delete" not in policy:
        return {"error_code": Error.POLICY_VIOLATION}
    log = partition.log
    offset = log.end_offset if wanted["offset"] == LOG_END else wanted["offset"]
    if not 0 <= offset <= log.end_offset:
        return {"error_code": Error.OFFSET_OUT_OF_RANGE}
    log.delete_before(offset)
    return {"low_watermark": log.start_offset}


API = Api(key=21, min_version=0, max_version=2, first_flexible=2, request=REQUEST, response=RESPONSE, handle=handle)
