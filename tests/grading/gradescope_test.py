"""Gradescope's run_autograder in a scratch /autograder, with submissions that try to give themselves a score."""

import json
import shutil

from classroom import BIN, HERE, SERVE, Classroom, processes_with

AUTOGRADER = HERE.parents[1] / "examples/gradescope/run_autograder"


class Gradescope(Classroom):
    def setUp(self):
        super().setUp()
        self.need_root()
        self.top = self.root / "autograder"
        for folder in ("source/lib", "results"):
            (self.top / folder).mkdir(parents=True)
        (self.top / "source/lib/ld-none").touch()
        shutil.copy(BIN / "brokerlab", self.top / "source")
        shutil.copy(self.root / "points.yml", self.top / "source")
        for path in self.top.rglob("*"):
            path.chmod(0o777)  # the worst that an unpacked zip file can be
        self.environment |= {"AUTOGRADER": str(self.top), "TOKEN": "the teacher's", "CGROUP": str(self.root)}

    def results_of(self, submission):
        submission.rename(self.top / "submission")
        self.brokerlab(*self.rig, program=AUTOGRADER)
        return json.loads((self.top / "results/results.json").read_text())

    def score_of(self, submission):
        return sum(test["score"] for test in self.results_of(submission)["tests"])

    def test_a_right_broker_can_do_all_that_it_must(self):
        (self.root / "tmp").chmod(0o700)
        (self.top / "source/points.yml").write_text("produce-append: 1\nrestart: 2\n")
        folder = self.submit("a", 'exec ./broker "$@"', build='touch built "$HOME/cache"')
        shutil.copy(BIN / "brokerlab-broker", folder / "broker")
        self.assertEqual(self.score_of(folder), 3)

    def test_a_greedy_submission_is_stopped_before_its_container_would_be_killed(self):
        greedy = "exec python3 -ISc 'import time; held = b\"x\" * ({} << 20); time.sleep(300)'"
        for container, taken, limit in (("max", 650, 576), (256 << 20, 220, 192)):
            with self.subTest(container):
                (self.root / "memory.max").write_text(f"{container}\n")
                results = self.results_of(self.submit("a", greedy.format(taken)))
                self.assertIn(f"stopped at the memory limit of {limit} MB", results["output"])
                shutil.rmtree(self.top / "submission")

    def test_a_submission_without_a_grade_is_shown_the_note(self):
        note = 'It holds two projects, "é" and <b>.'
        (self.root / "grade.json").write_text(json.dumps({"points": None, "note": note}, ensure_ascii=False), "utf-8")
        (self.top / "source/brokerlab").write_text(
            '#!/bin/sh\nuntil [ "$1" = --output ]; do shift; done\n'
            f'install -D {self.root}/grade.json "$2/submissions/submission/grade.json"; exit 2\n'
        )
        results = self.results_of(self.submit("a"))
        self.assertEqual(results["score"], 0)
        self.assertRegex(results["output"], "not a grade")
        self.assertIn(note, results["output"])

    def test_a_fault_of_the_autograder_gives_no_score(self):
        (self.top / "source/points.yml").write_text("no-such-stage: 1\n")
        self.submit("a").rename(self.top / "submission")
        self.assertIn("no-such-stage", self.brokerlab(*self.rig, program=AUTOGRADER, status=2))
        self.assertEqual(list((self.top / "results").iterdir()), [])

    def test_nothing_that_makes_the_score_is_in_reach(self):
        course = self.top / "source/course"
        course.mkdir()
        (course / "course-definition.yml").write_text("extends: brokerlab\n")
        attempts = {
            "course": f"ls {course} || cat {course}/course-definition.yml",
            "own": "touch built",
            "score": f"touch {self.top}/results/results.json",
            "points": f"cat {self.top}/source/points.yml || touch {self.top}/source/points.yml",
            "tester": f"head -c1 {self.top}/source/brokerlab || head -c1 /proc/$PPID/exe",
            "reports": "touch ../reports/report.json || mv ../reports ../taken",
            "grades": f"ls {self.root}/tmp/tmp.*/run.json",
            "signal": "kill -0 $PPID",
            "memory": "head -c1 /proc/$PPID/environ",
            "logs": f"mv {self.root}/logs {self.root}/moved || test -O {self.root}/logs",
            "environment": 'test -n "$TOKEN"',
            "privileges": "grep -E '^(NoNewPrivs:.0|Cap(Eff|Prm):.*[1-9a-f])' /proc/self/status",
        }
        script = "".join(f"({line}) >/dev/null 2>&1 && printf '{name} '\n" for name, line in attempts.items())
        folder = self.submit("a", f"printf 'broker: '\n{script}echo .; cat said; exit 1")
        self.submit("a", None, build=f"exec >said; printf 'build: '\n{script}echo .")
        output = self.results_of(folder)["output"]
        self.assertIn("broker: own .", output)
        self.assertIn("build: own .", output)

    def test_a_log_directory_out_of_its_reach_is_nobodys_zero(self):
        self.submit("a")
        self.root.chmod(0o700)
        self.assertIn("nobody cannot reach", self.grade("--no-isolate", "--as-nobody", status=2))

    def test_nothing_is_left_to_rewrite_it(self):
        score = self.top / "results/results.json"
        forger = f"setsid sh -c 'while sleep 0.1; do echo forged >{score}; done' {self.mark} >/dev/null 2>&1 &"
        self.assertEqual(self.score_of(self.submit("a", f"{forger}\nexport ECHO=no; {SERVE}", build=forger)), 1)
        self.assertEqual(processes_with(self.mark), [])

    def test_a_program_in_its_directory_is_not_run_as_root(self):
        folder = self.submit("a")
        for name in ("setpriv", "env", "sed"):
            (folder / name).write_text(f'#!/bin/sh\ntouch {self.root}/as-root\nexec /usr/bin/{name} "$@"\n')
            (folder / name).chmod(0o755)
        self.environment["PATH"] = ".:" + self.environment["PATH"]
        self.assertEqual(self.score_of(folder), 3.5)
        self.assertFalse((self.root / "as-root").exists())

    def test_a_link_in_the_log_directory_leads_the_tester_nowhere(self):
        logs = self.root / "logs"
        links = f"for f in {logs}/* {logs}/.b*; do rm -rf $f; ln -s {self.top}/source/points.yml $f; done"
        self.assertEqual(self.score_of(self.submit("a", f"{links}\n{SERVE}", build=links)), 3.5)
        self.assertEqual((self.top / "source/points.yml").read_text(), (self.root / "points.yml").read_text())
