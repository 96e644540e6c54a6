"""Makes each mistake in a copy of the Python broker, and checks that its case fails.

Usage: run.py LIST [TEXT]     LIST is a file of lists/; with TEXT, only the mistakes whose `what` or `case` holds it

A case of "stage/*" tries the whole stage, to find the case that catches a new mistake.
"""

import json
import os
import runpy
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))
from ports import free_port  # noqa: E402
from python_broker import StaleEditError, edited_broker  # noqa: E402

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("BROKERLAB_BIN", ROOT / "build/bin"))
RACING_STAGES = (
    "racing-producers",
    "racing-admins",
    "racing-retries",
    "churning-groups",
    "churning-queues",
    "kill-loop",
)


class NotCaughtError(Exception):
    pass


def run_tester(mistake, scratch):
    broker = edited_broker(scratch / "app", [(mistake.file, mistake.right, mistake.wrong)])
    stage, case = mistake.case.split("/")
    command = [BIN / "brokerlab", "test", scratch, "--course", ROOT, "--stage", stage, "--case", case, "--seed", "7"]
    command += ["--port", str(free_port()), "--log-dir", scratch / "logs", "--json", scratch / "report.json"]
    command += ["--command", broker]
    if stage in RACING_STAGES:
        command += ["--repeat", "20"]  # It stops at the first failure, which is mostly in the first round.
    return subprocess.run(command, capture_output=True, text=True)


def failing_case(mistake, scratch):
    """The first case that the mistake fails, as the JSON report gives it."""
    run = run_tester(mistake, scratch)
    if run.returncode != 1:
        raise NotCaughtError("it passed" if run.returncode == 0 else run.stderr)
    # Any case fails a broker that raises, so that would show nothing of this one.
    if "Traceback" in run.stdout or "SyntaxError" in run.stdout:
        raise NotCaughtError(f"the edit makes the broker raise:\n{run.stdout}")
    printed = " ".join(run.stdout.split())
    if mistake.says not in printed or (mistake.never_says and mistake.never_says in printed):
        raise NotCaughtError(f"it must say {mistake.says!r}, and never {mistake.never_says!r}:\n{run.stdout}")
    cases = json.loads((scratch / "report.json").read_text())["stages"][0]["cases"]
    return next(each for each in cases if each["status"] == "failed")


def is_caught(mistake, folder):
    scratch = Path(folder) / threading.current_thread().name
    try:
        case = failing_case(mistake, scratch)
    except (NotCaughtError, StaleEditError) as reason:
        print(f"NOT CAUGHT by {mistake.case}: {mistake.what}\n  {reason}", flush=True)
        return False
    print(f"caught: {mistake.what}\n  {case['name']}: {case['message']}", flush=True)
    return True


def main(path, text=""):
    mistakes = [each for each in runpy.run_path(path)["MISTAKES"] if text in each.what or text in each.case]
    # Two at a time, since many are caught only when a wait runs out.
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        missed = list(pool.map(lambda mistake: is_caught(mistake, folder), mistakes)).count(False)
    print(f"mistakes: {len(mistakes) - missed} passed, {missed} failed")
    return 1 if missed or not mistakes else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
