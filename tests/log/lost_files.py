"""Files are removed or replaced under a running broker. Usage: lost_files.py BROKER [unittest's arguments]"""

import itertools
import os
import resource
import shutil
import sys
import unittest
from collections.abc import Callable
from pathlib import Path

from broker_process import BrokerProcess, batch_of
from on_disk import (
    STORAGE_ERROR,
    OnDisk,
    Worker,
    commit,
    contents_of,
    create,
    produce,
)


class LostFiles(OnDisk):
    def start_work(self) -> Worker:
        """Every log has been written to, and the worker holds the record at offset 0."""
        client = self.broker.connect()
        client.create_topic("jobs", 1, {})
        worker = Worker(self.broker)
        worker.fetch()
        self.assertEqual((produce(client), commit(client, "readers")), (0, {0}))
        self.assertEqual(len(worker.fetch()["AcquiredRecords"]), 1)
        return worker

    def move_away(self, path: Path) -> None:
        path.rename(self.log_dir.with_name("elsewhere"))

    def replace_by_copy(self, path: Path) -> None:
        self.move_away(path)
        moved = self.log_dir.with_name("elsewhere")
        (shutil.copytree if moved.is_dir() else shutil.copy)(moved, path)

    def check_refusals(self, worker: Worker, lost: str) -> None:
        """What would go to a log whose name starts with `lost` is refused, at every try."""
        client = self.broker.connect()
        for attempt in range(2):
            if "jobs".startswith(lost):
                self.assertEqual(produce(client), STORAGE_ERROR)
                deleted = client.ask("DeleteRecords", 2, Topics=[{"Name": "jobs", "Partitions": [{"Offset": 1}]}])
                self.assertEqual(deleted["Topics"][0]["Partitions"][0]["ErrorCode"], STORAGE_ERROR)
            if "__consumer_offsets".startswith(lost):
                self.assertRaises(ConnectionError, commit, self.broker.connect(), "readers")
            if "__share_group_state".startswith(lost) and attempt == 0:
                self.assertRaises(ConnectionError, worker.accept, 0)
            if "__cluster_metadata".startswith(lost):
                self.assertEqual(create(client, "new"), STORAGE_ERROR)
                deleted = client.ask("DeleteTopics", 6, Topics=[{"Name": "jobs"}])
                self.assertEqual(deleted["Responses"][0]["ErrorCode"], STORAGE_ERROR)

    def test_nothing_is_acknowledged_without_the_log_directory(self) -> None:
        for lose in (shutil.rmtree, self.move_away, self.replace_by_copy):
            self.setUp()
            with self.subTest(lose.__name__), self.broker:
                worker = self.start_work()
                lose(self.log_dir)
                before = contents_of(self.log_dir)
                self.check_refusals(worker, "")
                self.broker.process.terminate()
                self.assertEqual(self.broker.process.wait(60), 1)
                self.assertEqual(contents_of(self.log_dir), before)
                self.assertIn(f"{self.log_dir}: put it back", self.broker.output.read_text())

    def test_nothing_is_acknowledged_without_its_own_log(self) -> None:
        segment = f"{0:020}.log"
        losses: dict[str, Callable[[Path], object]] = {
            "directory removed": shutil.rmtree,
            "segment removed": lambda directory: (directory / segment).unlink(),
            "segment replaced": lambda directory: self.replace_by_copy(directory / segment),
            "segment emptied": lambda directory: os.truncate(directory / segment, 0),
        }
        topics = ("jobs", "__consumer_offsets", "__share_group_state", "__cluster_metadata")
        for topic, (name, lose) in itertools.product(topics, losses.items()):
            self.setUp()
            with self.subTest(f"{topic}: {name}"), self.broker:
                worker = self.start_work()
                lose(self.log_dir / f"{topic}-0")
                self.check_refusals(worker, topic)

    def test_a_segment_that_was_not_open_is_not_made_anew(self) -> None:
        with BrokerProcess(self.program, self.log_dir, limits={resource.RLIMIT_NOFILE: 64}) as broker:
            client = broker.connect()
            client.create_topic("jobs", 40, {})
            self.assertEqual({produce(client, "jobs", index) for index in range(40)}, {0})
            segment = self.log_dir / "jobs-0" / f"{0:020}.log"
            segment.unlink()
            client.ask("Fetch", 12, Topics=[{"Topic": "jobs", "Partitions": [{}]}])
            self.assertEqual([produce(client, "jobs", index) for index in (0, 1)], [STORAGE_ERROR, 0])
            self.assertFalse(segment.exists())

    def test_a_repeated_batch_is_not_acknowledged_from_memory(self) -> None:
        with self.broker:
            client = self.broker.connect()
            client.create_topic("jobs", 1, {})
            batch = batch_of([b"a"], 0, client.new_producer(), 0)
            self.assertEqual(client.produce("jobs", 0, batch)["ErrorCode"], 0)
            shutil.rmtree(self.log_dir)
            self.assertEqual(client.produce("jobs", 0, batch)["ErrorCode"], STORAGE_ERROR)

    def test_all_works_once_the_directory_is_back(self) -> None:
        with self.broker:
            worker = self.start_work()
            self.move_away(self.log_dir)
            self.check_refusals(worker, "")
            self.log_dir.with_name("elsewhere").rename(self.log_dir)
            client = self.broker.connect()
            self.assertEqual((produce(client), commit(client, "readers"), create(client, "new")), (0, {0}, 0))
            self.broker.stop()
        with self.broker:
            self.assertEqual(self.broker.connect().consume("jobs", 0), [b"a", b"a"])


if __name__ == "__main__":
    OnDisk.program = sys.argv.pop(1)
    unittest.main()
