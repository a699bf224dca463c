#!/usr/bin/env python3
"""Draws all of the demo's art and its map. The same seed gives the same files."""

import argparse
from pathlib import Path

from atlas import write_atlas
from backdrop import cliffs, haze
from font import font
from level import write_level


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parent.parent / "assets")
    parser.add_argument("--seed", type=int, default=7, help="for the rock and the backdrop")
    arguments = parser.parse_args()
    folder, seed = arguments.folder, arguments.seed
    folder.mkdir(parents=True, exist_ok=True)
    write_atlas(folder)
    font().save(folder / "font.png")
    haze(seed).save(folder / "haze.png")
    cliffs(480, 64, 0.42, seed + 10).save(folder / "far.png")
    cliffs(580, 128, 0.25, seed + 20).save(folder / "near.png")
    write_level(folder, seed)


if __name__ == "__main__":
    main()
