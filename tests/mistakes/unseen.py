"""Counts the mistakes that the course and a minute of `explore` catch, of a set written without sight of either.

Usage: unseen.py SET.json [NUMBER]...     with numbers, only those mistakes; JOBS (2) are tried at once

A mistake is tried on the whole course, and then by `explore`, until one of them catches it.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run import BIN, ROOT, free_port

STAGES = json.loads(subprocess.check_output([BIN / "brokerlab", "list", "--course", ROOT, "--json"]))


def write_broker(mistake, app):
    shutil.copytree(ROOT / "tests/python_broker/app", app, ignore=shutil.ignore_patterns("__pycache__"))
    for edit in mistake["edits"]:
        source = (app / edit["file"]).read_text()
        if source.count(edit["right"]) != 1:
            return False
        (app / edit["file"]).write_text(source.replace(edit["right"], edit["wrong"]))
    return True


def first_failure(words, scratch):
    """None if the broker passes. A run without a verdict is repeated."""
    command = [BIN / "brokerlab", *words, "--course", ROOT, "--port", str(free_port()), "--log-dir", scratch / "logs"]
    command += ["--command", shlex.join([sys.executable, "-S", str(scratch / "app/main.py")])]
    command += ["--json", "report.json"]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # or each start would compile the broker
    for _ in range(3):
        run = subprocess.run(command, cwd=scratch, env=environment, capture_output=True, text=True)
        if run.returncode == 0:
            return None
        if run.returncode == 1:
            break
    else:
        raise RuntimeError(run.stderr)
    stages = json.loads((scratch / "report.json").read_text())["stages"]
    slug, case = next(
        (stage["slug"], case) for stage in stages for case in stage["cases"] if case["status"] == "failed"
    )
    steps = (
        len(re.findall(r"(?m)^ {6}- ", (scratch / case["file"]).read_text().split("  steps:")[1]))
        if "file" in case
        else 0
    )
    return f"{slug} › {case['name']}{f', {steps} steps' if steps else ''}: {case['message'][:200]}"


def trials(mistake):
    """The likeliest extensions go first, which only saves time."""
    own = next((stage["extension"] for stage in STAGES if stage["slug"] == mistake["lesson"]), "base")
    others = {stage["extension"] for stage in STAGES} - {own, "pressure"}
    for extensions in ([own], ["pressure"], others):
        yield "course", ["test", *(f"--extension={slug}" for slug in extensions)]
    yield "explore", ["explore", "--all", "--seconds", "60"]


def catcher_of(number, mistake):
    catcher, failure = "MISSED", None
    with tempfile.TemporaryDirectory() as folder:
        if not write_broker(mistake, Path(folder) / "app"):
            catcher = "STALE"
        for name, words in trials(mistake) if catcher == "MISSED" else ():
            if failure := first_failure(words, Path(folder)):
                catcher = name
                break
    print(f"{number} {catcher}{' (a race)' * mistake['race']}: {mistake['what']}\n    {failure or ''}", flush=True)
    return catcher


def main(path, *numbers):
    mistakes = dict(enumerate(json.loads(Path(path).read_text()), 1))
    chosen = [int(number) for number in numbers] or list(mistakes)
    with ThreadPoolExecutor(int(os.environ.get("JOBS", "2"))) as pool:
        catchers = Counter(pool.map(lambda number: catcher_of(number, mistakes[number]), chosen))
    print(", ".join(f"{name}: {count}" for name, count in catchers.most_common()))
    return 1 if catchers["MISSED"] + catchers["STALE"] > len(chosen) // 20 else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
