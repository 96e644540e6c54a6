"""Sets two builds side by side. They take turns, and each goes first half the time, since a machine's speed drifts."""

import statistics
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from tables import Column, print_table


def spread(figures: list[float]) -> float:
    """The range of the middle half."""
    low, _, high = statistics.quantiles(figures)
    return high - low


def compare(title: str, builds: dict[str, Path], turn: Callable[[Path], Column], rounds: int) -> None:
    """Prints the medians, and names each row in which the second build is worse by more than the larger spread."""
    samples: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in builds}
    for number in range(rounds):
        for name in sorted(builds, reverse=number % 2 == 0):
            for row, figure in turn(builds[name]).items():
                samples[name][row].append(figure)
    columns: dict[str, Column] = {}
    for name, rows in samples.items():
        columns[name] = {row: statistics.median(figures) for row, figures in rows.items()}
        columns[f"{name}'s spread"] = {row: spread(figures) for row, figures in rows.items()}
    print_table(title, columns)

    first, second = builds
    for row, figure in columns[first].items():
        loss = (columns[second][row] - figure) * (-1 if row.endswith("/s)") else 1)
        if loss > max(columns[f"{name}'s spread"][row] for name in builds):
            print(f"{second} is worse by more than the spread: {row}", flush=True)
