"""Three layers of parallax. Each repeats along x. They stay light enough for black sprites to show."""

import math

from picture import Picture, chance, clamp, noise, shade

WIDTH = 768
HAZE = (0x0C1530, 0x0F1D3B, 0x112746, 0x133251, 0x153E5C, 0x184B67, 0x1C5972, 0x21687D, 0x287888, 0x328992, 0x409B9C,
        0x54AEA6, 0x70C2B2, 0x98D8C0)


def mist(y: int, height: int) -> float:
    """Brightest a little above the middle."""
    return math.exp(-((y / height - 0.46) / 0.4) ** 2)


def haze(seed: int) -> Picture:
    picture = Picture(WIDTH, 420)
    for x, y in picture.places():
        shafts = clamp(noise((x + y * 0.45) / 48, 0, seed, 16) + 0.4 * noise((x + y * 0.45) / 16, 3, seed, 48))
        level = 0.18 + 0.43 * mist(y, 420) + 0.26 * shafts * (1 - y / 460) + 0.06 * noise(x / 96, y / 40, seed, 8)
        if pillars(x, y, 420, 48, seed + 7) > 0:
            level -= 0.075
        picture.put(x, y, shade(HAZE, level, x, y, 0.5))
    return picture


def pillars(x: float, y: float, height: int, size: int, seed: int) -> float:
    """Above 0 in rock: columns that are thin at the waist, and spikes where they do not meet."""
    waist = abs(y / height - 0.5) * 2
    x += size * 0.1 * noise(x / size, y / 34, seed + 1, WIDTH // size) + 1.5 * noise(x / 8, y / 7, seed, WIDTH // 8)
    columns = 0.62 * noise(x / size, y / 900, seed, WIDTH // size)
    spikes = 0.4 * noise(x * 4 / size, 0 if y < height / 2 else 9, seed + 2, WIDTH * 4 // size) * clamp(waist * 2)
    return columns + spikes + 1.35 * math.pow(waist, 1.5) - 0.46


def cliffs(height: int, size: int, tone: float, seed: int) -> Picture:
    picture = Picture(WIDTH, height)
    solid = [[pillars(x, y, height, size, seed) > 0 for x in range(WIDTH)] for y in range(height)]
    for x, y in picture.places():
        if solid[y][x]:
            open_left = sum(not solid[max(y - reach // 2, 0)][x - reach] for reach in (1, 3, 7, 14))
            streaks = noise(x / 6, y / 46, seed + 3, WIDTH // 6)
            level = tone * (0.3 + 0.7 * mist(y, height)) + 0.035 * open_left + 0.035 * streaks
            is_glowworm = chance(x, y, seed) < 0.004 * noise(x / 64, y / 64, seed + 4, WIDTH // 64)
            picture.put(x, y, shade(HAZE, 0.9 if is_glowworm else level, x, y, 0.5))
    return picture
