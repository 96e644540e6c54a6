"""Every row of the benchmark, for this checkout beside an earlier commit.

EARLIER names the commit, which is then built, or the folder of its programs. ONLY="loads growth" chooses tables.
"""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from clients import real_clients
from feedback import first_build, grade_class, tester_figures
from growth import growth_at
from peers import MEMORY, START, one_round
from servers import BIN, Server, allow_many_files, running
from strain import strain_at
from tables import Column, print_table
from turns import compare

ROUNDS = int(os.environ.get("ROUNDS", 5))


def loads(scratch: Path, programs: Path) -> Column:
    with running(server := Server("brokerlab", scratch / "server", programs=programs)) as started_in:
        return {START: started_in} | one_round(server, "t") | {MEMORY: server.peak_memory_mb()}


def clients(scratch: Path, programs: Path) -> Column:
    with running(server := Server("brokerlab", scratch / "server", programs=programs)):
        return real_clients(server)


TABLES: dict[str, Callable[[Path, Path], Column]] = {
    "loads": loads,
    "clients": clients,
    "growth": lambda scratch, programs: growth_at(scratch, 1, programs),
    "growth-tenfold": lambda scratch, programs: growth_at(scratch, 10, programs),
    "strain": lambda scratch, programs: strain_at(scratch, 1, programs),
    "strain-tenfold": lambda scratch, programs: strain_at(scratch, 10, programs),
    "tester": tester_figures,
    "grading": lambda scratch, programs: grade_class(scratch, 10, programs),
    "grading-tenfold": lambda scratch, programs: grade_class(scratch, 100, programs),
}


def measure_earlier(scratch: Path) -> None:
    allow_many_files()
    earlier = os.environ.get("EARLIER", "HEAD~")
    programs = Path(earlier)
    if not programs.is_dir():
        builds = {"earlier": first_build(scratch / "earlier", earlier), "now": first_build(scratch / "now", "HEAD")}
        print_table("The first build", builds)
        programs = scratch / "earlier/build/bin"
    for title in os.environ.get("ONLY", " ".join(TABLES)).split():

        def turn(programs: Path, title: str = title) -> Column:
            with tempfile.TemporaryDirectory(dir=scratch) as directory:
                return TABLES[title](Path(directory), programs)

        compare(title, {"earlier": programs.resolve(), "now": BIN}, turn, ROUNDS)
