"""What the debugging tests share: a learner's project, and a brokerlab whose output is read as it comes."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))
from ports import free_port  # noqa: E402

HERE = Path(__file__).resolve().parent
BIN = Path(os.environ.get("BROKERLAB_BIN", HERE.parents[1] / "build/bin"))
REFERENCE = [str(BIN / "brokerlab-broker")]


def learners(*habits):
    return [sys.executable, "-IS", str(HERE / "learners_broker.py"), *habits]


class Followed(subprocess.Popen):
    def __init__(self, words, cwd):
        environment = {name: os.environ[name] for name in ("PATH", "TMPDIR") if name in os.environ}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        super().__init__(words, cwd=cwd, env=environment, encoding="utf-8", **pipes)
        self.output, self.seen = "", 0
        self.reader = threading.Thread(target=self.read_all, daemon=True)
        self.reader.start()

    def read_all(self):
        for line in self.stdout:
            self.output += line

    def expect(self, pattern):
        """Waits for it, after what was last expected."""
        deadline = time.monotonic() + 60
        while True:
            may_come = self.reader.is_alive() and time.monotonic() < deadline
            if found := re.compile(pattern).search(self.output, self.seen):
                self.seen = found.end()
                return found
            assert may_come, f"{pattern} did not come in:\n{self.output}"
            time.sleep(0.01)

    def press_enter(self):
        print(file=self.stdin, flush=True)

    def finish(self, status):
        self.wait(120)
        self.reader.join()
        assert self.returncode == status, f"exit code {self.returncode}:\n{self.output}"
        return self.output


class Desk(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name).resolve()
        self.project, self.logs, self.port = self.root / "project", self.root / "logs", free_port()
        (self.project / "app").mkdir(parents=True)
        self.become(REFERENCE)

    def become(self, words):
        self.write_script("your_program.sh", f'exec {shlex.join(words)} "$@"')

    def write_script(self, name, text):
        script = self.project / name
        script.parent.mkdir(exist_ok=True)
        script.write_text(f"#!/bin/sh\n{text}\n")
        script.chmod(0o755)

    def have_passed(self, *slugs):
        progress = {"format": 1, "seed": 7, "last_passed": slugs[-1] if slugs else "", "passed": slugs}
        (self.project / ".brokerlab").mkdir(exist_ok=True)
        (self.project / ".brokerlab/progress.json").write_text(json.dumps(progress))

    def passed(self):
        return set(json.loads((self.project / ".brokerlab/progress.json").read_text())["passed"])

    def follow(self, words, cwd=None):
        process = Followed(words, cwd or self.project)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.reader.join, 10)
        self.addCleanup(process.kill)
        return process

    def brokerlab(self, *arguments, status=0, cwd=None):
        return self.follow([BIN / "brokerlab", *arguments], cwd).finish(status)

    def start(self, command, *arguments, cwd=None):
        rig = ["--port", str(self.port), "--log-dir", self.logs]
        return self.follow([BIN / "brokerlab", command, *rig, *arguments], cwd)

    def check(self, *arguments, status=0, cwd=None):
        return self.start("test", *arguments, cwd=cwd).finish(status)

    def statuses(self, report):
        stages = json.loads((self.project / report).read_text())["stages"]
        return {stage["slug"]: [case["status"] for case in stage["cases"]] for stage in stages}

    def need_namespaces(self):
        if subprocess.run("unshare -Urnm true", shell=True, capture_output=True).returncode:
            self.skipTest("there are no user namespaces here")


class Attached(Desk):
    def attach(self, *arguments, cwd=None):
        self.tester = self.start("test", "--attach", *arguments, cwd=cwd)

    def start_when_asked(self, words):
        self.tester.expect("Start your broker")
        return self.follow([*words, self.project / ".brokerlab/server.properties"])

    def stop_when_asked(self, broker, words="To end the run, stop your broker", how=signal.SIGKILL):
        self.tester.expect(words)
        broker.send_signal(how)
