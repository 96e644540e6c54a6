"""`brokerlab test --bootstrap-server` against a reference broker that has somebody else's topic and group."""

import json
import re
import shutil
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
            "describe-configs",
            "alter-configs",
            "configs",
            "describe-pages",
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

    def test_a_stage_of_which_most_is_skipped_does_not_pass(self):
        output = self.check("--stage", "share-lock-expiry", status=1)
        self.assertIn("- share-lock-expiry: skipped, only 1 of 7 cases could be judged\n", output)
        self.assertIn("cases: 1 passed, 0 failed, 6 skipped\nstages: 0 passed, 0 failed, 1 skipped\n", output)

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


class OtherSettings(Classroom):
    """Each case runs against a broker that lacks its stage's settings."""

    def verdict(self, case, *settings, fault=None):
        broker = BrokerProcess(str(BIN / "brokerlab-broker"), self.root / "data", *settings)
        if fault:
            api, outcome = fault
            (self.root / "faults.yml").write_text(f"rules: [{{api: {api}, outcomes: {{{outcome}, times: forever}}}}]")
            broker.command += ["--faults", str(self.root / "faults.yml")]
        stage, name = case.split("/")
        with broker:
            broker.connect()
            options = [f"--bootstrap-server=127.0.0.1:{broker.port}", "--reply-timeout=60", "--json=r.json"]
            tester = self.start("test", f"--stage={stage}", f"--case={name}", *options)
            print(tester.communicate()[0], broker.output.read_text()[-2000:])  # shown if the test fails
        shutil.rmtree(self.root / "data")
        [result] = json.loads((self.root / "r.json").read_text())["stages"][0]["cases"]
        return f"{result['status']}: {result['message']}"

    def test_share_groups_that_are_switched_off_fail(self):
        self.assertEqual(
            self.verdict("share-heartbeat/checks-epochs", fault=("ShareGroupHeartbeat", "error: UNSUPPORTED_VERSION")),
            "failed: ErrorCode is 35 (UNSUPPORTED_VERSION); Kafka sends 69 (GROUP_ID_NOT_FOUND)",
        )

    def test_a_brokers_usual_retention_spares_what_a_case_produces(self):
        at_once = ("log.retention.check.interval.ms=50", "log.initial.task.delay.ms=0")
        self.assertEqual(self.verdict("retention/keeps-at-least-the-limit", *at_once), "passed: ")

    def test_a_setting_excuses_its_own_effect(self):
        for case, key, *settings in [
            ("share-heartbeat/refuses-when-full", "group.share.max.size"),
            ("create-topics/takes-defaults-and-assignments", "num.partitions"),
            ("create-topics/creates-on-demand", "num.partitions", "num.partitions=3"),
            ("describe-configs/describes-all-keys", "message.max.bytes"),
            ("describe-pages/bounds-the-limit", "max.request.partition.size.limit"),
            (
                "describe-pages/follows-the-cursor",
                "max.request.partition.size.limit",
                "max.request.partition.size.limit=1",
            ),
            ("member-expiry/heartbeats-keep-a-member", "group.min.session.timeout.ms"),
            ("share-v2/renews-a-lock", "group.share.min.record.lock.duration.ms"),
        ]:
            with self.subTest(case):
                self.assertRegex(
                    self.verdict(case, *settings), f"^skipped: it needs the broker setting {key}=[0-9]+[.] "
                )

    def test_a_setting_excuses_nothing_else(self):
        error = "error: UNKNOWN_SERVER_ERROR"
        for case, api, outcome in [
            ("create-topics/takes-defaults-and-assignments", "CreateTopics", error),
            ("describe-configs/describes-at-every-version", "DescribeConfigs", error),
            ("describe-pages/bounds-the-limit", "DescribeTopicPartitions", error),
            ("share-heartbeat/checks-epochs", "ShareGroupHeartbeat", "error: GROUP_MAX_SIZE_REACHED"),
            ("share-v2/renews-a-lock", "IncrementalAlterConfigs", error),
            ("retention/deletes-by-size", "Produce", error),
            ("commit-offsets/partitions-fail-alone", "OffsetCommit", "error: OFFSET_METADATA_TOO_LARGE"),
            ("member-expiry/heartbeats-keep-a-member", "JoinGroup", "do: disconnect"),
            ("member-expiry/member-that-does-not-sync", "JoinGroup", "error: INVALID_SESSION_TIMEOUT"),
            ("consumer-heartbeat/one-member", "ConsumerGroupHeartbeat", "error: UNSUPPORTED_VERSION"),
        ]:
            with self.subTest(case):
                self.assertRegex(self.verdict(case, fault=(api, outcome)), "^failed: ")


class AdvisedSettings(Classroom):
    def run_on(self, settings, *selection):
        with BrokerProcess(str(BIN / "brokerlab-broker"), self.root / f"data-{len(settings)}", *settings) as broker:
            broker.connect()
            address = f"--bootstrap-server=127.0.0.1:{broker.port}"
            return self.brokerlab("test", address, "--keep-going", "--reply-timeout=60", *selection)

    def assert_promise_is_kept(self, settings, *selection):
        """Gives the lines that were advised, and the output of the run under them."""
        first = self.run_on(settings, *selection)
        promised, total = map(int, re.search(r"(\d+) of the (\d+) cases can be judged", first).groups())
        promised += sum(map(int, re.findall(r"So can (\d+) more", first)))
        self.assertGreater(promised, int(re.search(r"cases: (\d+) passed", first)[1]))
        lines = re.findall(r"^[a-z.]+=.*", first, re.M)
        second = self.run_on([*settings, *lines], *selection)
        self.assertIn(f"cases: {promised} passed, 0 failed, {total - promised} skipped\n", second)
        self.assertNotIn("server.properties", second)
        return lines, second

    def test_as_many_cases_run_as_were_promised(self):
        slugs = ["metadata", "create-topics", "describe-configs", "describe-pages", "commit-offsets", "restart"]
        lines, _ = self.assert_promise_is_kept([], *(f"--stage={slug}" for slug in slugs))
        self.assertIn("num.partitions=2", lines)
        self.assertNotRegex(" ".join(lines), "node.id|listeners|vault|enable=false")

    def test_retention_takes_no_records_of_a_storm(self):
        eager = ["log.retention.ms=604800000", "log.retention.check.interval.ms=2", "log.initial.task.delay.ms=0"]
        self.assertIn("stages: 2 passed", self.run_on(eager, "--stage=racing-producers", "--stage=racing-admins"))

    def test_a_case_that_needs_the_default_is_skipped_and_not_counted(self):
        # refuses-bad-joins, which is lost, and heartbeats-keep-a-member and wrong-generation-keeps-nobody.
        selection = ["--stage=join-group", "--stage=member-expiry", "--case=[rhw]*-[bk][ae][de]*"]
        _, output = self.assert_promise_is_kept(["group.initial.rebalance.delay.ms=0"], *selection)
        self.assertIn("skipped, it needs the broker setting group.min.session.timeout.ms=6000\n", output)

    def test_a_default_that_the_broker_has_moved_excuses_its_effect(self):
        stages = ["--stage=api-versions", "--stage=describe-partitions"]
        output = self.run_on(["max.request.partition.size.limit=1"], *stages)
        self.assertIn("skipped, it needs the broker setting max.request.partition.size.limit=2000. As the", output)
