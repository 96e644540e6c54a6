"""Runs fuzz targets one after another, and reports their speed and coverage. scripts/fuzz builds them and calls this.

Time is the processor time that a target's process got, so that a busy machine changes no figure.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path("build-fuzz")

# The source files that each target is aimed at. Its coverage is counted in these alone.
AIMS = {
    "reply": r"tester/inspect/(labels|field_reader|(batch|embedded|message|message_set)_labels)\.",
    "verdict": r"tester/(judge|diagnose)/",
    "request": r"reference_broker/(api|controller|coordinator|fetch|group|replica|share|log/(producers|validation))/",
    "recovery": r"reference_broker/(log/(recovery|index)|metadata/log|node/start_checks)/",
    "capture": r"tester/(capture/(capture_file|packet|reassembler)"
    r"|inspect/(captured_connection|inspect_capture|partial_frame|recognition|traffic))\.",
}


def command(target: str, *options: str) -> list[str]:
    # A search for leaks reads the whole heap, so it is made once, when the process exits, and not between inputs.
    common = ["-max_len=8192", "-timeout=60", "-detect_leaks=0", "-reload=0"]
    # Quick inputs are changed more often than slow ones. libFuzzer looks up each feature of an input in a plain list of
    # the rare ones, which would cost more than the input does unless that list is kept short.
    common += ["-entropic_scale_per_exec_time=1", "-entropic_feature_frequency_threshold=1"]
    return [f"{BUILD}/bin/fuzz", *common, f"-artifact_prefix={BUILD}/{target}-", *options, f"{BUILD}/corpus/{target}"]


def processor_seconds(pid: int) -> float:
    """Its user and system time. A process that has ended keeps them until it is waited for."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def report_failure(target: str, when: str, log: Path) -> None:
    findings = re.findall(r"^SUMMARY.*|Test unit written.*", log.read_text(errors="replace"), re.MULTILINE)
    print(f"{target}: failed {when}, see {log}", *findings, sep="\n  ", flush=True)


def fuzz(target: str, seconds: float) -> bool:
    # libFuzzer's own limit is by the wall clock. It also stops once this file holds something.
    stop, log = BUILD / f"{target}.stop", BUILD / f"{target}.log"
    stop.write_text("")
    used = 0.0
    with log.open("w") as output, subprocess.Popen(command(target, f"-stop_file={stop}"), stderr=output) as fuzzer:
        while fuzzer.poll() is None:
            time.sleep(0.5)
            used = processor_seconds(fuzzer.pid)
            if used >= seconds:
                stop.write_text("stop")
    done = re.search(r"^Done (\d+) runs", log.read_text(errors="replace"), re.MULTILINE)
    if fuzzer.returncode != 0 or not done:
        report_failure(target, f"after {used:.0f} s of processor time", log)
        return False
    print(f"{target}: {int(done[1]):,} inputs in {used:.0f} s of processor time", flush=True)
    return True


def measure_coverage(target: str) -> bool:
    """Runs the corpus once. libFuzzer then prints each compiled function, with its edges reached and its source."""
    log = BUILD / f"{target}.coverage"
    with log.open("w") as output:
        if subprocess.run(command(target, "-runs=0", "-print_coverage=1"), stderr=output, check=False).returncode != 0:
            report_failure(target, "on its corpus", log)
            return False
    text = log.read_text(errors="replace")
    aim = re.compile(f"{re.escape(str(ROOT))}/{AIMS[target]}")
    counts: Counter[str] = Counter()
    for reached, source in re.findall(r"^(?:UN)?COVERED_FUNC: hits: \d+ edges: (\d+)/\d+ .* (\S+)$", text, re.M):
        counts["edges"] += int(reached)
        if aim.match(os.path.normpath(source)):
            counts.update(functions=1, entered=int(reached != "0"))
    print(
        f"{target}: the corpus reaches {counts['edges']:,} edges, and {counts['entered']:,} of the "
        f"{counts['functions']:,} functions that it is aimed at ({counts['entered'] / counts['functions']:.0%})",
        flush=True,
    )
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/fuzz")
    parser.add_argument("--coverage", action="store_true", help="do not fuzz, but say what each corpus reaches")
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"of {', '.join(AIMS)}; all if none is named")
    arguments = parser.parse_args()
    if unknown := [target for target in arguments.targets if target not in AIMS]:
        parser.error(f"there is no target {unknown[0]}. The targets are {', '.join(AIMS)}")
    seconds = os.environ.get("SECONDS_EACH", "600")
    if not seconds.isdecimal():
        parser.error(f"SECONDS_EACH must be a whole number, not {seconds!r}")
    os.chdir(ROOT)
    passed = []
    for target in arguments.targets or AIMS:
        os.environ["FUZZ_TARGET"] = target
        passed.append(measure_coverage(target) if arguments.coverage else fuzz(target, int(seconds)))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
