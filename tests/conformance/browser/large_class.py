"""Writes a finished shard of 200 students on every stage, and their roster. Usage: FOLDER REPORT < stages.json

Student n passes the first n % (stages + 1) stages.
Student 10 has the report that is given, and the others have empty ones.
"""

import json
import os
import sys
from pathlib import Path

FIRST = ["Ada", "José", "Zoë", "Oluwaseun", "Nguyễn Thị", "Maximilian Alexander", "Bo", "Émile", "Priya", "小明"]
LAST = (
    "Abe Berg Costa Díaz Eze Fox Gupta Haddad Ito Jones Kim Łoś Müller Ng O'Neil Park Qureshi Rossi Sato Wolfeschlegel"
)


def grade_of(number, name, slugs):
    passed = number % (len(slugs) + 1)
    stages = {slug: {"status": "passed", "points": 1.0, "possible": 1.0} for slug in slugs}
    for position, slug in enumerate(slugs[passed:]):
        stages[slug] |= {"status": "failed", "points": 0.5 if position == 0 else 0.0}
    points, note = sum(stage["points"] for stage in stages.values()), ""
    if number == 3:
        points, note = None, "It holds two projects, broker/ and broker-old/."
        stages = {slug: {"status": "skipped", "points": None, "possible": 1.0} for slug in slugs}
    source = {"source": {"commit": "0123456789abcdef" * 2, "fetched": "2026-03-01T10:00:00Z"}} if number == 5 else {}
    grade = {"format": 1, "name": name, "seed": 5, "points": points, "possible": len(slugs), "note": note}
    return grade | source | {"stages": stages}


def main(shard, report):
    slugs = [stage["slug"] for stage in json.load(sys.stdin)]
    students = [f"{first} {last}" for last in LAST.split() for first in FIRST]
    # The last two hand in nothing, and the first hands in twice.
    names = [f"{student}_{9000 + n}_assignsubmission_file" for n, student in enumerate(students[:-2])] + ["s0000"]
    for number, name in enumerate(names):
        folder = shard / "submissions" / name
        folder.mkdir(parents=True)
        (folder / "grade.json").write_text(json.dumps(grade_of(number, name, slugs)))
        if number == 10:
            os.link(report, folder / "report.html")
        else:
            (folder / "report.html").touch()
    run = {"format": 1, "kind": "graded", "seed": 5, "shard": "1/1", "points": dict.fromkeys(slugs, 1.0)}
    (shard / "run.json").write_text(json.dumps(run))
    (shard / "grades.csv").touch()
    roster = "".join(f"{student},s{n:04}\n" for n, student in enumerate(students))
    (shard / "roster.csv").write_text("name,id\n" + roster, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
