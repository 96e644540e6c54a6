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
    """Compact names of topics and groups become the one that the target's broker knows."""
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
sample = ROOT / "tests/log/samples/1"
names = sorted(str(path.relative_to(sample)) for path in sample.rglob("[!.]*") if path.is_file())
for number, name in enumerate(names):
    save("recovery", bytes([(0x80 if name.endswith(".log") else 0) | number]) + (sample / name).read_bytes())
for path in ROOT.glob("fixtures/*/disk/*/*.log"):
    save("recovery", bytes([0x80 | names.index("jobs-0/00000000000000000000.log")]) + path.read_bytes())
for path in ROOT.glob("fixtures/*/prepared/*.log"):
    save("recovery", bytes([0x80 | names.index("__cluster_metadata-0/00000000000000000000.log")]) + path.read_bytes())
for case in range(len(list(ROOT.glob("fixtures/*/*.json")))):
    save("verdict", struct.pack(">HBHBB", case, case % 251, 20 + case, 1, 0))
for path in ROOT.glob("tests/captures/*.pcap*"):
    save("capture", path.read_bytes())
