"""Usage: measure.py [peers] [clients] [growth] [strain] [tester] [grading] [build] [release] [earlier]"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from clients import measure_clients
from earlier import measure_earlier
from feedback import measure_build, measure_grading, measure_tester
from growth import measure_growth
from peers import measure_peers
from static_build import measure_release
from strain import measure_strain

PARTS: dict[str, Callable[[Path], None]] = {
    "peers": measure_peers,
    "clients": measure_clients,
    "growth": measure_growth,
    "strain": measure_strain,
    "tester": measure_tester,
    "grading": measure_grading,
    "build": measure_build,
    "release": measure_release,
    "earlier": measure_earlier,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    for part in sys.argv[1:] or list(PARTS)[:-1]:
        with tempfile.TemporaryDirectory() as directory:
            PARTS[part](Path(directory))
