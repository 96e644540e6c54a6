"""Record batches: the one format of producers, consumers and the disk."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wire import INT8, Reader

HEADER = struct.Struct(">qiibIhiqqqhii")
UNCOUNTED_BYTES = 12  # BatchLength counts neither itself nor BaseOffset.
CONTROL_BIT = 0x20


class Header(NamedTuple):
    base_offset: int
    batch_length: int
    partition_leader_epoch: int
    magic: int
    crc: int
    attributes: int
    last_offset_delta: int
    base_timestamp: int
    max_timestamp: int
    producer_id: int
    producer_epoch: int
    base_sequence: int
    record_count: int

    @property
    def size(self) -> int:
        return UNCOUNTED_BYTES + self.batch_length

    @property
    def last_offset(self) -> int:
        return self.base_offset + self.last_offset_delta

    @property
    def is_control(self) -> bool:
        return bool(self.attributes & CONTROL_BIT)


class Record(NamedTuple):
    offset: int
    timestamp: int
    key: bytes | None
    value: bytes | None


@dataclass(frozen=True)
class Batch:
    header: Header
    body: bytes

    def encode(self) -> bytes:
        return HEADER.pack(*self.header) + self.body

    def placed_at(self, base_offset: int) -> "Batch":
        """This batch with its place in a log. The CRC does not cover that, and so stays right."""
        return Batch(self.header._replace(base_offset=base_offset), self.body)

    def records(self) -> Iterator[Record]:
        """The records of a batch that is not compressed, without their headers."""
        body = Reader(self.body)
        for _ in range(self.header.record_count):
            record = Reader(body.take(body.signed_varint()))
            INT8.read(record)  # Attributes
            timestamp = self.header.base_timestamp + record.signed_varint()
            offset = self.header.base_offset + record.signed_varint()
            yield Record(offset, timestamp, key=_read_bytes(record), value=_read_bytes(record))


def split_batches(data: bytes) -> Iterator[Batch]:
    reader = Reader(data)
    while reader.remaining:
        header = Header(*HEADER.unpack(reader.take(HEADER.size)))
        yield Batch(header, reader.take(header.size - HEADER.size))


def _read_bytes(reader: Reader) -> bytes | None:
    length = reader.signed_varint()
    return None if length == -1 else reader.take(length)
