"""Pictures, the palette, and noise."""

import math
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

Ramp = tuple[int, ...]  # Colors as 0xRRGGBB, from dark to light.

STEEL = (0x141A33, 0x2B3560, 0x4A5C8C, 0x7D93BD, 0xB9CBE6, 0xF4FAFF)
CYAN = (0x0A2A4A, 0x0F5C8C, 0x14A0C8, 0x3FE0F0, 0xB0FFF8, 0xFFFFFF)
CRIMSON = (0x240A24, 0x54123A, 0x92204A, 0xD63C4E, 0xFF7A5C, 0xFFC49A)
GOLD = (0x3A1A1E, 0x7A3A1E, 0xC8701E, 0xF8B030, 0xFFE470, 0xFFFBD0)
VIOLET = (0x140C24, 0x2A1A44, 0x482C68, 0x70448E, 0xA46CB8, 0xDCAEE0)
PINK = (0x3A0C3C, 0x7C1668, 0xC82890, 0xFF5CB0, 0xFFA8D8, 0xFFFFFF)
GREEN = (0x06281E, 0x0C5A38, 0x1C9C48, 0x58DC5C, 0xB8FF8C, 0xF4FFE0)
BONE = (0x30243A, 0x6A5468, 0xA8909A, 0xDCCABE, 0xFFF6E0)
ROCK = (0x0D0916, 0x150F21, 0x1F152E, 0x2E1D3C, 0x44294B, 0x623B5A, 0x885268, 0xB67278, 0xE0A08C)
MOSS = (0x0E3040, 0x145A58, 0x208C70, 0x4CC888, 0xA8F8B0)
FIRE = (0x241830, 0x4A2038, 0x92204A, 0xE0482E, 0xFF9430, 0xFFE070, 0xFFFFF0)
BLACK = (0x000000,)

BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def shade(ramp: Ramp, level: float, x: int, y: int, dither: float = 0.35) -> int:
    """The opaque 0xRRGGBBAA color of a ramp at a level from 0 to 1."""
    place = level * (len(ramp) - 1) + 0.5 + (BAYER[(y & 3) * 4 + (x & 3)] / 15 - 0.5) * dither
    return ramp[int(clamp(place, 0, len(ramp) - 1))] << 8 | 255


def chance(x: int, y: int, seed: int) -> float:
    """A number from 0 to 1 that depends on the arguments alone."""
    bits = (x * 374761393 + y * 668265263 + seed * 2246822519) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 13) * 1274126177) & 0xFFFFFFFF
    return (bits ^ bits >> 16) / 2**32


def noise(x: float, y: float, seed: int, period: int = 1 << 20) -> float:
    """Smooth noise from -1 to 1, with features one unit wide, that repeats along x."""
    column, row = math.floor(x), math.floor(y)
    u, v = x - column, y - row
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    left, right = column % period, (column + 1) % period
    top = chance(left, row, seed) * (1 - u) + chance(right, row, seed) * u
    bottom = chance(left, row + 1, seed) * (1 - u) + chance(right, row + 1, seed) * u
    return (top * (1 - v) + bottom * v) * 2 - 1


class Picture:
    """Rows of 0xRRGGBBAA pixels. 0 is empty."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows = [[0] * width for _ in range(height)]

    def places(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def get(self, x: int, y: int) -> int:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else 0

    def put(self, x: int, y: int, color: int) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = color

    def paste(self, other: "Picture", left: int, top: int, behind: bool = False) -> None:
        for x, y in other.places():
            if other.rows[y][x] and not (behind and self.get(left + x, top + y)):
                self.put(left + x, top + y, other.rows[y][x])

    def crop(self, left: int, top: int, width: int, height: int) -> "Picture":
        part = Picture(width, height)
        part.rows = [row[left:left + width] for row in self.rows[top:top + height]]
        return part

    def bounds(self) -> tuple[int, int, int, int]:
        """The left, top, width and height of what is not empty."""
        xs, ys = zip(*((x, y) for x, y in self.places() if self.rows[y][x]))
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1

    def save(self, path: Path) -> None:
        """Writes a PNG file with a palette, so the picture may have 256 colors."""
        colors = sorted({color for row in self.rows for color in row})
        index = {color: number for number, color in enumerate(colors)}
        chunks = {
            b"IHDR": struct.pack(">IIBBBBB", self.width, self.height, 8, 3, 0, 0, 0),
            b"PLTE": b"".join(color.to_bytes(4, "big")[:3] for color in colors),
            b"tRNS": bytes(color & 255 for color in colors),
            b"IDAT": zlib.compress(b"".join(bytes([0, *map(index.__getitem__, row)]) for row in self.rows), 9),
            b"IEND": b"",
        }
        with path.open("wb") as file:
            file.write(b"\x89PNG\r\n\x1a\n")
            for name, data in chunks.items():
                file.write(struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data)))
