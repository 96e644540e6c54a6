"""Kafka's own performance tools against each broker, with the broker's processor time."""

import subprocess
from pathlib import Path

from peers import one_round
from servers import KAFKA, KINDS, Server, running
from tables import Column, print_table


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


def measure_clients(scratch: Path) -> None:
    columns = {}
    for kind in KINDS:
        with running(server := Server(kind, scratch / kind)):
            if kind == "kafka":
                one_round(server, "warm")
            columns[kind] = real_clients(server)
    print_table("Kafka's own tools", columns)
