"""The share partitions of all groups."""

from collections.abc import Callable

from cluster import Cluster, PartitionId
from settings import duration_ms
from storage.journal import Journal
from storage.log import Log
from timing import now_ms

from share.partition import SHARE_ENTRY, SharePartition


class SharePartitions:
    def __init__(self, cluster: Cluster, journal: Journal) -> None:
        self._cluster = cluster
        self._journal = journal
        self._partitions: dict[tuple[str, PartitionId], SharePartition] = {}
        for (group_id, partition_id), (end_offset, unfinished) in journal.items(SHARE_ENTRY):
            if partition_id[0] in cluster.topics_by_id:
                self._open(group_id, partition_id).reset(end_offset, unfinished)
            else:
                journal.put((SHARE_ENTRY, group_id, partition_id), None)
        cluster.on_topics_changed.append(self._forget_deleted_topics)

    def find(self, group_id: str, partition_id: PartitionId) -> SharePartition | None:
        partition = self._partitions.get((group_id, partition_id))
        if partition:
            partition.skip_deleted_records()
        return partition

    def find_or_start(self, group_id: str, partition_id: PartitionId) -> SharePartition:
        partition = self.find(group_id, partition_id)
        if partition is None:
            partition = self._open(group_id, partition_id)
            partition.reset(_first_offset(partition.log, partition.settings["share.auto.offset.reset"]))
        return partition

    def start_at(self, group_id: str, partition_id: PartitionId, offset: int) -> None:
        (self.find(group_id, partition_id) or self._open(group_id, partition_id)).reset(offset)

    def forget_group(self, group_id: str) -> None:
        self._forget(lambda group, _: group == group_id)

    def forget_topic(self, group_id: str, topic_id: bytes) -> None:
        self._forget(lambda group, topic: (group, topic) == (group_id, topic_id))

    def _forget_deleted_topics(self) -> None:
        self._forget(lambda _, topic: topic not in self._cluster.topics_by_id)

    def _forget(self, is_meant: Callable[[str, bytes], bool]) -> None:
        for group_id, partition_id in list(self._partitions):
            if is_meant(group_id, partition_id[0]):
                self._partitions.pop((group_id, partition_id)).discard()

    def _open(self, group_id: str, partition_id: PartitionId) -> SharePartition:
        partition = SharePartition(group_id, partition_id, self._cluster, self._journal)
        self._partitions[group_id, partition_id] = partition
        return partition


def _first_offset(log: Log, offset_reset: str) -> int:
    if offset_reset == "earliest":
        return log.start_offset
    age = duration_ms(offset_reset)
    record = None if age is None else log.first_record_since(now_ms() - age)
    return record.offset if record else log.end_offset
