"""--trace and --capture see all the traffic, and change none of it but the port that clients are sent to."""

import random
import socket
import struct
import time
from concurrent.futures import ThreadPoolExecutor

from playground import PATIENCE, Playground, framed, inspected, receive

METADATA_V0 = framed(struct.pack(">hhih", 3, 0, 7, 1) + b"c" + bytes(4))


def metadata_reply(port):
    return framed(struct.pack(">iiih", 7, 1, 1, 9) + b"localhost" + struct.pack(">ii", port, 0))


class WithTheReference(Playground):
    def test_clients_are_kept_on_the_usual_port_and_their_exchanges_are_shown(self):
        (self.root / "a.pcap").write_text("older")
        self.start("--reference", "--topic", "orders", "--trace", "--capture", "a.pcap")
        self.assertEqual(self.ask("Metadata", {})["Brokers"][0]["Port"], self.port)
        self.ask("Produce", {"Topic": "orders", "Records": ["x" * 100_000]})
        self.wait_for(r'(?s)→ Produce v\d+ request.*Name: "orders".*← Produce v\d+ response')
        self.stop()
        items = inspected(self.root / "a.pcap")
        self.assertEqual([item["api"] for item in items], ["Metadata", "Metadata", "Produce", "Produce"])
        self.assertEqual({item["server"] for item in items}, {f"127.0.0.1:{self.port}"})
        self.assertEqual([item for item in items if "problems" in item or "known_bytes" in item], [])
        self.assertEqual((self.root / "a.pcap.saved").read_text(), "older")

    def test_a_broker_that_ignores_listeners_cannot_lead_clients_past_the_relay(self):
        pins = f'sed "s/^\\(listeners=[^,]*:\\)[0-9]*/\\1{self.port}/" "$1" > own; exec brokerlab-broker own'
        self.start("--command", f"f() {{ {pins}; }}; f", "--capture", "a.pcap")
        self.assertNotEqual(self.client_port, self.port)
        self.assertEqual(self.ask("Metadata", {})["Brokers"][0]["Port"], self.client_port)
        self.assertEqual(self.ask("DescribeCluster", {})["Brokers"][0]["Port"], self.client_port)
        found = self.ask("FindCoordinator", {"CoordinatorKeys": ["a", "b"]})["Coordinators"]
        self.assertEqual([each["Port"] for each in found], [self.client_port] * 2)
        self.assertEqual(inspected(self.root / "a.pcap")[1]["body"]["Brokers"][0]["Port"], self.port)


class WithBothEnds(Playground):
    """The test itself listens where a broker that hard-codes its port would."""

    def setUp(self):
        super().setUp()
        with ThreadPoolExecutor(1) as pool:
            listening = pool.submit(self.listen_once_launched)
            self.start(*self.python_broker("open('up', 'w'); time.sleep(300)"), "--trace", "--capture", "a.pcap")
        self.client = self.connect()
        self.broker = listening.result().accept()[0]
        self.addCleanup(self.broker.close)
        self.broker.settimeout(PATIENCE)
        self.broker.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def listen_once_launched(self):
        deadline = time.monotonic() + PATIENCE
        while not (self.root / "up").exists() and time.monotonic() < deadline:
            time.sleep(0.01)
        server = socket.create_server(("127.0.0.1", self.port))
        self.addCleanup(server.close)
        return server

    def assert_passes(self, sender, receiver, data):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(sender.sendall, data)
            self.assertTrue(receive(receiver, len(data)) == data)

    def test_noise_passes_both_ways_even_after_a_half_close(self):
        noise = random.Random(1).randbytes(1_000_000)
        self.assert_passes(self.client, self.broker, noise)
        self.client.shutdown(socket.SHUT_WR)
        self.assertEqual(self.broker.recv(1), b"")
        self.assert_passes(self.broker, self.client, noise)
        self.broker.close()
        self.assertEqual(self.client.recv(1), b"")
        self.wait_for("(?s)closed by the client.*warning: .* left out")

    def test_half_a_frame_passes_at_once_and_is_shown_after_ctrl_c(self):
        self.assert_passes(self.client, self.broker, METADATA_V0[:6])
        self.assert_passes(self.client, self.broker, METADATA_V0[6:])
        self.assert_passes(self.broker, self.client, metadata_reply(self.port)[:20])
        self.stop()
        self.assertIn("only 20 of its 35 bytes", self.output())
        self.assertEqual(inspected(self.root / "a.pcap")[1]["known_bytes"], 20)

    def test_a_reset_stays_a_reset(self):
        self.broker.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.assert_passes(self.client, self.broker, METADATA_V0)
        self.broker.close()
        self.assertRaises(ConnectionResetError, self.client.recv, 1)
        self.wait_for("reset by the broker")

    def test_a_port_is_rewritten_however_the_reply_is_cut(self):
        for size in (1, 3, 100):
            self.assert_passes(self.client, self.broker, METADATA_V0 * 2)
            replies = metadata_reply(self.port) + metadata_reply(1234)
            for start in range(0, len(replies), size):
                self.broker.sendall(replies[start : start + size])
                time.sleep(0.002)
            expected = metadata_reply(self.client_port) + metadata_reply(1234)
            self.assertEqual(receive(self.client, len(replies)), expected)

    def test_a_reply_that_ends_within_a_port_loses_no_byte(self):
        self.assert_passes(self.client, self.broker, METADATA_V0)
        self.broker.sendall(metadata_reply(self.port)[:-5])
        self.broker.close()
        self.assertEqual(receive(self.client, 100), metadata_reply(self.port)[:-5])
