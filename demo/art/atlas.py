"""Trims and packs the sprites, and describes them in Aseprite's JSON, with a tag for each animation."""

import json
import math
from collections.abc import Callable
from pathlib import Path

import sprites
from boss import arm, boss, tail, wave
from picture import Picture

PAGE_WIDTH = 832

# Each painter, with its number of frames and the milliseconds that one lasts.
ANIMATIONS: list[tuple[Callable[[float], Picture], int, int]] = [
    (sprites.ship, 3, 100), (sprites.flame, 4, 33), (sprites.laser, 1, 100), (sprites.orb, 4, 67),
    (sprites.needle, 1, 100), (sprites.drone, 6, 67), (sprites.bat, 8, 50), (sprites.turret, 4, 133),
    (sprites.jelly, 8, 100), (sprites.saw, 1, 100), (sprites.spread, 6, 67), (sprites.repair, 6, 67),
    (sprites.blast, 10, 50), (sprites.glow, 1, 100), (sprites.logo, 1, 100), (boss, 6, 117),
    (tail, 6, 117), (arm, 1, 100), (wave, 1, 100),
]


def pack(sizes: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Where each rectangle goes: on shelves, the tallest first."""
    places = [(0, 0)] * len(sizes)
    x = y = next_y = 1
    for index in sorted(range(len(sizes)), key=lambda i: -sizes[i][1]):
        width, height = sizes[index]
        if x + width >= PAGE_WIDTH:
            x, y = 1, next_y
        places[index] = x, y
        x, next_y = x + width + 1, max(next_y, y + height + 1)
    return places


def write_atlas(folder: Path) -> None:
    frames: list[tuple[str, Picture, int]] = []
    tags = []
    for paint, count, duration in ANIMATIONS:
        tags.append({"name": paint.__name__, "from": len(frames), "to": len(frames) + count - 1,
                     "direction": "forward"})
        frames += [(f"{paint.__name__}_{i}", paint(math.tau * i / count), duration) for i in range(count)]

    trims = [picture.bounds() for _, picture, _ in frames]
    places = pack([trim[2:] for trim in trims])
    page = Picture(PAGE_WIDTH, max(y + trim[3] + 1 for (_, y), trim in zip(places, trims)))
    lines = []
    for (name, picture, duration), trim, place in zip(frames, trims, places):
        page.paste(picture.crop(*trim), *place)
        lines.append(json.dumps({
            "filename": name, "frame": dict(zip("xywh", place + trim[2:])), "rotated": False, "trimmed": True,
            "spriteSourceSize": dict(zip("xywh", trim)), "sourceSize": {"w": picture.width, "h": picture.height},
            "duration": duration}))
    meta = {"image": "sprites.png", "format": "RGBA8888", "size": {"w": page.width, "h": page.height}, "scale": "1",
            "frameTags": tags}
    page.save(folder / "sprites.png")
    (folder / "sprites.json").write_text('{"frames": [\n' + ",\n".join(lines) + f'\n],\n"meta": {json.dumps(meta)}}}\n')
