"""The broker opens a directory rightly, or refuses it untouched. Usage: directories.py BROKER [unittest's arguments]

kafka_samples.py says what is in the directories that Kafka wrote.
"""

import shutil
import struct
import sys
import unittest
import zlib
from pathlib import Path

from broker_process import BrokerProcess, Client, batch_of, crc32c
from directory_case import FIRST, HERE, METADATA, DirectoryCase, append_record, batch_starts, feature

INVALID_TOPIC, STORAGE_ERROR = 17, 56


def flip_byte(file: Path, position: int) -> None:
    data = bytearray(file.read_bytes())
    data[position] ^= 0x40
    file.write_bytes(data)


def newest_producers(partition: Path) -> set[bytes]:
    """Each producer's last entry in the newest snapshot, which is the one that Kafka keeps."""
    entries = max(partition.glob("*.snapshot")).read_bytes()[10:]
    return set({entries[at : at + 8]: entries[at : at + 46] for at in range(0, len(entries), 46)}.values())


def create(client: Client, name: str) -> int:
    topic = {"Name": name, "NumPartitions": 1, "ReplicationFactor": 1}
    return int(client.ask("CreateTopics", 7, Topics=[topic])["Topics"][0]["ErrorCode"])


class Directories(DirectoryCase):
    def test_what_kafka_left_and_we_cannot_honour_is_refused(self) -> None:
        causes = {
            "open": "orders-0 holds records of an open transaction .*from offset 3",
            "open-killed": "orders-0 holds records of an open transaction .*from offset 3",
            "aborted": "orders-0 holds records of an aborted transaction.* before offset 4",
            "aborted-killed": "orders-0 holds records of an aborted transaction.* before offset 4",
            "pending-offsets-killed": "__consumer_offsets-0 holds pending offsets",
            "acl-killed": "1 ACL",
            "streams-killed": '"app" .* is a streams group',
            "converting-killed": '"mixed" .* is being converted',
            "dynamic-voters": "voters of the metadata log are the nodes [123], [123], [123]",
            "static-voters-killed": "voters of the metadata log are the nodes [123], [123], [123]",
            "spread-first": "metadata log is lost or lies elsewhere",
            "spread-first-empty": "metadata log is lost or lies elsewhere",
            "spread-metadata": "orders-0 lies in another of Kafka's log.dirs",
            "spread-metadata-empty": "only its metadata log here",
        }
        for sample, cause in causes.items():
            with self.subTest(sample):
                self.take(sample)
                self.assert_refused(cause)

    def test_after_a_kill_the_batches_decide_and_not_the_files_beside_them(self) -> None:
        for sample, lost in (("aborted", "*.txnindex"), ("aborted", "*.snapshot"), ("open", "*.snapshot")):
            with self.subTest(sample=sample, lost=lost):
                self.take(sample)
                for file in (self.log_dir / ".kafka_cleanshutdown", *self.log_dir.glob(f"orders-0/{lost}")):
                    file.unlink()
                self.assert_refused(f"{sample} transaction")

    def test_a_snapshot_that_has_forgotten_a_transaction_is_not_believed(self) -> None:
        for sample in ("open", "aborted"):
            with self.subTest(sample):
                self.take(sample)
                no_producers = struct.pack(">hIi", 1, crc32c(bytes(4)), 0)
                max(self.log_dir.glob("orders-0/*.snapshot")).write_bytes(no_producers)
                for index in self.log_dir.glob("orders-0/*.txnindex"):
                    index.unlink()
                self.assert_refused(f"{sample} transaction")

    def test_a_commit_marker_that_recovery_would_cut_leaves_its_transaction_open(self) -> None:
        self.take("committed-killed")
        flip_byte(max(self.log_dir.glob("orders-0/*.log")), -2)
        self.assert_refused("open transaction .*from offset 1")

    def test_finished_transactions_and_all_that_was_removed_again_are_served(self) -> None:
        logs = {"committed": (0, [b"plain", b"committed"]), "aborted-and-deleted": (5, [b"later"])}
        for sample in (name + ending for name in logs for ending in ("", "-killed")):
            with self.subTest(sample):
                self.take(sample)
                offset, values = logs[sample.removesuffix("-killed")]
                for _ in range(2):
                    with self.broker:
                        client = self.broker.connect()
                        self.assertEqual(client.consume("orders", 0, offset)[: len(values)], values)
                        committed = client.ask("OffsetFetch", 7, GroupId="readers")["Topics"][0]["Partitions"]
                        self.assertEqual(committed[0]["CommittedOffset"], 1)
                        self.assertEqual(client.produce("orders", 0, batch_of([b"ours"], 0))["ErrorCode"], 0)

    def test_an_abort_whose_records_compaction_has_removed_is_served(self) -> None:
        for sample in ("aborted", "aborted-killed"):
            with self.subTest(sample):
                self.take(sample)
                segment = max(self.log_dir.glob("orders-0/*.log"))
                data = segment.read_bytes()
                *_, aborted, marker = batch_starts(data)
                self.assertIn(b"aborted", data[aborted:marker])
                segment.write_bytes(data[:aborted] + data[marker:])
                with self.broker:
                    self.assertEqual(self.broker.connect().offset_at("orders", 0, -1), 5)

    def test_aborted_offsets_cannot_be_fetched(self) -> None:
        self.take("aborted-and-deleted")
        aborted = struct.pack(">hq", 4, 99)  # a commit's version and offset
        self.assertIn(aborted, (self.log_dir / "__consumer_offsets-0" / FIRST).read_bytes())
        with self.broker:
            self.broker.connect()
        self.assertNotIn(aborted, b"".join(map(Path.read_bytes, self.log_dir.glob("__consumer_offsets-0/*.log"))))

    def test_our_snapshot_has_all_that_kafkas_had(self) -> None:
        self.take("aborted-and-deleted")
        kafkas = newest_producers(self.log_dir / "orders-0")
        self.assertEqual(len(kafkas), 1)
        for sample in ("aborted-and-deleted", "aborted-and-deleted-killed"):
            with self.subTest(sample):
                self.take(sample)
                with self.broker:
                    self.broker.connect().produce("orders", 0, batch_of([b"ours"], 0))
                    self.broker.stop()
                self.assertEqual(newest_producers(self.log_dir / "orders-0"), kafkas)

    def test_what_formatting_chose_begins_the_log(self) -> None:
        self.take("formatted")
        with self.broker:
            self.assertEqual(create(self.broker.connect(), "orders"), 0)
        log = (self.log_dir / METADATA / FIRST).read_bytes()
        self.assertIn(feature("transaction.version", 2), log)
        self.assertIn(b"\1\x0b\0\4ann", log, "the record of the SCRAM user")

    def test_a_directory_of_ours_gets_its_voter_once(self) -> None:
        self.take(HERE / "samples/1")
        snapshots = set()
        for _ in range(2):
            with self.broker:
                self.broker.connect()
            snapshots.add((self.log_dir / METADATA / f"{0:020}-{0:010}.checkpoint").stat().st_ino)
        self.assertEqual(len(snapshots), 1)
        self.broker = BrokerProcess(self.program, self.log_dir, "node.id=2")
        identity = self.log_dir / "meta.properties"
        identity.write_text(identity.read_text().replace("node.id=1", "node.id=2"))
        self.assert_refused("voters of the metadata log are the nodes 1,")

    def test_a_directory_that_has_lost_a_part_is_refused(self) -> None:
        losses = {
            f"{METADATA}/*": "metadata log is lost",
            f"{METADATA}/*.log": "metadata log is lost",
            "meta.properties": "but no meta.properties",
        }
        for lost, cause in losses.items():
            with self.subTest(lost):
                self.take("committed")
                for file in self.log_dir.glob(lost):
                    file.unlink()
                self.assert_refused(cause)

    def test_partitions_are_not_set_aside_for_another_clusters_metadata(self) -> None:
        self.take("committed")
        shutil.rmtree(self.log_dir / METADATA)
        shutil.copytree(HERE / "samples/1" / METADATA, self.log_dir / METADATA)
        self.assert_refused("records of a partition that the metadata log does not know")

    def test_a_partition_on_its_way_between_directories_is_refused(self) -> None:
        self.take("committed")
        shutil.copytree(self.log_dir / "orders-0", self.log_dir / f"orders-0.{'a' * 32}-future")
        self.assert_refused("was moving between log directories")

    def test_records_that_only_a_newer_kafka_writes_are_refused(self) -> None:
        share_key = b"\0\0\0\1g" + bytes(20)
        records = [
            (METADATA, b"", feature("magic.version", 1), '"magic.version" is at level 1'),
            (METADATA, b"", feature("metadata.version", 99), '"metadata.version" is at level 99'),
            (METADATA, b"", b"\1\x63\0", "record type 99"),
            (METADATA, b"", b"\1\2\x09", "record type 2 has version 9"),
            ("__consumer_offsets-0", b"\0\1\0\1g\0\1t\0\0\0\0", b"\0\x63", "version 99"),
            ("__share_group_state-0", share_key, b"\0\x63", "__share_group_state-0.* newer Kafka"),
        ]
        for partition, key, value, cause in records:
            with self.subTest(cause):
                self.take(HERE / "samples/1")
                (self.log_dir / ".lock").unlink()
                append_record(self.log_dir / partition / FIRST, key, value)
                self.assert_refused(cause)

    def test_damage_is_refused_after_a_clean_stop(self) -> None:
        places = {
            METADATA: (70, "damaged at byte 0"),
            "__consumer_offsets-0": (70, "CRC is wrong"),
            "jobs-0": (9, "although the last stop was clean"),
        }
        for partition, (position, cause) in places.items():
            with self.subTest(partition):
                self.take(HERE / "samples/1")
                flip_byte(self.log_dir / partition / FIRST, position)
                self.assert_refused(cause)

    def test_a_segment_named_after_its_last_offset_is_refused(self) -> None:
        self.take(HERE / "samples/1")
        for file in self.log_dir.glob(f"jobs-0/{FIRST[:20]}.*"):
            file.rename(file.with_stem(f"{1000:020}"))
        self.assert_refused("although the last stop was clean")

    def fill_and_stop(self) -> None:
        """So many batches that each log's index has entries, and a start need not read the first."""
        self.broker = BrokerProcess(self.program, self.log_dir, "log.retention.ms=-1", "offsets.topic.num.partitions=1")
        shutil.rmtree(self.log_dir, ignore_errors=True)
        with self.broker:
            client = self.broker.connect()
            client.create_topic("orders", 1, {})
            for number in range(200):
                client.produce("orders", 0, batch_of([b"a"], 0))
                topics = [{"Name": "orders", "Partitions": [{"PartitionIndex": 0, "CommittedOffset": number}]}]
                client.ask("OffsetCommit", 8, GroupId=f"g{number}", Topics=topics)
            self.broker.stop()

    def test_a_damaged_length_is_not_taken_for_the_end_of_a_log(self) -> None:
        self.fill_and_stop()
        flip_byte(self.log_dir / "orders-0" / FIRST, 8)
        with self.broker:
            wanted = [{"Topic": "orders", "Partitions": [{"Partition": 0, "PartitionMaxBytes": 1000}]}]
            fetched = self.broker.connect().ask("Fetch", 12, Topics=wanted)["Responses"][0]["Partitions"][0]
            self.assertEqual(fetched["ErrorCode"], STORAGE_ERROR)
            self.broker.stop()
        flip_byte(self.log_dir / "__consumer_offsets-0" / FIRST, 8)
        self.assert_refused("__consumer_offsets-0/0+.log is damaged at byte 0")

    def test_offsets_that_were_lost_since_a_clean_stop_are_not_used_again_unasked(self) -> None:
        self.fill_and_stop()
        segment = self.log_dir / "orders-0" / FIRST
        data = segment.read_bytes()
        segment.write_bytes(data[: batch_starts(data)[100]])
        self.assert_refused("orders-0 has lost the offsets from 100 to 199")
        shutil.rmtree(segment.parent)
        self.assert_refused("orders-0 has lost the offsets from 0 to 199")
        (self.log_dir / ".kafka_cleanshutdown").unlink()
        with self.broker:
            self.assertEqual(self.broker.connect().offset_at("orders", 0, -1), 0)

    def test_messages_from_before_batches_are_refused_and_not_cut(self) -> None:
        checked = struct.pack(">bbqii", 1, 0, 0, -1, 3) + b"old"
        message = struct.pack(">qiI", 4, len(checked) + 4, zlib.crc32(checked)) + checked
        for after_batches, clean in ((False, True), (False, False), (True, True), (True, False)):
            with self.subTest(after_batches=after_batches, clean=clean):
                self.take(HERE / "samples/1")
                segment = self.log_dir / "jobs-0" / FIRST
                segment.write_bytes(segment.read_bytes() * after_batches + message)
                if not clean:
                    (self.log_dir / ".kafka_cleanshutdown").unlink()
                self.assert_refused("messages in format v1")

    def test_a_start_removes_only_what_was_being_deleted(self) -> None:
        self.take("committed")
        doomed = [f"gone-0.{'a' * 32}-delete/{FIRST}"]
        others = ["orders-0/notes.deleted", f"notes.{'x' * 32}-delete/a", f"old-0.{'a' * 32}-stray/{FIRST}", "py-3/a"]
        others.append(f"orders-0/{FIRST}.deleted")
        for name in doomed + others:
            (self.log_dir / name).parent.mkdir(exist_ok=True)
            (self.log_dir / name).write_text("text")
        with self.broker:
            self.broker.connect()
        self.assertEqual([name for name in doomed + others if (self.log_dir / name).exists()], others)

    def test_a_metadata_log_may_start_at_offset_one_and_skip_offsets(self) -> None:
        self.take(HERE / "foreign/from-offset-one")
        append_record(self.log_dir / METADATA / FIRST, b"", feature("group.version", 1), skip=3)
        with self.broker:
            client = self.broker.connect()
            self.assertEqual(client.produce("orders", 0, batch_of([b"a"], 0))["BaseOffset"], 0)
            client.create_topic("audit", 1, {})
        append_record(self.log_dir / "orders-0" / FIRST, b"", b"b", skip=5)
        with self.broker:
            client = self.broker.connect()
            self.assertEqual([topic["Name"] for topic in client.ask("Metadata", 12)["Topics"]], ["audit", "orders"])
            self.assertEqual(client.consume("orders", 0, 6), [b"b"])

    def test_a_name_that_would_share_directories_is_refused(self) -> None:
        with self.broker:
            client = self.broker.connect()
            client.create_topic("orders", 1, {})
            client.produce("orders", 0, batch_of([b"a"], 0))
            # A link gives one directory two names, as a disk that ignores case does.
            for name in ("Orders", METADATA.upper().removesuffix("-0")):
                if not (self.log_dir / f"{name}-0").exists():
                    (self.log_dir / f"{name}-0").symlink_to(f"{name.lower()}-0")
                self.assertEqual(create(client, name), INVALID_TOPIC)
                reply = client.ask("Metadata", 12, Topics=[{"Name": name}], AllowAutoTopicCreation=True)
                self.assertEqual(reply["Topics"][0]["ErrorCode"], INVALID_TOPIC)
            client.produce("orders", 0, batch_of([b"b"], 0))
        for link in filter(Path.is_symlink, self.log_dir.iterdir()):
            link.unlink()
        with self.broker:
            self.assertEqual(self.broker.connect().consume("orders", 0), [b"a", b"b"])

    def test_where_case_matters_both_names_live_until_the_directory_moves(self) -> None:
        with self.broker:
            client = self.broker.connect()
            if (self.log_dir / "META.PROPERTIES").exists():
                self.skipTest("this disk ignores case")
            for name in ("orders", "Orders"):
                client.create_topic(name, 1, {})
                client.produce(name, 0, batch_of([name.encode()], 0))
        with self.broker:
            client = self.broker.connect()
            self.assertEqual([client.consume(name, 0) for name in ("orders", "Orders")], [[b"orders"], [b"Orders"]])
        shutil.rmtree(self.log_dir / "Orders-0")
        (self.log_dir / "Orders-0").symlink_to("orders-0")
        self.assert_refused("Orders and orders would share directories")


if __name__ == "__main__":
    DirectoryCase.program = sys.argv.pop(1)
    unittest.main()
