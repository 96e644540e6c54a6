"""What the tests of a disk in trouble share: a broker, and the requests that write."""

import resource
import tempfile
import unittest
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


def produce(client: Client, topic: str = "jobs", partition: int = 0) -> int:
    return int(client.produce(topic, partition, batch_of([b"a"], 0))["ErrorCode"])


def create(client: Client, topic: str) -> int:
    reply = client.ask("CreateTopics", 7, Topics=[{"Name": topic, "NumPartitions": 1, "ReplicationFactor": 1}])
    return int(reply["Topics"][0]["ErrorCode"])


def committed(client: Client, group: str) -> list[int]:
    topics = client.ask("OffsetFetch", 9, Groups=[{"GroupId": group}])["Groups"][0]["Topics"]
    return [partition["CommittedOffset"] for topic in topics for partition in topic["Partitions"]]


def share_start(client: Client, group: str) -> int:
    described = client.ask("DescribeShareGroupOffsets", 1, Groups=[{"GroupId": group}])
    return int(described["Groups"][0]["Topics"][0]["Partitions"][0]["StartOffset"])


class Worker:
    """A member of a share group, which reads jobs-0 on a connection of its own."""

    def __init__(self, broker: BrokerProcess, group: str = "workers") -> None:
        self.client, self.group, self.epoch = broker.connect(), group, 0
        self.topic_id = join(self.client, group)["Assignment"]["TopicPartitions"][0]["TopicId"]

    def ask(self, api: str, partition: Json, **more: int) -> Json:
        topics = [{"TopicId": self.topic_id, "Partitions": [partition]}]
        self.epoch += 1
        reply = self.client.ask(
            api, 1, GroupId=self.group, MemberId="ann", ShareSessionEpoch=self.epoch - 1, Topics=topics, **more
        )
        result: Json = reply["Responses"][0]["Partitions"][0]
        return result

    def fetch(self) -> Json:
        return self.ask("ShareFetch", {}, MaxRecords=1)

    def accept(self, offset: int) -> int:
        batch = {"FirstOffset": offset, "LastOffset": offset, "AcknowledgeTypes": [1]}
        return int(self.ask("ShareAcknowledge", {"AcknowledgementBatches": [batch]})["ErrorCode"])


def contents_of(directory: Path) -> dict[Path, bytes]:
    return {path.relative_to(directory): path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def forbid_growth(broker: BrokerProcess, size: int) -> None:
    resource.prlimit(broker.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


class OnDisk(unittest.TestCase):
    program = ""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.log_dir = Path(scratch.name, "logs")
        self.broker = BrokerProcess(self.program, self.log_dir, *SETTINGS)
