"""CreateTopics: check each wish, and turn it into records."""

import uuid
from collections import Counter

import topic_names
from api import ERROR_CODE, THROTTLE_TIME, Api
from broker import Broker
from connection import Call
from errors import Error, RefusedError
from settings import TOPIC, Settings
from wire import BOOLEAN, INT8, INT16, INT32, NO_UUID, NULLABLE_STRING, STRING, UUID, Array, Field, Message, Struct

from apis.describe_configs import describe_settings

MAX_NEW_PARTITIONS = 10_000
NOT_GIVEN = -1

WANTED_TOPIC = Struct(
    Field("name", STRING),
    Field("num_partitions", INT32),
    Field("replication_factor", INT16),
    Field("assignments", Array(Struct(Field("index", INT32), Field("broker_ids", Array(INT32))))),
    Field("configs", Array(Struct(Field("name", STRING), Field("value", NULLABLE_STRING)))),
)
REQUEST = Struct(Field("topics", Array(WANTED_TOPIC)), Field("timeout_ms", INT32), Field("validate_only", BOOLEAN))

CONFIG = Struct(
    Field("name", STRING),
    Field("value", NULLABLE_STRING),
    Field("read_only", BOOLEAN, default=False),
    Field("source", INT8),
    Field("is_sensitive", BOOLEAN, default=False),
)
TOPIC_RESULT = Struct(
    Field("name", STRING),
    Field("topic_id", UUID, since=7, default=NO_UUID),
    ERROR_CODE,
    Field("error_message", NULLABLE_STRING),
    Field("num_partitions", INT32, since=5, default=-1),
    Field("replication_factor", INT16, since=5, default=-1),
    Field("configs", Array(CONFIG, nullable=True), since=5),
)
RESPONSE = Struct(THROTTLE_TIME, Field("topics", Array(TOPIC_RESULT)))


async def handle(broker: Broker, request: Message, call: Call) -> Message:
    mentions = Counter(wanted["name"] for wanted in request["topics"])
    named_once = [wanted for wanted in request["topics"] if mentions[wanted["name"]] == 1]
    total = sum(max(_partition_count(broker, wanted), 0) for wanted in named_once)
    taken = list(broker.cluster.topics_by_name)  # A copy, so that topics that are only validated can collide too.
    results = []
    for name, wanted in {wanted["name"]: wanted for wanted in request["topics"]}.items():
        try:
            check_new_partitions(total)
            if mentions[name] > 1:
                raise RefusedError(Error.INVALID_REQUEST, "The topic is named twice.")
            results.append({"name": name} | _create(broker, wanted, taken, request["validate_only"]))
            taken.append(name)
        except RefusedError as refusal:
            results.append({"name": name} | refusal.fields)
    return {"topics": results}


def check_new_partitions(count: int) -> None:
    if count > MAX_NEW_PARTITIONS:
        raise RefusedError(Error.POLICY_VIOLATION, f"At most {MAX_NEW_PARTITIONS} partitions can be made at once.")


def check_replicas(broker: Broker, assignments: list[Message]) -> None:
    if any(assignment["broker_ids"] != [broker.config.node_id] for assignment in assignments):
        raise RefusedError(Error.INVALID_REPLICA_ASSIGNMENT, f"The only broker is {broker.config.node_id}.")


def _partition_count(broker: Broker, wanted: Message) -> int:
    if wanted["assignments"]:
        return len(wanted["assignments"])
    return broker.config.num_partitions if wanted["num_partitions"] == NOT_GIVEN else wanted["num_partitions"]


def _create(broker: Broker, wanted: Message, taken: list[str], validate_only: bool) -> Message:
    assignments, count = wanted["assignments"], _partition_count(broker, wanted)
    if assignments and (wanted["num_partitions"], wanted["replication_factor"]) != (NOT_GIVEN, NOT_GIVEN):
        raise RefusedError(Error.INVALID_REQUEST, "Give either assignments or counts.")
    topic_names.check_new(wanted["name"], taken)
    configs = {config["name"]: config["value"] for config in wanted["configs"]}
    settings = Settings(TOPIC, configs, broker.config.properties)
    for name, value in configs.items():
        settings.check(name, value)
    _check_partitions(broker, wanted, count)

    topic_id = uuid.uuid4().bytes if validate_only else broker.cluster.create_topic(wanted["name"], count, configs).id
    listed = describe_settings(settings)
    return {"topic_id": topic_id, "num_partitions": count, "replication_factor": 1, "configs": listed}


def _check_partitions(broker: Broker, wanted: Message, count: int) -> None:
    assignments = wanted["assignments"]
    if count < 1:
        raise RefusedError(Error.INVALID_PARTITIONS, "A topic needs a partition.")
    if wanted["replication_factor"] not in (1, NOT_GIVEN):
        raise RefusedError(Error.INVALID_REPLICATION_FACTOR, "There is one broker.")
    if sorted(assignment["index"] for assignment in assignments) != list(range(len(assignments))):
        raise RefusedError(Error.INVALID_REPLICA_ASSIGNMENT, "Partitions are numbered from 0, without a gap.")
    check_replicas(broker, assignments)


API = Api(key=19, min_version=2, max_version=7, first_flexible=5, request=REQUEST, response=RESPONSE, handle=handle)
