"""What the roster's tests share. They merge a shard whose grades are written here, which runs no broker."""

import csv
import io
import json
import shutil

from classroom import Classroom


class RosterRoom(Classroom):
    def merge(self, roster, names, *more, status=0):
        """The submissions have 1.5, 2.5, … of 10 points, in the order given."""
        for folder in ("shard", "grades"):
            shutil.rmtree(self.root / folder, ignore_errors=True)
        for position, name in enumerate(names):
            self.store_grade(name, position + 1.5)
        (self.root / "shard/grades.csv").touch()
        run = {"format": 1, "kind": "graded", "seed": 5, "shard": "1/1", "points": {"bind-port": 10.0}}
        (self.root / "shard/run.json").write_text(json.dumps(run))
        (self.root / "roster.csv").write_bytes(roster if isinstance(roster, bytes) else roster.encode())
        return self.brokerlab("grade", "--merge", "shard", "--roster", "roster.csv", *more, status=status)

    def store_grade(self, name, points, note=""):
        stage = {"status": "failed" if points else "skipped", "points": points, "possible": 10.0}
        grade = {"format": 1, "name": name, "seed": 5, "points": points, "possible": 10.0, "note": note}
        folder = self.root / "shard/submissions" / name
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "grade.json").write_text(json.dumps(grade | {"stages": {"bind-port": stage}}))

    def gradebook(self, output="grades"):
        text = (self.root / output / "gradebook.csv").read_bytes().decode()
        self.assertEqual(text[0], "\ufeff", "without the mark, Excel garbles accents")
        return text[1:].replace("\r\n", "\n")

    def given(self, output="grades"):
        """Each student's points, in the roster's order."""
        return [row[-1] for row in csv.reader(io.StringIO(self.gradebook(output)))][1:]
