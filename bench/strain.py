"""Our broker with very many segments, members and stalled clients. What is linear costs the same in both columns."""

from pathlib import Path

from servers import BIN, Server, allow_many_files, running
from tables import Column, print_table

LARGE_GROUPS = (
    "group.consumer.max.size=30000",
    "group.share.max.size=1000",
    "max.connections=10100",
    *(f"group.{kind}.{bound}session.timeout.ms=600000" for kind in ("consumer", "share") for bound in ("", "max.")),
)


def segments_at(scratch: Path, count: int, programs: Path) -> Column:
    column: Column = {}
    with running(server := Server("brokerlab", scratch / "segments", programs=programs)):
        server.run("create-topic", "t", 1)
        column["3,500 segments: roll one (µs)"] = server.run("roll-segments", "t", count)
        server.stop(clean=True)
        column["Segments: start after a clean stop, for each (µs)"] = server.start() * 1000 / count
        column["Segments: delete the oldest, in a request (µs)"] = server.run("drop-segments", "t", count // 2)
        server.stop()
        with server.properties.open("a") as settings:
            settings.write("\nlog.initial.task.delay.ms=0\nlog.retention.check.interval.ms=5")
        column["Segments: start after a kill, for each (µs)"] = server.start() * 1000 / (count // 2)
        column["Segments: retention, for each (µs)"] = server.run("expire-segments", "t", count // 2)
    return column


def groups_at(scratch: Path, scale: int, programs: Path) -> Column:
    loads = {
        "3,000 members of a consumer group, on 1,000 partitions": ("consumer-group", 3000, 1000),
        "The same, where nine in ten subscribe to another topic": ("mixed-consumer-group", 3000, 1000),
        "1,000 members of a classic group": ("classic-group", 1000, 1),
        "100 members of a share group, on 100 partitions": ("share-group", 100, 100),
    }
    column: Column = {}
    for title, (load, members, partitions) in loads.items():
        with running(server := Server("brokerlab", scratch / load, LARGE_GROUPS, programs=programs)):
            server.run("create-topic", "t", partitions * scale)
            column[f"{title}: join, settle and leave, for each (µs)"] = server.run(load, "t", members * scale)
    return column


def stalled_at(scratch: Path, count: int, programs: Path) -> Column:
    with running(server := Server("brokerlab", scratch / "stalled", programs=programs)):
        server.run("create-topic", "t", 10_000)
        return {
            "10 stalled fetchers of 10,000 partitions: one that reads (MB/s)": server.run(
                "stalled-fetchers", "t", count
            ),
            "Stalled fetchers: peak memory (MB)": server.peak_memory_mb(),
        }


def strain_at(scratch: Path, scale: int, programs: Path = BIN) -> Column:
    return (
        segments_at(scratch, 3500 * scale, programs)
        | groups_at(scratch, scale, programs)
        | stalled_at(scratch, 10 * scale, programs)
    )


def measure_strain(scratch: Path) -> None:
    allow_many_files()
    print_table("Strain", {"At that size": strain_at(scratch, 1), "Ten times that": strain_at(scratch, 10)})
