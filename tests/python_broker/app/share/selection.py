"""Choosing a share fetch's records. Nothing is acquired until the fetch is answered."""

from dataclasses import dataclass

from cluster import PartitionId
from storage.log import read_entries
from storage.segment import Entry
from wire import Message

from share.partition import SharePartition, as_runs

RECORD_LIMIT_MODE = 1

Batches = list[tuple[Entry, list[int]]]  # Each with the offsets that are wanted of it, which may be none.


@dataclass
class Choice:
    partition: SharePartition
    batches: Batches


class Selection:
    def __init__(self, request: Message, partitions: dict[PartitionId, SharePartition]) -> None:
        self.size = 0
        self.is_full = False
        self._request = request
        self._is_exact = request["acquire_mode"] == RECORD_LIMIT_MODE
        self._records_left = request["max_records"]
        self._choices = {key: Choice(partition, self._choose(partition)) for key, partition in partitions.items()}

    def acquire(self) -> dict[PartitionId, Message]:
        return {key: self._acquire(choice) for key, choice in self._choices.items() if choice.batches}

    def _choose(self, partition: SharePartition) -> Batches:
        chosen: Batches = []
        between: Batches = []  # These are sent only if a later batch is.
        for entry, offsets in partition.available():
            if not offsets:
                between += [(entry, [])] if chosen else []
                continue
            size = entry.header.size + sum(skipped.header.size for skipped, _ in between)
            if self._records_left <= 0 or (self.size and self.size + size > self._request["max_bytes"]):
                self.is_full = True
                break
            taken = offsets[: self._records_left] if self._is_exact else offsets
            chosen += [*between, (entry, taken)]
            between = []
            self.size += size
            self._records_left -= len(taken)
        return chosen

    def _acquire(self, choice: Choice) -> Message:
        offsets = [offset for _, wanted in choice.batches for offset in wanted]
        counts = choice.partition.acquire(self._request["member_id"], offsets)
        runs = []
        first = last = 0
        for _, wanted in choice.batches:
            last += len(wanted)
            if last == len(counts) or (not self._is_exact and last - first >= self._request["batch_size"]):
                runs += as_runs(counts[first:last])
                first = last
        return {
            "records": read_entries([entry for entry, _ in choice.batches]),
            "acquired": [{"first_offset": low, "last_offset": high, "delivery_count": n} for low, high, n in runs],
        }
