"""The disk fails in the middle of a change that several parts make. Usage: failing_disk.py BROKER [unittest's]"""

import resource
import sys
import tempfile
import unittest
from contextlib import suppress
from pathlib import Path

from broker_process import BrokerProcess, Client, batch_of
from kafka_wire import Json

SETTINGS = ("offsets.topic.num.partitions=1", "share.coordinator.state.topic.num.partitions=1")
STORAGE_ERROR = 56


def commit(client: Client, group: str, partitions: int = 1) -> set[int]:
    offsets = [{"PartitionIndex": index, "CommittedOffset": 7} for index in range(partitions)]
    reply = client.ask("OffsetCommit", 9, GroupId=group, Topics=[{"Name": "jobs", "Partitions": offsets}])
    return {result["ErrorCode"] for result in reply["Topics"][0]["Partitions"]}


def join(client: Client, group: str) -> Json:
    return client.ask("ShareGroupHeartbeat", 1, GroupId=group, MemberId="ann", SubscribedTopicNames=["jobs"])


def forbid_growth(broker: BrokerProcess, size: int) -> None:
    resource.prlimit(broker.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


class FailingDisk(unittest.TestCase):
    program = ""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.log_dir = Path(scratch.name, "logs")
        self.broker = BrokerProcess(self.program, self.log_dir, *SETTINGS)

    def block_directory(self, name: str) -> None:
        (self.log_dir / name).write_text("a file is in the way")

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


if __name__ == "__main__":
    FailingDisk.program = sys.argv.pop(1)
    unittest.main()
