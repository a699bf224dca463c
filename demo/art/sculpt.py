"""Builds lit pixel art from shapes. A shape is a signed distance: negative inside."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from picture import Picture, Ramp, clamp, noise, shade

Point = tuple[float, float]
Field = Callable[[float, float], float]


@dataclass
class Shape:
    distance: Field
    box: tuple[float, float, float, float]  # Left, top, right, bottom.

    def __sub__(self, hole: "Shape") -> "Shape":
        return Shape(lambda x, y: max(self.distance(x, y), -hole.distance(x, y)), self.box)

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: max(self.distance(x, y), other.distance(x, y)), self.box)

    def ragged(self, depth: float, size: float, seed: int) -> "Shape":
        """The shape with its edge bitten away by noise."""
        return Shape(lambda x, y: self.distance(x, y) + depth * abs(noise(x / size, y / size, seed)), self.box)


def box_around(points: Sequence[Point], margin: float) -> tuple[float, float, float, float]:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def polar(radius: float, angle: float, center: Point = (0, 0)) -> Point:
    return center[0] + radius * math.cos(angle), center[1] + radius * math.sin(angle)


def from_segment(x: float, y: float, a: Point, b: Point) -> tuple[float, float]:
    """The distance to a segment, and how far along it the nearest point is, from 0 to 1."""
    run, rise = b[0] - a[0], b[1] - a[1]
    share = clamp(((x - a[0]) * run + (y - a[1]) * rise) / (run * run + rise * rise))
    return math.hypot(x - a[0] - run * share, y - a[1] - rise * share), share


def oval(cx: float, cy: float, rx: float, ry: float = 0) -> Shape:
    ry = ry or rx
    return Shape(lambda x, y: (math.hypot((x - cx) / rx, (y - cy) / ry) - 1) * min(rx, ry),
                 (cx - rx, cy - ry, cx + rx, cy + ry))


def limb(points: Sequence[Point], first: float, last: float) -> Shape:
    """A line through points, whose radius goes from first to last."""
    def distance(x: float, y: float) -> float:
        gaps = (from_segment(x, y, a, b) for a, b in zip(points, points[1:]))
        return min(gap - first - (last - first) * (i + share) / (len(points) - 1)
                   for i, (gap, share) in enumerate(gaps))

    return Shape(distance, box_around(points, max(first, last)))


def curve(a: Point, pull: Point, b: Point) -> list[Point]:
    shares = [i / 6 for i in range(7)]
    return [((1 - t) ** 2 * a[0] + 2 * t * (1 - t) * pull[0] + t * t * b[0],
             (1 - t) ** 2 * a[1] + 2 * t * (1 - t) * pull[1] + t * t * b[1]) for t in shares]


def plate(*corners: Point) -> Shape:
    edges = list(zip(corners, corners[1:] + corners[:1]))

    def distance(x: float, y: float) -> float:
        crossings = sum((a[1] > y) != (b[1] > y) and x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
                        for a, b in edges)
        return min(from_segment(x, y, a, b)[0] for a, b in edges) * (-1 if crossings % 2 else 1)

    return Shape(distance, box_around(corners, 0))


def union(shapes: Sequence[Shape]) -> Shape:
    corners = [corner for shape in shapes for corner in (shape.box[:2], shape.box[2:])]
    return Shape(lambda x, y: min(shape.distance(x, y) for shape in shapes), box_around(corners, 0))


class Sculpture:
    """Beveled parts piled on one another and lit from above. (0, 0) is the picture's center."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.texels: dict[tuple[int, int], tuple[Ramp, float]] = {}

    def add(self, shape: Shape, ramp: Ramp, bevel: float = 2, tone: float = 0.55, grain: Field | None = None) -> None:
        """Adds a part, which shades the parts just around it. With a bevel below 0 it glows from within."""
        left, top, right, bottom = shape.box
        for row in range(math.floor(top) - 2, math.ceil(bottom) + 2):
            for column in range(math.floor(left) - 2, math.ceil(right) + 2):
                x, y = column + 0.5, row + 0.5
                depth = -shape.distance(x, y)
                if depth > 0:
                    light = clamp(depth / -bevel) * 0.55 if bevel < 0 else lighting(shape, x, y, depth / bevel)
                    self.texels[column, row] = ramp, tone + light + (grain(x, y) if grain else 0)
                elif depth > -1 and (column, row) in self.texels:
                    under, level = self.texels[column, row]
                    self.texels[column, row] = under, level - 0.24

    def picture(self, outline: bool = True) -> Picture:
        result = Picture(self.width, self.height)
        left, top = self.width // 2, self.height // 2
        if outline:
            for (x, y), (ramp, _) in self.texels.items():
                for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                    result.put(left + x + dx, top + y + dy, ramp[0] << 8 | 255)
        for (x, y), (ramp, level) in self.texels.items():
            result.put(left + x, top + y, shade(ramp, level, x, y))
        return result


def lighting(shape: Shape, x: float, y: float, height: float) -> float:
    """How much lighter than a flat face a point is, at a height from 0 to 1 up its bevel."""
    dx = shape.distance(x + 0.5, y) - shape.distance(x - 0.5, y)
    dy = shape.distance(x, y + 0.5) - shape.distance(x, y - 0.5)
    slope = 1 - clamp(height)
    facing = (-0.35 * dx - 0.72 * dy) * slope / (math.hypot(dx, dy) or 1) + 0.6 * math.sqrt(1 - slope * slope)
    return (facing - 0.6) * 0.55 + (0.16 if facing > 0.93 else 0)
