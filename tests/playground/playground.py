"""What the playground's tests share: brokerlab on a port and a log directory of its own, and frames on sockets."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))
from ports import free_port  # noqa: E402

TESTS = Path(__file__).resolve().parents[1]
BROKERLAB = Path(os.environ.get("BROKERLAB_BIN", TESTS.parent / "build/bin")) / "brokerlab"
PATIENCE = 60


def brokerlab(*words, stdin=None):
    return subprocess.run([BROKERLAB, *map(str, words)], input=stdin, capture_output=True, text=True, timeout=PATIENCE)


def inspected(what):
    return [json.loads(line) for line in brokerlab("inspect", what, "--json").stdout.splitlines()]


def framed(content):
    return len(content).to_bytes(4, "big") + content


def receive(connection, count):
    """Fewer only if the peer closes."""
    data = b""
    while len(data) < count and (piece := connection.recv(count - len(data))):
        data += piece
    return data


def receive_frame(connection):
    return framed(receive(connection, int.from_bytes(receive(connection, 4), "big")))


class Playground(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name).resolve()
        self.logs = self.root / "logs"
        self.port = free_port()
        self.rig = ["--port", self.port, "--log-dir", self.logs]

    def python_broker(self, code):
        """The options that start this code as the broker. It finds the port of `listeners` in `port`."""
        start = "import re, socket, sys, time\n"
        start += "port = int(re.search(r'\\nlisteners=[^,]*:(\\d+)', open(sys.argv[1]).read())[1])\n"
        (self.root / "broker.py").write_text(start + code)
        return ["--command", f"exec {sys.executable} -u {self.root}/broker.py"]

    def start(self, *words):
        """Starts `run`, and notes the port that it tells clients to use."""
        with open(self.root / "output", "w") as output:
            command = [BROKERLAB, "run", *map(str, [*self.rig, *words])]
            self.running = subprocess.Popen(command, stdout=output, stderr=output, cwd=self.root)
        self.addCleanup(self.stop)
        self.client_port = int(self.wait_for(r"kcat -b 127.0.0.1:(\d+)")[1])

    def stop(self):
        self.running.send_signal(signal.SIGINT)
        return self.running.wait(PATIENCE)

    def output(self):
        return (self.root / "output").read_text(errors="replace")

    def wait_for(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while self.running.poll() is None and time.monotonic() < deadline and not re.search(pattern, self.output()):
            time.sleep(0.01)
        self.assertRegex(self.output(), pattern)
        return re.search(pattern, self.output())

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.client_port), PATIENCE)
        self.addCleanup(connection.close)
        return connection

    def ask(self, api, body, *words):
        server = f"127.0.0.1:{self.client_port}"
        sent = brokerlab("send", api, json.dumps(body), "--json", "--bootstrap-server", server, *words)
        self.assertEqual(sent.returncode, 0, sent.stderr)
        return json.loads(sent.stdout)["body"]

    def fetched(self, topic):
        partitions = [{"PartitionMaxBytes": 1 << 20}]
        reply = self.ask("Fetch", {"Topics": [{"Topic": topic, "Partitions": partitions}]})
        batches = reply["Responses"][0]["Partitions"][0]["Records"]["Batches"]
        return [(record["Key"], record["Value"]) for batch in batches for record in batch["Records"]]

    def assert_ends(self, done, code, message):
        self.assertIn(message, done.stdout + done.stderr)
        self.assertEqual(done.returncode, code, done.stderr)
