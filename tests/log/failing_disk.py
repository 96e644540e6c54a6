"""The disk fails or fills up under a running broker. Usage: failing_disk.py BROKER [unittest's arguments]"""

import itertools
import os
import resource
import shutil
import subprocess
import sys
import unittest
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from broker_process import BrokerProcess, Client, batch_of
from kafka_wire import Json
from on_disk import (
    STORAGE_ERROR,
    OnDisk,
    Worker,
    commit,
    committed,
    forbid_growth,
    join,
    produce,
    share_start,
)


def leaders(client: Client, api: str, version: int) -> list[tuple[int, int, list[int]]]:
    """The error, the leader and the offline replicas of each partition of jobs."""
    partitions = client.ask(api, version, Topics=[{"Name": "jobs"}])["Topics"][0]["Partitions"]
    return [(one["ErrorCode"], one["LeaderId"], one["OfflineReplicas"]) for one in partitions]


class FailingDisk(OnDisk):
    def block_directory(self, name: str) -> None:
        (self.log_dir / name).write_text("a file is in the way")

    def forbid_all_writes(self) -> None:
        if not hasattr(resource, "prlimit"):
            self.skipTest("only Linux changes another process's limits")
        forbid_growth(self.broker, 0)

    def fill_the_offsets_log(self, client: Client) -> None:
        """It becomes the largest file, and then no file may be larger."""
        if not hasattr(resource, "prlimit"):
            self.skipTest("only Linux changes another process's limits")
        commit(client, "x" * 8_000)
        forbid_growth(self.broker, (self.log_dir / "__consumer_offsets-0" / f"{0:020}.log").stat().st_size)

    def test_a_partition_whose_log_cannot_be_created_fails_alone(self) -> None:
        with self.broker:
            client = self.broker.connect()
            self.block_directory("jobs-0")
            client.create_topic("jobs", 2, {})
            errors = [client.produce("jobs", index, batch_of([b"a"], 0))["ErrorCode"] for index in (0, 1)]
            self.assertEqual(errors, [STORAGE_ERROR, 0])
            fetched = client.ask("Fetch", 12, Topics=[{"Topic": "jobs", "Partitions": [{}]}])
            self.assertEqual(fetched["Responses"][0]["Partitions"][0]["ErrorCode"], STORAGE_ERROR)
        with self.broker:
            self.assertEqual(self.broker.process.wait(60), 1)
        (self.log_dir / "jobs-0").unlink()
        with self.broker:
            self.assertEqual(self.broker.connect().produce("jobs", 0, batch_of([b"a"], 0))["ErrorCode"], 0)

    def test_every_api_tries_an_offline_partition_again(self) -> None:
        def first_error(api: str, version: int, results: str, topic: Json, **more: str) -> Callable[[Client], int]:
            return lambda client: client.ask(api, version, Topics=[topic], **more)[results][0]["Partitions"][0][
                "ErrorCode"
            ]

        def acknowledge_nothing(_: Client) -> int:
            worker = Worker(self.broker)
            worker.client.ask("ShareFetch", 1, GroupId="workers", MemberId="ann")  # opens a session of no partition
            worker.epoch = 1
            return int(worker.ask("ShareAcknowledge", {})["ErrorCode"])

        uses: dict[str, Callable[[Client], int]] = {
            "Produce": produce,
            "Fetch": first_error("Fetch", 12, "Responses", {"Topic": "jobs", "Partitions": [{}]}),
            "ListOffsets": first_error("ListOffsets", 7, "Topics", {"Name": "jobs", "Partitions": [{}]}),
            "DeleteRecords": first_error("DeleteRecords", 2, "Topics", {"Name": "jobs", "Partitions": [{}]}),
            "Epochs": first_error("OffsetForLeaderEpoch", 4, "Topics", {"Topic": "jobs", "Partitions": [{}]}),
            "AlterShareGroupOffsets": first_error(
                "AlterShareGroupOffsets", 0, "Responses", {"TopicName": "jobs", "Partitions": [{}]}, GroupId="idle"
            ),
            "ShareFetch": lambda _: Worker(self.broker).fetch()["ErrorCode"],
            "ShareAcknowledge": acknowledge_nothing,
        }
        for name, use in uses.items():
            self.setUp()
            with self.subTest(name), self.broker:
                client = self.broker.connect()
                self.block_directory("jobs-0")
                client.create_topic("jobs", 1, {})
                self.assertEqual(use(client), STORAGE_ERROR)
                (self.log_dir / "jobs-0").unlink()
                self.assertEqual(use(client), 0)

    def test_an_offline_partition_has_no_leader_until_describing_it_brings_it_back(self) -> None:
        leader_not_available = 5
        for api, version, error in (("Metadata", 12, leader_not_available), ("DescribeTopicPartitions", 0, 0)):
            self.setUp()
            with self.subTest(api), self.broker:
                client = self.broker.connect()
                self.block_directory("jobs-0")
                client.create_topic("jobs", 2, {})
                self.assertEqual(leaders(client, api, version), [(error, -1, [1]), (0, 1, [])])
                (self.log_dir / "jobs-0").unlink()
                self.assertEqual(leaders(client, api, version), [(0, 1, []), (0, 1, [])])
                self.assertTrue((self.log_dir / "jobs-0").is_dir())

    def test_fetches_that_cannot_be_stored_use_up_no_deliveries(self) -> None:
        with self.broker:
            client = self.broker.connect()
            client.create_topic("jobs", 1, {})
            worker = Worker(self.broker)
            worker.fetch()
            self.assertEqual([produce(client), produce(client)], [0, 0])
            worker.fetch()
            self.forbid_all_writes()
            self.assertRaises(ConnectionError, worker.accept, 0)
            for _ in range(10):
                with suppress(ConnectionError):
                    self.assertEqual(Worker(self.broker).fetch()["ErrorCode"], STORAGE_ERROR)
            forbid_growth(self.broker, resource.RLIM_INFINITY)
            acquired = Worker(self.broker).fetch()["AcquiredRecords"]
            self.assertEqual(acquired, [{"FirstOffset": 1, "LastOffset": 1, "DeliveryCount": 1}])

    def test_share_groups_do_not_read_a_partition_without_a_log(self) -> None:
        with self.broker:
            client = self.broker.connect()
            self.block_directory("jobs-0")
            with suppress(ConnectionError):
                client.create_topic("jobs", 1, {})
            client = self.broker.connect()
            topic_id = join(client, "workers")["Assignment"]["TopicPartitions"][0]["TopicId"]
            topics = [{"TopicId": topic_id, "Partitions": [{}]}]
            reply = client.ask("ShareFetch", 1, GroupId="workers", MemberId="ann", MaxRecords=1, Topics=topics)
            self.assertEqual(reply["Responses"][0]["Partitions"][0]["ErrorCode"], STORAGE_ERROR)
            topics = [{"TopicName": "jobs", "Partitions": [{}]}]
            reply = client.ask("AlterShareGroupOffsets", 0, GroupId="idle", Topics=topics)
            self.assertNotEqual(reply["Responses"][0]["Partitions"][0]["ErrorCode"], 0)

    def test_a_coordinator_without_its_log_costs_only_connections(self) -> None:
        for topic in ("__consumer_offsets", "__share_group_state"):
            self.setUp()
            with self.subTest(topic), self.broker:
                self.broker.connect().create_topic("jobs", 1, {})
                self.block_directory(f"{topic}-0")
                for group in ("first", "second"):
                    self.assertRaises(ConnectionError, join, self.broker.connect(), group)
                self.assertEqual(self.broker.connect().consume("jobs", 0), [])

    def test_a_deleted_topic_is_forgotten_although_that_cannot_be_stored(self) -> None:
        with self.broker:
            client = self.broker.connect()
            client.create_topic("jobs", 1, {})
            join(client, "first")
            join(client, "second")
            commit(client, "readers")
            self.fill_the_offsets_log(client)
            with suppress(ConnectionError):
                client.ask("DeleteTopics", 6, Topics=[{"Name": "jobs"}])
            client = self.broker.connect()
            described = client.ask("DescribeShareGroupOffsets", 1, Groups=[{"GroupId": "second"}])
            self.assertEqual(described["Groups"][0]["Topics"], [])

            client.create_topic("jobs", 1, {})
            named = {"GroupId": "readers", "Topics": [{"Name": "jobs", "PartitionIndexes": [0]}]}
            found = client.ask("OffsetFetch", 9, Groups=[named])["Groups"][0]["Topics"]
            self.assertEqual(found[0]["Partitions"][0]["CommittedOffset"], -1)
            self.assertEqual(client.ask("OffsetFetch", 9, Groups=[{"GroupId": "readers"}])["Groups"][0]["Topics"], [])

    def test_a_share_groups_change_that_was_not_stored_is_stored_with_the_next(self) -> None:
        with self.broker:
            client = self.broker.connect()
            client.create_topic("jobs", 1, {})
            self.fill_the_offsets_log(client)
            self.assertRaises(ConnectionError, join, client, "workers")
            forbid_growth(self.broker, resource.RLIM_INFINITY)
            epoch = join(self.broker.connect(), "workers")["MemberEpoch"]
        with self.broker:
            client = self.broker.connect()
            reply = client.ask("ShareGroupHeartbeat", 1, GroupId="workers", MemberId="ann", MemberEpoch=epoch)
            self.assertEqual(reply["ErrorCode"], 0)

    def test_a_short_commit_cannot_fill_the_disk(self) -> None:
        with self.broker:
            client = self.broker.connect()
            client.create_topic("jobs", 600, {})
            invalid_commit_offset_size = 28
            self.assertEqual(commit(client, "x" * 32_000, 600), {invalid_commit_offset_size})
            self.assertEqual(client.ask("ListGroups", 4)["Groups"], [])
            self.assertEqual(commit(client, "readers", 600), {0})


class FullDisk(OnDisk):
    """The broker has a small tmpfs, in a mount namespace of its own. The test reaches that through /proc."""

    def setUp(self) -> None:
        super().setUp()
        self.log_dir.mkdir()
        mount = 'mount -t tmpfs -o size=8m,nr_inodes=1000 tmpfs "$0" && exec "$@"'
        on_tmpfs = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, str(self.log_dir)]
        if not shutil.which("unshare") or subprocess.run([*on_tmpfs, "true"], check=False).returncode != 0:
            self.skipTest("this system lets us mount no tmpfs")
        self.broker = BrokerProcess(self.program, self.log_dir / "data")
        self.broker.output = self.log_dir.with_suffix(".out")
        self.broker.command[:0] = on_tmpfs
        self.ballast: list[Path] = []

    def disk(self) -> Path:
        return Path(f"/proc/{self.broker.process.pid}/root{self.log_dir}")

    def fill(self, file_bytes: int, spare_files: int) -> None:
        """Empty files use up the inodes, and others the bytes."""
        with suppress(OSError):
            for number in itertools.count(len(self.ballast)):
                self.ballast.append(self.disk() / f"ballast-{number}")
                self.ballast[-1].write_bytes(bytes(file_bytes))
        space = os.statvfs(self.disk())
        self.assertEqual(space.f_bavail if file_bytes else space.f_favail, 0)
        self.free(1 + spare_files)

    def free(self, files: int) -> None:
        for _ in range(files):
            self.ballast.pop().unlink(missing_ok=True)

    def check_recovery(self, file_bytes: int, spare_files: int) -> None:
        groups = [f"group-{number}" for number in range(100)]  # they hash to most of the 50 partitions
        with self.broker:
            client = self.broker.connect()
            client.create_topic("jobs", 1, {})
            # Each time there is room for a topic's metadata, but not for all of its partitions.
            self.fill(file_bytes, spare_files)
            client.create_topic("late", 50, {})
            self.assertEqual(produce(client, "late", 49), STORAGE_ERROR)
            self.fill(file_bytes, spare_files)
            with suppress(ConnectionError):
                commit(self.broker.connect(), groups[0])
            self.fill(file_bytes, spare_files)
            for group in groups:
                with suppress(ConnectionError):
                    join(self.broker.connect(), f"share-{group}")
            for topic in ("__consumer_offsets", "__share_group_state"):
                self.assertLess(len(list(self.disk().glob(f"data/{topic}-*/*.log"))), 50)

            self.free(len(self.ballast))
            self.assertEqual({produce(client, "late", index) for index in range(50)}, {0})
            self.assertEqual([commit(client, group) for group in groups], [{0}] * len(groups))
            workers = [Worker(self.broker, f"share-{group}") for group in groups]
            self.assertEqual({worker.fetch()["ErrorCode"] for worker in workers}, {0})
            self.assertEqual(produce(client), 0)
            self.assertEqual(
                {(len(worker.fetch()["AcquiredRecords"]), worker.accept(0)) for worker in workers}, {(1, 0)}
            )
            copy = shutil.copytree(self.disk() / "data", self.log_dir.with_name("copy"))

        with BrokerProcess(self.program, copy) as restarted:
            client = restarted.connect()
            self.assertEqual(client.consume("late", 49), [b"a"])
            self.assertEqual([committed(client, group) for group in groups], [[7]] * len(groups))
            self.assertEqual({share_start(client, f"share-{group}") for group in groups}, {1})

    def test_all_works_once_there_are_bytes_again(self) -> None:
        self.check_recovery(file_bytes=16_384, spare_files=3)

    def test_all_works_once_there_are_inodes_again(self) -> None:
        self.check_recovery(file_bytes=0, spare_files=20)


if __name__ == "__main__":
    OnDisk.program = sys.argv.pop(1)
    unittest.main()
