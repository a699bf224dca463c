"""Pixel-accurate collision for 2D games.

    ship = hitmask.Mask.from_image(surface)
    if ship.place(x, y, angle=0.3).overlaps(rock.place(40, 0)):
        explode()

Positions are in px. Angles are in radians, clockwise when y points down. A mask is placed by its center.
"""
from . import _core  # First: it registers the compiled modules below.
from ._errors import Error, InvalidArgumentError, OverLimitError, StaleBodyError
from ._masks import Collider, Mask, Shape
from ._values import Contact, Format, Impact, Pose, Rect, Region, Sampling, Texel, TexelRect, Transform, Vec2

__version__ = _core.VERSION

__all__ = [
    "Error", "InvalidArgumentError", "OverLimitError", "StaleBodyError",
    "Collider", "Mask", "Shape",
    "Contact", "Format", "Impact", "Pose", "Rect", "Region", "Sampling", "Texel", "TexelRect", "Transform", "Vec2",
]
