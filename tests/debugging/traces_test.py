"""A failure shows the message of a stack trace, however far above the end it stands."""

import html
import re

from desk import Desk, learners

LOG = "".join(f"handled request {number}, error: none\n" for number in range(40))

# Each has a head, a frame that is repeated, and the words that must be shown.
TRACES = {
    "java": (
        'Exception in thread "main" java.lang.IllegalStateException: no such topic\n',
        "\tat Main.read(Main.java:9)\n",
        "no such topic",
    ),
    "java, a cause": (
        'Exception in thread "main" java.lang.RuntimeException\n'
        + "\tat Main.main(Main.java:3)\n" * 20
        + "Caused by: java.nio.BufferUnderflowException\n",
        "\tat Main.read(Main.java:9)\n",
        "BufferUnderflowException",
    ),
    "go": (
        "panic: runtime error: index out of range [4] with length 0\n\n",
        "goroutine 7 [sleep]:\nmain.serve()\n\t/app/main.go:12 +0x1d\n\n",
        "index out of range [4]",
    ),
    "rust": (
        "thread 'main' panicked at src/main.rs:2:5:\nno such topic\nstack backtrace:\n",
        "   3: main::read\n             at ./src/main.rs:2:5\n",
        "no such topic",
    ),
    "node": ("TypeError: topic is not a function\n", "    at read (/app/main.js:3:9)\n", "topic is not a function"),
    "ruby": ("main.rb:2:in 'read': no such topic (KeyError)\n", "\tfrom main.rb:5:in 'serve'\n", "no such topic"),
    "c#": ("Unhandled exception. System.Exception: no such topic\n", "   at Broker.Read()\n", "no such topic"),
    "elixir": ("** (MatchError) no match of right hand side\n", "    (app) lib/main.ex:3: Main.read/1\n", "no match"),
    "sanitizer": (
        "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602\nREAD of size 4\n",
        "    #1 0x55 in serve main.c:7\n",
        "READ of size 4",
    ),
}


class Traces(Desk):
    def crash_with(self, text, *arguments):
        (self.root / "trace").write_text(text)
        self.become(learners(str(self.root / "trace")))
        return self.check("--stage", "first-reply", *arguments, status=1)

    def test_the_head_and_the_tail_are_shown_and_little_else(self):
        for language, (head, frame, words) in TRACES.items():
            for depth in (30, 20_000):
                with self.subTest(language, depth=depth):
                    output = self.crash_with(LOG + head + frame * depth + "the very end\n")
                    self.assertRegex(output, rf"(?s){re.escape(words)}.*\| …\n.*\| the very end\n")
                    self.assertLess(output.count("\n"), 45)

    def test_output_without_an_error_shows_only_its_end(self):
        output = self.crash_with("".join(f"line {number}\n" for number in range(100)))
        self.assertEqual(re.findall(r"\| (.*)", output), [f"line {number}" for number in range(90, 100)])

    def test_a_build_shows_its_first_error(self):
        errors = 'for line in $(seq 5000); do echo "main.c:$line:1: error: mistake $line."; done'
        self.write_script(".codecrafters/compile.sh", f"echo Building; {errors}; exit 1")
        self.assertIn("| main.c:1:1: error: mistake 1.\n", self.check("--stage", "bind-port", status=1))

    def test_the_html_report_opens_on_the_head(self):
        head, frame, words = TRACES["go"]
        self.crash_with(LOG + head + frame * 20_000, "--html", "report.html")
        page = (self.project / "report.html").read_text()
        shown = html.unescape(re.findall(r'(?s)<details class="output" open>.*?</details>', page)[0])
        self.assertIn(words, shown)
        self.assertLess(shown.count("\n"), 30)
