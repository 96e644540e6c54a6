"""What the grading tests share: a scratch directory, submissions in it, and brokerlab run there."""

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import uuid
from contextlib import suppress
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))
from ports import free_port  # noqa: E402

HERE = Path(__file__).resolve().parent
BIN = Path(os.environ.get("BROKERLAB_BIN", HERE.parents[1] / "build/bin"))
SERVE = 'exec python3 -IS broker.py "$@"'
AWKWARD_NAME = "=1+2,\"a\"; <b id='x'>&amp; $(id) é\n::error::\x1b[2J"


def why_no_sandbox():
    """Asks bubblewrap itself, so that a fault in brokerlab's own trial cannot skip the tests."""
    user = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] if os.geteuid() == 0 else []
    bwrap = ["bwrap", "--unshare-all", "--unshare-user", "--dev-bind", "/", "/", "--proc", "/proc"]
    try:
        trial = subprocess.run([*user, *bwrap, *bwrap, "--disable-userns", "true"], capture_output=True, text=True)
    except OSError as error:
        return str(error)
    return trial.stderr.strip() if trial.returncode else ""


def processes_with(word):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if word.encode() in path.read_bytes():
                found.append(int(path.parent.name))
    return found


class Classroom(unittest.TestCase):
    def setUp(self):
        # In /tmp, where a sandbox can have its log directory, and open to the user that root's sandbox runs as.
        self.root = Path(tempfile.mkdtemp(dir="/tmp")).resolve()
        self.addCleanup(shutil.rmtree, self.root)
        self.root.chmod(0o755)
        (self.root / "tmp").mkdir()
        (self.root / "points.yml").write_text("bind-port: 1\ncorrelation-id: 2.5\n")
        self.port = free_port()
        self.rig = ["--port", str(self.port), "--log-dir", str(self.root / "logs")]
        self.rig += ["--reply-timeout", "60", "--start-timeout", "120"]
        self.environment = {"PATH": "/usr/bin:/bin:" + os.environ["PATH"], "TMPDIR": str(self.root / "tmp")}
        # A process that lasts, and that can be told from every other.
        self.mark = uuid.uuid4().hex
        self.linger = f"python3 -ISc 'import time; time.sleep(300)' {self.mark}"

    def need_sandbox(self):
        if reason := why_no_sandbox():
            self.skipTest(f"there are no nested user namespaces here: {reason}")

    def submit(self, name, run=SERVE, build=None):
        folder = self.root / "class" / name
        (folder / ".codecrafters").mkdir(parents=True, exist_ok=True)
        shutil.copy(HERE / "tiny_broker.py", folder / "broker.py")
        for path, text in (("your_program.sh", run), (".codecrafters/compile.sh", build)):
            if text is not None:
                (folder / path).write_text(f"#!/bin/sh\n{text}\n")
                (folder / path).chmod(0o755)
        return folder

    def need_root(self):
        if os.geteuid() != 0:
            self.skipTest("only root can act as two users")

    def start(self, *arguments, program=BIN / "brokerlab", **options):
        process = subprocess.Popen(
            [program, *arguments],
            cwd=self.root,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def brokerlab(self, *arguments, status=0, **options):
        process = self.start(*arguments, **options)
        output = process.communicate()[0]
        self.assertEqual(process.returncode, status, output)
        return output

    def grade_arguments(self, *more):
        return ["grade", *sorted((self.root / "class").iterdir()), "--points", "points.yml", *self.rig, *more]

    def grade(self, *more, **options):
        return self.brokerlab(*self.grade_arguments(*more), **options)

    def rows(self, output="grades"):
        with (self.root / output / "grades.csv").open(newline="", encoding="utf-8") as file:
            return {row["submission"]: row for row in csv.DictReader(file)}

    def points(self, output="grades"):
        return {name: float(row["points"]) for name, row in self.rows(output).items()}

    def report(self, name, file):
        text = (self.root / "grades/submissions" / name / file).read_text(encoding="utf-8")
        return json.loads(text) if file.endswith(".json") else text

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.05)
