"""AlterConfigs: set the keys that are named, and delete all others."""

from collections import Counter
from collections.abc import Callable

from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from cluster import Cluster
from connection import Call
from errors import Error, RefusedError
from settings import Settings
from wire import (
    BOOLEAN,
    NULLABLE_STRING,
    STRING,
    Array,
    Field,
    Message,
    Struct,
)

from apis.describe_configs import RESOURCE_KEY, find_settings

Editor = Callable[[Settings, list[Message]], dict[str, str | None]]  # Gives new values, with None for a deletion.

CONFIG = Struct(Field("name", STRING), Field("value", NULLABLE_STRING))
REQUEST = Struct(
    Field("resources", Array(Struct(*RESOURCE_KEY, Field("configs", Array(CONFIG))))),
    Field("validate_only", BOOLEAN),
)

RESPONSE = Struct(THROTTLE_TIME, Field("results", Array(Struct(ERROR_CODE, ERROR_MESSAGE, *RESOURCE_KEY))))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    return alter_each(broker.cluster, request, _replace_all)


def alter_each(cluster: Cluster, request: Message, edit: Editor) -> Message:
    """All of a resource's new values are worked out before any is set, so that a bad edit leaves it as it was."""
    mentions = Counter((resource["resource_type"], resource["resource_name"]) for resource in request["resources"])
    results = []
    for resource in request["resources"]:
        configs = resource["configs"]
        try:
            if mentions[resource["resource_type"], resource["resource_name"]] > 1:
                raise RefusedError(Error.INVALID_REQUEST, "The resource is named twice.")
            if len({config["name"] for config in configs}) < len(configs):
                raise RefusedError(Error.INVALID_REQUEST, "A key is named twice.")
            values = edit(find_settings(cluster, resource), configs)
            if not request["validate_only"]:
                cluster.alter_configs(resource["resource_type"], resource["resource_name"], values)
            results.append(resource)
        except RefusedError as refusal:
            results.append(resource | refusal.fields)
    return {"results": results}


def check_not_null(configs: list[Message]) -> None:
    if any(config["value"] is None for config in configs):
        raise RefusedError(Error.INVALID_REQUEST, "A value is null.")


def _replace_all(settings: Settings, configs: list[Message]) -> dict[str, str | None]:
    check_not_null(configs)
    for config in configs:
        settings.check(config["name"], config["value"])
    return dict.fromkeys(settings.own) | {config["name"]: config["value"] for config in configs}


API = Api(key=33, min_version=0, max_version=2, first_flexible=2, request=REQUEST, response=RESPONSE, handle=handle)
