"""A Kafka broker. Usage: main.py [server.properties]"""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path

from cluster import Cluster
from config import Config
from server import serve


def main() -> None:
    config = Config.load(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(Cluster(config)))


if __name__ == "__main__":
    main()
