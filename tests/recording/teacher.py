"""What the recording tests share: a teacher's course, and a machine whose Java and Maven are stand-ins."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
BIN = Path(os.environ.get("BROKERLAB_BIN", HERE.parents[1] / "build/bin")).resolve()
TOOLS = "bash sh cat cksum cut dirname echo grep mkdir mktemp mv rm sed sha256sum shasum sleep wc"

DEFINITION = """
extends: brokerlab
stages:
  - {slug: first, name: First, primary_extension_slug: groups}
  - {slug: second, name: Second, primary_extension_slug: groups}
"""
# The reply has the broker's num.partitions, which a test can change.
CREATES = """
  - name: creates
    shows: A topic gets the usual number of partitions.
    steps:
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.a, NumPartitions: -1, ReplicationFactor: 1}]}
"""
APPENDS = """
  - name: appends
    shows: A batch reaches the disk.
    topics: {orders: {}}
    batches: {new: 2}
    steps:
      - send: Produce v11
        body: {Acks: -1, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]}
      - disk: {topic: orders, partition: 0}
"""


def can_capture():
    try:
        socket.socket(socket.AF_PACKET, socket.SOCK_RAW).close()
    except (AttributeError, PermissionError):
        return os.geteuid() == 0
    return True


class Teacher(unittest.TestCase):
    def setUp(self):
        if not can_capture():
            self.skipTest("this user may not capture packets")
        self.home = Path(tempfile.mkdtemp(prefix="a teacher's ", dir="/tmp"))
        self.addCleanup(shutil.rmtree, self.home)
        self.course = self.home / "course"
        self.write("course-definition.yml", DEFINITION)
        self.write_cases("first", CREATES, APPENDS)
        self.write_cases("second", APPENDS)
        self.tools = self.home / "bin"
        self.tools.mkdir()
        for tool in filter(None, map(shutil.which, TOOLS.split())):
            (self.tools / Path(tool).name).symlink_to(tool)
        for tool in ("java", "mvn"):
            (self.tools / tool).symlink_to(HERE / f"stand_in_{tool}")

    def write(self, path, text):
        (self.course / path).parent.mkdir(parents=True, exist_ok=True)
        (self.course / path).write_bytes(text.encode())

    def write_cases(self, stage, *cases):
        self.write(f"stages/{stage}/cases.yml", "cases:" + "".join(cases))

    def distribution(self, version):
        libs = self.home / f"kafka {version}/libs"
        libs.mkdir(parents=True, exist_ok=True)
        for jar in ("kafka_2.13", "kafka-clients"):
            (libs / f"{jar}-{version}.jar").touch()
        return libs.parent

    def brokerlab(self, *arguments, status=0, **environment):
        environment |= {"PATH": self.tools, "HOME": self.home, "BROKERLAB_BIN": BIN}
        command = [BIN / "brokerlab", *arguments]
        run = subprocess.run(command, cwd=self.course, env=environment, capture_output=True, text=True)
        self.assertEqual(run.returncode, status, run.stdout + run.stderr)
        return run.stdout + run.stderr

    def record(self, *arguments, version="4.4.0", **options):
        return self.brokerlab("record", "--kafka-home", self.distribution(version), *arguments, **options)

    def files(self):
        return {path: path.read_bytes() for path in self.course.rglob("*") if path.is_file()}

    def fixture(self, path):
        return json.loads((self.course / "fixtures" / path).read_text())

    def assert_says(self, output, *parts):
        for part in parts:
            self.assertIn(part, output)
