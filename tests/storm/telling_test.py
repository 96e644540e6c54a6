"""What a learner is told when a storm fails, and how they repeat it."""

import json
import re
import runpy
import shlex
import signal
import sys
from pathlib import Path
from xml.etree import ElementTree

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS / "debugging"), str(TESTS / "mistakes"), str(TESTS / "support")]
from desk import REFERENCE, Desk  # noqa: E402
from mistake import Mistake  # noqa: E402
from python_broker import edited_broker  # noqa: E402

APPENDS = ["--stage", "produce-append", "--case", "gives-racing-batches-their-own-offsets"]
RACE = runpy.run_path(str(TESTS / "mistakes/lists/pressure.py"))["MISTAKES"][0]
WRITES_THE_REPLY = "                outgoing.write(SIZE.pack(len(reply)) + reply)\n"


def at_request_30(statement):
    """An operation's number is its correlation id."""
    wrong = f"                if reply[:4] == SIZE.pack(30):\n                    {statement}\n{WRITES_THE_REPLY}"
    return Mistake("", "", "server.py", WRITES_THE_REPLY, wrong)


class Stormy(Desk):
    def make(self, mistake):
        words = shlex.split(edited_broker(self.project / "app", [(mistake.file, mistake.right, mistake.wrong)]))
        self.become(words)
        return words

    def told_of(self, mistake, *arguments):
        self.make(mistake)
        return " ".join(self.check(*APPENDS, *arguments, status=1).split())


class BrokenOff(Stormy):
    def test_a_crash_is_told_with_its_signal(self):
        told = self.told_of(at_request_30('__import__("os").kill(__import__("os").getpid(), 9)'))
        self.assertRegex(told, r"the broker crashed: .*\(signal 9\), and after #\d+, producer \d ")

    def test_a_hang_is_told_with_its_request(self):
        told = self.told_of(at_request_30("continue"), "--reply-timeout", "1")
        self.assertIn("broken promise: Every request is answered. #30 producer", told)
        self.assertRegex(told, r"→ no reply ✗ after #30, producer \d got no reply within 1 s")

    def test_a_closed_connection_is_no_crash(self):
        told = self.told_of(at_request_30("return"))
        self.assertRegex(told, r"✗ after #30, producer \d found its connection closed")

    def test_a_reply_that_does_not_decode(self):
        self.assertIn("got a reply that does not decode", self.told_of(at_request_30("reply = reply[:-3]")))

    def test_a_reply_with_another_id(self):
        told = self.told_of(at_request_30("reply = SIZE.pack(7) + reply[4:]"))
        self.assertIn("the correlation id 7, where 30 was due", told)

    def test_ctrl_c_leaves_no_broker_behind(self):
        self.make(at_request_30('print("pid", __import__("os").getpid(), flush=True); continue'))
        tester = self.start("test", *APPENDS, "--verbose", "--reply-timeout", "60")
        broker = tester.expect(r"pid (\d+)")[1]
        tester.send_signal(signal.SIGINT)
        tester.finish(128 + signal.SIGINT)
        self.follow(["kill", "-0", broker]).finish(1)


class Race(Stormy):
    def test_every_report_has_the_promise_and_its_proof(self):
        told = self.told_of(RACE, "--json", "r.json", "--junit", "r.xml", "--html", "r.html")
        self.assertIn("it may take several runs to fail again", told)
        broken = json.loads((self.project / "r.json").read_text())["stages"][0]["cases"][0]["broken_promise"]
        self.assertEqual(broken["promise"], "An offset has one value.")
        first, second = broken["proof"]
        self.assertLess(second["sent_us"], first["answered_us"])
        failure = ElementTree.parse(self.project / "r.xml").find(".//failure")
        self.assertEqual(failure.get("type"), "broken promise")
        page = (self.project / "r.html").read_text()
        for each in (first, second):
            self.assertIn(f"#{each['number']} {each['client']}, sent at", told)
            self.assertIn(each["reply"], failure.text)
            self.assertRegex(page, rf'<b>{each["client"]}</b>.*class="bar proves"[^>]*>#{each["number"]}<')

    def test_a_worker_hands_the_proof_on(self):
        self.need_namespaces()
        self.assertRegex(self.told_of(RACE, "--jobs", "2"), r"An offset has one value\. #\d+ producer \d, sent at")

    def test_it_is_found_under_a_wrapper(self):
        self.assertIn("An offset has one value.", self.told_of(RACE, "--wrapper", "sh -c '\"$@\"; exit' sh"))

    def test_it_is_found_in_a_broker_that_cannot_be_stopped(self):
        words = self.make(RACE)
        tester = self.start("test", "--attach", *APPENDS)
        tester.expect("Start your broker")
        broker = self.follow([*words, self.project / ".brokerlab/server.properties"])
        tester.expect("An offset has one value")
        broker.kill()
        tester.finish(1)


class Repeat(Stormy):
    def test_a_right_broker_is_launched_for_each_round(self):
        self.write_script("your_program.sh", f'echo >>launches; exec {shlex.join(REFERENCE)} "$@"')
        self.assertIn("1 case, 3 times", self.check(*APPENDS, "--repeat", "3"))
        self.assertEqual((self.project / "launches").read_text(), "\n" * 3)

    def test_it_stops_at_a_failure_and_gives_that_seed(self):
        racy = shlex.join(self.make(RACE))
        choose = f'echo >>launches; [ $(wc -l <launches) -lt 3 ] && exec {shlex.join(REFERENCE)} "$@"; exec {racy} "$@"'
        self.write_script("your_program.sh", choose)
        output = self.check(*APPENDS, "--repeat", "9", "--seed", "40", "--json", "r.json", status=1)
        self.assertIn("seed 42, round 3\n", output)
        stage = json.loads((self.project / "r.json").read_text())["stages"][0]
        self.assertEqual((stage["rounds"], stage["seed"]), (3, 42))
        again = shlex.split(re.search("again: brokerlab (.*)", output)[1])
        self.assertIn("seed 42\n", self.brokerlab(*again, status=1))
