"""The sandbox's promises, tried by submissions on files, a listener and a terminal that the test sets up."""

import fcntl
import os
import pty
import select
import shutil
import socket
import termios

from classroom import BIN, SERVE, Classroom, processes_with


class Sandbox(Classroom):
    def setUp(self):
        super().setUp()
        self.need_sandbox()

    def outcomes(self, attempts, *arguments, **options):
        """Whether each shell command succeeds, in the build and in the broker alike."""
        script = "".join(
            f"if ({line}) >/dev/null 2>&1; then echo '{name}=yes'; else echo '{name}=no'; fi\n"
            for name, line in attempts.items()
        )
        self.submit("build", build=script + "exit 1")
        self.submit("broker", run=script + "exit 1")
        self.grade(*arguments, **options)
        found = []
        for submission in ("build", "broker"):
            output = self.report(submission, "output.txt")
            for name in attempts:
                self.assertIn(f"{name}=", output)
            found.append({name for name in attempts if f"{name}=yes" in output})
        self.assertEqual(found[0], found[1])
        return found[0]

    def test_there_is_no_network(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            address = listener.getsockname()
            attempts = {
                "connect": f'python3 -ISc "import socket; socket.create_connection({address})"',
                "interface": "grep : /proc/net/dev | grep -v lo:",
            }
            self.assertEqual(self.outcomes(attempts), set())
            self.assertIn(
                "connect",
                self.outcomes(attempts, "--no-isolate", "--seed", self.rows()["build"]["seed"], "--time-limit", "901"),
            )

    def test_only_its_own_files_and_what_is_exposed_can_be_read(self):
        self.submit("other", run=None)
        shown = self.root / "shown"
        shown.mkdir()
        (shown / "library").write_text("text")
        self.environment["TOKEN"] = "text"
        attempts = {
            "own": "cat broker.py",
            "exposed": f"cat {shown}/library",
            "other": f"cat {self.root}/class/other/broker.py",
            "points": f"cat {self.root}/points.yml",
            "fixtures": f"ls {__file__}",
            "tester": f"head -c1 /grader/brokerlab || head -c1 {BIN}/brokerlab",
            "process": "grep -x brokerlab /proc/[0-9]*/comm",
            "environment": 'test -n "$TOKEN"',
        }
        self.assertEqual(self.outcomes(attempts, "--expose", shown), {"own", "exposed"})

    def test_what_must_be_hidden_is_hidden_inside_an_exposed_directory(self):
        shown = self.root / "shown"
        (shown / "class").mkdir(parents=True)
        (self.root / "class").symlink_to(shown / "class")
        (self.root / "grades").symlink_to(shown / "grades")
        (shown / "grades").mkdir()
        self.submit("other", run=None)
        shutil.copy(__file__, shown / "brokerlab-broker")
        self.environment["PATH"] += f":{shown}"
        attempts = {
            "exposed": f"ls {shown}",
            "other": f"cat {shown}/class/other/broker.py",
            "grades": f"cat {shown}/grades/run.json",
            "reference": f"grep . {shown}/brokerlab-broker",
        }
        self.assertEqual(self.outcomes(attempts, "--expose", shown), {"exposed"})
        self.assertIn("temporary copies", self.grade("--expose", self.root, status=2))

    def test_only_its_own_space_can_be_written(self):
        shown = self.root / "shown"
        shown.mkdir()
        shown.chmod(0o777)
        attempts = {
            "own": "touch built $HOME/cache /dev/shm/semaphore",
            "exposed": f"touch {shown}/new",
            "reports": "mkdir -p /grader/reports && touch /grader/reports/report.json",
            "grades": f"touch {self.root}/grades/grades.csv",
            "system": "touch /new || touch /dev/new",
            "namespace": "unshare --user true",
        }
        self.assertEqual(self.outcomes(attempts, "--expose", shown), {"own"})
        self.assertFalse((self.root / "class/build/built").exists())

    def test_the_teachers_terminal_is_out_of_reach(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        self.outcomes(
            {"write": "echo hello >/dev/tty"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(terminal, termios.TIOCSCTTY, 0),
        )
        self.assertEqual(select.select([screen], [], [], 0)[0], [])

    def test_a_program_in_its_directory_cannot_stand_in_for_the_sandbox(self):
        stand_in = self.submit("a") / "bwrap"
        stand_in.write_text("#!/bin/sh\nexit 1\n")
        stand_in.chmod(0o755)
        self.environment["PATH"] = ".:" + self.environment["PATH"]
        self.grade()
        self.assertEqual(self.points(), {"a": 3.5})

    def test_nothing_outlives_a_killed_grader(self):
        self.submit("a", build=f"exec {self.linger}")
        grader = self.start(*self.grade_arguments())
        self.wait_until(lambda: processes_with(self.mark))
        grader.kill()
        self.wait_until(lambda: not processes_with(self.mark))


class Limits(Classroom):
    def grade_before_another(self, *arguments):
        """Gives the row of submission a. The one after it must be unaffected, and nothing may be left running."""
        self.submit("b")
        self.grade(*arguments)
        self.assertEqual(self.points()["b"], 3.5, self.rows()["b"]["note"])
        self.assertEqual(processes_with(self.mark), [])
        return self.rows()["a"]

    def setUp(self):
        super().setUp()
        self.need_sandbox()

    def test_time(self):
        self.submit("a", build=f"trap '' TERM; exec {self.linger}")
        self.grade("--time-limit", "1")
        self.assertIn("It was stopped at the time limit of 1 s.", self.rows()["a"]["note"])
        self.assertEqual(processes_with(self.mark), [])

    def test_memory_and_the_stages_before_it_still_count(self):
        hog = f"python3 -ISc 'import time; held = b\"x\" * (600 << 20); time.sleep(300)' {self.mark}"
        self.submit("a", f"[ ! -e started ] || exec {hog}; touch started; {SERVE}")
        # The limit counts the tester too, which takes about 130 MB under AddressSanitizer.
        row = self.grade_before_another("--memory-limit", "512")
        self.assertEqual((row["points"], row["note"]), ("1", "It was stopped at the memory limit of 512 MB."))

    def test_processes(self):
        self.submit("a", f"for i in $(seq 40); do sh -c 'sleep 300; :' {self.mark} & done; wait")
        self.assertIn("limit of 64 processes", self.grade_before_another("--process-limit", "64")["note"])

    def test_disk(self):
        self.submit("a", build="head -c 20000000 /dev/zero >big")
        self.assertEqual(self.grade_before_another("--disk-limit", "8")["points"], "0")
        self.assertIn("No space left", self.report("a", "output.txt"))

    def test_size_of_the_submission(self):
        (self.submit("a") / "big").write_bytes(bytes(5 << 20))
        self.assertIn("half of the disk limit", self.grade_before_another("--disk-limit", "8")["note"])

    def test_output(self):
        self.submit("a", f"yes flood | head -c 30000000; export ECHO=no; {SERVE}")
        self.assertEqual(self.grade_before_another()["points"], "1")
        self.assertLess(sum(file.stat().st_size for file in (self.root / "grades/submissions/a").iterdir()), 1 << 20)

    def test_children_that_leave_the_group_with_several_jobs(self):
        self.submit("a", f"setsid {self.linger} & {SERVE}", build=f"setsid {self.linger} &")
        self.assertEqual(self.grade_before_another("--jobs", "2")["points"], "3.5")
