"""What exists: the topics and partitions that the metadata log tells of."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from batches import split_batches
from config import Config
from errors import Error
from log import Log
from wire import INT32, STRING, UUID, Array, Field, Message, Reader, Struct

ANY_EPOCH = -1  # As the leader epoch that a client expects: do not check.

TOPIC_TYPE = 2
PARTITION_TYPE = 3
REMOVE_TOPIC_TYPE = 9

TOPIC_RECORD = Struct(Field("name", STRING), Field("topic_id", UUID))
PARTITION_RECORD = Struct(
    Field("partition_id", INT32),
    Field("topic_id", UUID),
    Field("replicas", Array(INT32)),
    Field("isr", Array(INT32)),
    Field("removing_replicas", Array(INT32)),
    Field("adding_replicas", Array(INT32)),
    Field("leader", INT32),
    Field("leader_epoch", INT32),
    Field("partition_epoch", INT32),
    Field("directories", Array(UUID), since=1),
)
REMOVE_TOPIC_RECORD = Struct(Field("topic_id", UUID))


@dataclass
class Partition:
    index: int
    leader: int
    leader_epoch: int
    replicas: list[int]
    isr: list[int]
    directory: Path

    @cached_property
    def log(self) -> Log:
        """Opened at its first use, so that replaying a deleted topic touches no file."""
        return Log(self.directory)


@dataclass
class Topic:
    name: str
    id: bytes
    partitions: dict[int, Partition] = field(default_factory=dict)

    def sorted_partitions(self) -> list[Partition]:
        return [self.partitions[index] for index in sorted(self.partitions)]


class Cluster:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.topics_by_name: dict[str, Topic] = {}
        self.topics_by_id: dict[bytes, Topic] = {}
        for segment in sorted(config.log_dir.glob("__cluster_metadata-0/*.log")):
            self._replay(segment)

    def find_topic(self, key: Message) -> Topic | Error:
        """The topic that an entry of a request means: by its name if it has one, and otherwise by its id."""
        if key["name"] is not None:
            return self.topics_by_name.get(key["name"], Error.UNKNOWN_TOPIC_OR_PARTITION)
        return self.topics_by_id.get(key["topic_id"], Error.UNKNOWN_TOPIC_ID)

    def find_partition(self, topic_key: Message, index: int, leader_epoch: int = ANY_EPOCH) -> Partition | Error:
        topic = self.find_topic(topic_key)
        if isinstance(topic, Error):
            return topic
        partition = topic.partitions.get(index)
        if partition is None:
            return Error.UNKNOWN_TOPIC_OR_PARTITION
        if leader_epoch in (ANY_EPOCH, partition.leader_epoch):
            return partition
        return Error.UNKNOWN_LEADER_EPOCH if leader_epoch > partition.leader_epoch else Error.FENCED_LEADER_EPOCH

    def _replay(self, segment: Path) -> None:
        for batch in split_batches(segment.read_bytes()):
            if not batch.header.is_control:
                for record in batch.records():
                    self._apply(record.value)

    def _apply(self, value: bytes) -> None:
        """Applies one metadata record. Changes of leader are passed over, since this is the only broker."""
        reader = Reader(value, flexible=True)
        reader.unsigned_varint()  # The frame version
        record_type = reader.unsigned_varint()
        reader.version = reader.unsigned_varint()
        if record_type == TOPIC_TYPE:
            self._add_topic(TOPIC_RECORD.read(reader))
        elif record_type == PARTITION_TYPE:
            self._add_partition(PARTITION_RECORD.read(reader))
        elif record_type == REMOVE_TOPIC_TYPE:
            self._remove_topic(REMOVE_TOPIC_RECORD.read(reader))

    def _add_topic(self, record: Message) -> None:
        topic = Topic(record["name"], record["topic_id"])
        self.topics_by_name[topic.name] = self.topics_by_id[topic.id] = topic

    def _remove_topic(self, record: Message) -> None:
        topic = self.topics_by_id.pop(record["topic_id"])
        del self.topics_by_name[topic.name]

    def _add_partition(self, record: Message) -> None:
        topic, index = self.topics_by_id[record["topic_id"]], record["partition_id"]
        directory = self.config.log_dir / f"{topic.name}-{index}"
        topic.partitions[index] = Partition(
            index, record["leader"], record["leader_epoch"], record["replicas"], record["isr"], directory
        )
