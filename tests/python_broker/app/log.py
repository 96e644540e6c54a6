"""A partition's log on disk."""

import asyncio
from bisect import bisect_left
from pathlib import Path
from typing import NamedTuple

from batches import Header, Record, split_batches

FIRST_SEGMENT = f"{0:020}.log"


class Entry(NamedTuple):
    """Where in the file a batch is."""

    position: int
    header: Header


class Log:
    """One file of batches, with their headers in memory. No method awaits, so none needs a lock."""

    start_offset = 0

    def __init__(self, directory: Path) -> None:
        self.watchers: set[asyncio.Event] = set()  # Each is set at every append.
        self._path = directory / FIRST_SEGMENT
        self._entries: list[Entry] = []
        self._size = 0
        directory.mkdir(parents=True, exist_ok=True)
        self._path.touch()
        for batch in split_batches(self._path.read_bytes()):
            self._remember(batch.header)

    @property
    def end_offset(self) -> int:
        """The offset that the next record will get."""
        return self._entries[-1].header.last_offset + 1 if self._entries else self.start_offset

    def append(self, records: bytes) -> int:
        """Numbers and stores the batches in `records`, and returns the offset of their first record."""
        base_offset = self.end_offset
        batches = list(split_batches(records))  # If any is malformed, none is stored.
        with self._path.open("ab") as file:
            for batch in batches:
                placed = batch.placed_at(self.end_offset)
                file.write(placed.encode())
                self._remember(placed.header)
        for watcher in self.watchers:
            watcher.set()
        return base_offset

    def read(self, offset: int, max_bytes: int, at_least_one: bool) -> bytes:
        """As many whole batches as fit in `max_bytes`, from the one that holds `offset` on."""
        first = bisect_left(self._entries, offset, key=lambda entry: entry.header.last_offset)
        size = 0
        for index in range(first, len(self._entries)):
            batch_size = self._entries[index].header.size
            if size + batch_size > max_bytes and not (at_least_one and index == first):
                break
            size += batch_size
        return self._read_at(self._entries[first].position, size) if size else b""

    def first_record_since(self, timestamp: int) -> Record | None:
        """The record with the lowest offset of those that are at least so late."""
        for position, header in self._entries:
            if header.max_timestamp >= timestamp:
                (batch,) = split_batches(self._read_at(position, header.size))
                for record in batch.records():
                    if record.timestamp >= timestamp:
                        return record
        return None

    def latest_record(self) -> Record | None:
        """The first record with the greatest timestamp."""
        return self.first_record_since(max((entry.header.max_timestamp for entry in self._entries), default=0))

    def _read_at(self, position: int, size: int) -> bytes:
        with self._path.open("rb") as file:
            file.seek(position)
            return file.read(size)

    def _remember(self, header: Header) -> None:
        self._entries.append(Entry(self._size, header))
        self._size += header.size
