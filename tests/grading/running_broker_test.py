"""`brokerlab test --bootstrap-server` against a reference broker that has somebody else's topic and group."""

import json
import re
import sys
import threading
import time

from classroom import BIN, HERE, Classroom

sys.path.append(str(HERE.parent / "log"))
from broker_process import BrokerProcess, batch_of  # noqa: E402


class RunningBroker(Classroom):
    def setUp(self):
        super().setUp()
        broker = BrokerProcess(str(BIN / "brokerlab-broker"), self.root / "data", "group.initial.rebalance.delay.ms=0")
        self.broker = broker.__enter__()
        self.addCleanup(broker.__exit__)
        self.address = f"127.0.0.1:{broker.port}"
        self.client = broker.connect()
        self.add_topic("theirs")
        self.add_group("their-group")

    def add_topic(self, name):
        self.client.create_topic(name, 1, {})
        self.client.produce(name, 0, batch_of([b"kept"], int(time.time() * 1000)))

    def add_group(self, name):
        topics = [{"Name": "theirs", "Partitions": [{"PartitionIndex": 0, "CommittedOffset": 1}]}]
        self.client.ask("OffsetCommit", 8, GroupId=name, GenerationIdOrMemberEpoch=-1, Topics=topics)

    def state(self):
        topics = [topic["Name"] for topic in self.client.ask("Metadata", 12)["Topics"] if not topic["IsInternal"]]
        groups = [group["GroupId"] for group in self.client.ask("ListGroups", 4)["Groups"]]
        configured = self.client.ask("ListConfigResources", 1, ResourceTypes=[32])["ConfigResources"]
        return (
            configured,
            {topic: self.client.consume(topic, 0) for topic in topics},
            {group: self.client.ask("OffsetFetch", 7, GroupId=group)["Topics"] for group in groups},
        )

    def check(self, *arguments, status=0):
        common = ["--bootstrap-server", self.address, "--reply-timeout", "60", "--json", "r.json"]
        return self.brokerlab("test", *common, *arguments, status=status)

    def cases(self):
        return [case for stage in json.loads((self.root / "r.json").read_text())["stages"] for case in stage["cases"]]

    def test_it_passes_and_leaves_the_broker_as_it_was(self):
        before = self.state()
        slugs = [
            "produce-append",
            "fetch-offsets",
            "metadata",
            "create-topics",
            "delete-topics",
            "configs",
            "share-acquire",
            "describe-groups",
        ]
        self.check(*(f"--stage={slug}" for slug in slugs))
        stages = json.loads((self.root / "r.json").read_text())["stages"]
        self.assertEqual({stage["slug"]: stage["status"] for stage in stages}, dict.fromkeys(slugs, "passed"))
        self.assertEqual(self.state(), before)

    def test_only_the_cases_that_depend_on_a_setting_are_skipped(self):
        self.check("--stage", "commit-offsets")
        self.assertEqual(
            {(case["status"], case["message"].partition(": ")[0]) for case in self.cases()},
            {
                ("passed", ""),
                (
                    "skipped",
                    "it needs the broker setting offset.metadata.max.bytes=20. As the broker is, the case fails",
                ),
                ("skipped", "it needs the broker setting offsets.retention.check.interval.ms=50"),
            },
        )

    def test_a_run_that_only_skips_does_not_pass(self):
        self.check("--stage", "restart", status=1)
        self.assertEqual(
            {(case["status"], case["message"]) for case in self.cases()}, {("skipped", "it needs a restart")}
        )

    def test_a_name_that_is_in_use_is_left_alone(self):
        case = ["--stage", "commit-offsets", "--seed", "5"]
        self.check(*case)
        stored = b"".join(path.read_bytes() for path in self.root.glob("data/__consumer_offsets-*/*.log"))
        # The key of a committed offset: version 1, the group, the topic.
        group, topic = (
            name.decode()
            for name in re.search(rb"\x00\x01\x00.([a-z0-9-]{12,})\0.([a-z0-9-]{12,})\0", stored, re.S).groups()
        )
        for add, kind, name in ((self.add_group, "group", group), (self.add_topic, "topic", topic)):
            add(name)
            before = self.state()
            self.assertIn(f'has a {kind} "{name}" already', self.check(*case, status=2))
            self.assertEqual(self.state(), before)

    def test_a_broker_that_dies_fails_its_stage_and_the_report_is_written(self):
        def kill_during_the_long_polls():
            while len(self.client.ask("Metadata", 12)["Topics"]) == known:
                time.sleep(0.002)
            self.broker.process.kill()

        known = len(self.client.ask("Metadata", 12)["Topics"])
        threading.Thread(target=kill_during_the_long_polls, daemon=True).start()
        self.check("--keep-going", "--stage=api-versions", "--stage=fetch-long-poll", "--stage=metadata", status=1)
        stages = json.loads((self.root / "r.json").read_text())["stages"]
        self.assertEqual([stage["status"] for stage in stages], ["passed", "failed", "skipped"])
        self.assertEqual(self.cases()[-1]["message"], "the broker no longer accepts connections")

    def test_nothing_listening_is_a_fault_of_the_rig(self):
        self.address = f"127.0.0.1:{self.port}"
        self.assertIn("cannot connect to", self.check(status=2))
