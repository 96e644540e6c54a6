"""IncrementalAlterConfigs: edit the keys that are named, and no others."""

from api import Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from settings import Kind, Settings
from wire import (
    BOOLEAN,
    INT8,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

from apis.alter_configs import RESPONSE, alter_each, check_not_null
from apis.describe_configs import RESOURCE_KEY

SET, DELETE, APPEND, SUBTRACT = range(4)

EDIT = Struct(Field("name", STRING), Field("operation", INT8), Field("value", NULLABLE_STRING))
REQUEST = Struct(
    Field("resources", Array(Struct(*RESOURCE_KEY, Field("configs", Array(EDIT))))),
    Field("validate_only", BOOLEAN),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    return alter_each(broker.cluster, request, _edit)


def _edit(settings: Settings, edits: list[Message]) -> dict[str, str | None]:
    check_not_null([edit for edit in edits if edit["operation"] != DELETE])
    return {edit["name"]: _new_value(settings, edit["name"], edit["operation"], edit["value"]) for edit in edits}


def _new_value(settings: Settings, name: str, operation: int, value: str | None) -> str | None:
    if operation == DELETE:
        return None
    key = settings.key(name)
    if operation in (APPEND, SUBTRACT):
        if key.kind is not Kind.LIST:
            raise RefusedError(Error.INVALID_CONFIG, f"{name} is not a list.")
        old, given = key.kind.parse(settings.own.get(name, key.default)), key.kind.parse(value)
        items = dict.fromkeys(old + given) if operation == APPEND else [item for item in old if item not in given]
        value = ",".join(items)
    elif operation != SET:
        raise RefusedError(Error.INVALID_REQUEST, f"There is no operation {operation}.")
    settings.check(name, value)
    return value


API = Api(key=44, min_version=0, max_version=1, first_flexible=1, request=REQUEST, response=RESPONSE, handle=handle)
