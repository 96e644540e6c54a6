"""What `brokerlab test` gives to a CI system: JUnit XML, GitHub's annotations, and CodeCrafters' contract."""

import json
import re
from xml.etree import ElementTree

from classroom import BIN, SERVE, Classroom

# Jenkins' junit-10.xsd, for the elements that we write: required attributes, optional ones, and children.
JUNIT = {
    "testsuites": (set(), {"name", "time", "tests", "failures", "errors"}, {"testsuite"}),
    "testsuite": ({"name", "tests", "failures", "errors"}, {"time", "skipped"}, {"properties", "testcase"}),
    "properties": (set(), set(), {"property"}),
    "property": ({"name", "value"}, set(), set()),
    "testcase": ({"name"}, {"time", "classname"}, {"skipped", "failure"}),
    "skipped": (set(), {"type", "message"}, set()),
    "failure": (set(), {"type", "message"}, set()),
}
NOISY = rf"printf '::error::forged\n```\n<img src=x> ]]> \033[2J \000 \377\n'; export ECHO=no; {SERVE}"
THREE_STAGES = ["--stage", "bind-port", "--stage", "correlation-id", "--stage", "api-versions"]


class CiReports(Classroom):
    def test_two_reports_cannot_share_a_file(self):
        output = self.brokerlab("test", self.submit("a"), *self.rig, "--junit", "r", "--json", "./r", status=2)
        self.assertIn("a file of its own", output)

    def test_a_report_says_that_it_was_the_build_that_was_interrupted(self):
        folder = self.submit("a", build=f"touch building; exec {self.linger}")
        tester = self.start("test", folder, "--stage", "bind-port", *self.rig, "--json", "r.json")
        self.wait_until((folder / "building").exists)
        tester.terminate()
        tester.wait()
        self.assertIn("interrupted during the build", (self.root / "r.json").read_text())

    def test_junit_follows_the_schema_and_agrees_with_the_json(self):
        folder = self.submit("a", NOISY)
        self.brokerlab("test", folder, *THREE_STAGES, *self.rig, "--junit", "r.xml", "--json", "r.json", status=1)
        suites = ElementTree.parse(self.root / "r.xml").getroot()
        self.assertEqual({element.tag for element in suites.iter()}, set(JUNIT))
        for element in suites.iter():
            required, optional, children = JUNIT[element.tag]
            self.assertTrue(required <= set(element.attrib) <= required | optional, element.attrib)
            self.assertLessEqual({child.tag for child in element}, children)
            self.assertRegex(element.get("time", "0"), r"^\d+(\.\d{1,3})?$")
        stages = json.loads((self.root / "r.json").read_text())["stages"]
        for suite, stage in zip(suites, stages, strict=True):
            statuses = [case["status"] for case in stage["cases"]]
            self.assertEqual(
                [suite.get("name"), *(int(suite.get(count)) for count in ("tests", "failures", "skipped"))],
                [stage["slug"], len(statuses), statuses.count("failed"), statuses.count("skipped")],
            )
        self.assertIn("<img src=x> ]]>", suites.find(".//failure").text)

    def test_github_obeys_our_annotations_and_none_of_the_brokers(self):
        self.environment |= {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(self.root / "summary.md")}
        output = self.brokerlab("test", self.submit("a", NOISY), *THREE_STAGES, *self.rig, status=1)
        token = re.match(r"::stop-commands::(\w+)\n", output)[1]
        ignored, obeyed = output.split(f"\n::{token}::\n")
        self.assertIn("::error::forged", ignored)
        (annotation,) = [line for line in obeyed.splitlines() if "::" in line]
        self.assertRegex(annotation, r"^::error title=correlation-id › [\w-]+::.+%0Aagain: brokerlab test ")
        summary = (self.root / "summary.md").read_text()
        self.assertIn("1 of 3 stages passed", summary)
        self.assertIn("| `correlation-id` | ❌ failed |", summary)
        self.assertEqual([line[:4] for line in summary.splitlines() if "<img" in line], ["    "])

    def test_no_failed_stage_is_lost_to_githubs_limit_of_ten_annotations(self):
        self.environment["GITHUB_ACTIONS"] = "true"
        folder = self.submit("a", f'exec {BIN}/brokerlab-broker --stage api-versions "$@"')
        course = [stage["slug"] for stage in json.loads(self.brokerlab("list", "--json"))]
        failing = course[course.index("describe-topic") :][:11]
        stages = [word for slug in failing for word in ("--stage", slug)]
        output = self.brokerlab("test", folder, *stages, "--keep-going", *self.rig, status=1)
        annotations = [line for line in output.splitlines() if line.startswith("::error")]
        self.assertEqual([re.match(r"::error title=([\w-]+) ›", line)[1] for line in annotations[:-1]], failing[:8])
        self.assertIn(f"title=3 more stages failed::{', '.join(failing[8:])}.", annotations[-1])

    def test_elsewhere_there_are_no_workflow_commands(self):
        self.assertNotIn("::", self.brokerlab("test", self.submit("a", "exit 1"), *THREE_STAGES, *self.rig, status=1))

    def test_codecrafters_names_the_directory_and_the_stages(self):
        course = json.loads(self.brokerlab("list", "--json"))
        (theirs,) = next(stage["codecrafters"] for stage in course if stage["slug"] == "correlation-id")
        self.environment["CODECRAFTERS_REPOSITORY_DIR"] = str(self.submit("a"))
        self.environment["CODECRAFTERS_TEST_CASES_JSON"] = json.dumps([{"slug": theirs, "title": "Stage #3"}])
        self.brokerlab("test", *self.rig, "--json", "r.json")
        stages = json.loads((self.root / "r.json").read_text())["stages"]
        self.assertEqual([(stage["slug"], stage["status"]) for stage in stages], [("correlation-id", "passed")])

    def test_codecrafters_gives_no_arguments(self):
        for cases in ("[]", "{", "[1]"):
            self.environment["CODECRAFTERS_TEST_CASES_JSON"] = cases
            self.assertIn("CODECRAFTERS_TEST_CASES_JSON must be a list", self.brokerlab(status=2))
