"""The least that passes the first three stages. With ECHO=no it fails the third, correlation-id."""

import os
import re
import socket
import sys
from contextlib import suppress

with open(sys.argv[1]) as properties:
    port = int(re.findall(r"PLAINTEXT://[^:]*:(\d+)", properties.read())[0])
server = socket.create_server(("127.0.0.1", port))
while True:
    with suppress(OSError), server.accept()[0] as client:
        while request := client.recv(4096):
            client.sendall(b"\0\0\0\4" + (b"\0\0\0\7" if os.environ.get("ECHO") == "no" else request[8:12]))
