"""Ports for tests that run side by side."""

import random
import socket
from contextlib import suppress

_claims = []


def free_port():
    """A port that no other test gets while this process lives, though nothing may listen on it for a while.

    A UDP socket of the same number holds the claim. Outgoing connections and the tester draw from higher ranges.
    """
    claim = socket.socket(type=socket.SOCK_DGRAM)
    while True:
        address = ("127.0.0.1", random.SystemRandom().randrange(3_000, 9_000))
        with suppress(OSError), socket.create_server(address):
            claim.bind(address)
            _claims.append(claim)
            return address[1]
