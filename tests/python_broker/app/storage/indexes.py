"""A finished segment's two index files. They are for Kafka and its tools: this broker has every header in memory."""

import struct
from collections.abc import Iterable

from storage.batches import NO_TIMESTAMP, Header

INDEX_SUFFIXES = (".index", ".timeindex")
OFFSET_ENTRY = struct.Struct(">ii")
TIME_ENTRY = struct.Struct(">qi")


def build_indexes(headers: Iterable[Header], base_offset: int, interval: int) -> dict[str, bytes]:
    """The contents of the files, by their suffixes."""
    offsets: list[bytes] = []
    times: dict[int, int] = {}
    position = indexed_position = 0
    greatest_time, its_offset = NO_TIMESTAMP, 0
    for header in headers:
        offset = header.last_offset - base_offset
        if header.max_timestamp > greatest_time:
            greatest_time, its_offset = header.max_timestamp, offset
        if position - indexed_position > interval:
            offsets.append(OFFSET_ENTRY.pack(offset, position))
            indexed_position = position
            times[greatest_time] = its_offset
        position += header.size
    times[greatest_time] = its_offset
    times.pop(NO_TIMESTAMP, None)
    contents = b"".join(offsets), b"".join(TIME_ENTRY.pack(*entry) for entry in times.items())
    return dict(zip(INDEX_SUFFIXES, contents, strict=True))
