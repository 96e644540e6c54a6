"""How long a learner or a teacher waits: for the tester, for `watch`, for `grade`, and for the first build."""

import json
import os
import re
import shutil
import statistics
import subprocess
import time
from pathlib import Path

from servers import BIN, ROOT, cpu_seconds_of, free_port
from tables import Column, print_table


def save_to_verdict_ms(scratch: Path, place: list[str], programs: Path) -> float:
    project = scratch / "starter"
    subprocess.run([programs / "brokerlab", "init", "python", project], check=True, capture_output=True)
    times = []
    with subprocess.Popen(
        [programs / "brokerlab", "watch", *place],
        cwd=project,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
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


def timed(*command: str | Path) -> tuple[float, float]:
    """The seconds that it took, and the processor's seconds that it used without its children."""
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)  # which leaves it in /proc
        figures = time.perf_counter() - started, cpu_seconds_of(process.pid)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return figures


def waits_on_purpose(slug: str) -> bool:
    """Whether the stage has a step that pauses, listens for a while or is timed."""
    cases = (ROOT / "stages" / slug / "cases.yml").read_text()
    return re.search(r"\b(pause_ms|pieces|listen_ms|timed_ms):", cases) is not None


def tester_figures(scratch: Path, programs: Path = BIN) -> Column:
    place = ["--port", str(free_port()), "--log-dir", str(scratch / "logs")]
    test = [str(programs / "brokerlab"), "test", *place, "--command", str(programs / "brokerlab-broker")]
    stages = json.loads(subprocess.check_output([programs / "brokerlab", "list", "--json"]))
    bracketed = [f"--stage={stage['slug']}" for stage in stages if stage["codecrafters"]]
    prompt = [f"--stage={stage['slug']}" for stage in stages if not waits_on_purpose(stage["slug"])]
    prompt_cpu = statistics.median(timed(*test, *prompt)[1] for _ in range(5))
    whole_course, own_cpu = timed(*test, "--all")
    return {
        "The stages with CodeCrafters' slugs (s)": timed(*test, *bracketed)[0],
        "The whole course, --jobs 2 (s)": timed(*test, "--all", "--jobs", "2")[0],
        "The whole course, one at a time (s)": whole_course,
        f"Its own processor time a stage, over the {len(prompt)} that never wait (ms)": 1000 * prompt_cpu / len(prompt),
        "The same, over the whole course (ms)": 1000 * own_cpu / len(stages),
        "Save to verdict in watch, Python starter (ms)": save_to_verdict_ms(scratch, place, programs),
    }


def measure_tester(scratch: Path) -> None:
    print_table("The tester", {"against the reference": tester_figures(scratch)})


def grade_class(scratch: Path, size: int, programs: Path = BIN) -> Column:
    """Every submission is the Python broker of the tests, graded on the first extension.

    Programs that lie in a checkout grade that checkout's copy, since an earlier tester may not launch a later one.
    """
    copies = (folder / "tests/python_broker" for folder in (*programs.parents, ROOT))
    python_broker = next(copy for copy in copies if copy.is_dir())
    folders = [scratch / f"student-{number}" for number in range(size)]
    for folder in folders:
        shutil.copytree(python_broker, folder, dirs_exist_ok=True)
    (points := scratch / "points.yml").write_text("base: 1\n")
    output = scratch / f"grades-{size}"
    options = ["--points", str(points), "--jobs", "2", "--output", str(output)]
    started, peak_kb = time.perf_counter(), 0
    with subprocess.Popen([programs / "brokerlab", "grade", *folders, *options], stdout=subprocess.DEVNULL) as grade:
        while grade.poll() is None:
            peak = Path(f"/proc/{grade.pid}/status").read_text().partition("VmHWM:")[2].split()
            peak_kb = int(peak[0]) if peak else peak_kb
            time.sleep(0.02)
    seconds = time.perf_counter() - started
    grades = [json.loads(file.read_text()) for file in output.glob("submissions/*/grade.json")]
    if len(grades) != size or any(each["points"] != each["possible"] for each in grades):
        raise RuntimeError(f"not all of {size} right submissions got full points")
    return {"Time, isolated, --jobs 2 (s)": seconds, "Peak memory of grade (MB)": peak_kb / 1000}


def measure_grading(scratch: Path) -> None:
    print_table("Grading", {f"{size} submissions": grade_class(scratch, size) for size in (10, 100)})


def first_build(clone: Path, revision: str) -> Column:
    """Leaves the programs in the clone's build/bin."""
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
    commit = subprocess.check_output(["git", "-C", ROOT, "rev-parse", revision], text=True).strip()
    subprocess.run(["git", "-C", clone, "checkout", "--quiet", commit], check=True)
    before = sum(os.times()[2:4])
    seconds, _ = timed("env", "CCACHE_DISABLE=1", clone / "scripts/run", "--version")
    return {"scripts/run, packages installed (s)": seconds, "Its processor time (s)": sum(os.times()[2:4]) - before}


def measure_build(scratch: Path) -> None:
    print_table("The first build", {"of the last commit": first_build(scratch / "clone", "HEAD")})
