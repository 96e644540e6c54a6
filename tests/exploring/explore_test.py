"""What `explore` finds, what it leaves behind, and what it refuses."""

import json
import re
import shlex
import signal
import subprocess
import sys
import xml.etree.ElementTree as ElementTree

import explorer
from explorer import BIN, REFERENCE

sys.path.append(str(explorer.TESTS / "recording"))
import teacher  # noqa: E402

# Under acks 0, only the last partition of a request decides whether the connection is closed.
LAST_ENTRY_DECIDES = (
    "apis/produce.py",
    'if any(result["error_code"] for topic in topics for result in topic["partitions"]):',
    'if topics[-1]["partitions"][-1]["error_code"]:',
)
START_IS_BASE_OFFSET = (
    "apis/produce.py",
    '"log_start_offset": partition.log.start_offset,',
    '"log_start_offset": stored.base_offset if stored.base_offset > 9 else 0,',
)
ONLY_RECORDS = ["--through", "produce-acks", "--case", "walk-records", "--seed", "1", "--reply-timeout", "2"]


def steps_in(walk):
    return len(re.findall(r"(?m)^ {6}- ", walk.read_text().split("  steps:\n")[1]))


class Finding(explorer.Explorer):
    def test_a_failed_walk_is_shrunk_saved_and_reported_and_fails_again(self):
        wrong = self.python_broker(LAST_ENTRY_DECIDES)
        reports = ["--json", "report.json", "--junit", "report.xml", "--html", "report.html"]
        output = self.explore(*wrong, *ONLY_RECORDS, *reports, "--seconds", 200, status=1)
        self.assert_says(output, "✗ walks › walk-records", "is shrunk from one of", "Kafka closes the connection")

        (saved,) = (self.home / "failed-walks").iterdir()
        self.assertEqual(steps_in(saved), 1)
        self.assertEqual(saved.read_text().count("$batch."), 2)
        failed = self.cases_of("report.json")["walk-records"]
        self.assertEqual((failed["status"], failed["file"]), ("failed", f"failed-walks/{saved.name}"))
        self.assertEqual(len(ElementTree.parse(self.home / "report.xml").findall(".//failure")), 1)
        self.assertIn(saved.name, (self.home / "report.html").read_text())

        again = shlex.split(re.search(r"again: brokerlab (.*)", output)[1])
        replayed = subprocess.run([BIN / "brokerlab", *again], cwd=self.home, capture_output=True, text=True)
        self.assertEqual(replayed.returncode, 1, replayed.stderr)
        self.assertIn("Kafka closes the connection", replayed.stdout)
        self.assert_says(self.explore(*self.python_broker(), "--replay", saved), "✓ walks")

    def test_a_walk_that_cannot_be_saved_is_still_shown_with_a_way_to_repeat_it(self):
        (self.home / "taken").touch()
        wrong = self.python_broker(START_IS_BASE_OFFSET)
        output = self.explore(*wrong, *ONLY_RECORDS, "--save-to", "taken/walks", "--seconds", 200, status=1)
        self.assert_says(output, "LogStartOffset", "It was not saved", "--case walk-records --steps 150 --seed")

    def test_a_broker_that_does_not_start_ends_the_run_even_with_keep_going(self):
        output = self.explore("--command", "echo no luck; false", "--keep-going", "--seconds", 200, status=1)
        self.assert_says(output, "no luck", "1 failed")
        self.assertFalse((self.home / "failed-walks").exists())


class Passing(explorer.Explorer):
    def printed(self, *selectors):
        (self.home / "walks.yml").write_text(self.explore("--print", "--seed", 5, *selectors))
        return ["--replay", "walks.yml", "--seed", 5, *selectors]

    def test_the_python_broker_passes_a_walk_of_each_kind(self):
        self.explore(*self.python_broker(), *self.printed("--all"))

    def test_a_broker_passes_the_walks_of_the_stages_that_it_has(self):
        for stage in ("describe-topics", "produce-append", "fetch-offsets", "create-topics", "second-member"):
            with self.subTest(stage):
                self.explore("--command", f"brokerlab-broker --stage {stage}", *self.printed("--through", stage))

    def test_it_fails_the_walks_of_later_stages(self):
        replay = self.printed("--through", "fetch-limits", "--case", "walk-records")
        self.explore("--command", "brokerlab-broker --stage fetch-offsets", *replay, status=1)

    def test_a_passed_run_counts_its_walks_and_saves_nothing(self):
        output = self.explore(*REFERENCE, "--through", "describe-topics", "--seconds", 1, "--json", "report.json")
        self.assertRegex(output, r"✓ walk-topics +\d+ walks?, \d+ requests")
        self.assertEqual(list(self.cases_of("report.json")), ["walk-topics"])
        self.assertFalse((self.home / "failed-walks").exists())


class Choosing(explorer.Explorer):
    def test_a_workspace_is_explored_in_the_stages_that_it_has_passed(self):
        (self.home / "your_program.sh").touch()
        progress = self.home / ".brokerlab/progress.json"
        progress.parent.mkdir()
        progress.write_text(json.dumps({"format": 1, "seed": 3, "last_passed": "", "passed": ["produce-append"]}))
        before = progress.read_bytes()
        sent = set(re.findall(r"send: (\w+)", self.explore("--print")))
        self.assertEqual(sent, {"DescribeTopicPartitions", "Produce"})
        self.assertEqual(progress.read_bytes(), before)

    def test_the_storms_of_a_stage_are_played_once_what_it_requires_is_taught(self):
        names = self.explore(*REFERENCE, "--through", "fetch-long-poll", "--case", "none", status=2)
        stages = json.loads(subprocess.check_output([BIN / "brokerlab", "list", "--json"]))
        cases = {stage["slug"]: stage["cases"] for stage in stages}
        self.assertIn(cases["racing-producers"][0], names)
        self.assertNotIn(cases["racing-admins"][0], names)

    def test_bad_calls_are_refused_with_their_cause(self):
        (self.home / "typo.yml").write_text("cases:\n  - name: a\n    shows: b\n    steps: [{send: Produse v11}]\n")
        for words, cause in (
            (["--through", "framing"], "nothing to explore"),
            (["--case", "walk-x*"], "They have walk-"),
            (["--replay", "missing.yml"], "missing.yml"),
            (["--replay", "typo.yml"], 'typo.yml:4: case a, step 1: there is no API Produse. Did you mean "Produce"?'),
            (["--replay", "typo.yml", "--seconds", 5], "does not go with --seconds"),
            (["--print", "--json", "a.json"], "--print plays nothing"),
            (["--json", "a", "--html", "a"], "two reports"),
            (["--all", "--passed"], "only one of"),
            (["--steps", 0], "--steps"),
        ):
            with self.subTest(words):
                self.assert_says(self.explore(*REFERENCE, *words, status=2), cause)

    def test_ctrl_c_ends_the_run_and_keeps_its_report(self):
        command = self.command(*REFERENCE, "--through", "produce-acks", "--seconds", 250, "--json", "report.json")
        with subprocess.Popen(command, cwd=self.home, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as run:
            self.assertIn(b"Exploring", run.stdout.readline())
            run.send_signal(signal.SIGINT)
            run.communicate(timeout=100)
        self.assertIn(run.returncode, (130, -signal.SIGINT))
        self.assertIn("walk-records", self.cases_of("report.json"))


class Recording(teacher.Teacher):
    def test_a_walk_can_be_recorded_as_a_stage(self):
        walk = self.brokerlab("explore", "--print", "--through", "configs", "--case", "walk-topics", "--steps", "40")
        self.write("stages/first/cases.yml", walk)
        self.record("--stage", "first")
        self.assertGreater(len(self.fixture("first/walk-topics.json")["steps"]), 30)
