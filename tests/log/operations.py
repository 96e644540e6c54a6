"""What an operator sees when things go wrong, or grow. Usage: operations.py BROKER [unittest's arguments]"""

import resource
import sys
import tempfile
import time
import unittest
from pathlib import Path

from broker_process import BrokerProcess, batch_of

NOW = int(time.time() * 1000)


class Operations(unittest.TestCase):
    program = ""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.log_dir = Path(scratch.name, "logs")

    def test_a_second_broker_is_refused_and_harms_nothing(self) -> None:
        with BrokerProcess(self.program, self.log_dir) as first:
            client = first.connect()
            client.create_topic("orders", 1, {})
            with BrokerProcess(self.program, self.log_dir) as second:
                self.assertEqual(second.process.wait(60), 1)
            self.assertIn(f"another broker (process {first.process.pid}) is using", first.output.read_text())
            self.assertEqual(client.produce("orders", 0, batch_of([b"a"], NOW))["ErrorCode"], 0)

    def test_a_wrong_faults_file_is_refused_before_the_directory_is_formatted(self) -> None:
        script = self.log_dir.with_name("faults.yml")
        script.write_text("rules: [{api: Prodcue, outcomes: [silence]}]")
        broker = BrokerProcess(self.program, self.log_dir)
        broker.command += ["--faults", str(script)]
        with broker:
            self.assertEqual(broker.process.wait(60), 1)
        self.assertIn("faults.yml, line 1: unknown API", broker.output.read_text())
        self.assertFalse(self.log_dir.exists())

    def test_a_write_that_does_not_fit_is_an_error_and_the_log_stays_whole(self) -> None:
        with BrokerProcess(self.program, self.log_dir, limits={resource.RLIMIT_FSIZE: 20_000}) as broker:
            client = broker.connect()
            client.create_topic("orders", 1, {})
            values = [b"a" * 15_000, b"b" * 15_000, b"c"]
            errors = [client.produce("orders", 0, batch_of([value], NOW))["ErrorCode"] for value in values]
            self.assertEqual(errors, [0, 56, 0])
            self.assertEqual(client.consume("orders", 0), [values[0], values[2]])
        self.assertRegex(broker.output.read_text(), r"cannot write to \S+orders-0/0+\.log: ")

    def test_recovery_says_what_it_cut(self) -> None:
        with BrokerProcess(self.program, self.log_dir) as broker:
            client = broker.connect()
            client.create_topic("orders", 1, {})
            client.produce("orders", 0, batch_of([b"a"], NOW))
        with (self.log_dir / "orders-0" / f"{0:020}.log").open("ab") as segment:
            segment.write(b"torn")
        with broker:
            self.assertEqual(broker.connect().consume("orders", 0), [b"a"])
        self.assertIn("the batch at byte 69 is not whole. Cut 4 bytes", broker.output.read_text())

    def test_transactions_and_compaction_are_not_ignored_in_silence(self) -> None:
        with BrokerProcess(self.program, self.log_dir) as broker:
            client = broker.connect()
            self.assertEqual(client.ask("InitProducerId", 4, TransactionalId="payments")["ErrorCode"], 53)
            client.create_topic("table", 3, {"cleanup.policy": "compact"})
        self.assertIn("this broker has no transactions", broker.output.read_text())
        self.assertEqual(broker.output.read_text().count("this broker does not compact"), 1)

    def test_deleted_records_stay_deleted_after_a_kill(self) -> None:
        with BrokerProcess(self.program, self.log_dir) as broker:
            client = broker.connect()
            client.create_topic("orders", 1, {})
            client.produce("orders", 0, batch_of([b"a", b"b", b"c"], NOW))
            client.ask("DeleteRecords", 2, Topics=[{"Name": "orders", "Partitions": [{"Offset": 2}]}])
        with broker:
            client = broker.connect()
            self.assertEqual(client.offset_at("orders", 0, -2), 2)
            client.ask("DeleteTopics", 6, Topics=[{"Name": "orders"}])
            client.create_topic("orders", 1, {})
            client.produce("orders", 0, batch_of([b"x", b"y", b"z"], NOW))
        with broker:
            self.assertEqual(broker.connect().consume("orders", 0), [b"x", b"y", b"z"])

    def test_more_partitions_than_open_files(self) -> None:
        partitions = range(200)
        with BrokerProcess(self.program, self.log_dir, limits={resource.RLIMIT_NOFILE: 64}) as broker:
            client = broker.connect()
            client.create_topic("wide", len(partitions), {})
            batch = batch_of([b"v" * 20_000], NOW)
            self.assertEqual({client.produce("wide", index, batch)["ErrorCode"] for index in partitions}, {0})
        with broker:
            wanted = [{"Partition": index, "PartitionMaxBytes": 1 << 20} for index in partitions]
            reply = broker.connect().ask("Fetch", 12, Topics=[{"Topic": "wide", "Partitions": wanted}])
            served = [found["Records"][16:] for found in reply["Responses"][0]["Partitions"]]
            self.assertEqual(served.count(batch[16:]), len(partitions))

    def test_fetches_that_are_short_of_memory_are_smaller_and_still_get_everything(self) -> None:
        with BrokerProcess(self.program, self.log_dir, "brokerlab.reply.memory.max.bytes=1048576") as broker:
            client = broker.connect()
            client.create_topic("wide", 100, {})
            batch = batch_of([bytes(8_000)], NOW)
            for index in range(100):
                client.produce("wide", index, batch)
            unread = list(range(100))
            counts: list[int] = []
            while unread and len(counts) < 100:
                wanted = [{"Partition": index, "PartitionMaxBytes": 1 << 20} for index in unread]
                reply = client.ask("Fetch", 12, Topics=[{"Topic": "wide", "Partitions": wanted}])
                unread = [one["PartitionIndex"] for one in reply["Responses"][0]["Partitions"] if not one["Records"]]
                counts.append(len(wanted) - len(unread))
            self.assertEqual(counts, [33, 33, 33, 1])


if __name__ == "__main__":
    Operations.program = sys.argv.pop(1)
    unittest.main()
