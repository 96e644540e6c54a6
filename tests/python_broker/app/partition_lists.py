"""Partitions, gathered under their topics as messages list them."""

from collections.abc import Iterable
from typing import TypeVar

from cluster import Cluster, PartitionId
from wire import INT32, STRING, UUID, Array, Field, Message, Struct

TOPIC_PARTITIONS = Struct(Field("topic_id", UUID), Field("partitions", Array(INT32)))
NAMED_TOPIC_PARTITIONS = Struct(Field("topic_id", UUID), Field("name", STRING), Field("partitions", Array(INT32)))

T = TypeVar("T")


def by_topic(entries: Iterable[tuple[bytes, T]]) -> list[Message]:
    topics: dict[bytes, list[T]] = {}
    for topic_id, entry in entries:
        topics.setdefault(topic_id, []).append(entry)
    return [{"topic_id": topic_id, "partitions": partitions} for topic_id, partitions in topics.items()]


def by_named_topic(cluster: Cluster, partitions: Iterable[PartitionId]) -> list[Message]:
    """Leaves out the topics that have been deleted."""
    topics = by_topic(sorted(partition for partition in partitions if partition[0] in cluster.topics_by_id))
    return [topic | {"name": cluster.topics_by_id[topic["topic_id"]].name} for topic in topics]


def results_by_topic(results: dict[PartitionId, Message]) -> list[Message]:
    return by_topic((topic_id, {"index": index} | result) for (topic_id, index), result in results.items())


def partition_ids(topics: list[Message]) -> list[PartitionId]:
    return [(topic["topic_id"], index) for topic in topics for index in topic["partitions"]]
