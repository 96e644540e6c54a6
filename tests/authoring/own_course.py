"""What the authoring tests share: a teacher's course in a scratch directory, and `brokerlab record` run there."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("BROKERLAB_BIN", CHECKOUT / "build/bin"))
DEFINITION = "extends: brokerlab\nstages:\n  - {slug: own, name: Own, primary_extension_slug: groups}\n"
CASES = "stages/own/cases.yml"


class OwnCourse(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.write("course-definition.yml", DEFINITION)

    def write(self, path, content):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(content if isinstance(content, bytes) else content.encode())

    def record(self, *arguments, status=0):
        """With no program to be found, so that nothing here can start Kafka."""
        command = [BIN / "brokerlab", "record", *arguments]
        done = subprocess.run(command, cwd=self.root, env={"PATH": "/nonexistent"}, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stderr if status else done.stdout
