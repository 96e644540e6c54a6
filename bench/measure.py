"""Measures, and prints Markdown tables. Usage: measure.py [peers] [clients] [growth] [tester]"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from servers import BIN, KAFKA, Server, allow_many_files, free_port, load

Column = dict[str, float]
ROUNDS = int(os.environ.get("ROUNDS", 3))
PEERS = ("brokerlab", "kafka", "kfake")


def print_table(title: str, columns: dict[str, Column]) -> None:
    print(f"\n| {title} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for row in next(iter(columns.values())):
        figures = (column.get(row) for column in columns.values())
        cells = (
            "" if each is None else f"{each:,.{0 if each >= 100 else 1 if each >= 10 else 2}f}" for each in figures
        )
        print(f"| {row} | {' | '.join(cells)} |", flush=True)


@contextmanager
def running(server: Server) -> Iterator[float]:
    """Gives the time that it took to start, and removes its data afterwards."""
    started_in = server.start()
    try:
        yield started_in
    finally:
        server.stop()
        shutil.rmtree(server.directory)


def one_round(server: Server, name: str) -> Column:
    for topic in ("large", "small", "queue"):
        server.run("create-topic", name + topic, 1)
    return {
        "Produce, 500 KB batches, pipelined (MB/s)": server.run("produce-large", name + "large", 500),
        "Fetch, 4 MB a reply (MB/s)": server.run("fetch-large", name + "large", 490),
        "Produce, one 100-byte record a request, pipelined (/s)": server.run("produce-small", name + "small", 1),
        "The same, one at a time, 99th percentile (µs)": server.run("produce-latency", name + "small", 1),
        "Share consume and accept, 8 members (records/s)": server.run("share-consume", name + "queue", 300_000),
    }


def peers(scratch: Path) -> None:
    columns = {}
    for kind in PEERS:
        with running(server := Server(kind, scratch / kind)) as started_in:
            warm_up = 4 if kind == "kafka" else 1
            rounds = [one_round(server, f"r{number}") for number in range(warm_up + ROUNDS)][warm_up:]
            columns[kind] = {
                "Start to first Metadata reply (ms)": started_in,
                "Peak memory over all these loads (MB)": server.peak_memory_mb(),
                **{row: statistics.median(each[row] for each in rounds) for row in rounds[0]},
            }
    print_table("Load", columns)
    limits = {
        "Writing to the page cache (MB/s)": load("page-cache-write", 0, str(scratch / "file"), 500),
        "Loopback TCP (MB/s)": load("loopback", free_port(), "", 2000),
    }
    print_table("The machine", {"limit": limits})


def real_clients(server: Server) -> Column:
    records = 2_000_000

    def tool(name: str, *arguments: str) -> str:
        words = [KAFKA, "java", f"org.apache.kafka.tools.{name}", "--bootstrap-server", f"127.0.0.1:{server.port}"]
        return subprocess.check_output([*words, *arguments], text=True, stderr=subprocess.DEVNULL, timeout=300)

    def consumed_per_second(output: str) -> float:
        names, values = (line.split(", ") for line in output.strip().splitlines()[-2:])
        row = dict(zip(names, values, strict=False))
        if int(row["data.consumed.in.nMsg"]) < records:
            raise RuntimeError(f"not every record was consumed: {output}")
        return float(row.get("fetch.nMsg.sec", row["nMsg.sec"]))

    server.run("create-topic", "t", 1)
    earliest = ("--add-config", "share.auto.offset.reset=earliest")
    tool("ConfigCommand", "--alter", "--entity-type", "groups", "--entity-name", "q", *earliest)
    common = ("--topic", "t", "--num-records", str(records))
    column: Column = {}
    for name, arguments in (
        ("ProducerPerformance", ("--record-size", "100", "--throughput", "-1", "--command-property", "acks=1")),
        ("ConsumerPerformance", ()),
        ("ShareConsumerPerformance", ("--group", "q", "--timeout", "60000")),
    ):
        before = server.cpu_seconds()
        output = tool(name, *common, *arguments)
        is_producer = name == "ProducerPerformance"
        rate = float(output.splitlines()[-1].split(", ")[1].split()[0]) if is_producer else consumed_per_second(output)
        column |= {f"{name} (records/s)": rate, f"{name}, broker's CPU (s)": server.cpu_seconds() - before}
    return column


def clients(scratch: Path) -> None:
    columns = {}
    for kind in PEERS:
        with running(server := Server(kind, scratch / kind)):
            if kind == "kafka":
                one_round(server, "warm")
            columns[kind] = real_clients(server)
    print_table("Kafka's own tools", columns)


def restart_ms(server: Server) -> float:
    server.stop(clean=True)
    return server.start()


def growth_at(scratch: Path, scale: int) -> Column:
    column: Column = {}
    count = 1000 * scale
    with running(server := Server("brokerlab", scratch / "partitions", open_files=1024)):
        column["Partitions, under 1,024 open files: create, and write to each (s)"] = server.run(
            "create-topic", "t", count
        )
        column["Partitions: an idle incremental fetch (µs)"] = server.run("idle-fetch", "t", count)
        column["Partitions: peak memory (MB)"] = server.peak_memory_mb()
        column["Partitions: start after a clean stop (ms)"] = restart_ms(server)
    with running(server := Server("brokerlab", scratch / "connections", ("max.connections=10100",))):
        server.run("create-topic", "t", 1)
        column["Idle connections: a Produce beside them (µs)"] = server.run("idle-connections", "t", count)
        column["Idle connections: peak memory (MB)"] = server.peak_memory_mb()
    locks = ("group.share.partition.max.record.locks=20000", "group.share.max.partition.max.record.locks=20000")
    with running(server := Server("brokerlab", scratch / "locks", locks)):
        server.run("create-topic", "t", 1)
        column["Locked share records: acquire and accept one more (µs)"] = server.run("share-locked", "t", 1000 * scale)
    with running(server := Server("brokerlab", scratch / "log")):
        server.run("create-topic", "t", 1)
        column["GB of log: produce (MB/s)"] = server.run("produce-large", "t", 1000 * scale)
        column["GB of log: a Produce beside a stalled reader (µs)"] = server.run("stalled-reader", "t", 100 * scale)
        column["GB of log: peak memory, with that reader (MB)"] = server.peak_memory_mb()
        column["GB of log: start after a clean stop (ms)"] = restart_ms(server)
    return column


def growth(scratch: Path) -> None:
    allow_many_files()
    print_table("Growth", {"1,000, or 1 GB": growth_at(scratch, 1), "Ten times that": growth_at(scratch, 10)})


def save_to_verdict_ms(scratch: Path, place: list[str]) -> float:
    project = scratch / "starter"
    subprocess.run([BIN / "brokerlab", "init", "python", project], check=True, capture_output=True)
    times = []
    with subprocess.Popen(
        [BIN / "brokerlab", "watch", *place], cwd=project, stdout=subprocess.PIPE, text=True
    ) as watch:
        assert watch.stdout is not None
        saved_at = 0.0
        for line in watch.stdout:
            if not line.startswith("Waiting"):
                continue
            times.append((time.perf_counter() - saved_at) * 1000)
            if len(times) > 5:
                break
            time.sleep(0.1)
            saved_at = time.perf_counter()
            with (project / "app/main.py").open("a") as source:
                source.write("\n")
        watch.terminate()
    return statistics.median(times[1:])


def tester(scratch: Path) -> None:
    place = ["--port", str(free_port()), "--log-dir", str(scratch / "logs")]
    report = scratch / "report.json"

    def seconds_for(*arguments: str) -> float:
        started = time.perf_counter()
        broker = ["--command", str(BIN / "brokerlab-broker"), "--json", str(report)]
        subprocess.run([BIN / "brokerlab", "test", *place, *broker, *arguments], check=True, capture_output=True)
        return time.perf_counter() - started

    stages = json.loads(subprocess.check_output([BIN / "brokerlab", "list", "--json"]))
    column = {
        "The stages with CodeCrafters' slugs (s)": seconds_for(
            *(f"--stage={s['slug']}" for s in stages if s["codecrafters"])
        ),
        "The whole course, --jobs 2 (s)": seconds_for("--all", "--jobs", "2"),
        "The whole course, one at a time (s)": seconds_for("--all"),
        "The median stage, the broker's share included (ms)": 1000
        * statistics.median(stage["seconds"] for stage in json.loads(report.read_text())["stages"]),
        "Save to verdict in watch, Python starter (ms)": save_to_verdict_ms(scratch, place),
    }
    print_table("The tester", {"against the reference": column})


PARTS: dict[str, Callable[[Path], None]] = {"peers": peers, "clients": clients, "growth": growth, "tester": tester}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as directory:
            PARTS[part](Path(directory))
