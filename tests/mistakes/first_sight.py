"""Draws mistakes at random, and saves what the tester prints for each one's stage, for a reader to name them from.

Usage: first_sight.py DIR FIRST COUNT     COUNT mistakes, from place FIRST on, of all of them in one seeded order

DIR/failures.txt is for the reader, and DIR/key.txt for whoever judges the answers. docs/trust.md has the method.
"""

import random
import runpy
import sys
import tempfile
from pathlib import Path

from run import run_tester

SEED = 15


def shuffled_mistakes():
    lists = sorted(Path(__file__).parent.glob("lists/*.py"))
    mistakes = [each for path in lists for each in runpy.run_path(str(path))["MISTAKES"]]
    random.Random(SEED).shuffle(mistakes)
    return mistakes


def main(directory, first, count):
    Path(directory).mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        Path(directory, "failures.txt").open("w") as failures,
        Path(directory, "key.txt").open("w") as key,
    ):
        for place, mistake in list(enumerate(shuffled_mistakes()))[int(first) :][: int(count)]:
            whole_stage = mistake._replace(case=mistake.case.split("/")[0] + "/*")
            output = run_tester(whole_stage, Path(scratch)).stdout
            print(f"=== {place}\n{output}", file=failures, flush=True)
            print(f"=== {place}\nThe broker {mistake.what}.\nIn {mistake.file}:", file=key)
            print(f"right: {mistake.right}\nwrong: {mistake.wrong}\n", file=key, flush=True)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 4 else __doc__)
