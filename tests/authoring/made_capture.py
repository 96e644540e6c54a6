"""Writes a pcap of made-up exchanges, for what no stored capture has."""

import struct
import sys

from own_course import CHECKOUT

sys.path.append(str(CHECKOUT / "tests/log"))
from broker_process import batch_of  # noqa: E402
from kafka_wire import Codec  # noqa: E402


def batch_at(offset, *values):
    return struct.pack(">q", offset) + batch_of(list(values), 1_800_000_000_000)[8:]


class MadeCapture:
    def __init__(self, client_id=b"client"):
        raw_ip = 101
        self.content = bytearray(struct.pack("<IHHiIII", 0xA1B2C3D4, 2, 4, 0, 0, 65535, raw_ip))
        self.client_id = struct.pack(">h", len(client_id)) + client_id
        self.sent = {}
        self.requests = 0

    def segment(self, connection, to_broker, payload=b"", flags=0x18):
        ports = (40000 + connection, 9092)[:: 1 if to_broker else -1]
        sequence, acknowledged = self.sent.get(ports, 0), self.sent.get(ports[::-1], 0)
        self.sent[ports] = sequence + (len(payload) or 1)
        tcp = struct.pack(">HHIIBBHI", *ports, sequence, acknowledged, 0x50, flags, 65535, 0) + payload
        packet = struct.pack(">HHIBBH", 0x4500, 20 + len(tcp), 0, 64, 6, 0) + bytes([127, 0, 0, 1] * 2) + tcp
        self.content += struct.pack("<IIII", 0, 0, len(packet), len(packet)) + packet

    def frame(self, connection, to_broker, header, codec, body):
        frame = header + b"\0" * codec.flexible + codec.encode(codec.schema, "message", body)
        self.segment(connection, to_broker, struct.pack(">i", len(frame)) + frame)

    def send(self, connection, api, version, **body):
        """Gives the function that answers it."""
        if (40000 + connection, 9092) not in self.sent:
            self.segment(connection, True, flags=0x02)
            self.segment(connection, False, flags=0x12)
        self.requests += 1
        codec, number = Codec(f"{api}Request", version), struct.pack(">i", self.requests)
        header = struct.pack(">hh", codec.schema["apiKey"], version) + number + self.client_id
        self.frame(connection, True, header, codec, body)
        return lambda **reply: self.frame(connection, False, number, Codec(f"{api}Response", version), reply)
