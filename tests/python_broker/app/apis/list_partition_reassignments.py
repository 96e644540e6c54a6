"""ListPartitionReassignments: with one broker, no partition is ever moving."""

from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from wire import (
    INT32,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

REQUEST = Struct(
    Field("timeout_ms", INT32),
    Field("topics", Array(Struct(Field("name", STRING), Field("partitions", Array(INT32))), nullable=True)),
)

RESPONSE = Struct(THROTTLE_TIME, ERROR_CODE, ERROR_MESSAGE, Field("topics", Array(Struct())))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    return {"topics": []}


API = Api(key=46, min_version=0, max_version=0, first_flexible=0, request=REQUEST, response=RESPONSE, handle=handle)
