"""A share partition: a window on a log, and what has become of each record in it."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cluster import Cluster, PartitionId
from errors import Error, RefusedError
from settings import Settings
from storage.journal import Journal
from storage.segment import Entry
from timing import Signal, Timer

SHARE_ENTRY = "share"
GAP, ACCEPT, RELEASE, REJECT, RENEW = range(5)

Run = tuple[int, int, int]  # A first and a last offset, and a delivery count that all between them have.


@dataclass(slots=True)
class Delivery:
    count: int = 0
    holder: str | None = None
    deadline: float = 0


class SharePartition:
    """A record before `end_offset` is finished unless it is in `_unfinished`, which is in the order of offsets."""

    def __init__(self, group_id: str, partition_id: PartitionId, cluster: Cluster, journal: Journal) -> None:
        topic_id, index = partition_id
        self.log = cluster.topics_by_id[topic_id].partitions[index].log
        self.changed = Signal()
        self.end_offset = 0
        self._unfinished: dict[int, Delivery] = {}
        self._group_id = group_id
        self._cluster = cluster
        self._journal = journal
        self._key = (SHARE_ENTRY, group_id, partition_id)
        self._expiry = Timer()

    @property
    def settings(self) -> Settings:
        return self._cluster.group_settings(self._group_id)

    @property
    def start_offset(self) -> int:
        return next(iter(self._unfinished), self.end_offset)

    @property
    def lag(self) -> int:
        return len(self._unfinished) + max(self.log.end_offset - self.end_offset, 0)

    def reset(self, end_offset: int, unfinished: Iterable[Run] = ()) -> None:
        self.end_offset = end_offset
        self._unfinished = {
            offset: Delivery(count) for first, last, count in unfinished for offset in range(first, last + 1)
        }
        self._settle()

    def discard(self) -> None:
        self._expiry.cancel()
        self._journal.put(self._key, None)
        self.changed.send()

    def skip_deleted_records(self) -> None:
        if self.start_offset < self.log.start_offset:
            self._unfinished = {at: each for at, each in self._unfinished.items() if at >= self.log.start_offset}
            self.end_offset = max(self.end_offset, self.log.start_offset)
            self._settle()

    def available(self) -> Iterator[tuple[Entry, list[int]]]:
        """The batches from the first available record on, each with those of its offsets that may be acquired."""
        window_limit = self.start_offset + self.settings["share.partition.max.record.locks"]
        released = {offset for offset, delivery in self._unfinished.items() if delivery.holder is None}
        last_released, end = max(released, default=-1), self.end_offset
        for entry in self.log.entries_from(min(released, default=end)):
            first, after = entry.header.base_offset, entry.header.last_offset + 1
            offsets = [offset for offset in range(first, min(end, after)) if offset in released]
            if end < window_limit:
                offsets += range(max(first, end), after)
                end = max(end, after)
            elif first > last_released:
                return
            yield entry, offsets

    def acquire(self, member_id: str, offsets: list[int]) -> list[tuple[int, int]]:
        """Locks available records, given in rising order. Gives each offset with its delivery count."""
        deadline = self._new_deadline()
        for offset in offsets:
            delivery = self._unfinished.setdefault(offset, Delivery())
            delivery.count, delivery.holder, delivery.deadline = delivery.count + 1, member_id, deadline
        self.end_offset = max(self.end_offset, offsets[-1] + 1)
        self._watch_locks()
        return [(offset, self._unfinished[offset].count) for offset in offsets]

    def acknowledge(self, member_id: str, ranges: list[tuple[int, int, list[int]]]) -> None:
        """Applies all the ranges or none. Each is a first and a last offset, and one type or one for each offset."""
        start = self.start_offset
        verdicts = {}
        for first, last, types in ranges:
            if last >= self.end_offset:
                raise RefusedError(Error.INVALID_REQUEST, "A record has never been acquired.")
            for offset in range(max(first, start), last + 1):
                if offset not in self._unfinished or self._unfinished[offset].holder != member_id:
                    raise RefusedError(Error.INVALID_RECORD_STATE, "The member does not hold every record.")
                verdicts[offset] = types[offset - first if len(types) > 1 else 0]
        deadline = self._new_deadline()
        for offset, verdict in verdicts.items():
            if verdict == RENEW:
                self._unfinished[offset].deadline = deadline
            elif verdict != RELEASE:
                del self._unfinished[offset]
        self._release([offset for offset, verdict in verdicts.items() if verdict == RELEASE])

    def release_all(self, member_id: str) -> None:
        self._release([offset for offset, delivery in self._unfinished.items() if delivery.holder == member_id])

    def _new_deadline(self) -> float:
        return time.monotonic() + self.settings["share.record.lock.duration.ms"] / 1000

    def _release(self, offsets: list[int]) -> None:
        limit = self.settings["share.delivery.count.limit"]
        for offset in offsets:
            self._unfinished[offset].holder = None
            if self._unfinished[offset].count >= limit:
                del self._unfinished[offset]
        self._settle()

    def _expire_locks(self) -> None:
        now = time.monotonic()
        self._release([offset for offset, each in self._unfinished.items() if each.holder and each.deadline <= now])

    def _watch_locks(self) -> None:
        self._expiry.cancel()
        deadlines = [delivery.deadline for delivery in self._unfinished.values() if delivery.holder]
        if deadlines:
            self._expiry.start((min(deadlines) - time.monotonic()) * 1000, self._expire_locks)

    def _settle(self) -> None:
        # Locks do not survive a restart, so a locked record is stored as it was before.
        counts = ((at, each.count - 1 if each.holder else each.count) for at, each in self._unfinished.items())
        self._journal.put(self._key, (self.end_offset, as_runs(counts)))
        self._watch_locks()
        self.changed.send()


def as_runs(counts: Iterable[tuple[int, int]]) -> list[Run]:
    """Joins neighbouring offsets that have one delivery count."""
    runs: list[Run] = []
    for offset, count in counts:
        follows_on = runs and runs[-1][1:] == (offset - 1, count)
        runs.append((runs.pop()[0] if follows_on else offset, offset, count))
    return runs
