"""`run` starts a broker as `test` does, and loses nothing that a user gave it."""

import socket

from playground import Playground, brokerlab, inspected, receive

ACCEPTS_ONCE = """
client = socket.create_server(("127.0.0.1", port)).accept()[0]
client.sendall(client.recv(5).upper())
sys.exit(3)
"""


class Run(Playground):
    def test_seeds_topics_and_the_features_of_groups(self):
        self.start("--reference", "--topic", "orders:3", "--topic", "a.b")
        topics = self.ask("Metadata", {"Topics": None})["Topics"]
        self.assertEqual({each["Name"]: len(each["Partitions"]) for each in topics}, {"orders": 3, "a.b": 1})
        for topic in topics:
            self.assertIn(topic["TopicId"], self.output())
        first_batch = inspected(self.logs / "__cluster_metadata-0" / f"{0:020}.log")[0]["body"]
        levels = {each["Value"]["Name"]: each["Value"]["FeatureLevel"] for each in first_batch["Records"]}
        self.assertEqual((levels["group.version"], levels["share.version"]), (1, 1))
        join = {"MemberId": "m", "SubscribedTopicNames": ["orders"]}
        self.assertEqual(self.ask("ShareGroupHeartbeat", {"GroupId": "s", **join})["ErrorCode"], 0)
        join |= {"GroupId": "c", "RebalanceTimeoutMs": 1000, "TopicPartitions": []}
        self.assertEqual(self.ask("ConsumerGroupHeartbeat", join)["ErrorCode"], 0)

    def test_records_outlive_the_run(self):
        self.start("--reference", "--topic", "orders")
        self.ask("Produce", {"Topic": "orders", "Records": ["one", {"Key": "k", "Value": {"hex": "00ff"}}]})
        self.assertEqual(self.stop(), 130)
        produced = [(None, "one"), ("k", {"hex": "00ff"})]

        self.start("--reference", "--keep")
        self.assertEqual(self.fetched("orders"), produced)
        self.stop()

        self.start("--reference", "--topic", "orders")
        self.assertIn(f"to {self.logs}.saved", self.output())
        self.assertEqual(self.fetched("orders"), [])
        self.stop()

        self.rig[-1] = f"{self.logs}.saved"
        self.start("--reference", "--keep")
        self.assertEqual(self.fetched("orders"), produced)

    def test_a_test_moves_aside_what_a_run_left(self):
        self.start("--reference", "--topic", "orders")
        self.ask("Produce", {"Topic": "orders", "Records": ["precious"]})
        self.stop()
        brokerlab("test", "--stage", "bind-port", "--command", "brokerlab-broker", *self.rig)
        self.assertIn(b"precious", (self.root / "logs.saved/orders-0" / f"{0:020}.log").read_bytes())

    def test_a_case_gives_the_files_and_settings_of_its_test(self):
        copies = ["--command", f'f() {{ cp -R {self.logs} "$0.copy"; grep -v -i controller "$1" > "$0.copy/set"; }}; f']
        case = [self.root, "--stage", "fetch-offsets", "--case", "starts-mid-batch", "--seed", 4711]
        found = []
        for command in ("test", "run"):
            brokerlab(command, *case, *copies, *self.rig)
            copy = (self.root / "sh.copy").rename(self.root / command)
            files = [path for path in copy.rglob("[!.]*") if path.is_file()]
            found.append({path.relative_to(copy): path.read_bytes() for path in files})
        self.assertGreater(len(found[0]), 5)
        self.assertEqual(found[0], found[1])

    def test_leaves_a_brokers_only_accept_to_the_client_and_ends_with_it(self):
        for relay in ([], ["--trace"]):
            self.start(*self.python_broker(ACCEPTS_ONCE), *relay)
            client = self.connect()
            client.sendall(b"hello")
            self.assertEqual(receive(client, 5), b"HELLO")
            self.wait_for("exited with code 3")
            self.assertEqual(self.running.wait(), 1)

    def test_shows_output_as_it_comes_and_stops_the_broker_with_sigterm(self):
        code = """
import signal
signal.signal(signal.SIGTERM, lambda *_: sys.exit("asked to stop"))
sys.stdout.buffer.write(b"\\x1b[2J caf\\xc3"); time.sleep(0.1); sys.stdout.buffer.write(b"\\xa9\\n")
server = socket.create_server(("127.0.0.1", port))
time.sleep(300)
"""
        self.start(*self.python_broker(code))
        self.wait_for(r"│ \\x1b\[2J café\n")
        self.stop()
        self.assertIn("│ asked to stop", self.output())

    def test_builds_first_and_tells_of_a_failed_build(self):
        (self.root / ".codecrafters").mkdir()
        for name, line in (("compile.sh", "echo no semicolon; exit 1"), ("run.sh", "echo started")):
            (self.root / ".codecrafters" / name).write_text(f"#!/bin/sh\n{line}\n")
            (self.root / ".codecrafters" / name).chmod(0o755)
        done = brokerlab("run", self.root, *self.rig)
        self.assert_ends(done, 1, "the build failed")
        self.assertEqual(done.stdout, "│ no semicolon\n")

    def test_tells_of_a_broker_that_does_not_listen(self):
        done = brokerlab("run", *self.python_broker("time.sleep(300)"), "--start-timeout", 1, *self.rig)
        self.assert_ends(done, 1, f"did not listen on port {self.port}")

    def test_refuses_a_wrong_call(self):
        for words, message in [
            (["--topic", "../up"], "a topic's name is"),
            (["--topic", "a:0"], "from 1 to 1000"),
            (["--topic", "a", "--topic", "a:2"], "twice"),
            (["--keep"], "holds no files"),
            (["--keep", "--topic", "a"], "does not go with --topic"),
            (["--command", "true"], "only one of"),
            (["--stage", "fetch-offsets"], "starts-mid-batch"),
            (["--stage", "fetch-offsets", "--case", "starts-mid-bach"], 'Did you mean "starts-mid-batch"'),
            (["--capture", self.root / "missing/a.pcap"], "cannot write the capture"),
        ]:
            with self.subTest(words):
                self.assert_ends(brokerlab("run", "--reference", *self.rig, *words), 2, message)

    def test_a_refused_launch_touches_no_file(self):
        capture = self.root / "old.pcap"
        capture.write_text("older")
        words = ["run", "--reference", "--capture", capture, *self.rig]
        with socket.create_server(("127.0.0.1", self.port)):
            self.assert_ends(brokerlab(*words), 2, "is taken")
        (self.logs / "mine").write_text("data")
        self.assert_ends(brokerlab(*words), 2, "did not put there")
        self.assertEqual((capture.read_text(), (self.logs / "mine").read_text()), ("older", "data"))
