"""Writes a large capture to the standard output, for measuring `brokerlab inspect`.

Without an argument it is one connection of about 1 GB: Produce v3 requests of 1 MB, and after every hundred of them
one of 50 MB. With a number, it is so many connections, which all send a request before any is answered.
"""

import struct
import sys

SEGMENT_BYTES = 60_000
VALUE_BYTES = 50_000


def varint(number: int) -> bytes:
    bits = number << 1 if number >= 0 else ~(number << 1)
    out = b""
    while bits >= 0x80:
        out += bytes([bits & 0x7F | 0x80])
        bits >>= 7
    return out + bytes([bits])


def crc32c(data: bytes) -> int:
    crc = 0xFFFFFFFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0x82F63B78 if crc & 1 else 0)
    return crc ^ 0xFFFFFFFF


def batch() -> bytes:
    record = bytes(3) + varint(-1) + varint(VALUE_BYTES) + b"x" * VALUE_BYTES + bytes(1)
    checked = struct.pack(">hiqqqhii", 0, 0, 0, 0, -1, -1, -1, 1) + varint(len(record)) + record
    return struct.pack(">qiibI", 0, len(checked) + 9, -1, 2, crc32c(checked)) + checked


def produce(correlation_id: int, records: bytes) -> bytes:
    start = struct.pack(">hhih1shhiih1siii", 0, 3, correlation_id, 1, b"c", -1, 0, 0, 1, 1, b"t", 1, 0, len(records))
    return struct.pack(">i", len(start) + len(records)) + start + records


def packet(sequence: int, payload: bytes, client: int = 0, is_reply: bool = False) -> bytes:
    ends = [(0x0A000000 + client, 50000), (0x7F000001, 9092)]
    (source, source_port), (target, target_port) = reversed(ends) if is_reply else ends
    ip = struct.pack(">BBHIBBHII", 0x45, 0, 40 + len(payload), 0, 64, 6, 0, source, target)
    tcp = struct.pack(">HHIIBBHI", source_port, target_port, sequence, 0, 0x50, 0x08, 65535, 0)
    return struct.pack("<IIII", 1_700_000_000, 0, 40 + len(payload), 40 + len(payload)) + ip + tcp + payload


def write_waiting_connections(count: int) -> None:
    for client in range(count):
        sys.stdout.buffer.write(packet(0, produce(client, b""), client))
    for client in range(count):
        sys.stdout.buffer.write(packet(0, struct.pack(">iiii", 12, client, 0, 0), client, is_reply=True))


def write_large_messages() -> None:
    one_batch = batch()
    sent = 0
    for number in range(1, 701):
        frame = produce(number, one_batch * (1000 if number % 100 == 0 else 20))
        for start in range(0, len(frame), SEGMENT_BYTES):
            sys.stdout.buffer.write(packet(sent + start, frame[start : start + SEGMENT_BYTES]))
        sent += len(frame)


if __name__ == "__main__":
    raw_ip = 101
    sys.stdout.buffer.write(struct.pack("<IHHIIII", 0xA1B2C3D4, 2, 4, 0, 0, 262_144, raw_ip))
    if len(sys.argv) > 1:
        write_waiting_connections(int(sys.argv[1]))
    else:
        write_large_messages()
