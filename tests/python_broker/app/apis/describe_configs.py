"""DescribeConfigs: the values in force, and where each comes from."""

import topic_names
from api import ERROR_CODE, ERROR_MESSAGE, THROTTLE_TIME, Api
from broker import Broker
from cluster import Cluster
from config import Config, kind_of
from connection import Call
from errors import Error, RefusedError
from settings import BROKER, FILE_SOURCE, GROUP, TOPIC, Kind, Layer, Settings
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

RESOURCE_KEY = (Field("resource_type", INT8), Field("resource_name", STRING))
REQUEST = Struct(
    Field("resources", Array(Struct(*RESOURCE_KEY, Field("keys", Array(STRING, nullable=True))))),
    Field("include_synonyms", BOOLEAN),
    Field("include_documentation", BOOLEAN, since=3),
)

CONFIG = Struct(
    Field("name", STRING),
    Field("value", NULLABLE_STRING),
    Field("read_only", BOOLEAN, default=False),
    Field("source", INT8),
    Field("is_sensitive", BOOLEAN, default=False),
    Field("synonyms", Array(Struct(Field("name", STRING), Field("value", NULLABLE_STRING), Field("source", INT8)))),
    Field("kind", INT8, since=3),
    Field("documentation", NULLABLE_STRING, since=3),
)
RESULT = Struct(ERROR_CODE, ERROR_MESSAGE, *RESOURCE_KEY, Field("configs", Array(CONFIG)))
RESPONSE = Struct(THROTTLE_TIME, Field("results", Array(RESULT)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    return {"results": [each | _describe(broker, each, request["include_synonyms"]) for each in request["resources"]]}


def find_settings(cluster: Cluster, resource: Message) -> Settings:
    resource_type, name = resource["resource_type"], resource["resource_name"]
    if resource_type == TOPIC:
        topic_names.check_legal(name)
        if name not in cluster.topics_by_name:
            raise RefusedError(Error.UNKNOWN_TOPIC_OR_PARTITION)
    elif resource_type != GROUP or not name:
        raise RefusedError(Error.INVALID_REQUEST, "That is neither a topic nor a group.")
    return cluster.settings(resource_type, name)


def describe_settings(settings: Settings) -> list[Message]:
    return [_entry(name, key.kind, layers) for name, key in settings.keys.items() if (layers := settings.layers(name))]


def _describe(broker: Broker, resource: Message, include_synonyms: bool) -> Message:
    if (resource["resource_type"], resource["resource_name"]) == (BROKER, str(broker.config.node_id)):
        configs = _describe_broker(broker.config)
    else:
        try:
            configs = describe_settings(find_settings(broker.cluster, resource))
        except RefusedError as refusal:
            return refusal.fields
    configs = [config for config in configs if not resource["keys"] or config["name"] in resource["keys"]]
    return {"configs": configs if include_synonyms else [config | {"synonyms": []} for config in configs]}


def _describe_broker(config: Config) -> list[Message]:
    entries = []
    for name, value in config.properties.items():
        kind = kind_of(name)
        may_be_secret = kind is Kind.UNKNOWN
        layer = Layer(name, None if may_be_secret else value, FILE_SOURCE)
        entries.append(_entry(name, kind, [layer]) | {"read_only": True, "is_sensitive": may_be_secret})
    return entries


def _entry(name: str, kind: Kind, layers: list[Layer]) -> Message:
    synonyms = [layer._asdict() for layer in layers]
    return synonyms[0] | {"name": name, "kind": kind, "synonyms": synonyms}


API = Api(key=32, min_version=1, max_version=4, first_flexible=4, request=REQUEST, response=RESPONSE, handle=handle)
