"""An early broker: it accepts one connection, and echoes correlation ids. Its arguments name its habits."""

import os
import re
import signal
import socket
import sys
import time
from pathlib import Path

*habits, path = sys.argv[1:]
properties = Path(path).read_text()
logs = Path(re.findall(r"log.dirs=(.*)", properties)[0])
print("starting")  # never flushed, as a learner's is not
server = socket.create_server(("127.0.0.1", int(re.findall(r"PLAINTEXT://[^:]*:(\d+)", properties)[0])))
client = server.accept()[0]
print("accepted")


def write_last_file(*_):
    server.close()
    client.close()
    time.sleep(0.6)
    (logs / "clean-shutdown").write_text("")
    sys.exit()


if "lingers" in habits:
    signal.signal(signal.SIGTERM, write_last_file)
while request := client.recv(4096):
    print("got a request \x1b[2J")
    if "stops" in habits:
        print("at a breakpoint", flush=True)
        input()
    if "floods" in habits:
        print("x" * 1_000_000, *range(20_000), sep="\n")
    for trace in (habit for habit in habits if habit.startswith("/")):
        print(Path(trace).read_text(), end="", flush=True)
        os._exit(2)
    if "silent" not in habits:
        client.sendall(b"\0\0\0\4" + (b"\0\0\0\7" if "wrong" in habits else request[8:12]))
time.sleep(600)
