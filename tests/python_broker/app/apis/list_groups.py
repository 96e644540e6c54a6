"""ListGroups: every group that passes the filters."""

from api import ERROR_CODE, Api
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

REQUEST = Struct(Field("states", Array(STRING), since=4), Field("types", Array(STRING), since=5))

GROUP = Struct(
    Field("id", STRING),
    Field("protocol_type", STRING),
    Field("state", STRING, since=4),
    Field("type", STRING, since=5),
)
RESPONSE = Struct(Field("throttle_time_ms", INT32, since=1, default=0), ERROR_CODE, Field("groups", Array(GROUP)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    groups = [
        {"id": group.id, "protocol_type": group.protocol_type, "state": group.state, "type": group.type}
        for group in broker.groups.by_id.values()
        if _passes(group.state, request["states"]) and _passes(group.type, request["types"])
    ]
    return {"groups": groups}


def _passes(word: str, wanted: list[str] | None) -> bool:
    return not wanted or word.lower() in map(str.lower, wanted)


API = Api(key=16, min_version=0, max_version=5, first_flexible=3, request=REQUEST, response=RESPONSE, handle=handle)
