"""Fills a log directory through the broker, or checks that the broker serves one that was filled so.

Usage: sample.py write|check BROKER DIRECTORY

The directories under tests/log/samples/ were written by earlier versions. They are never rewritten: a change of the
format adds one.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

from broker_process import BrokerProcess, Client, batch_of
from kafka_wire import Json

START = 1_700_000_000_000
VALUES = [f"order {number}".encode() for number in range(40)]
CONFIGS = {"internal.segment.bytes": "600", "index.interval.bytes": "150", "retention.ms": "-1"}
SETTINGS = ("offsets.topic.num.partitions=1", "share.coordinator.state.topic.num.partitions=1")


def order_batch(first: int) -> bytes:
    return batch_of(VALUES[first : first + 2], START + first, producer=0, sequence=first)


def share_fetch(client: Client) -> tuple[bytes, list[Json]]:
    """Joins the share group, and returns the topic's id and the ranges that the member acquires."""
    topic_id: bytes = client.ask("Metadata", 12, Topics=[{"Name": "jobs"}])["Topics"][0]["TopicId"]
    member = {"GroupId": "workers", "MemberId": "AAAAAAAAQACAAAAAAAAAkQ"}
    client.ask("ShareGroupHeartbeat", 1, **member, SubscribedTopicNames=["jobs"])
    topics = [{"TopicId": topic_id, "Partitions": [{"PartitionIndex": 0}]}]
    reply = client.ask("ShareFetch", 1, **member, Topics=topics, MaxWaitMs=5000, MinBytes=1, MaxRecords=9, BatchSize=9)
    return topic_id, reply["Responses"][0]["Partitions"][0]["AcquiredRecords"]


def write(client: Client) -> None:
    client.create_topic("orders", 2, CONFIGS)
    assert client.new_producer() == 0
    for first in range(0, len(VALUES), 2):
        assert client.produce("orders", 1, order_batch(first))["BaseOffset"] == first
    client.ask("DeleteRecords", 2, Topics=[{"Name": "orders", "Partitions": [{"PartitionIndex": 1, "Offset": 15}]}])
    client.create_topic("gone", 1, {})
    client.ask("DeleteTopics", 6, Topics=[{"Name": "gone"}])
    commit = {"PartitionIndex": 1, "CommittedOffset": 21, "CommittedMetadata": "note"}
    client.ask("OffsetCommit", 8, GroupId="readers", Topics=[{"Name": "orders", "Partitions": [commit]}])

    client.create_topic("jobs", 1, {"retention.ms": "-1"})
    earliest = {"Name": "share.auto.offset.reset", "Value": "earliest"}
    group = {"ResourceType": 32, "ResourceName": "workers", "Configs": [earliest]}
    client.ask("IncrementalAlterConfigs", 1, Resources=[group])
    client.produce("jobs", 0, batch_of(VALUES[:4], int(time.time() * 1000)))
    topic_id, _ = share_fetch(client)
    accept_release_reject_release = {"FirstOffset": 0, "LastOffset": 3, "AcknowledgeTypes": [1, 2, 3, 2]}
    partition = {"PartitionIndex": 0, "AcknowledgementBatches": [accept_release_reject_release]}
    member = {"GroupId": "workers", "MemberId": "AAAAAAAAQACAAAAAAAAAkQ", "ShareSessionEpoch": -1}
    client.ask("ShareAcknowledge", 1, **member, Topics=[{"TopicId": topic_id, "Partitions": [partition]}])


def check(client: Client) -> None:
    topics = {topic["Name"]: len(topic["Partitions"]) for topic in client.ask("Metadata", 12)["Topics"]}
    assert topics == {"orders": 2, "jobs": 1, "__consumer_offsets": 1, "__share_group_state": 1}, topics
    configs = client.ask("DescribeConfigs", 4, Resources=[{"ResourceType": 2, "ResourceName": "orders"}])
    assert {"index.interval.bytes": "150"}.items() <= {
        config["Name"]: config["Value"] for config in configs["Results"][0]["Configs"]
    }.items()
    assert client.offset_at("orders", 1, -2) == 15
    assert client.offset_at("orders", 1, START + 29) == 30
    assert client.produce("orders", 1, order_batch(32))["BaseOffset"] == 32, "a repeat must be known"
    assert client.consume("orders", 1, 15) == VALUES[15:]
    assert client.new_producer() > 0

    committed = client.ask("OffsetFetch", 7, GroupId="readers")["Topics"][0]["Partitions"][0]
    assert (committed["CommittedOffset"], committed["Metadata"]) == (21, "note"), committed
    _, acquired = share_fetch(client)
    assert [tuple(entry.values()) for entry in acquired] == [(1, 1, 2), (3, 3, 2)], acquired


def main(action: str, program: str, directory: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        log_dir = Path(scratch, "logs")
        if action == "check":
            shutil.copytree(directory, log_dir)
        # The commit is as old as the sample, and must not expire.
        with BrokerProcess(program, log_dir, *SETTINGS, "offsets.retention.minutes=52560000") as broker:
            (write if action == "write" else check)(broker.connect())
            broker.stop()
        if action == "write":
            shutil.copytree(log_dir, directory)
        else:
            assert "building its indexes" not in broker.output.read_text(), "the sample's indexes were not taken"


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
