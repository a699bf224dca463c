"""Times hitmask beside a peer: in turns, in CPU time, and only once their answers agree."""
from __future__ import annotations

import dataclasses
import gc
import operator
import statistics
import time
from typing import Any, Callable

Work = Callable[[], Any]


@dataclasses.dataclass(frozen=True)
class Row:
    """One job, done both ways. Each of `ours` and `theirs` makes `calls` calls and returns its answer."""

    name: str
    ours: Work
    theirs: Work
    bar: float | None = None  # The least ratio that passes. None only reports.
    calls: int = 1
    agree: Callable[[Any, Any], bool] = operator.eq


@dataclasses.dataclass(frozen=True)
class Timing:
    """Seconds for one call each way, and how many times as fast hitmask is: medians over the turns."""

    ours: float
    theirs: float
    ratio: float


def seconds_per_run(work: Work, runs: int) -> float:
    start = time.process_time()
    for _ in range(runs):
        work()
    return (time.process_time() - start) / runs


def runs_to_fill(work: Work, seconds: float) -> int:
    runs = 1
    while (spent := seconds_per_run(work, runs) * runs) < seconds / 4:
        runs *= 4
    return max(round(runs * seconds / spent), 1)


def measure(row: Row, turns: int, seconds_per_turn: float) -> Timing:
    gc.disable()
    try:
        our_runs, their_runs = (runs_to_fill(work, seconds_per_turn) for work in (row.ours, row.theirs))
        pairs = [(seconds_per_run(row.ours, our_runs), seconds_per_run(row.theirs, their_runs)) for _ in range(turns)]
    finally:
        gc.enable()
    return Timing(statistics.median(ours for ours, _ in pairs) / row.calls,
                  statistics.median(theirs for _, theirs in pairs) / row.calls,
                  statistics.median(theirs / ours for ours, theirs in pairs))


def report(row: Row, quick: bool) -> bool:
    """Prints the row's line, and says whether it passed. A quick run is too short to hold to the bar."""
    if not row.agree(row.ours(), row.theirs()):
        print(f"{row.name:<52} THE ANSWERS DIFFER")
        return False
    timing = measure(row, 1, 0.0005) if quick else measure(row, 11, 0.003)
    is_slow = not quick and row.bar is not None and timing.ratio < row.bar
    print(f"{row.name:<52}{timing.ours * 1e6:>12.3f}{timing.theirs * 1e6:>12.3f}{timing.ratio:>9.2f}"
          f"{'' if row.bar is None else format(row.bar, 'g'):>6}{'  TOO SLOW' if is_slow else ''}", flush=True)
    return not is_slow


HEADING = f"{'':<52}{'hitmask, us':>12}{'pygame, us':>12}{'ratio':>9}{'bar':>6}"
