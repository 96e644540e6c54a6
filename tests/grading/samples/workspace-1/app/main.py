"""A Kafka broker. Usage: main.py [server.properties]"""

import re
import socket
import sys
from pathlib import Path


def read_port(properties: str) -> int:
    """The port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`."""
    found = re.search(r"^listeners=[^,\n]*:(\d+)", properties, re.MULTILINE)
    return int(found[1]) if found else 9092


def serve(connection: socket.socket) -> None:
    """Talks to one client. Your broker grows from here."""
    print("A client connected.")


def main() -> None:
    port = read_port(Path(sys.argv[1]).read_text() if len(sys.argv) > 1 else "")
    print(f"Starting. Clients will look for this broker on port {port}.")

    # >>> bind-port: uncomment the lines from here
    # with socket.create_server(("127.0.0.1", port)) as listener:  # sets SO_REUSEADDR
    #     while True:
    #         connection, _ = listener.accept()
    #         with connection:
    #             serve(connection)
    # <<< to here


if __name__ == "__main__":
    main()
