"""Small files that are rewritten whole."""

import os
from pathlib import Path


def replace_file(path: Path, data: bytes) -> None:
    """A crash leaves either the old contents or the new."""
    draft = path.with_name(path.name + ".tmp")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def read_number(path: Path) -> int:
    """0 if none was ever written."""
    return int(path.read_text()) if path.exists() else 0


def write_number(path: Path, number: int) -> None:
    replace_file(path, b"%d\n" % number)
