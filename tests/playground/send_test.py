"""`send` puts on the wire what it was given, and says what became of it."""

import json
import socket
import struct
import time
import zlib
from concurrent.futures import ThreadPoolExecutor

from playground import PATIENCE, TESTS, Playground, brokerlab, framed, inspected, receive_frame

HEARTBEAT_REPLY = framed(struct.pack(">ih", 1, 27))


def request(key, version, body):
    return framed(struct.pack(">hhih", key, version, 9, 1) + b"c" + body)


class Send(Playground):
    def send(self, *words, stdin=None, reply=b"", delay=0):
        """To a broker that replies so and closes. Notes the request in `self.received`."""

        def serve():
            with server.accept()[0] as client:
                frame = receive_frame(client)
                time.sleep(delay)
                client.sendall(reply)
                return frame

        with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
            served = pool.submit(serve)
            address = server.getsockname()
            done = brokerlab("send", *words, "--bootstrap-server", f"127.0.0.1:{address[1]}", stdin=stdin)
            socket.create_connection(address, PATIENCE).close()  # in case it never came
        self.received = served.result()
        return done

    def assert_round_trip(self, frame):
        line = inspected(frame.hex())[0]
        done = self.send(line["api"], "-", stdin=json.dumps(line))
        self.assertEqual(self.received.hex(), frame.hex(), done.stderr)
        self.send(line["api"], json.dumps(line["body"]), "--api-version", line["version"])
        self.assertEqual(self.received[23:].hex(), frame[15:].hex())

    def test_what_real_clients_sent_can_be_sent_back(self):
        seen = set()
        for name in ("compressed.pcap", "port-19092.pcap", "java-share-consumer-any.pcap"):
            capture = TESTS / "captures" / name
            for line in inspected(capture):
                kind = line["api"], line["bytes"] if line["api"] == "Produce" else 0
                if line["direction"] == "request" and kind not in seen:
                    seen.add(kind)
                    done = self.send(line["api"], "-", stdin=json.dumps(line))
                    self.assertEqual(len(self.received), line["bytes"], done.stderr)
                    self.assertTrue(self.received[:1000] in capture.read_bytes(), kind)
        self.assertLessEqual({"Produce", "JoinGroup", "SyncGroup", "ShareFetch"}, {api for api, _ in seen})

    def test_each_version_that_kafka_dropped_can_be_sent_back(self):
        exchanges = (TESTS / "inspect/old_kafka/exchanges.jsonl").read_text().split()
        self.assertGreater(len(exchanges), 20)
        for exchange in map(json.loads, exchanges):
            line = inspected(exchange["request"]["hex"])[0]
            done = self.send(exchange["api"], json.dumps(line))
            self.assertEqual(self.received.hex(), exchange["request"]["hex"], done.stderr)

    def test_awkward_bytes_come_back_the_same(self):
        self.assert_round_trip(request(36, 1, framed(b"cafe")))  # text that reads as hex
        self.assert_round_trip(request(36, 1, framed(b"plain text")))
        self.assert_round_trip(request(12, 0, b"\0\2\xff\xfe" + bytes(6)))  # a group id that is not UTF-8
        self.assert_round_trip(request(18, 3, b"\0\2a\2b" + b"\2\5\0\6\4cafe"))  # unknown tags, one of them empty
        self.assert_round_trip(request(1, 12, bytes(26) + b"\1\1\1" + b"\1\0\1\0"))  # a tag that holds its default
        message = struct.pack(">bbqi", 1, 0, 5, -1) + framed(b"old")
        message_set = bytes(8) + framed(struct.pack(">I", zlib.crc32(message)) + message)
        self.assert_round_trip(request(0, 2, struct.pack(">hiihcii", 1, 0, 1, 1, b"t", 1, 0) + framed(message_set)))

    def test_takes_the_form_that_a_failure_prints(self):
        topic = {"TopicId": "00000000-0000-4000-8000-000000000091", "PartitionData": [{"Records": "abcd"}]}
        self.send("Produce", json.dumps({"TopicData": [topic], "_tags": {"7": "ff"}}), "--api-version", 13)
        body = "00 0000 00000000 02 00000000000040008000000000000091 02 00000000 03abcd 00 00 010701ff"
        self.assertEqual(self.received[24:], bytes.fromhex(body))

    def test_works_out_a_batch_and_warns_of_a_stale_crc(self):
        batch = {"Attributes": 1, "Records": [{"Value": "v", "Headers": [{"Key": "h", "Value": None}]}]}
        self.send("Produce", json.dumps({"Topic": "t", "Records": batch}))
        line = inspected(self.received.hex())[0]
        self.assertEqual((line["body"]["Acks"], line.get("problems")), (-1, None))
        edited = self.send("Produce", json.dumps(line).replace('"Value": "v"', '"Value": "w"'))
        self.assertIn("leave out Crc", edited.stderr)
        self.assertIn('"Value": "w"', json.dumps(inspected(self.received.hex())))

    def test_chooses_the_courses_version_unless_a_field_needs_another(self):
        for words, version in [
            (["fetch"], 16),
            (["Metadata"], 12),
            (["1", '{"Topics": [{"Topic": "t"}]}'], 12),
            (["ApiVersions", "--api-version", 1234], 1234),
        ]:
            self.send(*words)
            self.assertEqual(int.from_bytes(self.received[6:8], "big"), version)

    def test_tells_what_the_broker_did(self):
        for reply, code, message in [
            (HEARTBEAT_REPLY, 0, "27 (REBALANCE_IN_PROGRESS)"),
            (b"", 1, "closed the connection, with no reply to Heartbeat v0"),
            (HEARTBEAT_REPLY[:-1], 1, "size says 6, but 5 bytes followed it"),
            (HEARTBEAT_REPLY + b"x", 1, "size says 6, but 7 bytes followed it"),
            (framed(HEARTBEAT_REPLY[4:-1]), 1, "ErrorCode"),
            (framed(struct.pack(">ih", 2, 0)), 1, "correlation id 2, but the request had 1"),
            (b"HTTP/1.1 400", 1, "starts with 48 54 54 50"),
        ]:
            with self.subTest(message):
                self.assert_ends(self.send("Heartbeat", "--api-version", 0, reply=reply), code, message)

    def test_waits_as_long_as_the_request_allows_and_no_longer(self):
        words = ["--api-version", 4, "--reply-timeout", 1]
        reply = framed(struct.pack(">iii", 1, 0, 0))
        self.assert_ends(self.send("Fetch", '{"MaxWaitMs": 9000}', *words, reply=reply, delay=1.5), 0, "← Fetch v4")
        self.assert_ends(self.send("Fetch", *words, delay=2), 1, "1 s passed")

    def test_expects_no_reply_with_acks_0(self):
        self.assert_ends(self.send("Produce", "{}", delay=1), 0, "gets no reply")
        self.assert_ends(self.send("Produce", "{}"), 1, "closed the connection")
        self.assert_ends(self.send("Produce", "{}", reply=HEARTBEAT_REPLY), 1, "the broker replied")

    def test_refuses_bad_input(self):
        for words, message in [
            (["Fetsh"], 'Did you mean "Fetch"'),
            (["999"], "no API has the key"),
            (["Fetch", "--api-version", 99], "no version 99"),
            (["Fetch", "{"], "line 1, column 2"),
            (["Fetch", "[" * 10_000], "nested"),
            (["Fetch", "[]"], "a mapping of fields"),
            (["Fetch", '{"Topics": [{"Partitons": []}]}'], 'Topics[0] has no field "Partitons". Did you mean "Partit'),
            (["Fetch", '{"Topics": [{"Topic": "t"}]}', "--api-version", 16], "Topic is not in version 16"),
            (["Fetch", '{"_tags": {"9": ""}}', "--api-version", 4], "_tags is not in version 4"),
            (["Fetch", '{"MaxWaitMs": 18446744073709551615}'], "an integer of 32 bits"),
            (["Fetch", '{"api": "Produce", "body": {}}'], "it is of Produce"),
            (["Fetch", '{"direction": "response", "body": {}}'], "of a response"),
            (["Produce", '{"Topic": "t", "Records": [{"Valeu": "v"}]}'], 'Did you mean "Value"'),
            (["Fetch"], "cannot connect"),
        ]:
            with self.subTest(message):
                self.assert_ends(brokerlab("send", *words, "--bootstrap-server", f"127.0.0.1:{self.port}"), 2, message)
