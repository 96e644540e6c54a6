"""Runs the reference broker on a directory, and does to it what a producer, a consumer and an operator would."""

import resource
import signal
import struct
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import reduce
from pathlib import Path

from kafka_wire import Connection, Json, Source, varint

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))
from ports import free_port  # noqa: E402

CRC_TABLE = [reduce(lambda crc, _: crc >> 1 ^ (0x82F63B78 if crc & 1 else 0), range(8), byte) for byte in range(256)]


def crc32c(data: bytes) -> int:
    return reduce(lambda crc, byte: CRC_TABLE[(crc ^ byte) & 255] ^ crc >> 8, data, 0xFFFFFFFF) ^ 0xFFFFFFFF


def batch_of(values: list[bytes], timestamp: int, producer: int = -1, sequence: int = -1) -> bytes:
    records = b""
    for index, value in enumerate(values):
        record = b"\0\0" + varint(2 * index) + b"\1" + varint(2 * len(value)) + value + b"\0"
        records += varint(2 * len(record)) + record
    epoch = -1 if producer < 0 else 0
    fields = (0, len(values) - 1, timestamp, timestamp, producer, epoch, sequence, len(values))
    checked = struct.pack(">hiqqqhii", *fields) + records
    return struct.pack(">qiibI", 0, len(checked) + 9, -1, 2, crc32c(checked)) + checked


def records_in(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The offsets and values in the whole batches that batch_of made."""
    while len(data) >= 12 and len(data) >= (size := 12 + int.from_bytes(data[8:12], "big")):
        assert crc32c(data[21:size]) == int.from_bytes(data[17:21], "big"), "a batch was served with a wrong CRC"
        source = Source(data[61:size])
        for index in range(int.from_bytes(data[57:61], "big")):
            record = Source(source.take(source.varint() // 2)[2:])
            record.varint()
            record.varint()
            yield int.from_bytes(data[:8], "big") + index, record.take(record.varint() // 2)
        data = data[size:]


class Client(Connection):
    def create_topic(self, name: str, partitions: int, configs: dict[str, str]) -> None:
        entries = [{"Name": key, "Value": value} for key, value in configs.items()]
        topic = {"Name": name, "NumPartitions": partitions, "ReplicationFactor": 1, "Configs": entries}
        reply = self.ask("CreateTopics", 7, Topics=[topic])
        assert reply["Topics"][0]["ErrorCode"] == 0, reply

    def new_producer(self) -> int:
        return int(self.ask("InitProducerId", 4)["ProducerId"])

    def send_batch(self, topic: str, partition: int, batch: bytes) -> None:
        data = [{"Name": topic, "PartitionData": [{"Index": partition, "Records": batch}]}]
        self.send("Produce", 11, Acks=-1, TopicData=data)

    def batch_result(self) -> Json:
        result: Json = self.receive("Produce", 11)["Responses"][0]["PartitionResponses"][0]
        return result

    def produce(self, topic: str, partition: int, batch: bytes) -> Json:
        self.send_batch(topic, partition, batch)
        return self.batch_result()

    def offset_at(self, topic: str, partition: int, timestamp: int) -> int:
        topics = [{"Name": topic, "Partitions": [{"PartitionIndex": partition, "Timestamp": timestamp}]}]
        return int(self.ask("ListOffsets", 7, ReplicaId=-1, Topics=topics)["Topics"][0]["Partitions"][0]["Offset"])

    def consume(self, topic: str, partition: int, offset: int = 0) -> list[bytes]:
        """The values from this offset to the end, between which no offset may be missing."""
        values: list[bytes] = []
        while True:
            wanted = {"Partition": partition, "FetchOffset": offset + len(values), "PartitionMaxBytes": 1 << 18}
            reply = self.ask("Fetch", 12, Topics=[{"Topic": topic, "Partitions": [wanted]}])
            found = reply["Responses"][0]["Partitions"][0]
            assert found["ErrorCode"] == 0, found
            if offset + len(values) == found["HighWatermark"]:
                return values
            assert found["Records"], f"nothing is served at offset {offset + len(values)}"
            for at, value in records_in(found["Records"]):
                assert at <= offset + len(values), f"offset {offset + len(values)} is missing"
                if at >= offset:
                    values[at - offset :] = [value]


class BrokerProcess:
    """Use it in a `with`, which starts it and in the end kills it. Its output goes to <log_dir>.out."""

    def __init__(self, program: str, log_dir: Path, *settings: str, limits: dict[int, int] | None = None) -> None:
        self.port: int = free_port()
        overrides = [f"listeners=PLAINTEXT://127.0.0.1:{self.port}", f"log.dirs={log_dir}", *settings]
        self.command = [program, *(word for setting in overrides for word in ("--override", setting))]
        self.output = log_dir.with_suffix(".out")
        self.limits = limits or {}

    def set_limits(self) -> None:
        for kind, value in self.limits.items():
            resource.setrlimit(kind, (value, value))

    def __enter__(self) -> "BrokerProcess":
        with self.output.open("ab") as output:
            self.process = subprocess.Popen(self.command, stdout=output, stderr=output, preexec_fn=self.set_limits)
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def connect(self) -> Client:
        while self.process.poll() is None:
            try:
                return Client(self.port)
            except ConnectionRefusedError:
                time.sleep(0.002)
        raise ConnectionResetError(f"the broker has ended:\n{self.output.read_text()[-2000:]}")

    def stop(self) -> None:
        self.process.send_signal(signal.SIGTERM)
        assert self.process.wait() == 0, self.output.read_text()
