"""The same pre-encoded loads on our broker, Kafka and kfake. They take turns, since a machine's speed drifts."""

import os
import statistics
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from servers import KINDS, Server, free_port, load, running
from tables import Column, print_table

ROUNDS = int(os.environ.get("ROUNDS", 5))
START = "Start to first Metadata reply (ms)"
MEMORY = "Peak memory over all these loads (MB)"


class Load(NamedTuple):
    row: str
    name: str
    topic: str
    amount: int
    more_is_better: bool = True


LOADS = (
    Load("Produce, 500 KB batches, pipelined (MB/s)", "produce-large", "large", 500),
    Load("Fetch, 4 MB a reply (MB/s)", "fetch-large", "large", 490),
    Load("Produce, one 100-byte record a request, pipelined (/s)", "produce-small", "small", 1),
    Load("The same, one at a time, 99th percentile (µs)", "produce-latency", "small", 1, more_is_better=False),
    Load("Share consume and accept, 8 members (records/s)", "share-consume", "queue", 1_000_000),
)


def write_to_page_cache(scratch: Path) -> float:
    """Writes a file and removes it. A virtual machine may get a page from its host only at the first touch, which
    costs more than the write; the next writer finds these pages ready."""
    return load("page-cache-write", 0, str(scratch / "file"), 600)


def one_round(server: Server, name: str) -> Column:
    for topic in sorted({each.topic for each in LOADS}):
        server.run("create-topic", name + topic, 1)
    os.sync()  # or this broker would pay for writing out the last one's data
    write_to_page_cache(server.directory)
    return {each.row: server.run(each.name, name + each.topic, each.amount) for each in LOADS}


def start_ms(kind: str, directory: Path) -> float:
    with running(Server(kind, directory)) as started_in:
        return started_in


def ratios(columns: dict[str, Column]) -> Column:
    """Ours over the better of the other two."""
    ours, *others = columns.values()
    rates = {each.row for each in LOADS if each.more_is_better}
    return {row: ours[row] / (max if row in rates else min)(other[row] for other in others) for row in ours}


def measure_peers(scratch: Path) -> None:
    samples: dict[str, dict[str, list[float]]] = {kind: defaultdict(list) for kind in KINDS}
    for _ in range(ROUNDS):
        for kind in KINDS:
            samples[kind][START].append(start_ms(kind, scratch / kind))
    with ExitStack() as stack:
        servers = [Server(kind, scratch / kind) for kind in KINDS]
        for server in servers:
            stack.enter_context(running(server))
            samples[server.kind][MEMORY] = []
            for number in range(4 if server.kind == "kafka" else 1):
                one_round(server, f"warm{number}")
        for number in range(ROUNDS):
            for server in servers:
                for row, figure in one_round(server, f"r{number}").items():
                    samples[server.kind][row].append(figure)
        for server in servers:
            samples[server.kind][MEMORY].append(server.peak_memory_mb())
    columns = {kind: {row: statistics.median(figures) for row, figures in samples[kind].items()} for kind in KINDS}
    print_table("Load", columns | {"ours / the better": ratios(columns)})
    limits = {
        "Writing to the page cache (MB/s)": max(write_to_page_cache(scratch) for _ in range(ROUNDS)),
        "Loopback TCP (MB/s)": max(load("loopback", free_port(), "", 2000) for _ in range(ROUNDS)),
    }
    print_table("The machine", {"limit": limits})
