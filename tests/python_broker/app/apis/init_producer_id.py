"""InitProducerId: give an idempotent producer its id."""

from api import ERROR_CODE, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from wire import (
    INT16,
    INT32,
    INT64,
    NULLABLE_STRING,
    Field,
    Message,
    Struct,
)

REQUEST = Struct(
    Field("transactional_id", NULLABLE_STRING),
    Field("transaction_timeout_ms", INT32),
    Field("producer_id", INT64, since=3, default=-1),
    Field("producer_epoch", INT16, since=3, default=-1),
)

RESPONSE = Struct(
    THROTTLE_TIME,
    ERROR_CODE,
    Field("producer_id", INT64, default=-1),
    Field("producer_epoch", INT16, default=-1),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if request["transactional_id"] == "" or (request["producer_id"] == -1) != (request["producer_epoch"] == -1):
        raise RefusedError(Error.INVALID_REQUEST)
    if request["transactional_id"] is not None:
        raise RefusedError(Error.TRANSACTIONAL_ID_AUTHORIZATION_FAILED)  # This broker has no transactions.
    return {"producer_id": broker.producer_ids.take(), "producer_epoch": 0}


API = Api(key=22, min_version=0, max_version=5, first_flexible=2, request=REQUEST, response=RESPONSE, handle=handle)
