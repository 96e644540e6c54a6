"""Writes each fuzz target's first inputs, from the recordings of Kafka. Usage: seed_corpus.py DIRECTORY"""

import hashlib
import re
import struct
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MOST_BYTES = 8192
FILE_HEADER_BYTES = 24


def save(target, content):
    folder = Path(sys.argv[1], target)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha1(content[:MOST_BYTES]).hexdigest()).write_bytes(content[:MOST_BYTES])


def packets(capture):
    """Each packet's ports, its payload and its whole record. These captures are Ethernet and IPv4, and lose nothing."""
    position = FILE_HEADER_BYTES
    while position < len(capture):
        (size,) = struct.unpack_from("<I", capture, position + 8)
        record = capture[position : position + 16 + size]
        tcp = record[50:]
        yield struct.unpack_from(">HH", tcp), tcp[4 * (tcp[12] >> 4) :], record
        position += len(record)


def streams(capture):
    """The bytes between each pair of ports."""
    found = defaultdict(bytes)
    for ports, payload, _ in packets(capture):
        found[ports] += payload
    return found


def exchanges(capture, kafka_port):
    """A capture for each request that the next packet with data answers, by the request's API key and version."""
    with_data = [packet for packet in packets(capture) if packet[1]]
    for (ports, request, asked), (reply_ports, _, answered) in pairwise(with_data):
        if ports[1] == kafka_port and reply_ports == ports[::-1]:
            yield request[4:8], capture[:FILE_HEADER_BYTES] + asked + answered


def frames(stream):
    while len(stream) >= 12 and (size := 4 + int.from_bytes(stream[:4], "big")) >= 12:
        yield stream[:size]
        stream = stream[size:]


def for_topic_t(frame):
    """Compact names of topics and groups become the one that the target's broker knows."""
    body = re.sub(rb"\x11[a-z]{5}-[a-z]{5}-[0-9a-f]{4}", b"\x02t", frame[4:])
    return struct.pack(">I", len(body)) + body


small_captures = {}
for path in sorted(ROOT.glob("fixtures/*/kafka.pcap")):
    recording = path.read_bytes()
    by_ports = streams(recording)
    if not by_ports:  # A stage of storms alone has no recording.
        continue
    kafka_port = next(iter(by_ports))[1]
    small_captures.update(exchanges(recording, kafka_port))
    for (source, destination), stream in by_ports.items():
        if destination != kafka_port:
            continue
        requests = {frame[8:12]: frame for frame in frames(stream)}
        save("request", b"".join(map(for_topic_t, requests.values())))
        for reply in frames(by_ports.get((destination, source), b"")):
            if request := requests.get(reply[4:8]):
                save("reply", request[5:8:2] + reply)
sample = ROOT / "tests/log/samples/1"
names = sorted(str(path.relative_to(sample)) for path in sample.rglob("[!.]*") if path.is_file())
for number, name in enumerate(names):
    save("recovery", bytes([(0x80 if name.endswith(".log") else 0) | number]) + (sample / name).read_bytes())
for path in ROOT.glob("fixtures/*/disk/*/*.log"):
    save("recovery", bytes([0x80 | names.index("jobs-0/00000000000000000000.log")]) + path.read_bytes())
for path in ROOT.glob("fixtures/*/prepared/*.log"):
    save("recovery", bytes([0x80 | names.index("__cluster_metadata-0/00000000000000000000.log")]) + path.read_bytes())
for case in range(len(list(ROOT.glob("fixtures/*/*.json")))):
    # libFuzzer hardly goes beyond its longest seed while it still finds new edges, so some seeds have several edits.
    edits = b"".join(struct.pack(">HBB", 20 + case + 7 * edit, 1, 0) for edit in range(1 if case % 10 else 4))
    save("verdict", struct.pack(">HB", case, case % 251) + edits)
for path in ROOT.glob("tests/captures/*.pcap*"):
    save("capture", path.read_bytes())
    save("capture", path.read_bytes()[: MOST_BYTES // 8])
# An input's cost is that of printing its messages, so most seeds have only two.
for capture in small_captures.values():
    save("capture", capture)
