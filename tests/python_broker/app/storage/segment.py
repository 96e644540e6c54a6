"""One file of a log."""

import os
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wire import MalformedError

from storage.batches import HEADER, NO_TIMESTAMP, Batch, Header, Record, split_batches
from storage.indexes import INDEX_SUFFIXES, build_indexes


class Entry(NamedTuple):
    """Where a batch is."""

    segment: "Segment"
    position: int
    header: Header

    def batch(self) -> Batch:
        return Batch(self.header, self.segment.read(self.position + HEADER.size, self.header.size - HEADER.size))

    def records(self) -> Iterator[Record]:
        """The records, with the times that a consumer sees."""
        for record in self.batch().records():
            yield record._replace(timestamp=self.header.max_timestamp) if self.header.has_append_time else record


class Segment:
    """A file of batches, with their headers in memory."""

    def __init__(self, directory: Path, base_offset: int) -> None:
        self.path = directory / f"{base_offset:020}.log"
        self.base_offset = base_offset
        self.entries: list[Entry] = []
        self.size = 0
        self.max_timestamp = NO_TIMESTAMP
        self.path.touch()

    @property
    def end_offset(self) -> int:
        return self.entries[-1].header.last_offset + 1 if self.entries else self.base_offset

    def last_time(self) -> int:
        """The greatest timestamp or, if no record has one, when the file was last written."""
        return self.path.stat().st_mtime_ns // 1_000_000 if self.max_timestamp == NO_TIMESTAMP else self.max_timestamp

    def recover(self) -> bool:
        """Loads the file, and cuts it where its first bad batch starts. Tells whether it was whole."""
        data = self.path.read_bytes()
        with suppress(MalformedError):
            for batch in split_batches(data):
                if batch.header.crc != batch.true_crc():
                    break
                self._remember(batch.header)
        if self.size < len(data):
            print(f"Cutting {len(data) - self.size} bytes from {self.path}, at offset {self.end_offset}.")
            os.truncate(self.path, self.size)
        return self.size == len(data)

    def has_room(self, header: Header, max_bytes: int, max_span_ms: int) -> bool:
        if not self.entries:
            return True
        first_time = self.entries[0].header.max_timestamp
        is_too_late = first_time != NO_TIMESTAMP and header.max_timestamp - first_time > max_span_ms
        return self.size + header.size <= max_bytes and not is_too_late

    def append(self, batch: Batch) -> None:
        with self.path.open("r+b") as file:
            file.seek(self.size)  # Not the file's end, where a write that failed may have left part of a batch.
            file.write(batch.encode())
        self._remember(batch.header)

    def flush(self) -> None:
        with self.path.open("r+b") as file:
            os.fsync(file.fileno())

    def write_indexes(self, interval: int) -> None:
        for suffix, data in build_indexes((entry.header for entry in self.entries), self.base_offset, interval).items():
            path = self.path.with_suffix(suffix)
            if not path.exists() or path.read_bytes() != data:
                path.write_bytes(data)

    def delete_indexes(self) -> None:
        for suffix in INDEX_SUFFIXES:
            self.path.with_suffix(suffix).unlink(missing_ok=True)

    def delete(self) -> None:
        self.delete_indexes()
        self.path.unlink()

    def entries_from(self, offset: int) -> Iterator[Entry]:
        first = bisect_left(self.entries, offset, key=lambda entry: entry.header.last_offset)
        return (self.entries[index] for index in range(first, len(self.entries)))

    def read(self, position: int, size: int) -> bytes:
        with self.path.open("rb") as file:
            file.seek(position)
            return file.read(size)

    def _remember(self, header: Header) -> None:
        self.entries.append(Entry(self, self.size, header))
        self.size += header.size
        self.max_timestamp = max(self.max_timestamp, header.max_timestamp)
