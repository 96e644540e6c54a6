"""`brokerlab test --attach`, with the test in the part of the learner and their debugger."""

import signal
import socket
import sys
import time
import unittest

from desk import REFERENCE, Attached, learners

ONE_CASE = ["--stage", "correlation-id", "--case", "echoes-the-id"]


class AttachStarting(Attached):
    def test_the_current_stage_alone_runs_from_a_subfolder_and_does_not_count(self):
        self.have_passed("bind-port", "first-reply")
        self.attach(cwd=self.project / "app")
        self.stop_when_asked(self.start_when_asked(learners()), "The next case needs new files")
        self.stop_when_asked(self.start_when_asked(learners()))
        output = self.tester.finish(0)
        self.assertIn(f"directory: {self.project}\n", output)
        self.assertIn(f"argument:  {self.project}/.brokerlab/server.properties\n", output)
        self.assertIn("stages: 1 passed, 0 failed\n", output)
        self.assertEqual(self.passed(), {"bind-port", "first-reply"})

    def test_a_broker_that_runs_already_is_not_connected_to_and_keeps_its_files(self):
        self.check(*ONE_CASE)
        with socket.create_server(("127.0.0.1", self.port)) as leftover:
            self.attach(*ONE_CASE)
            self.tester.expect(f"Port {self.port} is taken")
            leftover.settimeout(0.3)
            self.assertRaises(TimeoutError, leftover.accept)
            self.assertTrue((self.logs / "meta.properties").exists())
        self.stop_when_asked(self.start_when_asked(learners()))
        self.tester.finish(0)

    def test_what_cannot_go_with_it_is_refused(self):
        for option in [
            "--command=x",
            "--wrapper=x",
            "--submission=x",
            "--isolate",
            "--jobs=2",
            "--repeat=2",
            "--bootstrap-server=127.0.0.1:1",
            "--start-timeout=1",
            "--reply-timeout=1",
            "--verbose",
        ]:
            self.assertIn(f"--attach does not go with {option.split('=')[0]}", self.check("--attach", option, status=2))

    def test_without_progress_it_asks_for_a_stage(self):
        self.assertIn("`brokerlab test --attach --stage bind-port`", self.check("--attach", status=2))


class AttachStopping(Attached):
    @unittest.skipUnless(sys.platform == "linux", "elsewhere the broker's process is not found")
    def test_files_written_after_the_port_is_closed_are_the_brokers(self):
        self.attach("--stage", "correlation-id")
        first = self.start_when_asked(learners("lingers"))
        self.stop_when_asked(first, rf"Stop your broker \(process {first.pid}\)", signal.SIGTERM)
        second = self.start_when_asked(learners("lingers"))
        first.finish(0)
        self.assertFalse((self.logs / "clean-shutdown").exists())
        self.stop_when_asked(second, how=signal.SIGTERM)
        self.tester.finish(0)
        self.assertTrue((self.logs / "clean-shutdown").exists())
        self.check(*ONE_CASE)
        self.assertEqual(list(self.root.glob("*.saved*")), [])

    def test_a_restart_is_announced_asked_for_and_noticed(self):
        self.attach("--stage", "restart", "--case", "keeps-topics-and-records")
        self.tester.expect("This case has 1 restart")
        self.stop_when_asked(self.start_when_asked(REFERENCE), "Stop your broker cleanly", signal.SIGTERM)
        self.stop_when_asked(self.start_when_asked(REFERENCE))
        self.tester.finish(0)

    def test_a_failure_ends_the_stage_and_is_told_before_the_broker_is_stopped(self):
        self.attach("--stage", "correlation-id", "--json", "report.json")
        broker = self.start_when_asked(learners("wrong"))
        self.tester.expect("again: brokerlab test .* --attach --stage correlation-id --case echoes-the-id")
        self.tester.expect("To end the run")
        self.assertEqual(self.statuses("report.json"), {"correlation-id": ["failed", "skipped"]})
        self.tester.send_signal(signal.SIGINT)
        self.assertIn("Your broker is left running", self.tester.finish(1))
        self.assertIsNone(broker.poll())

    def test_ctrl_c_ends_the_wait_for_a_start_and_for_a_reply(self):
        self.attach(*ONE_CASE)
        self.tester.expect("Waiting for it to listen")
        self.tester.send_signal(signal.SIGINT)
        self.tester.finish(130)
        self.attach(*ONE_CASE)
        self.start_when_asked(learners("stops")).expect("at a breakpoint")
        self.tester.send_signal(signal.SIGINT)
        self.tester.finish(130)


class AttachBreakpoints(Attached):
    def test_a_breakpoint_may_outlast_the_reply_timeout(self):
        self.attach(*ONE_CASE)
        broker = self.start_when_asked(learners("stops"))
        self.tester.expect("Nothing has come for 5 s")
        broker.press_enter()
        self.stop_when_asked(broker)
        self.assertNotIn("played again", self.tester.finish(0))

    def test_stopping_a_silent_broker_gives_the_verdict(self):
        self.attach(*ONE_CASE)
        broker = self.start_when_asked(learners("stops"))
        broker.expect("at a breakpoint")
        broker.kill()
        self.assertIn("✗ correlation-id › echoes-the-id", self.tester.finish(1))

    def test_a_failure_that_a_breakpoint_may_have_caused_says_so(self):
        self.attach("--stage", "fetch-long-poll", "--case", "answers-at-once-when-it-can")
        self.tester.expect("This case depends on time: .* of 4000 ms(?s:.*)Waiting for it to listen")
        # The broker is to be listening, and stopped, when the first request comes.
        self.tester.send_signal(signal.SIGSTOP)
        broker = self.follow([*REFERENCE, self.project / ".brokerlab/server.properties"])
        broker.expect("(?i)listening")
        broker.send_signal(signal.SIGSTOP)
        self.tester.send_signal(signal.SIGCONT)
        self.tester.expect("sent Fetch")
        time.sleep(4.2)
        broker.send_signal(signal.SIGCONT)
        self.stop_when_asked(broker)
        self.assertIn("A breakpoint may have caused this", self.tester.finish(1))
