#!/usr/bin/env python3
"""Draws the benchmarks' ratios as a chart: scripts/run bench | scripts/chart.py docs/images/performance.svg"""
import argparse
import html
import math
import pathlib
import sys
from typing import Iterable, Iterator, NamedTuple

WIDTH, LEFT, RIGHT, TOP, ROW_HEIGHT, GROUP_HEIGHT = 930, 340, 190, 76, 22, 30
INK, FAINT, GRID, FASTER, SLOWER = "#1f2430", "#667085", "#e1e4ea", "#2f7ed8", "#d8682f"


class Row(NamedTuple):
    name: str
    our_time: str
    peer: str
    peer_time: str
    ratio: float
    has_goal: bool


def read_rows(lines: Iterable[str]) -> Iterator[Row]:
    """The rows that have a peer."""
    for line in lines:
        cells = [cell.strip() for cell in line.replace(" us ", " µs ").split("|")[1:-1]]
        if len(cells) == 7 and cells[4].endswith("x"):
            yield Row(cells[0], cells[1], cells[2], cells[3], max(float(cells[4][:-1]), 0.01), bool(cells[5]))


def label(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{html.escape(text)}</text>'


def draw(rows: list[Row], subtitle: str) -> Iterator[str]:
    peers = list(dict.fromkeys(row.peer for row in rows))
    height = TOP + len(rows) * ROW_HEIGHT + len(peers) * GROUP_HEIGHT + 16
    low = min(0.0, *(math.log10(row.ratio) for row in rows))
    high = max(1.0, *(math.log10(row.ratio) for row in rows))

    def x_of(ratio: float) -> float:
        return LEFT + (math.log10(ratio) - low) / (high - low) * (WIDTH - LEFT - RIGHT)

    yield (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
           f' font-family="Helvetica, Arial, sans-serif" font-size="13" fill="{INK}" role="img">')
    yield "<title>How many times faster hitmask is than each peer</title>"
    yield f'<rect width="{WIDTH}" height="{height}" rx="6" fill="#fff"/>'
    yield label(16, 28, "How many times faster hitmask is", 'font-size="17" font-weight="bold"')
    yield label(16, 47, f"Logarithmic scale. {subtitle}".strip(), f'fill="{FAINT}"')
    for power in range(math.ceil(low), math.floor(high) + 1):
        x = x_of(10.0**power)
        yield f'<path d="M{x:.1f} {TOP}V{height - 12}" stroke="{GRID if power else FAINT}"/>'
        yield label(x, TOP - 6, f"{10.0**power:,g}×", f'text-anchor="middle" fill="{FAINT}"')
    y = TOP
    for peer in peers:
        y += GROUP_HEIGHT
        yield label(16, y - 8, f"Beside {peer}", 'font-weight="bold"')
        for row in (row for row in rows if row.peer == peer):
            start, end = sorted([x_of(1), x_of(row.ratio)])
            yield label(28, y + 13, row.name)
            yield (f'<rect x="{start:.1f}" y="{y + 1}" width="{end - start:.1f}" height="15"'
                   f' fill="{FASTER if row.ratio >= 1 else SLOWER}"/>')
            yield (f'<text x="{end + 6:.1f}" y="{y + 13}"><tspan font-weight="bold">{row.ratio:,g}×</tspan>'
                   f'<tspan dx="8" fill="{FAINT}">{html.escape(f"{row.our_time} vs {row.peer_time}")}</tspan></text>')
            y += ROW_HEIGHT
    yield "</svg>\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=pathlib.Path, help="the SVG file to write")
    parser.add_argument("rows", nargs="*", help="keep the rows whose names contain any of these (default: with a goal)")
    parser.add_argument("--subtitle", default="", help="the machine and the compiler, say")
    arguments = parser.parse_intermixed_args()
    rows = [row for row in read_rows(sys.stdin)
            if (any(text in row.name for text in arguments.rows) if arguments.rows else row.has_goal)]
    if not rows:
        raise SystemExit("chart.py: standard input has no such benchmark rows with a peer")
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    arguments.output.write_text("\n".join(draw(rows, arguments.subtitle)), encoding="utf-8")


if __name__ == "__main__":
    main()
