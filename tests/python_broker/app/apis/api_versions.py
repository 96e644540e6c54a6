"""ApiVersions: which APIs and versions this broker speaks. The list of them is kept here."""

import re

from api import Api
from cluster import Cluster
from errors import Error
from wire import INT16, INT32, STRING, Array, Field, Message, Struct

from apis import describe_cluster, describe_topic_partitions, fetch, list_offsets, metadata, produce

SOFTWARE_LABEL = re.compile(r"[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?")

REQUEST = Struct(Field("client_software_name", STRING, since=3), Field("client_software_version", STRING, since=3))

API_RANGE = Struct(Field("api_key", INT16), Field("min_version", INT16), Field("max_version", INT16))
RESPONSE = Struct(
    Field("error_code", INT16),
    Field("api_keys", Array(API_RANGE)),
    Field("throttle_time_ms", INT32, since=1, default=0),
)


async def handle(cluster: Cluster, request: Message, version: int) -> Message:
    if version >= 3:
        labels = request["client_software_name"], request["client_software_version"]
        if not all(SOFTWARE_LABEL.fullmatch(label) for label in labels):
            return {"error_code": Error.INVALID_REQUEST, "api_keys": []}
    return {"error_code": Error.NONE, "api_keys": [_range_of(api) for api in SERVED.values()]}


def refusal() -> Message:
    """The reply to a version that is too new, which tells the client what to try instead."""
    return {"error_code": Error.UNSUPPORTED_VERSION, "api_keys": [_range_of(API)]}


def _range_of(api: Api) -> Message:
    lowest = api.min_version if api.advertised_from is None else api.advertised_from
    return {"api_key": api.key, "min_version": lowest, "max_version": api.max_version}


API = Api(key=18, min_version=0, max_version=4, first_flexible=3, request=REQUEST, response=RESPONSE, handle=handle)
SERVED = {
    api.key: api
    for api in (
        produce.API,
        fetch.API,
        list_offsets.API,
        metadata.API,
        API,
        describe_cluster.API,
        describe_topic_partitions.API,
    )
}
