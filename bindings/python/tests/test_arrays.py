"""Bullets and many moves, from arrays of every layout."""
import ctypes
import math
import random
from array import array
from typing import Any, Callable

import numpy
import pytest
from hitmask import Shape, StaleBodyError, World

BOX = Shape.box(10, 10)
Points = list[tuple[float, float]]
LAYOUTS: dict[str, Callable[[Points], Any]] = {
    "list": list,
    "flat list": lambda points: [value for point in points for value in point],
    "flat array": lambda points: array("f", [value for point in points for value in point]),
    "ctypes": lambda points: (ctypes.c_double * 2 * len(points))(*points),  # type: ignore[misc]
    "float32": lambda points: numpy.array(points, "f"),
    "int16": lambda points: numpy.array(points, "h"),
    "int64": lambda points: numpy.array(points, "q"),
    "columns": lambda points: numpy.asfortranarray(points, "d"),
    "backward": lambda points: numpy.array(points[::-1], "d")[::-1],
    "unaligned": lambda points: numpy.array([(0, point) for point in points], [("flag", "b"), ("at", "d", 2)])["at"],
}


def scatter(seed: int, count: int) -> Points:
    rng = random.Random(seed)
    return [(rng.randrange(-90, 90), rng.randrange(-90, 90)) for _ in range(count)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_bullets_match_rays(layout: str) -> None:
    world, starts, ends = World(), scatter(1, 300), scatter(2, 300)
    for x, y in scatter(3, 120):
        world.create_body(BOX, x, y, 0.3)
    hits = world.cast_bullets(LAYOUTS[layout](starts), LAYOUTS[layout](ends), pierce=999)
    rays = [(i, hit) for i, ends in enumerate(zip(starts, ends)) for hit in world.raycast_all(*ends)]
    assert len(hits) > 600
    assert {(hit.index, hit.body) for hit in hits} == {(i, hit.body) for i, hit in rays}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_many_moves(layout: str) -> None:
    world, points = World(), scatter(1, 50)
    bodies = [world.create_body(BOX, angle=1) for _ in points]
    world.move_bodies(bodies, LAYOUTS[layout](points))
    world.step()
    assert [(body.position, body.angle) for body in bodies] == [(point, 1) for point in points]


def test_moves_keep_doubles_and_are_all_or_none() -> None:
    world = World()
    a, b, hero, gone = (world.create_body(BOX) for _ in range(4))
    hero.set_character()
    gone.destroy()
    world.move_bodies((a, b), numpy.array([(0.1, 1e6 + 0.1), (2, 3)]), numpy.broadcast_to(0.1, 2))
    for error, other, x in ((ValueError, b, math.inf), (ValueError, hero, 0), (StaleBodyError, gone, 0)):
        with pytest.raises(error):
            world.move_bodies([a, other], [(9, 9), (x, 0)])
    world.step()
    assert (a.position, b.position, b.angle) == ((0.1, 1e6 + 0.1), (2, 3), 0.1)


def test_hits_as_columns() -> None:
    world = World()
    wall = world.create_body(BOX, 10, 0)
    hits = world.cast_bullets([(0, 50), (0, 0), (20, 1)], [(10, 50), (10, 0), (0, 1)])
    assert hits.indices.tolist() == [1, 2] and hits.bodies == [wall, wall] and hits[-1].index == 2
    assert hits.times.tolist() == [hit.impact.time for hit in hits] and repr(hits) == "<Hits: 2>"
    points, normals = numpy.asarray(hits.points), hits.normals
    del hits
    assert numpy.allclose(points, [(5, 0), (15, 1)], atol=1 / 32) and not points.flags.writeable
    assert numpy.array_equal(normals, [(-1, 0), (1, 0)])
    none = world.cast_bullets([], numpy.zeros((0, 2)))
    assert not none and numpy.asarray(none.points).shape == (0, 2) and none.indices.tolist() == []


def test_bullet_options() -> None:
    world = World()
    a, b, c = (world.create_body(BOX, 20 * i, layer=i, group=2**60 + i) for i in range(3))
    shot = [(0, 0)], [(60, 0)]
    assert world.cast_bullets(*shot, pierce=5, stop_layers=1).bodies == [a, b]
    assert world.cast_bullets(*shot, skip_started_inside=True).bodies == [b]
    assert world.cast_bullets(*shot, pierce=5, groups=array("Q", [2**60 + 1])).bodies == [a, c]
    assert world.cast_bullets(*shot, pierce=5, groups=[2**60 + 2]).bodies == [a, b]
    assert world.cast_bullets([(0, 8)] * 2, [(9, 8)] * 2, numpy.array([2.0, 4])).indices.tolist() == [1]
    assert len(world.cast_bullets([(0, 8)], [(9, 8)], numpy.float32(4))) == 1  # type: ignore[arg-type]


@pytest.mark.parametrize("starts", [
    numpy.zeros((3, 2)), numpy.zeros((2, 3)), numpy.zeros((2, 2, 1)), numpy.zeros(5), numpy.zeros((2, 2), ">f"),
    numpy.zeros((2, 2), complex), numpy.zeros((2, 2), object), numpy.float64(1), [(0, 0), (0,)], "ab", None, bytes(4),
    numpy.broadcast_to(numpy.float32(0), (2**40, 2))], ids=lambda _: "")
def test_bad_arrays_are_refused(starts: Any) -> None:
    with pytest.raises((TypeError, ValueError)):
        World().cast_bullets(starts, numpy.zeros((2, 2)))
