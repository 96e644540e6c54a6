"""A broker that misbehaves in the way that its first argument names. Its id goes into the file `pids`."""

import os
import re
import signal
import socket
import sys
import time
from pathlib import Path

way, properties = sys.argv[1:]
with open("pids", "a") as pids:
    print(os.getpid(), file=pids)
if way == "never-listens":
    time.sleep(600)

port = int(re.search(r"PLAINTEXT://[\d.]+:(\d+)", Path(properties).read_text())[1])
server = socket.create_server(("127.0.0.1", port))
if way == "escapes" and os.fork() == 0:
    os.setsid()
    with open("pids", "a") as pids:
        print(os.getpid(), file=pids)
    time.sleep(600)
client, _ = server.accept()
client.recv(1024)
if way == "crashes":
    print("about to \x1b[31mcrash", flush=True)
    os.kill(os.getpid(), signal.SIGSEGV)
if way == "floods":
    sys.stdout.write("x" * 20_000_000)
if way == "interrupts":
    os.kill(int(os.environ["TESTER"]), signal.SIGINT)
replies = {"garbage": b"\x00\x00\x00\x03abc", "floods": b"\x00\x00\x00\x00", "huge-size": b"\x7f\xff\xff\xff"}
client.sendall(replies.get(way, b""))
time.sleep(600)
