"""A Kafka broker. Usage: main.py [server.properties]"""

import asyncio
import fcntl
import signal
import sys
from pathlib import Path

from broker import Broker
from config import Config
from server import listen


async def run(config: Config) -> None:
    """Nothing is acknowledged before it is written, so a stop has nothing to save."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    server = await listen(Broker(config))
    await stop.wait()
    server.close()


def main() -> None:
    config = Config.load(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
    config.log_dir.mkdir(parents=True, exist_ok=True)
    with (config.log_dir / ".lock").open("w") as lock:
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            sys.exit(f"Another broker is using {config.log_dir}.")
        asyncio.run(run(config))


if __name__ == "__main__":
    main()
