"""The named tuples and enums that a world returns."""
import enum
from typing import NamedTuple

from ._values import Impact, Texel, Vec2
from ._world import Body


class Phase(enum.IntEnum):
    """What became of a pair in a step: they met, overlap at both ends, or parted. A shot gives a BEGIN and an END."""

    BEGIN = 0
    STAY = 1
    END = 2


class Side(enum.IntEnum):
    """What a surface is to a character."""

    FLOOR = 0
    WALL = 1
    CEILING = 2


class Motion(NamedTuple):
    """One step's movement: how far the position moves, and how many radians the shape turns about it."""

    shift: Vec2
    turn: float


class Hit(NamedTuple):
    """A body that a ray, a shape or a bullet meets. index is the bullet's row, and 0 for a ray or a shape."""

    index: int  # type: ignore[assignment]
    body: Body
    impact: Impact


class Nearby(NamedTuple):
    """A body near a collider, with its nearest point."""

    body: Body
    distance: float
    point: Vec2


class Surface(NamedTuple):
    """A floor, wall or ceiling. The normal points toward the character, and is a slope's, not its stair steps'."""

    body: Body
    point: Vec2
    normal: Vec2


class CharacterContact(NamedTuple):
    """A Surface that a character touches. texel is the solid one there, or None if the body is not a mask."""

    side: Side
    body: Body
    point: Vec2
    normal: Vec2
    texel: Texel | None


class ScanHit(NamedTuple):
    """The layer that a scan of a LayerBuffer met, and the center of a cell that the two share, in the world."""

    layer: int
    point: Vec2
