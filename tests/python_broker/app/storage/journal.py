"""A dictionary that survives a crash.

Each line of its file is a checksum and some changes. They are Python literals, since JSON has neither bytes nor keys
of several parts.
"""

import zlib
from ast import literal_eval
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from storage.files import replace_file

SLACK_BYTES = 1024 * 1024

Key = tuple[Any, ...]  # Its first part says what kind of thing is stored.


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._texts: dict[Key, str] = {}
        self._unwritten: dict[Key, str | None] = {}
        self._depth = 0
        self._bytes_until_compaction = 0
        if path.exists():
            self._replay()
            self._compact()

    def get(self, key: Key) -> Any:
        return literal_eval(self._texts.get(key, "None"))

    def items(self, kind: str) -> list[tuple[Key, Any]]:
        """The entries of one kind, each with the rest of its key."""
        return [(key[1:], self.get(key)) for key in self._texts if key[0] == kind]

    def put(self, key: Key, value: Any) -> None:
        """None deletes. A value that has not changed is not written again."""
        text = None if value is None else repr(value)
        if text != self._texts.get(key):
            with self.atomically():
                self._set(key, text)
                self._unwritten[key] = text

    @contextmanager
    def atomically(self) -> Iterator[None]:
        """A crash keeps all that is put in the block, or none of it. The block must not await."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if self._unwritten and not self._depth:
                self._write()

    def _set(self, key: Key, text: str | None) -> None:
        if text is None:
            self._texts.pop(key, None)
        else:
            self._texts[key] = text

    def _write(self) -> None:
        line = _encode(self._unwritten)
        with self._path.open("ab") as file:
            file.write(line)
        self._unwritten.clear()
        self._bytes_until_compaction -= len(line)
        if self._bytes_until_compaction < -SLACK_BYTES:
            self._compact()

    def _compact(self) -> None:
        data = b"".join(_encode({key: text}) for key, text in self._texts.items())
        replace_file(self._path, data)
        self._bytes_until_compaction = len(data)

    def _replay(self) -> None:
        for number, line in enumerate(self._path.read_bytes().splitlines(), start=1):
            checksum, _, changes = line.partition(b" ")
            if checksum != _checksum(changes):
                print(f"Cutting {self._path} at line {number}, which is damaged.")
                return
            for key, value in literal_eval(changes.decode()).items():
                self._set(key, None if value is None else repr(value))


def _encode(texts: dict[Key, str | None]) -> bytes:
    changes = ("{" + ", ".join(f"{key!r}: {text}" for key, text in texts.items()) + "}").encode()
    return _checksum(changes) + b" " + changes + b"\n"


def _checksum(data: bytes) -> bytes:
    return b"%08x" % zlib.crc32(data)
