"""The clock, timers, and waiting for something to change."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Timer:
    """At most one call in the future. Starting it again replaces that call."""

    def __init__(self) -> None:
        self._handle: asyncio.TimerHandle | None = None

    def start(self, milliseconds: float, action: Callable[..., None], *arguments: object) -> None:
        self.cancel()
        self._handle = asyncio.get_running_loop().call_later(milliseconds / 1000, action, *arguments)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()


def repeat(first_ms: int, every_ms: int, action: Callable[[], None]) -> None:
    def run() -> None:
        repeat(every_ms, every_ms, action)  # First, so that one failure does not end the series.
        action()

    Timer().start(first_ms, run)


class Signal:
    """Wakes whoever is waiting for it at that moment."""

    def __init__(self) -> None:
        self.waiters: set[asyncio.Event] = set()

    def send(self) -> None:
        for waiter in self.waiters:
            waiter.set()


async def wait_for_any(signals: Iterable[Signal], seconds: float) -> None:
    signals = list(signals)
    woken = asyncio.Event()
    for signal in signals:
        signal.waiters.add(woken)
    try:
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(woken.wait(), seconds)
    finally:
        for signal in signals:
            signal.waiters.discard(woken)
