"""Which Kafka runs, and which stages are recorded from it."""

import os
import shutil
import subprocess

import teacher


class Pins(teacher.Teacher):
    def test_a_version_is_pinned_in_the_teachers_folder_and_named_by_the_fixture(self):
        refusal = self.brokerlab("record", "--kafka", "4.2.7", status=2)
        self.assertIn("brokerlab record --kafka 4.2.7 --pin", refusal)
        self.brokerlab("record", "--kafka", "4.2.7", "--pin")
        pins = (self.course / "scripts/kafka-jars/4.2.7.sha256").read_text()
        self.assertRegex(pins, r"^[0-9a-f]{64}  kafka_2.13-4.2.7.jar\n$")
        self.write("scripts/kafka-jars/4.2.7.sha256", pins.replace("\n", "\r\n"))
        self.brokerlab("record", "--kafka", "4.2.7", "--stage", "second")
        self.assertEqual(self.fixture("second/appends.json")["kafka"], "4.2.7")

    def test_the_pins_of_another_version_are_refused(self):
        self.brokerlab("record", "--kafka", "4.2.7", "--pin")
        pins = self.course / "scripts/kafka-jars"
        shutil.copy(pins / "4.2.7.sha256", pins / "4.0.0.sha256")
        self.assertIn(
            "pins the jars of Kafka 4.2.7, not of 4.0.0", self.brokerlab("record", "--kafka", "4.0.0", status=2)
        )

    def test_a_jar_that_is_not_the_pinned_one_never_runs(self):
        self.brokerlab("record", "--kafka", "4.2.7", "--pin")
        (jar,) = self.home.glob(".cache/brokerlab/*/jars/*.jar")
        jar.write_text("changed")
        self.assertIn("is not the one that was pinned", self.brokerlab("record", "--kafka", "4.2.7", status=2))
        shutil.rmtree(jar.parent)
        output = self.brokerlab("record", "--kafka", "4.2.7", status=2, JAR_CONTENT="changed")
        self.assertIn("are not those that 4.2.7.sha256 pins", output)
        self.assertEqual(list(self.home.glob(".cache/**/*.jar")), [])
        self.assertFalse((self.home / "launches").exists())

    def test_a_version_that_does_not_exist_leaves_no_pins(self):
        self.assertIn("Could not find artifact", self.brokerlab("record", "--kafka", "9.9.9", "--pin", status=2))
        for version in ("4.1", "../4.1.0", "4.1.0-$(id)", ""):
            self.assertIn("is not a version", self.brokerlab("record", "--kafka", version, "--pin", status=2))
        self.assertFalse((self.course / "scripts").exists())


class Refusals(teacher.Teacher):
    def test_what_the_machine_lacks_is_named(self):
        self.assertIn("Java 17 or later", self.brokerlab("record", status=2, JAVA_VERSION="11.0.2"))
        (self.tools / "mvn").unlink()
        self.assertIn("needs Maven", self.brokerlab("record", status=2))
        (self.tools / "java").unlink()
        self.assertIn("Java 17 or later", self.brokerlab("record", status=2))

    def test_the_right_to_capture_is_asked_for_before_any_download(self):
        if os.geteuid() != 0 or not shutil.which("setpriv"):
            self.skipTest("only root can give up the right")
        command = [shutil.which("setpriv"), "--bounding-set=-net_raw", teacher.BIN / "brokerlab", "record"]
        environment = {"PATH": self.tools, "HOME": self.home}
        run = subprocess.run(command, cwd=self.course, env=environment, capture_output=True, text=True)
        self.assert_says(run.stderr, "sudo setcap", str(teacher.BIN / "brokerlab"))
        self.assertFalse((self.home / ".cache").exists())

    def test_a_folder_must_hold_one_kafka(self):
        self.assertIn("not an unpacked binary", self.brokerlab("record", "--kafka-home", self.home, status=2))
        (self.distribution("4.4.0") / "libs/kafka-clients-4.1.0.jar").touch()
        self.assertIn("the jars of one Kafka", self.record(status=2))

    def test_options_that_contradict_each_other(self):
        self.assertIn("give one", self.record("--kafka", "4.1.0", status=2))
        self.assertIn("runs no Kafka", self.record("--derive", status=2))
        self.assertIn("give --check", self.record("--table", "table.md", status=2))
        self.assertIn("only pins", self.record("--pin", status=2))


class OwnStages(teacher.Teacher):
    def test_our_stages_are_not_the_teachers_to_record(self):
        self.assertIn("has no stages/bind-port/cases.yml", self.record("--stage", "bind-port", status=2))
        self.assertIn("has cases for no stage of it", self.record("--extension", "base", status=2))

    def test_only_the_cases_that_were_added_to_our_stage_are_recorded(self):
        self.write_cases("fetch-offsets", teacher.APPENDS)
        self.record("--extension", "fetch")
        names = sorted(path.name for path in self.course.glob("fixtures/*/*"))
        self.assertEqual(names, ["appends.json", "disk", "kafka.pcap"])
        self.assertIn(
            "same fetch-offsets (1 case)", self.brokerlab("record", "--derive", "--check", "--stage=fetch-offsets")
        )

    def test_a_lesson_gives_no_hidden_case_away(self):
        self.write_cases("first", teacher.CREATES + "    hidden: true", teacher.APPENDS)
        self.write("stage_descriptions/first.md", "# First\r\n<!-- checks -->\r\n<!-- end -->\r\n")
        self.record("--stage", "first")
        lesson = (self.course / "stage_descriptions/first.md").read_bytes()
        self.assertIn(b"| `appends` | A batch reaches the disk. |\r\n", lesson)
        self.assertNotIn(b"creates", lesson)
        self.write("stage_descriptions/first.md", "<!-- bytes: creates 1 -->\n<!-- end -->\n")
        self.assertIn("creates is hidden", self.brokerlab("record", "--derive", "--stage", "first", status=2))
