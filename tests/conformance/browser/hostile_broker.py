"""A broker whose every word is meant to be taken for markup or for a command to the terminal.

It answers one DescribeTopicPartitions v0 with a topic named <script>. Usage: hostile_broker.py PORT PROPERTIES
"""

import socket
import struct
import sys

NAME = b"<script>document.title='owned'</script>"

print("\x1b[2J\x1b[31mred</pre><img src=x onerror=\"document.title='owned'\">", flush=True)
with socket.create_server(("127.0.0.1", int(sys.argv[1]))) as server:
    connection, _ = server.accept()
    stream = connection.makefile("rb")
    request = stream.read(int.from_bytes(stream.read(4), "big"))
    topic = struct.pack(">hB", 3, len(NAME) + 1) + NAME + bytes(16) + b"\x00\x01" + bytes(4) + b"\x00"
    reply = request[4:8] + b"\x00" + bytes(4) + b"\x02" + topic + b"\xff\x00"
    connection.sendall(len(reply).to_bytes(4, "big") + reply)
    stream.read()
