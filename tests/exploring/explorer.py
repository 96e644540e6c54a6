"""What the tests of `explore` share: a folder to run it in, and right and wrong brokers."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.append(str(TESTS / "support"))
from ports import free_port  # noqa: E402
from python_broker import edited_broker  # noqa: E402

BIN = Path(os.environ.get("BROKERLAB_BIN", TESTS.parent / "build/bin")).resolve()
REFERENCE = ["--command", "brokerlab-broker"]


class Explorer(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name).resolve()
        self.rig = ["--port", str(free_port()), "--log-dir", str(self.home / "logs")]

    def command(self, *words):
        return [BIN / "brokerlab", "explore", *self.rig, *map(str, words)]

    def explore(self, *words, status=0):
        run = subprocess.run(self.command(*words), cwd=self.home, capture_output=True, text=True, timeout=280)
        self.assertEqual(run.returncode, status, run.stdout + run.stderr)
        return run.stdout + run.stderr

    def python_broker(self, *edits):
        """The options that start the Python broker, after each edit of a file, its right text and a wrong one."""
        return ["--command", edited_broker(Path(tempfile.mkdtemp(dir=self.home)) / "app", edits)]

    def cases_of(self, report):
        stages = json.loads((self.home / report).read_text())["stages"]
        return {case["name"]: case for stage in stages for case in stage["cases"]}

    def assert_says(self, output, *parts):
        for part in parts:
            self.assertIn(part, " ".join(output.split()))
