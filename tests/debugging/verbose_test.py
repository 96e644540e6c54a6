"""--verbose: the steps and the broker's output, in the order in which they happened."""

import re

from desk import Desk, learners

# A slow broker may accept only after the request has been sent.
ONE_LAUNCH = r""" +\| starting
  1. connected
(?: +\| accepted\n     sent ApiVersions v4.*|     sent ApiVersions v4.*\n +\| accepted)
 +\| got a request \\x1b\[2J
 +→ .*8 bytes.*
  passed
"""


class Verbose(Desk):
    def test_unflushed_output_stands_between_the_steps_of_cases_that_pass(self):
        self.become(learners())
        self.write_script(".codecrafters/compile.sh", "printf building")
        output = self.check("--verbose", "--stage", "correlation-id")
        self.assertRegex(output, rf"^     \| building\ncorrelation-id › echoes-the-id\n{ONE_LAUNCH}\n.*\n{ONE_LAUNCH}")

    def test_a_flood_is_cut_short_and_counted(self):
        self.become(learners("floods"))
        output = self.check("--verbose", "--stage", "correlation-id", "--reply-timeout", "60")
        self.assertRegex(output, r"\| x{2000}…\n")
        self.assertRegex(output, r"… and 1950[12] more lines\n     → ")
        self.assertLess(len(output), 30_000)

    def test_stages_that_run_at_once_are_told_one_after_another(self):
        self.need_namespaces()
        self.become(learners())
        output = self.check("--verbose", "--jobs", "2", "--stage", "bind-port", "--stage", "correlation-id")
        told = re.findall(r"^(?:✓ \S+|\S+ ›)", output, re.MULTILINE)
        self.assertEqual(told, ["bind-port ›", "✓ bind-port", *["correlation-id ›"] * 2, "✓ correlation-id"])
        self.assertEqual(len(re.findall(ONE_LAUNCH, output)), 2, output)

    def test_watch_takes_it_too(self):
        self.become(learners())
        watch = self.start("watch", "--verbose")
        watch.expect("Waiting for you to save")
        self.assertIn("  1. connected\n", watch.output)

    def test_a_broker_that_is_not_launched_has_no_output_to_show(self):
        output = self.brokerlab("test", "--verbose", "--bootstrap-server", f"127.0.0.1:{self.port}", status=2)
        self.assertIn("--verbose shows what a launched broker prints", output)
