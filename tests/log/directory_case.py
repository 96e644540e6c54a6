"""What the tests of whole directories share: the samples, edits to their logs, and the check of a refusal."""

import shutil
import struct
import tarfile
import tempfile
import unittest
from pathlib import Path

from broker_process import BrokerProcess, batch_of, crc32c
from kafka_wire import varint

HERE = Path(__file__).resolve().parent
FIRST = f"{0:020}.log"
METADATA = "__cluster_metadata-0"


def tree(root: Path) -> dict[Path, bytes | None]:
    return {path: path.read_bytes() if path.is_file() else None for path in root.rglob("*")}


def batch_starts(data: bytes) -> list[int]:
    starts = [0]
    while starts[-1] < len(data):
        starts.append(starts[-1] + 12 + int.from_bytes(data[starts[-1] + 8 : starts[-1] + 12], "big"))
    return starts[:-1]


def append_record(segment: Path, key: bytes, value: bytes, skip: int = 0) -> None:
    data = segment.read_bytes()
    last = data[batch_starts(data)[-1] :]
    offset = int.from_bytes(last[:8], "big") + int.from_bytes(last[23:27], "big") + 1 + skip
    record = b"\0\0\0" + (varint(2 * len(key)) + key if key else b"\1") + varint(2 * len(value)) + value + b"\0"
    checked = batch_of([b""], 0)[21:61] + varint(2 * len(record)) + record
    head = struct.pack(">qi4sbI", offset, len(checked) + 9, last[12:16], 2, crc32c(checked))
    segment.write_bytes(data + head + checked)


def feature(name: str, level: int) -> bytes:
    return b"\1\x0c\0" + varint(len(name) + 1) + name.encode() + struct.pack(">hb", level, 0)


class DirectoryCase(unittest.TestCase):
    program = ""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.log_dir = Path(scratch.name, "logs")
        self.broker = BrokerProcess(self.program, self.log_dir, "log.retention.ms=-1")

    def take(self, sample: str | Path) -> None:
        shutil.rmtree(self.log_dir, ignore_errors=True)
        if isinstance(sample, Path):
            shutil.copytree(sample, self.log_dir)
            return
        with tarfile.open(HERE / "foreign/kafka.tar.xz") as archive:
            for member in archive:
                if member.name.startswith(f"{sample}/") and (content := archive.extractfile(member)):
                    file = self.log_dir / member.name.removeprefix(f"{sample}/")
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(content.read())
        self.assertTrue(self.log_dir.exists(), sample)

    def assert_refused(self, cause: str) -> None:
        before = tree(self.log_dir)
        self.broker.output.write_text("")
        with self.broker:
            with self.assertRaises(ConnectionError, msg="it started"):
                self.broker.connect()
            self.assertEqual(self.broker.process.wait(60), 1)
        self.assertRegex(self.broker.output.read_text(), cause)
        after = tree(self.log_dir)
        self.assertEqual([path for path in before | after if before.get(path, 0) != after.get(path, 0)], [])
