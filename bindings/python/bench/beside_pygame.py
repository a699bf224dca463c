#!/usr/bin/env python3
"""Times hitmask beside pygame. Fails if two answers differ, or if a ratio is under its bar."""
from __future__ import annotations

import argparse
import itertools
import sys

import harness
import mask_rows
import sprite_rows

SOURCES = [mask_rows.rows, sprite_rows.rows]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run only the rows whose names hold this text")
    parser.add_argument("--quick", action="store_true", help="check the answers, time briefly, and ignore the bars")
    arguments = parser.parse_args()
    print(harness.HEADING)
    rows = itertools.chain.from_iterable(source() for source in SOURCES)
    passes = [harness.report(row, arguments.quick) for row in rows if arguments.only in row.name]
    if not passes:
        parser.error(f"no row's name holds {arguments.only!r}")
    print(f"{sum(passes)} of {len(passes)} rows passed")
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
