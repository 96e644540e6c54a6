"""Our broker at a usual size and at ten times it."""

from functools import partial
from pathlib import Path

from servers import BIN, Server, allow_many_files, running
from tables import Column, print_table


def restart_ms(server: Server) -> float:
    server.stop(clean=True)
    return server.start()


def growth_at(scratch: Path, scale: int, programs: Path = BIN) -> Column:
    broker = partial(Server, "brokerlab", programs=programs)
    column: Column = {}
    count = 1000 * scale
    with running(server := broker(scratch / "partitions", open_files=1024)):
        column["Partitions, under 1,024 open files: create, and write to each (s)"] = server.run(
            "create-topic", "t", count
        )
        column["Partitions: an idle incremental fetch (µs)"] = server.run("idle-fetch", "t", count)
        column["Partitions: peak memory (MB)"] = server.peak_memory_mb()
        column["Partitions: start after a clean stop (ms)"] = restart_ms(server)
    with running(server := broker(scratch / "connections", ("max.connections=10100",))):
        server.run("create-topic", "t", 1)
        column["Idle connections: a Produce beside them (µs)"] = server.run("idle-connections", "t", count)
        column["Idle connections: peak memory (MB)"] = server.peak_memory_mb()
    locks = ("group.share.partition.max.record.locks=20000", "group.share.max.partition.max.record.locks=20000")
    with running(server := broker(scratch / "locks", locks)):
        server.run("create-topic", "t", 1)
        column["Locked share records: acquire and accept one more (µs)"] = server.run("share-locked", "t", 1000 * scale)
    with running(server := broker(scratch / "log")):
        server.run("create-topic", "t", 1)
        column["GB of log: produce (MB/s)"] = server.run("produce-large", "t", 1000 * scale)
        column["GB of log: a Produce beside a stalled reader (µs)"] = server.run("stalled-reader", "t", 100 * scale)
        column["GB of log: peak memory, with that reader (MB)"] = server.peak_memory_mb()
        column["GB of log: start after a clean stop (ms)"] = restart_ms(server)
    return column


def measure_growth(scratch: Path) -> None:
    allow_many_files()
    print_table("Growth", {"1,000, or 1 GB": growth_at(scratch, 1), "Ten times that": growth_at(scratch, 10)})
