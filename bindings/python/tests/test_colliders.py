"""Shapes, placing and pair queries."""
import math

from pytest import approx

from hitmask import Mask, Shape, ShapeKind

WALL = Mask(10, 40, solid=True).place(100, 0)


def test_shapes() -> None:
    mask = Mask(6, 8, solid=True)
    shape = Shape(mask)
    assert (shape.kind, shape.mask, shape.pivot, shape.size) == (ShapeKind.MASK, mask, (3, 4), (6, 8))
    assert shape.bounding_box().place(0, 0).bounds == (-3, -4, 6, 8)
    assert (shape.bounding_circle().radius, Shape(mask, (0, 0)).spin_circle().radius) == approx((5, 10), abs=0.01)
    assert len({Shape.capsule(4, 1), Shape.box(4, 0, 1), Shape.point(), Shape()}) == 3
    assert repr(Shape.circle(2)) == "hitmask.Shape.circle(2.0)"


def test_placing() -> None:
    shape = Shape(Mask(6, 8, solid=True), pivot=(0, 0))
    placed = shape.place(10, 20, math.pi / 2, scale=(2, -1))
    assert placed.bounds == shape.place_transform(placed.transform).bounds == (10, 20, 8, 12)
    assert (placed.to_world((1, 1)), placed.to_texel((11, 22)), placed.shape) == ((11, 22), (1, 1), shape)
    assert shape.place(0, 0, scale=2).bounds == (0, 0, 12, 16)


def test_overlap() -> None:
    touching, inside = Shape.box(4, 4).place(93, 0), Shape.box(4, 4).place(94, 0)
    assert (touching.overlaps(WALL), touching.collide(WALL), touching.overlap_region(WALL)) == (False, None, None)
    contact, region = inside.collide(WALL), inside.overlap_region(WALL)
    assert contact and contact.normal == (-1, 0) and contact.depth == approx(1, abs=0.05)
    assert region and (region.area, *region.centroid, *region.normal, region.width) == approx((4, 95.5, 0, -1, 0, 4))
    assert inside.overlaps(WALL) and inside.overlap_area(WALL) == approx(4)
    ball = Shape.circle(5).place(0, 0)
    assert (ball.distance(WALL), ball.distance(WALL, limit=7)) == approx((90, 7))
    assert WALL.surface_normal((95, 0), 3) == approx((-1, 0))


def test_sweeps_and_rays() -> None:
    ball = Shape.circle(5).place(0, 0.5)
    impact, reverse = ball.sweep(WALL, (900, 0)), WALL.sweep(ball, other_shift=(900, 0))
    assert impact and impact.time == approx(0.1, abs=1e-3) and impact.texel == (0, 20) and not impact.started_inside
    assert reverse and reverse.normal == approx((1, 0)) and reverse.texel is None
    blade = Shape.box(2, 200).place(0, 0)
    assert not blade.sweep(WALL) and blade.sweep(WALL, turn=math.pi) and WALL.sweep(blade, other_turn=math.pi)
    ray = WALL.raycast((0, 3), (190, 3))
    assert ray and ray.point == approx((95, 3), abs=0.04) and WALL.raycast((0, 30), (190, 30)) is None
