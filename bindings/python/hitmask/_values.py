"""Plain values: the named tuples that calls return, and the enums that they take."""
import enum
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

_Item = TypeVar("_Item", covariant=True)


class Items(Protocol[_Item]):
    """Any sequence: a tuple, a list, an array's row, or pygame's Vector2, Rect or Color."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> _Item: ...


Vec2Like: TypeAlias = Items[float]
RectLike: TypeAlias = Items[float]
TexelLike: TypeAlias = Items[int]
TexelRectLike: TypeAlias = Items[int]
ColorLike: TypeAlias = Items[int]
TransformLike: TypeAlias = Items[Vec2Like]
# Whatever has the buffer protocol, for which Python 3.11 has no type.
Buffer: TypeAlias = object


class Vec2(NamedTuple):
    """A point or a direction, in px."""

    x: float
    y: float


class Rect(NamedTuple):
    """An upright rectangle, in px."""

    x: float
    y: float
    width: float
    height: float


class Texel(NamedTuple):
    """One cell of a mask: the square from (x, y) to (x + 1, y + 1)."""

    x: int
    y: int


class TexelRect(NamedTuple):
    """A rectangle of whole texels. All zero when it holds none."""

    x: int
    y: int
    width: int
    height: int


class Pose(NamedTuple):
    """Where a shape is. The angle is in radians, clockwise when y points down, and a negative scale flips."""

    position: Vec2
    angle: float
    scale: Vec2


class Transform(NamedTuple):
    """A matrix: world = origin + local.x * x_axis + local.y * y_axis."""

    x_axis: Vec2
    y_axis: Vec2
    origin: Vec2


class Contact(NamedTuple):
    """A point in both of two shapes, and the way out: moving the first by normal * depth frees it."""

    point: Vec2
    normal: Vec2
    depth: float


class Region(NamedTuple):
    """What two shapes share. Moving the first along normal loses area fastest: width square px for each px."""

    area: float
    centroid: Vec2
    normal: Vec2
    width: float


class Impact(NamedTuple):
    """When, from 0 to 1, and where two moving shapes first meet.

    The normal points from the second toward the first, and is zero if they started inside each other. texel is the
    one of the second that was hit, or None if that is not a mask.
    """

    time: float
    point: Vec2
    normal: Vec2
    started_inside: bool
    texel: Texel | None


class Change(NamedTuple):
    """What an edit did: how many texels changed, and the part of a picture to update. False if none did."""

    count: int  # type: ignore[assignment]
    bounds: TexelRect

    def __bool__(self) -> bool:
        return self.count > 0


class Polygon(NamedTuple):
    """A closed loop, in texels, with solid on its right when y points down. A hole's parent indexes its outer loop."""

    points: list[Vec2]
    parent: int | None


class Format(enum.IntEnum):
    """The layout of a pixel, named in byte order."""

    RGBA8 = 0
    BGRA8 = 1
    ARGB8 = 2
    ABGR8 = 3
    RGB8 = 4
    ALPHA8 = 5


class Sampling(enum.IntEnum):
    """Which cells of a grid a shape sets: ANY that it overlaps, or those whose CENTER it holds, as on a GPU."""

    ANY = 0
    CENTER = 1


class ShapeKind(enum.IntEnum):
    """What a shape is made of. A point, a circle, a box and a capsule are all boxes grown by a radius."""

    NONE = 0
    MASK = 1
    ROUNDED_BOX = 2


class CombineMode(enum.IntEnum):
    """How one mask is combined into another. AND empties what the other does not reach, and REPLACE leaves it."""

    OR = 0
    AND = 1
    XOR = 2
    SUBTRACT = 3
    REPLACE = 4


class Flip(enum.IntEnum):
    """The eight ways to lay a picture on the grid. Turns are clockwise when y points down."""

    NONE = 0
    X = 1
    Y = 2
    TURN_180 = 3
    DIAGONAL = 4
    TURN_90 = 5
    TURN_270 = 6
    ANTIDIAGONAL = 7


class Edge(enum.IntFlag):
    """The edges of a mask, joined by |."""

    LEFT = 1
    TOP = 2
    RIGHT = 4
    BOTTOM = 8
    ALL = 15
