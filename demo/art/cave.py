"""Paints the cave as one picture, which level.py cuts into tiles."""

import math
import random

from picture import BLACK, CYAN, MOSS, PINK, ROCK, Picture, chance, clamp, noise, shade
from sculpt import Point, Sculpture, Shape, curve, limb, oval, plate, polar

WIDTH, HEIGHT = 5760, 768
STONES = 128  # The pattern of stones repeats after this many px, so that deep rock needs few tiles.
DEEP = 52  # No light reaches further into the rock than this.
GRID = 4  # The cave's shape is worked out this many px apart.

# The way through: x, the y of its middle, and half of its height.
ROUTE = [(0, 384, 130), (500, 384, 135), (900, 320, 125), (1250, 260, 135), (1600, 350, 115), (1950, 470, 150),
         (2300, 420, 235), (2650, 400, 215), (2950, 520, 115), (3300, 500, 130), (3650, 350, 125), (4000, 260, 140),
         (4350, 340, 200), (4700, 430, 135), (5000, 390, 125), (5250, 384, 150), (5760, 384, 155)]
WALLS = [1480, 3080, 4900]  # Rock from floor to ceiling, to shoot through.
ISLANDS = [(2230, -105, 78, 30), (2420, 105, 92, 34), (2620, -90, 60, 26), (4330, -100, 70, 26), (4420, 98, 52, 22)]


def route(x: float) -> tuple[float, float]:
    """The y of the middle of the way, and half of its height."""
    a, b = next(pair for pair in zip(ROUTE, ROUTE[1:]) if x <= pair[1][0] or pair[1] is ROUTE[-1])
    share = (1 - math.cos(clamp((x - a[0]) / (b[0] - a[0])) * math.pi)) / 2
    return a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def outcrops(rng: random.Random) -> list[Shape]:
    shapes = []
    for x, dy, rx, ry in ISLANDS:
        y = route(x)[0] + dy
        shapes += [oval(x, y, rx, ry), limb([(x + 8, y), (x + 12, y + ry * 1.9)], ry, 3)]
    for x in WALLS:
        middle, half = route(x)
        shapes += [limb([(x + side * 14, middle + side * (half + 20)), (x, middle)], 36, 12) for side in (-1, 1)]
    for x in range(160, WIDTH - 60, 58):
        middle, half = route(x)
        side = rng.choice((-1, -1, 1))
        reach = rng.uniform(18, 62) * (0.5 if x > 5100 else 1)
        base = (x + rng.uniform(-15, 15), middle + side * (half + 22))
        shapes.append(limb([base, (base[0] + rng.uniform(-8, 8), middle + side * (half - reach))],
                           rng.uniform(13, 24), 2.5))
    return shapes


def depths(rng: random.Random, seed: int) -> list[list[float]]:
    """About how far into the rock each grid point is, by column and row. It is below 0 in the air."""
    shapes = outcrops(rng)
    columns = []
    for x in range(0, WIDTH + GRID, GRID):
        middle, half = route(x)
        near = [shape for shape in shapes if shape.box[0] - 24 < x < shape.box[2] + 24]
        column = []
        for y in range(0, HEIGHT + GRID, GRID):
            depth = abs(y - middle) - half
            if depth < DEEP + 40:
                depth += 20 * noise(x / 110, y / 110, seed) + 8 * noise(x / 37, y / 37, seed + 1)
                for shape in near:
                    other = -shape.distance(x, y) + 3 * noise(x / 15, y / 15, seed + 2)
                    depth = max(depth, other) + clamp(1 - abs(depth - other) / 14) ** 2 * 3.5
            column.append(depth)
        columns.append(column)
    return columns


def stones(seed: int) -> list[list[tuple[float, float]]]:
    """For each texel of the pattern: how far its stone bulges, from 0 to 1, and how it catches the light."""
    def texel(x: int, y: int) -> tuple[float, float]:
        near = []
        for row in range(y * 9 // STONES - 2, y * 9 // STONES + 3):
            for column in range(x * 6 // STONES - 2, x * 6 // STONES + 3):
                dx = x - (column + chance(column % 6, row % 9, seed)) * STONES / 6
                dy = (y - (row + chance(column % 6, row % 9, seed + 1)) * STONES / 9) * 1.35
                near.append((math.hypot(dx, dy), dx, dy, chance(column % 6, row % 9, seed + 2)))
        (first, dx, dy, tint), (second, *_) = sorted(near)[:2]
        bulge = clamp((second - first) / 7)
        facing = (-0.45 * dx - 0.9 * dy) / (first or 1)
        return bulge, -0.9 if bulge < 0.17 else facing * (1.15 - bulge) * 0.9 + (tint - 0.5) * 0.6

    return [[texel(x, y) for x in range(STONES)] for y in range(STONES)]


def rock_color(x: int, y: int, depth: float, upward: float, light: float, seed: int) -> int:
    """upward is 1 under a floor and -1 over a ceiling."""
    if depth < 9 and upward > 0.45:
        moss = upward * (4.5 + 4 * noise(x / 70, y / 70, seed + 5)) + 2.5 * noise(x / 2.5, 0, seed + 6) - depth
        if moss > 0:
            return shade(MOSS, 0.22 + 0.55 * moss / (moss + depth) + 0.12 * light + (0.2 if depth < 1.2 else 0), x, y)
    lit = clamp(1 - depth / DEEP) ** 1.6
    rim = 0.2 if depth < 1.6 else 0
    return shade(ROCK, 0.13 + lit * (0.47 + 0.1 * upward) + light * (0.11 + 0.2 * lit) + rim, x, y, 0.25)


def paint_rock(rng: random.Random, seed: int) -> Picture:
    grid, pattern = depths(rng, seed), stones(seed)
    deep = [[rock_color(x, y, DEEP, 0, pattern[y][x][1], seed) for x in range(STONES)] for y in range(STONES)]
    picture = Picture(WIDTH, HEIGHT)
    picture.rows = [deep[y % STONES] * (WIDTH // STONES) for y in range(HEIGHT)]
    for column in range(WIDTH // GRID):
        for row in range(HEIGHT // GRID):
            (a, c), (b, d) = grid[column][row:row + 2], grid[column + 1][row:row + 2]
            if min(a, b, c, d) > DEEP + 3:
                continue
            upward = (c + d - a - b) / (math.hypot(c + d - a - b, b + d - a - c) or 1)
            for i in range(GRID * GRID):
                u, v = i % GRID / GRID, i // GRID / GRID
                x, y = column * GRID + i % GRID, row * GRID + i // GRID
                bulge, light = pattern[y % STONES][x % STONES]
                depth = (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v + 3.5 * bulge - 2
                picture.rows[y][x] = rock_color(x, y, depth, upward, light, seed) if depth > 0 else 0
    return picture


def surface(picture: Picture, x: int, side: int) -> int:
    """The y of the first rock below the middle of the way for side 1, or above it for -1."""
    y = int(route(x)[0])
    while not picture.rows[y][x]:
        y += side
    return y


def crystals(rng: random.Random, side: int) -> Picture:
    art = Sculpture(80, 80)
    ramp = CYAN if side > 0 else PINK
    for lean in -0.85, 0.8, -0.4, 0.42, 0:
        angle = -side * math.pi / 2 + lean + rng.uniform(-0.12, 0.12)
        length, root = rng.uniform(24, 34) * (1 - 0.45 * abs(lean)), (0, side * 6)
        tip = polar(length, angle, root)
        left, right = (polar(length - 6, angle + turn * 4.2 / length, root) for turn in (-side, side))
        art.add(plate((-2.5, side * 6), left, tip, right, (2.5, side * 6)), ramp, 0.1, 0.36)
        art.add(plate((-2.5, side * 6), left, tip, root), ramp, 0.1, 0.5, lambda x, y: math.hypot(x, y) * 0.014)
    return art.picture()


def thorns(rng: random.Random, side: int) -> Picture:
    """Pure black, and as solid as the rock."""
    art = Sculpture(112, 128)
    for lean in -1, 0, 1:
        tip: Point = (lean * 24 + rng.uniform(-12, 12), -side * rng.uniform(30, 54))
        stem = curve((lean * 4, side * 10), (tip[0] + rng.uniform(-26, 26), tip[1] * 0.45), tip)
        art.add(limb(stem, 3.4, 0.6), BLACK)
        for i, joint in enumerate(stem[1:-1]):
            art.add(limb([joint, (joint[0] + (i % 2 * 2 - 1) * (10 - i), joint[1] - side * 5)], 1.8, 0.4), BLACK)
    return art.picture(outline=False)


def paint_cave(seed: int) -> tuple[Picture, list[tuple[str, int, int]]]:
    """The cave, and the type and place of each light in it."""
    rng = random.Random(seed)
    picture = paint_rock(rng, seed)
    spots = [(x + rng.randrange(50), rng.choice((-1, 1))) for x in range(90, WIDTH - 100, 85)]
    lights = []
    for x, y, side in [(x, surface(picture, x, side), side) for x, side in spots]:
        if abs(y - route(x)[0]) < 95:
            continue
        is_thorn = rng.random() < 0.36
        growth = thorns(rng, side) if is_thorn else crystals(rng, side)
        picture.paste(growth, x - growth.width // 2, y - growth.height // 2, behind=True)
        if not is_thorn:
            lights.append(("cyan" if side > 0 else "pink", x, y - side * 9))
    return picture, lights
