"""Copies of the Python broker with mistakes in them."""

import importlib.util
import shlex
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path


class StaleEditError(Exception):
    pass


def edited_broker(app: Path, edits: Iterable[tuple[str, str, str]]) -> str:
    """Writes the broker to `app`, and gives its command. An edit is a file, its right text and a wrong one."""
    shutil.copytree(Path(__file__).resolve().parents[1] / "python_broker/app", app, dirs_exist_ok=True)
    for file, right, wrong in edits:
        source = (app / file).read_text()
        if (count := source.count(right)) != 1:
            raise StaleEditError(f"its `right` stands {count} times in {file}: {right}")
        (app / file).write_text(source.replace(right, wrong))
        # The other files stay compiled. Python could take this one for the last mistake's, if it has the same size.
        Path(importlib.util.cache_from_source(str(app / file))).unlink(missing_ok=True)
    return shlex.join([sys.executable, "-S", str(app / "main.py")])
