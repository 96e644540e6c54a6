"""ApiVersions: which APIs and versions this broker speaks. The list of them is kept here."""

import re

from api import Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from wire import INT16, INT32, NULLABLE_STRING, STRING, Array, Field, Message, Struct

from apis import (
    alter_configs,
    alter_share_group_offsets,
    consumer_group_describe,
    consumer_group_heartbeat,
    create_partitions,
    create_topics,
    delete_groups,
    delete_records,
    delete_share_group_offsets,
    delete_topics,
    describe_cluster,
    describe_configs,
    describe_groups,
    describe_share_group_offsets,
    describe_topic_partitions,
    fetch,
    find_coordinator,
    heartbeat,
    incremental_alter_configs,
    init_producer_id,
    join_group,
    leave_group,
    list_config_resources,
    list_groups,
    list_offsets,
    list_partition_reassignments,
    metadata,
    offset_commit,
    offset_delete,
    offset_fetch,
    offset_for_leader_epoch,
    produce,
    share_acknowledge,
    share_fetch,
    share_group_describe,
    share_group_heartbeat,
    sync_group,
)

NO_NODE = -1
SOFTWARE_LABEL = re.compile(r"[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?")

REQUEST = Struct(
    Field("client_software_name", STRING, since=3),
    Field("client_software_version", STRING, since=3),
    Field("cluster_id", NULLABLE_STRING, since=5),
    Field("node_id", INT32, since=5, default=NO_NODE),
)

API_RANGE = Struct(Field("api_key", INT16), Field("min_version", INT16), Field("max_version", INT16))
RESPONSE = Struct(
    Field("error_code", INT16),
    Field("api_keys", Array(API_RANGE)),
    Field("throttle_time_ms", INT32, since=1, default=0),
)


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    if call.version >= 3:
        labels = request["client_software_name"], request["client_software_version"]
        if not all(SOFTWARE_LABEL.fullmatch(label) for label in labels):
            raise RefusedError(Error.INVALID_REQUEST)
    meant = request["cluster_id"], request["node_id"]
    if (request["cluster_id"] is None) != (request["node_id"] == NO_NODE):
        raise RefusedError(Error.INVALID_REQUEST)
    if meant not in ((None, NO_NODE), (broker.config.cluster_id, broker.config.node_id)):
        raise RefusedError(Error.REBOOTSTRAP_REQUIRED)
    return {"error_code": Error.NONE, "api_keys": [_range_of(api) for api in SERVED.values()]}


def refusal() -> Message:
    """The reply to a version that is too new, which tells the client what to try instead."""
    return {"error_code": Error.UNSUPPORTED_VERSION, "api_keys": [_range_of(API)]}


def _range_of(api: Api) -> Message:
    lowest = api.min_version if api.advertised_from is None else api.advertised_from
    return {"api_key": api.key, "min_version": lowest, "max_version": api.max_version}


API = Api(key=18, min_version=0, max_version=5, first_flexible=3, request=REQUEST, response=RESPONSE, handle=handle)
SERVED = {
    api.key: api
    for api in (
        produce.API,
        fetch.API,
        list_offsets.API,
        metadata.API,
        API,
        offset_commit.API,
        offset_fetch.API,
        offset_delete.API,
        join_group.API,
        sync_group.API,
        heartbeat.API,
        leave_group.API,
        consumer_group_heartbeat.API,
        list_groups.API,
        describe_groups.API,
        consumer_group_describe.API,
        delete_groups.API,
        init_producer_id.API,
        delete_records.API,
        offset_for_leader_epoch.API,
        share_group_heartbeat.API,
        share_fetch.API,
        share_acknowledge.API,
        share_group_describe.API,
        describe_share_group_offsets.API,
        alter_share_group_offsets.API,
        delete_share_group_offsets.API,
        create_topics.API,
        delete_topics.API,
        create_partitions.API,
        describe_configs.API,
        alter_configs.API,
        incremental_alter_configs.API,
        list_config_resources.API,
        list_partition_reassignments.API,
        find_coordinator.API,
        describe_cluster.API,
        describe_topic_partitions.API,
    )
}
