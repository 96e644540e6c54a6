"""Starts and stops the brokers that are measured, and reads what they use. Linux only."""

import os
import resource
import shutil
import socket
import struct
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BIN = Path(os.environ.get("BROKERLAB_BIN", ROOT / "build/bin"))
KAFKA = str(ROOT / "scripts/kafka")
KINDS = ("brokerlab", "kafka", "kfake")
METADATA_REQUEST = struct.pack(">ihhihi", 14, 3, 1, 1, -1, 0)  # version 1, for no topics


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def load(name: str, port: int, topic: str, amount: int) -> float:
    return float(subprocess.check_output([BIN / "bench-load", name, str(port), topic, str(amount)], timeout=600))


def cpu_seconds_of(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Server:
    """`kind` is brokerlab, kafka or kfake. The directory outlives a stop, so that a restart can be measured."""

    def __init__(
        self, kind: str, directory: Path, settings: tuple[str, ...] = (), open_files: int = 0, programs: Path = BIN
    ) -> None:
        self.kind, self.directory, self.open_files, self.programs = kind, directory, open_files, programs
        self.port = free_port()
        with socket.create_server(("127.0.0.1", self.port)):  # so that it is not drawn again
            controller = free_port()
        self.properties = directory / "server.properties"
        directory.mkdir()
        lines = [
            "process.roles=broker,controller",
            "node.id=1",
            "controller.listener.names=CONTROLLER",
            f"listeners=PLAINTEXT://127.0.0.1:{self.port},CONTROLLER://127.0.0.1:{controller}",
            f"controller.quorum.voters=1@127.0.0.1:{controller}",
            f"log.dirs={directory}/data",
            "group.initial.rebalance.delay.ms=0",
            "group.share.assignment.interval.ms=0",
            "share.coordinator.state.topic.min.isr=1",
        ]
        for topic in ("offsets.topic", "share.coordinator.state.topic"):
            lines += [f"{topic}.num.partitions=1", f"{topic}.replication.factor=1"]
        self.properties.write_text("\n".join([*lines, *settings]))
        if kind == "kafka":
            arguments = ["format", "--config", str(self.properties), "--cluster-id", "YnJva2VybGFiLWNsdXN0ZQ"]
            tool = [KAFKA, "java", "kafka.tools.StorageTool"]
            done = subprocess.run(tool + arguments, capture_output=True, text=True)
            if done.returncode != 0:
                raise RuntimeError(f"Kafka did not format {directory}: {done.stdout}{done.stderr}")

    def command(self) -> list[str]:
        if self.kind == "kafka":  # with the optimising compiler and Kafka's own collector
            return ["env", "KAFKA_JVM_OPTIONS=-Xms1g -Xmx1g -XX:+UseG1GC", KAFKA, "server", str(self.properties)]
        if self.kind == "kfake":
            return [os.environ["KFAKE"], str(self.port), f"{self.directory}/data"]
        return [str(self.programs / "brokerlab-broker"), str(self.properties)]

    def start(self) -> float:
        """Gives the milliseconds to the first Metadata reply."""
        limit = ["prlimit", f"--nofile={self.open_files}"] if self.open_files else []
        with (self.directory / "output").open("a") as output:
            started = time.perf_counter()
            self.process = subprocess.Popen(limit + self.command(), stdout=output, stderr=output)
        while self.process.poll() is None and (elapsed := time.perf_counter() - started) < 120:
            try:
                with socket.create_connection(("127.0.0.1", self.port), timeout=120) as client:
                    client.sendall(METADATA_REQUEST)
                    if client.recv(4):
                        return (time.perf_counter() - started) * 1000
            except OSError:
                time.sleep(max(0.0002, elapsed / 100))
        self.process.kill()
        raise RuntimeError(f"{self.kind} did not start: {(self.directory / 'output').read_text()[-2000:]}")

    def stop(self, clean: bool = False) -> None:
        if clean:
            self.process.terminate()
        else:
            self.process.kill()
        self.process.wait()

    def run(self, name: str, topic: str, amount: int) -> float:
        return load(name, self.port, topic, amount)

    def peak_memory_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1000

    def cpu_seconds(self) -> float:
        return cpu_seconds_of(self.process.pid)


@contextmanager
def running(server: Server) -> Iterator[float]:
    """Gives the time that it took to start, and removes its data afterwards."""
    started_in = server.start()
    try:
        yield started_in
    finally:
        server.stop()
        shutil.rmtree(server.directory)


def allow_many_files() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
