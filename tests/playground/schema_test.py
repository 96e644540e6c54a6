"""`schema` says enough to speak the protocol."""

import io
import json

from generated_codec import codec
from playground import Playground, brokerlab, framed, receive_frame


def described(*words):
    return json.loads(brokerlab("schema", *words, "--json").stdout)


class Schema(Playground):
    def call(self, name, version, body):
        api = described(name, "--api-version", version)
        request, response = api["versions"][0]["request"], api["versions"][0]["response"]
        header = {"RequestApiKey": api["api_key"], "RequestApiVersion": version, "CorrelationId": 5, "ClientId": "c"}
        connection = self.connect()
        connection.sendall(framed(codec(request["header"])[0](header) + codec(request["body"])[0](body)))
        reply = io.BytesIO(receive_frame(connection)[4:])
        self.assertEqual(codec(response["header"])[1](reply), {"CorrelationId": 5})
        decoded = codec(response["body"])[1](reply)
        self.assertEqual(reply.read(), b"")
        return decoded

    def test_a_generated_codec_talks_to_the_reference(self):
        self.start("--reference", "--topic", "orders:2")
        topics = {"Topics": [{"Name": "orders"}]}
        for name, version, body in [
            ("ApiVersions", 0, {}),
            ("ApiVersions", 4, {"ClientSoftwareName": "a", "ClientSoftwareVersion": "1"}),
            *(("Metadata", version, topics) for version in (0, 8, 9, 12)),
            ("DescribeTopicPartitions", 0, {**topics, "ResponsePartitionLimit": 1}),
            ("Fetch", 16, {"ReplicaState": {"ReplicaId": -1}}),
        ]:
            with self.subTest(name=name, version=version):
                self.assertEqual(self.call(name, version, body), self.ask(name, body, "--api-version", version))

    def test_a_generated_codec_reads_a_metadata_record(self):
        self.start("--reference", "--topic", "orders")
        schema = described("TopicRecord")
        log = (self.logs / "__cluster_metadata-0" / f"{0:020}.log").read_bytes()
        start = log.index(bytes([1, schema["record_type"], 0]) + b"\7orders") + 3
        topic = codec(schema["versions"][0])[1](io.BytesIO(log[start:]))
        self.assertIn(f"orders, 1 partition, id {topic['TopicId']}", self.output())

    def test_json_has_every_version_unless_one_is_named(self):
        self.assertEqual([each["version"] for each in described("Heartbeat")["versions"]], [0, 1, 2, 3, 4])

    def test_text_has_headers_types_tags_and_defaults(self):
        text = brokerlab("schema", 1).stdout
        self.assertRegex(
            text, r"(?s)This is version 16.*RequestHeader v2.*ClientId +NULLABLE_STRING.*ResponseHeader v1"
        )
        self.assertRegex(text, r"ClusterId +COMPACT_NULLABLE_STRING +\(tag 0, default null\)")
        self.assertNotIn("COMPACT", brokerlab("schema", "Fetch", "--api-version", 4).stdout)

    def test_refuses_what_kafka_does_not_have(self):
        self.assert_ends(brokerlab("schema", "TopicRecrod"), 2, 'Did you mean "TopicRecord"')
        self.assert_ends(brokerlab("schema", "Heartbeat", "--api-version", 9), 2, "versions 0 to 4")

    def test_the_shell_completes_names(self):
        after = {name: brokerlab("completions", "bash", "--after", f"x {name}").stdout for name in ("send", "schema")}
        self.assertIn("\nFetch\n", after["send"])
        self.assertNotIn("TopicRecord", after["send"])
        self.assertIn("\nTopicRecord\n", after["schema"])
