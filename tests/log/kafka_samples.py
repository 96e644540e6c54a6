"""Has real Kafka write the directories that directories.py opens. Usage: kafka_samples.py ARCHIVE.tar.xz

A name that ends in -killed is of a directory as `kill -9` would have left it at that moment.
"""

import shutil
import struct
import sys
import tarfile
import tempfile
from pathlib import Path

from broker_process import Client, batch_of
from kafka_process import KafkaProcess, Transactions, active_producers, free_port, insist, wait_until

SETTINGS = (
    "authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer",
    "super.users=User:ANONYMOUS",
    "log.retention.ms=-1",
    "log.index.size.max.bytes=120",
    "log.initial.task.delay.ms=0",
    "log.flush.start.offset.checkpoint.interval.ms=100",
    "metadata.max.idle.interval.ms=0",
)
MEMBER = "AAAAAAAAQACAAAAAAAAAkQ"


def create_topic(client: Client, name: str, partitions: int = 1) -> None:
    topic = {"Name": name, "NumPartitions": partitions, "ReplicationFactor": 1}
    insist(client, "CreateTopics", 7, Topics=[topic], TimeoutMs=30_000)
    for index in range(partitions):
        data = [{"Name": name, "PartitionData": [{"Index": index, "Records": batch_of([b"plain"], 0)}]}]
        insist(client, "Produce", 11, Acks=-1, TimeoutMs=30_000, TopicData=data)


def with_an_acl(kafka: KafkaProcess, client: Client, out: Path) -> None:
    deny_all = {"Operation": 2, "PermissionType": 2}
    acl = {"ResourceType": 2, "ResourceName": "orders", "Principal": "User:*", "Host": "*", **deny_all}
    insist(client, "CreateAcls", 3, Creations=[acl])
    kafka.copy_as_if_killed(out / "acl-killed")
    insist(client, "DeleteAcls", 3, Filters=[{"ResourceTypeFilter": 2, **deny_all}])


def with_a_streams_group(kafka: KafkaProcess, client: Client, out: Path) -> None:
    member = {"GroupId": "app", "MemberId": MEMBER}
    topology = {"Subtopologies": [{"SubtopologyId": "0", "SourceTopics": ["orders"]}]}
    no_tasks: dict[str, list[int]] = {"ActiveTasks": [], "StandbyTasks": [], "WarmupTasks": []}
    insist(
        client,
        "StreamsGroupHeartbeat",
        0,
        **member,
        **no_tasks,
        RebalanceTimeoutMs=60_000,
        Topology=topology,
        ProcessId=MEMBER,
    )
    kafka.copy_as_if_killed(out / "streams-killed")
    insist(client, "StreamsGroupHeartbeat", 0, **member, MemberEpoch=-1)
    insist(client, "DeleteGroups", 2, GroupsNames=["app"])


def with_a_converting_group(kafka: KafkaProcess, client: Client, out: Path) -> None:
    wants = {"RebalanceTimeoutMs": 60_000, "SubscribedTopicNames": ["orders"], "TopicPartitions": []}
    insist(client, "ConsumerGroupHeartbeat", 1, GroupId="mixed", MemberId=MEMBER, **wants)
    protocols = [{"Name": "range", "Metadata": struct.pack(">hih6si", 0, 1, 6, b"orders", -1)}]
    timeouts = {"SessionTimeoutMs": 60_000, "RebalanceTimeoutMs": 60_000}
    joined = insist(client, "JoinGroup", 3, GroupId="mixed", ProtocolType="consumer", Protocols=protocols, **timeouts)
    kafka.copy_as_if_killed(out / "converting-killed")
    insist(client, "LeaveGroup", 1, GroupId="mixed", MemberId=joined["MemberId"])


def write_one_history(scratch: Path, out: Path) -> None:
    """In orders-0: a plain record, and then a committed, an aborted and a committed one, each with its marker."""
    kafka = KafkaProcess(scratch / "logs", *SETTINGS)

    def stop_as(name: str) -> None:
        kafka.copy_as_if_killed(out / f"{name}-killed")
        kafka.stop()
        shutil.copytree(kafka.log_dir, out / name)

    kafka.format("--standalone", "--add-scram", "SCRAM-SHA-256=[name=ann,password=sample]")
    shutil.copytree(kafka.log_dir, out / "formatted")
    with kafka:
        client = kafka.connect()
        create_topic(client, "orders")
        quota = {"Entity": [{"EntityType": "client-id"}], "Ops": [{"Key": "producer_byte_rate", "Value": 1e9}]}
        insist(client, "AlterClientQuotas", 1, Entries=[quota])
        producer = Transactions(client, "payments")
        producer.produce(client, "orders", b"committed")
        producer.commit_offset(client, "readers", "orders", 1)
        producer.end(client, commit=True)
        for visit in (with_an_acl, with_a_streams_group, with_a_converting_group):
            visit(kafka, client, out)
        stop_as("committed")
    with kafka:
        producer.produce(kafka.connect(), "orders", b"aborted")
        stop_as("open")
    with kafka:
        client = kafka.connect()
        producer.end(client, commit=False)
        stop_as("aborted")
    with kafka:
        client = kafka.connect()
        active_producers(client, "orders")
        insist(client, "DeleteRecords", 2, Topics=[{"Name": "orders", "Partitions": [{"Offset": 4}]}], TimeoutMs=30_000)
        checkpoint = kafka.log_dir / "log-start-offset-checkpoint"
        wait_until(lambda: "orders 0 4" in checkpoint.read_text(), "the start offset to be written")
        producer.commit_offset(client, "readers", "orders", 99)
        kafka.copy_as_if_killed(out / "pending-offsets-killed")
        producer.end(client, commit=False)
        producer.produce(client, "orders", b"later")
        producer.end(client, commit=True)
        stop_as("aborted-and-deleted")


def write_spread_directories(scratch: Path, out: Path) -> None:
    """The metadata log is in one directory, and the two partitions of orders in two others."""
    first, second, metadata = (scratch / name for name in ("spread-first", "spread-second", "spread-metadata"))
    kafka = KafkaProcess(first, *SETTINGS, f"log.dirs={first},{second}", f"metadata.log.dir={metadata}")
    kafka.format("--standalone")
    with kafka:
        client = kafka.connect()
        wait_until(lambda: client.ask("Metadata", 12)["Brokers"], "the broker to be listed")
        for directory in (first, metadata):
            shutil.copytree(directory, out / f"{directory.name}-empty")
        create_topic(client, "orders", 2)
        kafka.stop()
    for directory in (first, metadata):
        shutil.copytree(directory, out / directory.name)


def write_quorums(scratch: Path, out: Path) -> None:
    """One of three voters, none of whose peers has started."""
    voters = [f"{node}@127.0.0.1:{free_port()}" for node in (2, 3)]
    kafka = KafkaProcess(scratch / "dynamic-voters")
    ids = [f"{voter}:AAAAAAAAQACAAAAAAAAA{at}Q" for at, voter in enumerate([f"1@{kafka.controller}", *voters])]
    kafka.format("--initial-controllers", ",".join(ids))
    shutil.copytree(kafka.log_dir, out / "dynamic-voters")

    kafka = KafkaProcess(scratch / "static-voters")
    kafka.settings.append(f"controller.quorum.voters=1@{kafka.controller},{','.join(voters)}")
    kafka.format()
    with kafka:
        wait_until((kafka.log_dir / "__cluster_metadata-0/quorum-state").exists, "an election")
        kafka.copy_as_if_killed(out / "static-voters-killed")


def main(archive: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        for write in (write_one_history, write_spread_directories, write_quorums):
            write(Path(scratch), out)
        # Kafka pads these to 10 MB, and builds them anew at every start.
        for index in out.glob("*/__cluster_metadata-0/*index"):
            index.unlink()
        with tarfile.open(archive, "w:xz") as packed:
            for sample in sorted(out.iterdir()):
                packed.add(sample, sample.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
