"""Real Kafka and the broker take turns on directories. Usage: turns_with_kafka.py BROKER [unittest's arguments]"""

import sys
import time
import unittest

from broker_process import Client, batch_of
from directory_case import FIRST, HERE, METADATA, DirectoryCase, append_record, feature
from kafka_process import KafkaProcess, Transactions, active_producers, insist


def produce(client: Client, topic: str, value: bytes) -> None:
    data = [{"Name": topic, "PartitionData": [{"Records": batch_of([value], int(time.time() * 1000))}]}]
    insist(client, "Produce", 11, Acks=-1, TimeoutMs=30_000, TopicData=data)


def create_topic(client: Client, name: str) -> None:
    insist(
        client, "CreateTopics", 7, Topics=[{"Name": name, "NumPartitions": 1, "ReplicationFactor": 1}], TimeoutMs=30_000
    )


class Turns(DirectoryCase):
    def kafka(self, *settings: str) -> KafkaProcess:
        return KafkaProcess(self.log_dir, "log.retention.ms=-1", *settings)

    def take_turns(self, *kafkas: KafkaProcess) -> None:
        """Each in turn creates a topic, and adds a record to that of the first, which all must then serve."""
        values: list[bytes] = []
        for turn, server in enumerate([*(one for kafka in kafkas for one in (self.broker, kafka)), self.broker]):
            with server:
                client = server.connect()
                create_topic(client, f"turn{turn}")
                values.append(b"%d" % turn)
                produce(client, "turn0", values[-1])
                self.assertEqual(client.consume("turn0", 0), values)
                names = {topic["Name"] for topic in client.ask("Metadata", 12)["Topics"]}
                self.assertLessEqual({f"turn{earlier}" for earlier in range(turn)}, names)
                server.stop()

    def kafka_with_voters(self) -> KafkaProcess:
        kafka = self.kafka()
        kafka.settings = [line.replace("bootstrap.servers=", "voters=1@") for line in kafka.settings]
        return kafka

    def test_our_directory_without_voters_in_the_settings_and_then_with(self) -> None:
        self.take_turns(self.kafka(), self.kafka_with_voters())

    def test_an_earlier_versions_directory_with_voters_and_then_without(self) -> None:
        self.take(HERE / "samples/1")
        with_another_listener = self.kafka_with_voters()
        with_another_listener.settings = [line.replace("CONTROLLER", "RAFT") for line in with_another_listener.settings]
        self.take_turns(with_another_listener, self.kafka())

    def test_an_earlier_versions_directory_without_voters_whose_features_are_then_raised(self) -> None:
        self.take(HERE / "samples/1")
        self.take_turns(self.kafka())
        with self.kafka("metadata.log.max.record.bytes.between.snapshots=1") as kafka:
            update = {"Feature": "metadata.version", "MaxVersionLevel": 33}
            insist(kafka.connect(), "UpdateFeatures", 1, FeatureUpdates=[update])
            kafka.stop()
        with self.broker:
            self.assertEqual(self.broker.connect().offset_at("orders", 1, -1), 40)

    def test_a_directory_that_kafka_only_formatted(self) -> None:
        self.take("formatted")
        self.take_turns(self.kafka())
        with self.kafka() as kafka:
            users = insist(kafka.connect(), "DescribeUserScramCredentials", 0)["Results"]
            self.assertEqual([user["User"] for user in users], ["ann"])

    def test_a_metadata_log_from_offset_one_with_a_gap(self) -> None:
        self.take(HERE / "foreign/from-offset-one")
        append_record(self.log_dir / METADATA / FIRST, b"", feature("group.version", 1), skip=3)
        self.take_turns(self.kafka_with_voters())

    def test_a_transaction_that_is_open_when_kafka_stops_and_is_then_aborted(self) -> None:
        kafka = self.kafka()
        kafka.format("--standalone")
        with kafka:
            client = kafka.connect()
            create_topic(client, "orders")
            producer = Transactions(client, "payments")
            producer.produce(client, "orders", b"aborted")
            kafka.stop()
        self.assert_refused("open transaction")
        with kafka:
            client = kafka.connect()
            producer.end(client, commit=False)
            wanted = [{"Topic": "orders", "Partitions": [{"PartitionMaxBytes": 1 << 20}]}]
            fetched = insist(client, "Fetch", 12, IsolationLevel=1, Topics=wanted)["Responses"][0]["Partitions"][0]
            self.assertEqual(fetched["AbortedTransactions"], [{"ProducerId": producer.id, "FirstOffset": 0}])
        self.assert_refused("aborted transaction.* before offset 1")

        with kafka:
            client = kafka.connect()
            producer.produce(client, "orders", b"committed")
            producer.end(client, commit=True)
            insist(
                client, "DeleteRecords", 2, Topics=[{"Name": "orders", "Partitions": [{"Offset": 1}]}], TimeoutMs=30_000
            )
            producers = active_producers(client, "orders")
            kafka.stop()
        with self.broker:
            produce(self.broker.connect(), "orders", b"ours")
            self.broker.stop()
        with kafka:
            client = kafka.connect()
            self.assertEqual(active_producers(client, "orders"), producers)
            producer.produce(client, "orders", b"again")
            producer.end(client, commit=True)
            committed, _marker, ours, again, _marker = client.consume("orders", 0, 2)
            self.assertEqual([committed, ours, again], [b"committed", b"ours", b"again"])


if __name__ == "__main__":
    DirectoryCase.program = sys.argv.pop(1)
    unittest.main(verbosity=2)
