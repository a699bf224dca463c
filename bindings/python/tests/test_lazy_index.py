"""hitmask.pygame.Mask is indexed only on demand, and no call may see it as it was before an edit."""
from typing import Any, Callable

import numpy
import pytest

import hitmask
import hitmask.pygame
from hitmask import Mask, Shape

PROBE = Shape.circle(3).place(12, 9)
BLOCK = Mask(9, 9, solid=True)


class Scene:
    """A mask, and all that can hold on to one."""

    def __init__(self, mask: Any) -> None:
        self.mask, self.shape = mask, Shape(mask, (0, 0))
        self.collider = self.shape.place(0, 0)
        self.world = hitmask.World()
        self.world.add_rule(0, 1)
        self.body = self.world.create_body(self.shape)
        self.world.create_body(Shape.circle(3), 12, 9, layer=1)
        self.walker = self.world.create_body(Shape.circle(1), 12, 2, layer=2).set_character(layers=0)
        self.world.step()
        self.snapshot = self.world.snapshot()


def walk(scene: Scene) -> object:
    scene.walker.move((0, 20), 1)
    return scene.walker.body.position


def restore(scene: Scene) -> object:
    scene.world.restore(scene.snapshot)
    return len(scene.world.step())


def update_and_restore(scene: Scene) -> object:
    scene.snapshot.update()
    return restore(scene)


def drawn(draw: Callable[[hitmask.Canvas], None]) -> bytes:
    pixels = numpy.zeros((20, 30, 4), numpy.uint8)
    draw(hitmask.Canvas(pixels))
    return pixels.tobytes()


def buffered(scene: Scene) -> bytes:
    buffer = hitmask.LayerBuffer((30, 20))
    buffer.draw(0, scene.collider)
    return buffer.to_pixels()


OF_A_MASK: list[Callable[[Any], object]] = [
    lambda m: m.bounds, lambda m: m.to_bits(), lambda m: m.to_pixels(), lambda m: m.orientation(),
    lambda m: m.get(12, 9), lambda m: m.outlines(), lambda m: repr(m.pieces()), lambda m: m.grown(1).count,
    lambda m: m.shrunk(1).count, lambda m: m.cropped((9, 5, 5, 5)).count, lambda m: m.scaled(9, 9).count,
    lambda m: m.flipped(hitmask.Flip.X).bounds, lambda m: m.convolved(BLOCK).count, lambda m: m.overlaps(BLOCK, 5, 5),
    lambda m: BLOCK.overlap_count(m, -5, -5), lambda m: m.place(0, 0).bounds, lambda m: Mask(30, 20).combine(m),
    lambda m: Mask.from_tiles([[m]], 30, 20)[0].count, lambda m: Mask(30, 20).add(PROBE, protect=m),
    lambda m: m.carve(PROBE), lambda m: m.set_texels([(12, 9), (0, 0)]), lambda m: Shape(m).bounding_box(),
    lambda m: repr(m.islands((0, 0, 30, 20))),
]
OF_A_SCENE: list[Callable[[Scene], object]] = [
    lambda s: s.shape.bounding_box(), lambda s: s.shape.bounding_circle(), lambda s: s.shape.spin_circle(),
    lambda s: s.collider.bounds, lambda s: PROBE.overlap_area(s.collider), lambda s: s.collider.collide(PROBE),
    lambda s: s.collider.raycast((0, 9), (30, 9)), lambda s: Mask.from_collider(s.collider)[0].count,
    lambda s: s.body.collider.bounds, lambda s: s.body.shape.bounding_box(), lambda s: len(s.world.step()),
    lambda s: len(s.world.pick((17, 12))), lambda s: len(s.world.overlap(PROBE)),
    lambda s: len(s.world.cast_bullets([(17, 0)], [(17, 20)])), lambda s: len(s.world.nearest(PROBE, 1, count=9)),
    lambda s: drawn(lambda canvas: canvas.draw_world(s.world)), walk, restore, update_and_restore, buffered,
    lambda s: (s.world.snapshot(), len(s.world.step()))[1],
]


def edit(mask: Any) -> None:
    if isinstance(mask, hitmask.pygame.Mask):
        mask.draw(hitmask.pygame.Mask((10, 7), fill=True), (8, 6))
    else:
        mask.combine(Mask(10, 7, solid=True), 8, 6)


@pytest.mark.parametrize("read", OF_A_MASK)
@pytest.mark.parametrize("was_placed", [False, True])
def test_a_mask_is_read_as_it_is_now(read: Callable[[Any], object], was_placed: bool) -> None:
    lazy, plain = hitmask.pygame.Mask((30, 20)), Mask(30, 20)
    if was_placed:
        lazy.place(0, 0)
    edit(plain)
    edit(lazy)
    assert read(lazy) == read(plain)


@pytest.mark.parametrize("read", OF_A_SCENE)
def test_what_holds_a_mask_sees_its_edits(read: Callable[[Scene], object]) -> None:
    answers = []
    for scene in Scene(Mask(30, 20)), Scene(hitmask.pygame.Mask((30, 20))):
        edit(scene.mask)
        answers.append(read(scene))
    assert answers[0] == answers[1]
