"""Committed offsets. They belong to a group's id, and so outlast a change of its type."""

from typing import NamedTuple

from cluster import Cluster, PartitionId
from storage.journal import Journal
from timing import now_ms

OFFSET_ENTRY = "offset"


class Commit(NamedTuple):
    offset: int = -1
    leader_epoch: int = -1
    metadata: str = ""
    expires_at: int | None = None


class Offsets:
    def __init__(self, cluster: Cluster, journal: Journal) -> None:
        self._cluster = cluster
        self._journal = journal
        self._by_group: dict[str, dict[PartitionId, Commit]] = {}
        for (group_id, partition_id), stored in journal.items(OFFSET_ENTRY):
            self._by_group.setdefault(group_id, {})[partition_id] = Commit(*stored)
        self.delete_obsolete()
        cluster.on_topics_changed.append(self.delete_obsolete)

    def of_group(self, group_id: str) -> dict[PartitionId, Commit]:
        return self._by_group.get(group_id, {})

    def commit(self, group_id: str, partition_id: PartitionId, commit: Commit) -> None:
        self._journal.put((OFFSET_ENTRY, group_id, partition_id), tuple(commit))
        self._by_group.setdefault(group_id, {})[partition_id] = commit

    def delete(self, group_id: str, partition_id: PartitionId) -> None:
        self._journal.put((OFFSET_ENTRY, group_id, partition_id), None)
        self.of_group(group_id).pop(partition_id, None)

    def forget_group(self, group_id: str) -> None:
        for partition_id in self._by_group.pop(group_id, ()):
            self.delete(group_id, partition_id)

    def delete_obsolete(self) -> None:
        """Deletes the offsets that have expired, and those whose topic has gone."""
        now = now_ms()
        for group_id, commits in self._by_group.items():
            for partition_id, commit in list(commits.items()):
                has_expired = commit.expires_at is not None and commit.expires_at <= now
                if has_expired or partition_id[0] not in self._cluster.topics_by_id:
                    self.delete(group_id, partition_id)
