"""The sessions of docs/debugging.md, in real gdb and pdb, with a breakpoint that outlasts the reply timeout."""

import re
import signal
import subprocess
import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "debugging"))
from desk import Desk  # noqa: E402

PROPERTIES = ".brokerlab/server.properties"


class Debuggers(Desk):
    def write_broker(self, language, source, greeting, serving):
        """The starter, with its first stage uncommented and `serving` after its greeting."""
        self.project = self.root / language
        self.brokerlab("init", language, self.project, cwd=self.root)
        text = (self.project / source).read_text().replace(greeting, greeting + serving)
        block = re.findall(r"(?s)>>> bind-port.*?\n(.*?)\n[^\n]*<<< to here", text)[0]
        (self.project / source).write_text(text.replace(block, re.sub(r"(?m)^( *)(#|//) ", r"\1", block)))

    def debug(self, words, start, interrupted, stop):
        """Each of the stage's two cases has a launch, and stops at the breakpoint."""
        tester = self.start("test", "--attach", "--stage", "correlation-id")
        tester.expect("Start your broker now")
        debugger = self.follow(words)

        def type_in(line):
            print(line, file=debugger.stdin, flush=True)

        type_in("break serve")
        for afterwards in ("Start your broker again", None):
            type_in(start)
            debugger.expect(r"Breakpoint 1, serve|\)serve\(\)")
            tester.expect("Nothing has come for 5 s")
            type_in("continue")
            tester.expect("[Ss]top your broker")
            debugger.send_signal(signal.SIGINT)
            debugger.expect(interrupted)
            type_in(stop)
            if afterwards:
                tester.expect(afterwards)
        self.assertIn("stages: 1 passed, 0 failed", tester.finish(0))

    def test_gdb(self):
        serving = "char in[99]; read(connection, in, 99); memcpy(in + 4, in + 8, 4); write(connection, in, 8);"
        self.write_broker("c", "src/main.c", 'puts("A client connected.");', serving)
        subprocess.run(["make", "-sB", "CFLAGS=-g -O0"], cwd=self.project, check=True)
        self.debug(["gdb", "-q", "--args", "build/broker", PROPERTIES], "run", "SIGINT", "kill")

    def test_pdb(self):
        serving = "\n    connection.sendall(bytes(4) + connection.recv(99)[8:12])"
        self.write_broker("python", "app/main.py", 'print("A client connected.")', serving)
        pdb = [sys.executable, "-u", "-m", "pdb", "app/main.py", PROPERTIES]
        self.debug(pdb, "continue", "(?s)Program interrupted.*-> ", "restart")


if __name__ == "__main__":
    unittest.main()
