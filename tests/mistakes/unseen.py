"""Counts the mistakes that the course and a minute of `explore` catch, of a set written without sight of either.

A mistake is tried on the whole course, and then by `explore`, until one of them catches it.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run import BIN, ROOT, edited_broker, free_port

STAGES = json.loads(subprocess.check_output([BIN / "brokerlab", "list", "--course", ROOT, "--json"]))


def first_failure(words, broker, scratch):
    """None if the broker passes. A run without a verdict is repeated."""
    command = [BIN / "brokerlab", *words, "--course", ROOT, "--port", str(free_port()), "--log-dir", scratch / "logs"]
    command += ["--command", broker, "--json", "report.json"]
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
    steps = f", {steps_of(scratch / case['file'])} steps" if "file" in case else ""
    return f"{slug} › {case['name']}{steps}: {case['message'][:200]}"


def steps_of(walk):
    return len(re.findall(r"(?m)^ {6}- ", walk.read_text().split("  steps:")[1]))


def trials(mistake, walks_alone):
    """The likeliest extensions go first, which only saves time."""
    own = next((stage["extension"] for stage in STAGES if stage["slug"] == mistake["lesson"]), "base")
    if walks_alone:
        yield "walks", ["explore", "--extension", own, "--case", "walk-*", "--seconds", "30"]
        return
    others = {stage["extension"] for stage in STAGES} - {own, "pressure"}
    for extensions in ([own], ["pressure"], others):
        yield "course", ["test", *(f"--extension={slug}" for slug in extensions)]
    yield "explore", ["explore", "--all", "--seconds", "60"]


def catcher_of(number, mistake, walks_alone):
    catcher, failure = "MISSED", None
    with tempfile.TemporaryDirectory() as folder:
        edits = [(edit["file"], edit["right"], edit["wrong"]) for edit in mistake["edits"]]
        broker = edited_broker(Path(folder) / "app", edits)
        for name, words in trials(mistake, walks_alone):
            if failure := first_failure(words, broker, Path(folder)):
                catcher = name
                break
    print(f"{number} {catcher}{' (a race)' * mistake['race']}: {mistake['what']}\n    {failure or ''}", flush=True)
    return catcher


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, help="a file of unseen/")
    parser.add_argument("numbers", type=int, nargs="*", help="only these mistakes")
    parser.add_argument("--jobs", type=int, default=2, help="how many are tried at once (2)")
    parser.add_argument(
        "--walks",
        action="store_true",
        help="to see how far walks shrink: try all but the races on 30 s of their extension's walks alone",
    )
    arguments = parser.parse_args()
    mistakes = dict(enumerate(json.loads(arguments.set.read_text()), 1))
    chosen = [each for each in arguments.numbers or mistakes if not (arguments.walks and mistakes[each]["race"])]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        catchers = Counter(pool.map(lambda number: catcher_of(number, mistakes[number], arguments.walks), chosen))
    print(", ".join(f"{name}: {count}" for name, count in catchers.most_common()))
    return 1 if catchers["MISSED"] > len(chosen) // 20 and not arguments.walks else 0


if __name__ == "__main__":
    sys.exit(main())
