"""Pixel-accurate collision for 2D games.

    ship = hitmask.Mask.from_image(surface)
    if ship.place(x, y, angle=0.3).overlaps(rock.place(40, 0)):
        explode()

Positions are in px. Angles are in radians, clockwise when y points down. A mask is placed by its center.
"""
from . import _core  # First: it registers the compiled modules below.
from ._errors import Error, InvalidArgumentError, OverLimitError, StaleBodyError
from ._masks import Batch, Collider, Mask, Piece, Shape
from ._pictures import Canvas, Clock, LayerBuffer
from ._values import (Change, CombineMode, Contact, Edge, Flip, Format, Impact, Polygon, Pose, Rect, Region, Sampling,
                      ShapeKind, Texel, TexelRect, Transform, Vec2)
from ._world import Body, Character, Event, Hits, Snapshot, World
from ._world_values import CharacterContact, Hit, Motion, Nearby, Phase, ScanHit, Side, Surface

__version__ = _core.VERSION
SIMD_NAME = _core.SIMD_NAME  # The vector unit in use. All give identical results.

__all__ = [
    "SIMD_NAME",
    "Error", "InvalidArgumentError", "OverLimitError", "StaleBodyError",
    "Batch", "Collider", "Mask", "Piece", "Shape",
    "Change", "CombineMode", "Edge", "Flip", "Polygon", "ShapeKind",
    "Contact", "Format", "Impact", "Pose", "Rect", "Region", "Sampling", "Texel", "TexelRect", "Transform", "Vec2",
    "Body", "Character", "Event", "Hits", "Snapshot", "World",
    "CharacterContact", "Hit", "Motion", "Nearby", "Phase", "ScanHit", "Side", "Surface",
    "Canvas", "Clock", "LayerBuffer",
]
