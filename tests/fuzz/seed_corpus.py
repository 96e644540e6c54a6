"""Writes each fuzz target's first inputs, from the recordings of Kafka. Usage: seed_corpus.py DIRECTORY"""

import hashlib
import re
import struct
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MOST_BYTES = 8192


def save(target, content):
    folder = Path(sys.argv[1], target)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha1(content[:MOST_BYTES]).hexdigest()).write_bytes(content[:MOST_BYTES])


def streams(capture):
    """The bytes between each pair of ports. These captures are Ethernet and IPv4, and lose nothing."""
    found = defaultdict(bytes)
    position = 24
    while position < len(capture):
        (size,) = struct.unpack_from("<I", capture, position + 8)
        tcp = capture[position + 50 : position + 16 + size]
        found[struct.unpack_from(">HH", tcp)] += tcp[4 * (tcp[12] >> 4) :]
        position += 16 + size
    return found


def frames(stream):
    while len(stream) >= 12 and (size := 4 + int.from_bytes(stream[:4], "big")) >= 12:
        yield stream[:size]
        stream = stream[size:]


def for_topic_t(frame):
    """Compact topic names become the one that the target's broker has."""
    body = re.sub(rb"\x11[a-z]{5}-[a-z]{5}-[0-9a-f]{4}", b"\x02t", frame[4:])
    return struct.pack(">I", len(body)) + body


for path in ROOT.glob("fixtures/*/kafka.pcap"):
    by_ports = streams(path.read_bytes())
    kafka_port = next(iter(by_ports))[1]
    for (source, destination), stream in by_ports.items():
        if destination != kafka_port:
            continue
        requests = {frame[8:12]: frame for frame in frames(stream)}
        save("request", b"".join(map(for_topic_t, requests.values())))
        for reply in frames(by_ports.get((destination, source), b"")):
            if request := requests.get(reply[4:8]):
                save("reply", request[5:8:2] + reply)
for path in ROOT.glob("fixtures/*/disk/*/*.log"):
    save("recovery", path.read_bytes())
for case in range(len(list(ROOT.glob("fixtures/*/*.json")))):
    save("verdict", struct.pack(">HBHBB", case, case % 251, 20 + case, 1, 0))
for path in ROOT.glob("tests/captures/*.pcap*"):
    save("capture", path.read_bytes())
