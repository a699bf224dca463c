#!/usr/bin/env python3
"""Paints the sprites in this folder. Usage: generate.py [FOLDER]

A sprite is a function from a point, measured from its center, to a color or to None for empty air.
Shapes are signed distances: negative inside.
"""

import math
import struct
import sys
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

Color = tuple[float, float, float]
Point = tuple[float, float]
Painter = Callable[[float, float], Color | None]
Distance = Callable[[float, float], float]

SAMPLES = 3
LIGHT = (-0.6, -0.8)


def rgb(value: int) -> Color:
    return (value >> 16, value >> 8 & 255, value & 255)


def mix(a: Color, b: Color, share: float) -> Color:
    share = min(max(share, 0.0), 1.0)
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share)


def lit(color: Color, light: float) -> Color:
    return mix(color, rgb(0xFFFFFF), light) if light > 0 else mix(color, rgb(0x0B0E1A), -light)


def polygon(corners: Sequence[Point]) -> Distance:
    def distance(x: float, y: float) -> float:
        nearest, inside = math.inf, False
        for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]]):
            dx, dy = bx - ax, by - ay
            along = min(max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0.0), 1.0)
            nearest = min(nearest, math.hypot(x - ax - dx * along, y - ay - dy * along))
            if (ay > y) != (by > y) and x < ax + dx * (y - ay) / dy:
                inside = not inside
        return -nearest if inside else nearest

    return distance


def mirrored(corners: Sequence[Point]) -> Distance:
    half = polygon(corners)
    return lambda x, y: half(x, abs(y))


def ellipse(cx: float, cy: float, rx: float, ry: float) -> Distance:
    return lambda x, y: (math.hypot((x - cx) / rx, (y - cy) / ry) - 1) * min(rx, ry)


def plates(*layers: tuple[Distance, int, float]) -> Painter:
    """Stacks (shape, color, bevel width) from the top down, each with a dark rim and lit from the upper left."""

    def paint(x: float, y: float) -> Color | None:
        for shape, color, bevel in layers:
            depth = -shape(x, y)
            if depth < 0:
                continue
            facing = (shape(x + LIGHT[0] * 0.25, y + LIGHT[1] * 0.25) + depth) * 4
            light = 0.5 * facing * max(1 - depth / bevel, 0.0)
            return lit(rgb(color), light - 0.45 * (depth < 0.7))
        return None

    return paint


def ship() -> Painter:
    hull = polygon([(47, 0), (30, -6), (4, -11), (-26, -10), (-33, -6), (-33, 6), (-26, 10), (4, 11), (30, 6)])
    return plates(
        (ellipse(14, 0, 12, 5), 0x35C9F5, 5),
        (polygon([(-24, -2), (-3, -2), (-3, 2), (-24, 2)]), 0xF2673A, 1.5),
        (hull, 0xCBD6E6, 7),
        (mirrored([(-40, 11), (-14, 11), (-8, 15), (-14, 19), (-40, 19)]), 0x59667F, 4),
        (mirrored([(-47, 15), (-40, 12), (-40, 18)]), 0xFFC247, 2),
        (mirrored([(-34, 31), (-8, 30), (-4, 33), (-8, 36), (-37, 38)]), 0xF2673A, 3),
        (mirrored([(14, 6), (-2, 18), (-16, 34), (-30, 34), (-24, 6)]), 0x8FA3C2, 4),
        (mirrored([(-6, 32), (18, 32), (21, 33), (18, 34.5), (-6, 34.5)]), 0xAEB9CB, 1.5),
    )


def rock() -> Painter:
    radii = [44, 46, 39, 43, 27, 33, 45, 46, 40, 44, 37, 30, 41, 46, 42, 36, 42]
    turn = math.tau / len(radii)
    body = polygon([(r * math.cos(i * turn), r * math.sin(i * turn)) for i, r in enumerate(radii)])
    surface = plates((body, 0x8D7B6D, 15))
    craters = [(-15, -12, 10), (15, 8, 12), (12, -21, 6), (-21, 15, 6), (29, -9, 4), (-5, 5, 3)]

    def paint(x: float, y: float) -> Color | None:
        color = surface(x, y)
        if color is None:
            return None
        light = 0.05 * math.sin(x * 0.7 + 2 * math.sin(y * 0.4)) * math.sin(y * 0.6 + 2 * math.sin(x * 0.3))
        for cx, cy, radius in craters:
            reach = math.hypot(x - cx, y - cy) / radius
            facing = ((x - cx) * LIGHT[0] + (y - cy) * LIGHT[1]) / radius
            if reach < 1:
                light -= 0.2 + 0.3 * facing
            elif reach < 1.25:
                light += 0.06 + 0.1 * facing
        return lit(color, light)

    return paint


def saw() -> Painter:
    """A hub and four toothed, swept-back blades, which leave about 80% of the disc empty."""

    def on_blade(radius: float, across: float) -> Point:
        angle = across / radius - 0.55 * (radius / 63) ** 2
        return (radius * math.cos(angle), radius * math.sin(angle))

    back = [on_blade(r, -4.4 + r * 0.03) for r in range(8, 63, 6)]
    teeth = [p for r in range(58, 15, -7) for p in (on_blade(r + 3, 8.2), on_blade(r + 1.5, 3.2))]
    blade = polygon([*back, on_blade(63.4, 1), *teeth, on_blade(8, 4)])

    def blades(x: float, y: float) -> float:
        return min(blade(x, y), blade(y, -x), blade(-x, -y), blade(-y, x))

    return plates(
        (ellipse(0, 0, 3.5, 3.5), 0x39414F, 2),
        (ellipse(0, 0, 8.5, 8.5), 0xF2A33A, 4),
        (ellipse(0, 0, 13, 13), 0x77849B, 3),
        (blades, 0xD5DEEA, 3.5),
    )


def drone() -> Painter:
    return plates(
        (ellipse(2, 0, 5, 5), 0xFFE066, 4),
        (ellipse(2, 0, 12, 11), 0xC4385A, 7),
        (mirrored([(8, 6), (0, 15), (-14, 16), (-23, 8), (-19, 21), (2, 23), (14, 15)]), 0x8A4FB8, 3),
        (mirrored([(10, 2), (23, 6), (10, 8)]), 0x6B7690, 2),
    )


def gem() -> Painter:
    return plates(
        (polygon([(0, -7), (5, 0), (0, 7), (-5, 0)]), 0xB5FFD2, 2),
        (polygon([(0, -13), (10, 0), (0, 13), (-10, 0)]), 0x2FCB7A, 6),
    )


def cliff() -> Painter:
    def ground(x: float) -> float:
        return 8 + 24 * math.sin(x / 47 + 1) + 12 * math.sin(x / 19) + 4 * math.sin(x / 6.1 + 2 * math.sin(x / 23))

    def paint(x: float, y: float) -> Color | None:
        depth = y - ground(x)
        if depth < 0:
            return None
        if depth < 3:
            return rgb(0x7FB2E8)
        band = (y + 0.35 * depth + 5 * math.sin(x / 31)) // 11 % 2
        return lit(rgb(0x3B5B92), -0.1 * band - min(depth // 8 * 0.05, 0.5))

    return paint


def box(left: float, top: float, right: float, bottom: float) -> Distance:
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def hero(suit: int, visor: int) -> Painter:
    return plates(
        (ellipse(3, -7, 4, 2.5), visor, 2),
        (ellipse(0, -6, 8, 7), 0xCBD6E6, 4),
        (ellipse(0, 5, 6.5, 7), suit, 4),
        (box(-10, 0, -5, 9), 0x59667F, 2),
        (polygon([(-5, 7), (5, 7), (6, 16), (1, 16), (0, 12), (-1, 16), (-6, 16)]), 0x8FA3C2, 2),
    )


def red_hero() -> Painter:
    return hero(0xF2673A, 0xFFC247)


def blue_hero() -> Painter:
    return hero(0x3A7BF2, 0x35C9F5)


def lift() -> Painter:
    return plates((box(-32, -6, 32, -1), 0xFFC247, 2), (polygon([(-28, -2), (28, -2), (20, 6), (-20, 6)]), 0x59667F, 3))


def crusher() -> Painter:
    stripes = [(polygon([(x, 58), (x + 5, 58), (x + 1, 68), (x - 4, 68)]), 0x39414F, 1.0) for x in range(-17, 20, 11)]
    return plates(*stripes, (box(-24, 55, 24, 72), 0xFFC247, 3), (box(-20, 40, 20, 56), 0x77849B, 4),
                  (box(-6, -80, 6, 41), 0xAEB9CB, 5))


def tiles() -> Painter:
    """A row of tiles 32 px wide: earth, turf, a mound, stone, a lintel, a plank and spikes."""

    def ground(top: Callable[[float], float]) -> Painter:
        return lambda x, y: None if y < top(x) else rgb(0x58B85C if y < top(x) + 4 else 0x6B4A3A)

    row = [
        ground(lambda x: -32),
        ground(lambda x: -16),
        ground(lambda x: 11.5 - 4.5 * math.cos(x * math.tau / 32)),
        plates((box(-16, -16, 16, 16), 0x667088, 3)),
        plates((box(-16, -16, 16, -4), 0x667088, 3)),
        plates((box(-20, -16, 20, -10), 0xD9A566, 2)),
        plates(*[(polygon([(x - 4.5, 17), (x, 2), (x + 4.5, 17)]), 0xF4E3E3, 2.0) for x in (-12, -4, 4, 12)]),
    ]
    return lambda x, y: row[int(x / 32 + len(row) / 2)]((x + 16 * len(row)) % 32 - 16, y)


def render(paint: Painter, width: int, height: int) -> bytes:
    """PNG scanlines. A pixel's alpha is the share of it that is painted."""
    offsets = [(i + 0.5) / SAMPLES for i in range(SAMPLES)]
    rows = bytearray()
    for row in range(height):
        rows.append(0)
        for column in range(width):
            samples = [paint(column + u - width / 2, row + v - height / 2) for u in offsets for v in offsets]
            colors = [color for color in samples if color]
            rows.extend(round(sum(color[i] for color in colors) / max(len(colors), 1)) for i in range(3))
            rows.append(round(255 * len(colors) / len(samples)))
    return bytes(rows)


def png(scanlines: bytes, width: int, height: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(scanlines, 9)) + chunk(b"IEND")


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    sprites = [(ship, 96, 80), (rock, 96, 96), (saw, 128, 128), (drone, 48, 48), (gem, 24, 28), (cliff, 640, 128),
               (red_hero, 24, 32), (blue_hero, 24, 32), (lift, 64, 12), (crusher, 48, 144), (tiles, 224, 32)]
    for sprite, width, height in sprites:
        (folder / f"{sprite.__name__}.png").write_bytes(png(render(sprite(), width, height), width, height))


if __name__ == "__main__":
    main()
