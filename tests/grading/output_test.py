"""`grade` removes and overwrites only what it wrote itself."""

import os
import shutil

from classroom import HERE, SERVE, Classroom

WRONG = f"export ECHO=no; {SERVE}"


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class TeachersFiles(Classroom):
    def setUp(self):
        super().setUp()
        self.bob = self.submit("bob", WRONG)
        self.grade("--no-isolate")
        self.grades = self.root / "grades"
        self.reports = self.grades / "submissions/bob"

    def regrade(self):
        self.submit("bob")
        output = self.grade("--no-isolate")
        self.assertEqual(self.points(), {"bob": 3.5})
        return output

    def merge(self, output="merged", status=0):
        return self.brokerlab("grade", "--merge", "grades", "--output", output, status=status)

    def test_feedback_stays_where_it_is(self):
        (self.reports / "feedback.txt").write_text("Well done")
        self.merge()
        (self.root / "merged/submissions/bob/marks.txt").write_text("B+")
        self.assertNotIn("Moved", self.regrade() + self.merge())
        self.assertEqual(self.report("bob", "feedback.txt"), "Well done")
        merged = contents(self.root / "merged/submissions/bob")
        self.assertEqual((merged["feedback.txt"], merged["marks.txt"]), (b"Well done", b"B+"))
        self.assertEqual(self.points("merged"), {"bob": 3.5})

    def test_what_was_edited_is_moved_aside(self):
        self.merge()
        names = ("grades.csv", "index.html", "submissions/bob/report.html", "submissions/bob/grade.json")
        edited = {self.root / output / name: None for output in ("grades", "merged") for name in names}
        for path in edited:
            edited[path] = path.read_bytes().replace(b"bob", b"Bob") + b"\n"
            path.write_bytes(edited[path])
        output = self.regrade() + self.merge()
        for path, content in edited.items():
            self.assertIn(f"Moved {path} to {path}.saved", output)
            self.assertEqual(path.with_name(path.name + ".saved").read_bytes(), content)

    def test_a_report_that_is_no_longer_true_goes(self):
        self.merge()
        (self.bob / "big").write_bytes(bytes(5 << 20))
        self.grade("--no-isolate", "--disk-limit", "8")
        self.merge()
        self.assertEqual(list(self.root.glob("*/submissions/bob/report.*")), [])

    def test_a_submission_among_the_reports_is_refused(self):
        shutil.copytree(self.bob, self.reports, dirs_exist_ok=True)
        (self.root / "link").symlink_to(self.reports)
        (self.reports.parent / "linked").symlink_to(self.bob)
        before = contents(self.grades)
        for submission in (self.reports, "link", self.reports.parent, "grades/submissions/linked"):
            said = self.brokerlab("grade", submission, "--points", "points.yml", "--no-isolate", *self.rig, status=2)
            self.assertIn("where the reports go", said)
        self.assertEqual(contents(self.grades), before)

    def test_no_link_is_written_through(self):
        before = contents(self.bob)
        shutil.rmtree(self.reports)
        self.reports.symlink_to(self.bob)
        (self.grades / "grades.csv").unlink()
        (self.grades / "grades.csv").symlink_to(self.bob / "broker.py")
        self.assertEqual(self.grade("--no-isolate").count("Moved"), 2)
        self.assertEqual((contents(self.bob), self.points()), (before, {"bob": 1}))

    def test_an_output_inside_the_submission_is_no_part_of_it(self):
        before = contents(self.bob)
        self.grade("--no-isolate", "--output", self.bob / "marks")
        self.assertIn("graded before", self.grade("--no-isolate", "--output", self.bob / "marks"))
        self.assertLess(before.items(), contents(self.bob).items())

    def test_a_folder_of_others_files_is_refused_however_it_is_named(self):
        (self.root / "grades.csv").write_text("mine")
        for output in ("", "new/..", "class/../"):
            self.grade("--no-isolate", "--output", output, status=2)
            self.merge(output, status=2)
        self.assertEqual((self.root / "grades.csv").read_text(), "mine")

    def test_a_merge_leaves_its_shards_alone(self):
        before = contents(self.grades)
        self.merge()
        shutil.rmtree(self.root / "merged/submissions")
        (self.root / "merged/submissions").symlink_to(self.grades / "submissions")
        for output in ("grades", "grades/submissions/all", "merged"):
            self.merge(output, status=2)
        self.assertEqual(contents(self.grades), before)

    def test_the_log_directory_holds_no_grades(self):
        self.assertIn("overlaps", self.grade("--no-isolate", "--output", "logs/grades", status=2))


class EarlierOutput(Classroom):
    def setUp(self):
        super().setUp()
        shutil.copytree(HERE / "samples/grades-1", self.root, dirs_exist_ok=True)

    def grade_shard(self, index):
        return self.grade("--no-isolate", "--shard", f"{index}/2", "--output", f"shard-{index}")

    def test_it_resumes_and_merges(self):
        self.rig = ["--log-dir", "/tmp/course-2026/logs"]  # as it was graded; nothing is started
        self.environment["PATH"] = "/usr/bin:/bin"
        for index in (1, 2):
            self.assertIn("graded before", self.grade_shard(index))
        self.brokerlab("grade", "--merge", "shard-1", "shard-2")
        self.assertEqual(self.points(), {"ada": 3.5, "bob": 1})
        self.assertEqual(list(self.root.rglob("grades.csv.saved")), [])

    def test_a_zero_is_graded_again_since_a_missing_compiler_gave_one_too(self):
        self.need_sandbox()
        self.submit("cyd", run=None)
        self.grade()
        file = self.root / "grades/submissions/cyd/grade.json"
        file.write_text(file.read_text().replace('"remarks": "",', ""))  # as the first release wrote it
        self.assertRegex(self.grade(), r"(?m)cyd: 0 of(?!.*graded before)")
        self.assertRegex(self.grade(), "cyd: 0 of.*graded before")

    def test_a_regrade_loses_no_edit(self):
        for name in ("grades.csv", "submissions/bob/output.txt"):
            (self.root / "shard-2" / name).write_text(name)
        self.submit("bob")
        self.grade_shard(2)
        self.assertEqual(self.points("shard-2"), {"bob": 3.5})
        for name in ("grades.csv", "submissions/bob/output.txt"):
            self.assertEqual((self.root / "shard-2" / f"{name}.saved").read_text(), name)


class StaleBuild(Classroom):
    def test_a_program_that_is_older_than_its_source_is_built_again(self):
        folder = self.submit("a", build="for n in $(seq 9); do [ $n.c -nt $n.o ] || exit; done")
        for number in range(1, 10):
            for name, time in ((f"{number}.c", 2e9), (f"{number}.o", 1e9)):
                (folder / name).touch()
                os.utime(folder / name, (time, time))
        self.grade("--no-isolate")
        self.assertEqual(self.points(), {"a": 3.5})
