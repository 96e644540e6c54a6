"""The release's static programs beside those built from source."""

import json
import os
import subprocess
import tarfile
from pathlib import Path

from feedback import timed, waits_on_purpose
from peers import MEMORY, START, one_round
from servers import BIN, ROOT, Server, free_port, running
from strain import LARGE_GROUPS
from tables import Column
from turns import compare

ROUNDS = int(os.environ.get("ROUNDS", 20))


def one_turn(programs: Path, scratch: Path, stages: list[str]) -> Column:
    with running(server := Server("brokerlab", scratch / "server", LARGE_GROUPS, programs=programs)) as started_in:
        column = {START: started_in} | one_round(server, "t")
        column[MEMORY] = server.peak_memory_mb()
        server.run("create-topic", "wide", 1000)
        column["A member of 3,000 joins, settles and leaves (µs)"] = server.run("consumer-group", "wide", 3000)
    place = ["--port", str(free_port()), "--log-dir", str(scratch / "logs")]
    seconds, _ = timed(programs / "brokerlab", "test", *place, "--command", programs / "brokerlab-broker", *stages)
    return column | {f"The {len(stages)} stages that never wait (s)": seconds}


def measure_release(scratch: Path) -> None:
    release = Path(os.environ.get("BROKERLAB_RELEASE", scratch / "release"))
    if "BROKERLAB_RELEASE" not in os.environ:
        subprocess.run([ROOT / "scripts/release", release, "Linux-x86_64"], check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(release / "brokerlab-Linux-x86_64.tar.gz") as archive:
        archive.extractall(scratch / "unpacked")
    builds = {"source": BIN, "release": next(scratch.glob("unpacked/*/bin"))}
    slugs = [stage["slug"] for stage in json.loads(subprocess.check_output([BIN / "brokerlab", "list", "--json"]))]
    stages = [f"--stage={slug}" for slug in slugs if not waits_on_purpose(slug)]

    compare("Load", builds, lambda programs: one_turn(programs, scratch, stages), ROUNDS)
