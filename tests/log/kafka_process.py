"""Runs real Kafka on a directory, and does to it what only Kafka serves, such as transactions."""

import os
import shutil
import signal
import socket
import struct
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from broker_process import Client, batch_of, crc32c, free_port
from kafka_wire import Json

KAFKA = Path(__file__).resolve().parents[2] / "scripts/kafka"
# What Kafka answers while it starts, or creates a topic.
NOT_YET = {3, 5, 6, 7, 14, 15, 16, 19, 41, 51}


def errors_in(reply: Any) -> set[int]:
    if isinstance(reply, dict):
        return ({reply.get("ErrorCode", 0)} | errors_in(list(reply.values()))) - {0}
    return {code for entry in reply for code in errors_in(entry)} if isinstance(reply, list) else set()


def wait_until(condition: Callable[[], object], what: str) -> None:
    give_up = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < give_up, f"waited in vain for {what}"
        time.sleep(0.1)


def insist(client: Client, api: str, version: int, **body: Any) -> Json:
    """Asks until the reply has no error."""
    reply: Json = {}

    def succeeds() -> bool:
        reply.update(client.ask(api, version, **body))
        assert errors_in(reply) <= NOT_YET, (api, reply)
        return not errors_in(reply)

    wait_until(succeeds, api)
    return reply


class KafkaProcess:
    """Use it in a `with`, which starts it and in the end kills it. Like Kafka's sample file, it names no voters."""

    def __init__(self, log_dir: Path, *settings: str) -> None:
        self.log_dir, self.port, self.controller = log_dir, free_port(), f"127.0.0.1:{free_port()}"
        self.output, self.properties = log_dir.with_suffix(".kafka"), log_dir.with_suffix(".properties")
        listeners = f"PLAINTEXT://127.0.0.1:{self.port},CONTROLLER://{self.controller}"
        self.settings = [
            "process.roles=broker,controller",
            "node.id=1",
            f"controller.quorum.bootstrap.servers={self.controller}",
            "controller.listener.names=CONTROLLER",
            f"listeners={listeners}",
            f"advertised.listeners={listeners}",
            f"log.dirs={log_dir}",
            "broker.session.timeout.ms=2000",
            "broker.heartbeat.interval.ms=500",
        ]
        for topic in ("offsets.topic", "transaction.state.log", "share.coordinator.state.topic"):
            self.settings += [f"{topic}.num.partitions=1", f"{topic}.replication.factor=1", f"{topic}.min.isr=1"]
        self.settings += settings

    def format(self, *options: str) -> None:
        self.properties.write_text("\n".join(self.settings))
        tool = [str(KAFKA), "java", "kafka.tools.StorageTool", "format", "--config", str(self.properties)]
        subprocess.run(
            [*tool, "--cluster-id", "YnJva2VybGFiLWNsdXN0ZQ", *options], check=True, stdout=subprocess.DEVNULL
        )

    def __enter__(self) -> "KafkaProcess":
        self.properties.write_text("\n".join(self.settings))
        with self.output.open("wb") as output:
            self.process = subprocess.Popen([KAFKA, "server", self.properties], stdout=output, stderr=output)
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def connect(self) -> Client:
        def listens() -> bool:
            assert self.process.poll() is None, f"Kafka has ended:\n{self.output.read_text()[-3000:]}"
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", self.port)) == 0

        wait_until(listens, "Kafka to listen")
        return Client(self.port)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()
        assert (self.log_dir / ".kafka_cleanshutdown").exists(), self.output.read_text()[-3000:]

    def copy_as_if_killed(self, to: Path) -> None:
        self.process.send_signal(signal.SIGSTOP)
        os.waitpid(self.process.pid, os.WUNTRACED)
        shutil.copytree(self.log_dir, to)
        self.process.send_signal(signal.SIGCONT)


def active_producers(client: Client, topic: str) -> list[Json]:
    reply = insist(client, "DescribeProducers", 0, Topics=[{"Name": topic, "PartitionIndexes": [0]}])
    producers: list[Json] = reply["Topics"][0]["Partitions"][0]["ActiveProducers"]
    return sorted(producers, key=lambda producer: producer["ProducerId"])


class Transactions:
    """One transactional producer, whose epoch rises with each transaction (KIP-890). It writes to partition 0."""

    def __init__(self, client: Client, name: str) -> None:
        insist(client, "FindCoordinator", 3, Key=name, KeyType=1)
        reply = insist(client, "InitProducerId", 4, TransactionalId=name, TransactionTimeoutMs=900_000)
        self.name, self.id, self.epoch, self.sequence = name, reply["ProducerId"], reply["ProducerEpoch"], 0
        self.written: set[str] = set()

    def identity(self) -> Json:
        return {"TransactionalId": self.name, "ProducerId": self.id, "ProducerEpoch": self.epoch}

    def produce(self, client: Client, topic: str, value: bytes) -> None:
        batch = bytearray(batch_of([value], int(time.time() * 1000), self.id, self.sequence))
        struct.pack_into(">h", batch, 21, 0x10)  # the attribute "transactional"
        struct.pack_into(">h", batch, 51, self.epoch)
        struct.pack_into(">I", batch, 17, crc32c(bytes(batch[21:])))
        data = [{"Name": topic, "PartitionData": [{"Records": bytes(batch)}]}]
        insist(client, "Produce", 12, TransactionalId=self.name, Acks=-1, TimeoutMs=30_000, TopicData=data)
        self.sequence += 1
        self.written.add(topic)

    def commit_offset(self, client: Client, group: str, topic: str, offset: int) -> None:
        insist(client, "FindCoordinator", 3, Key=group)
        topics = [{"Name": topic, "Partitions": [{"CommittedOffset": offset}]}]
        insist(client, "TxnOffsetCommit", 5, **self.identity(), GroupId=group, Topics=topics)
        self.written.add("__consumer_offsets")

    def end(self, client: Client, commit: bool) -> None:
        """Returns when the markers are written."""
        self.epoch = insist(client, "EndTxn", 5, **self.identity(), Committed=commit)["ProducerEpoch"]

        def ended() -> bool:
            producers = [producer for topic in self.written for producer in active_producers(client, topic)]
            return all(one["CurrentTxnStartOffset"] < 0 for one in producers if one["ProducerId"] == self.id)

        wait_until(ended, "the markers")
        self.sequence, self.written = 0, set()
