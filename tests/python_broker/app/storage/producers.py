"""Idempotence: producers' ids, and the last batches that each has sent to a log."""

from collections import deque
from pathlib import Path

from errors import Error, RefusedError

from storage.batches import HEADER, NO_PRODUCER, Header
from storage.files import read_number, replace_file, write_number

SEQUENCES = 2**31
BATCHES_REMEMBERED = 5
IDS_PER_BLOCK = 1000


class ProducerIds:
    """The file holds the end of the block that is being given out, and a restart goes on from there."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._next = self._block_end = read_number(path)

    def take(self) -> int:
        if self._next == self._block_end:
            write_number(self._path, self._next + IDS_PER_BLOCK)
            self._block_end += IDS_PER_BLOCK
        self._next += 1
        return self._next - 1


class Producers:
    """At a start a log's own headers are replayed. The file has those of batches that the log has deleted."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._recent: dict[int, deque[Header]] = {}  # By producer id, and all of one epoch.
        for fields in HEADER.iter_unpack(path.read_bytes() if path.exists() else b""):
            self.remember(Header(*fields))

    def save_before(self, offset: int) -> None:
        headers = [header for recent in self._recent.values() for header in recent if header.last_offset < offset]
        if headers:
            replace_file(self._path, b"".join(HEADER.pack(*header) for header in headers))

    def check(self, header: Header) -> Header | None:
        """Gives the stored batch that this one repeats, or None if it is to be appended."""
        if header.producer_id == NO_PRODUCER:
            return None
        if header.base_sequence < 0:
            raise RefusedError(Error.INVALID_RECORD, "A batch with a producer id needs a sequence.")
        recent = self._recent.get(header.producer_id)
        if recent is None:
            return None
        last = recent[-1]
        if header.producer_epoch < last.producer_epoch:
            raise RefusedError(Error.INVALID_PRODUCER_EPOCH)
        expected = 0
        if header.producer_epoch == last.producer_epoch:
            for stored in recent:
                if (stored.base_sequence, stored.last_offset_delta) == (header.base_sequence, header.last_offset_delta):
                    return stored
            expected = (last.base_sequence + last.last_offset_delta + 1) % SEQUENCES
        if header.base_sequence != expected:
            raise RefusedError(Error.OUT_OF_ORDER_SEQUENCE_NUMBER, f"The next sequence is {expected}.")
        return None

    def remember(self, header: Header) -> None:
        if header.producer_id != NO_PRODUCER:
            recent = self._recent.setdefault(header.producer_id, deque(maxlen=BATCHES_REMEMBERED))
            if recent and recent[-1].producer_epoch != header.producer_epoch:
                recent.clear()
            recent.append(header)
