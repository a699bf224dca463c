"""hitmask.pygame.Mask against pygame's, on seeded random masks."""
from __future__ import annotations

import copy
import pickle
import random
from typing import Any, Callable

import pygame
import pytest
from pygame_answers import outcome, plain

import hitmask
import hitmask.pygame as ours

SIDES = [0, 1, 2, 7, 31, 33, 63, 64, 65, 100, 128, 129, 200, 300]
NOT_ONE = [side for side in SIDES if side != 1]  # pygame can crash on the components of a mask that is 1 wide.


def any_pair(rng: random.Random, sides: list[int] = SIDES) -> tuple[Any, Any]:
    """Our mask and pygame's, alike: blobs, noise or a few dots. Ours is sometimes indexed."""
    width, height = size = rng.choice(sides), rng.choice(sides)
    image: Any = pygame.Surface(size, pygame.SRCALPHA, 32)
    kind = rng.randrange(4)
    if kind == 0 and width and height:
        image = pygame.image.frombuffer(rng.randbytes(4 * width * height), size, "RGBA")
    for _ in range(rng.randrange(12) if kind else 0):
        pygame.draw.circle(image, (9, 9, 9, rng.choice([0, 255, 255])), (rng.randint(0, width), rng.randint(0, height)),
                           rng.randint(1, 3 if kind == 1 else 60))
    threshold = rng.choice([30, 127, 240])
    mask = ours.from_surface(image, threshold)
    if rng.random() < 0.4:
        mask.place(0, 0)
    return mask, pygame.mask.from_surface(image, threshold)


def any_offset(rng: random.Random, a: Any, b: Any) -> tuple[int, int]:
    x, y = (rng.randint(-inner - 1, outer + 1) for outer, inner in zip(a.get_size(), b.get_size()))
    return rng.choice([(x, y), (x, y), (x // 3, y // 3), (x // 64 * 64, y), (0, 0)])


def any_point(rng: random.Random, mask: Any) -> tuple[int, int]:
    return rng.randint(-1, mask.get_size()[0]), rng.randint(-1, mask.get_size()[1])


@pytest.mark.parametrize("method", ["overlap", "overlap_area", "overlap_mask", "draw", "erase"])
def test_pairs(method: str) -> None:
    rng = random.Random(method)
    for _ in range(250):
        (a, their_a), (b, their_b) = any_pair(rng), any_pair(rng)
        if rng.random() < 0.2:
            b, their_b = a, their_a
        for _ in range(6):
            offset = any_offset(rng, a, b)
            assert plain(getattr(a, method)(b, offset)) == plain(getattr(their_a, method)(their_b, offset)), offset
            assert plain(a) == plain(their_a), offset


QUESTIONS: dict[str, Callable[[random.Random, Any], tuple[Any, ...]]] = {
    **{name: lambda rng, mask: () for name in
       ["count", "centroid", "angle", "get_size", "get_rect", "get_bounding_rects", "copy", "__repr__"]},
    "outline": lambda rng, mask: rng.choice([(), (rng.randint(-1, 9),)]),
    "scale": lambda rng, mask: ((rng.choice(SIDES), rng.choice(SIDES)),),
    "get_at": lambda rng, mask: (any_point(rng, mask),),
    "connected_component": lambda rng, mask: (any_point(rng, mask),),
}


@pytest.mark.parametrize("method", QUESTIONS)
def test_questions(method: str) -> None:
    rng = random.Random(method)
    for _ in range(200):
        mask, theirs = any_pair(rng, NOT_ONE if method in ("get_bounding_rects", "connected_component") else SIDES)
        arguments = QUESTIONS[method](rng, mask)
        assert outcome(getattr(mask, method), *arguments) == outcome(getattr(theirs, method), *arguments), arguments


def test_components() -> None:
    rng = random.Random(1)
    for _ in range(300):
        mask, theirs = any_pair(rng, NOT_ONE[:8])
        pieces = theirs.connected_components()
        assert plain(mask.connected_components()) == plain(pieces)
        # pygame's own counts fall short on some tangled pieces, so these two are held to the true counts.
        least = rng.randint(-1, 9)
        assert plain(mask.connected_components(least)) == plain([piece for piece in pieces if piece.count() >= least])
        largest = mask.connected_component()
        assert largest.count() == max((piece.count() for piece in pieces), default=0)
        if theirs.connected_component().count() == largest.count():
            assert plain(largest) == plain(theirs.connected_component())


def test_components_of_one_column() -> None:
    mask = ours.Mask((1, 9), fill=True)
    mask.set_at((0, 3), 0)
    assert mask.get_bounding_rects() == [pygame.Rect(0, 0, 1, 3), pygame.Rect(0, 4, 1, 5)]
    assert mask.connected_component().count() == 5


def test_ties_for_the_largest_component() -> None:
    rng = random.Random(2)
    for _ in range(1500):
        mask, theirs = ours.Mask((70, 4)), pygame.mask.Mask((70, 4))
        for left in rng.sample([0, 10, 20, 62], 3):
            for x, y in rng.sample([(x, y) for x in range(3) for y in range(4)], 4):
                mask.set_at((left + x, y))
                theirs.set_at((left + x, y))
        assert plain(mask.connected_component()) == plain(theirs.connected_component())


def test_convolve() -> None:
    rng = random.Random(3)
    for _ in range(250):
        (a, their_a), (b, their_b) = any_pair(rng, SIDES[:10]), any_pair(rng, SIDES[:5] + [65])
        output, their_output = any_pair(rng) if rng.random() < 0.5 else (None, None)
        offset = any_offset(rng, a, b)
        result = a.convolve(b, output, offset)
        assert plain(result) == plain(their_a.convolve(their_b, their_output, offset))
        assert output is None or result is output


def test_edits_show_at_once_to_posed_queries() -> None:
    rng = random.Random(4)
    dot = ours.Mask((1, 1), fill=True)
    for _ in range(120):
        (mask, theirs), (brush, their_brush) = any_pair(rng, SIDES[1:]), any_pair(rng)
        width, height = mask.get_size()
        placed = mask.place(width / 2, height / 2)
        for _ in range(12):
            x, y = rng.randrange(width), rng.randrange(height)
            edit = rng.choice(["set_at"] * 4 + ["draw", "erase", "fill", "clear", "invert"])
            value = rng.randrange(2)
            for target, other in (mask, brush), (theirs, their_brush):
                arguments = {"set_at": ((x, y), value), "draw": (other, (x, y)), "erase": (other, (x, y))}
                getattr(target, edit)(*arguments.get(edit, ()))
            assert mask.count() == theirs.count()
            if rng.random() < 0.6:
                assert placed.overlaps(dot.place(x + 0.5, y + 0.5)) == theirs.get_at((x, y))
        assert plain(mask) == plain(theirs)


CALLS = """
    Mask(); Mask(1); Mask((1, 2, 3)); Mask(((1, 2),)); Mask([2.9, True]); Mask((-1, 2)); Mask(("a", 2)); Mask("ab")
    Mask((2**70, 1)); Mask((1e20, 1)); Mask((1, 1), fill="a"); Mask((1, 1), None); Mask(size=(1, 1)); Mask((1, 1), 1, 1)
    Mask((1, 1), full=1); Mask(pygame.Vector2(3, 4)); m.get_at((10, 0)); m.get_at(1); m.get_at(pos=(1, 1)); m.get_at()
    m.get_at((-0.5, 0)); m.get_at((float("nan"), 0)); m.set_at((1, 1), 1.0); m.set_at((1, 1), None); m.set_at((0, -1))
    m.set_at((1, 1), 2**40); m.set_at(value=0, pos=(1, 1)); m.set_at((1, 1), pos=(1, 1)); m.overlap(1, (0, 0))
    m.overlap(m, 1); m.overlap(m); m.overlap(offset=(1, 1), other=m); m.overlap(m, (2**31 - 1, 0)); m.fill(1)
    m.overlap_area(m, (0, 1 - 2**31)); m.overlap_area(None, (0, 0)); m.overlap_mask(m, "ab"); m.draw(m, 1); m.erase(m)
    m.scale(1); m.scale((-1, 1)); m.scale(scale=(3, 4)); m.outline(1.0); m.outline(every=5); m.convolve(1)
    m.convolve(m, None, 1); m.convolve(offset=(1, 1), other=m); m.connected_component(None); m.get_rect(1)
    m.connected_component(pos=(1, 1)); m.connected_components(minimum=101); m.connected_components(1.0)
    m.get_rect(center=(1, 1), w=3); m.get_rect(middle=1); pickle.dumps(m); copy.deepcopy(m); copy.copy(m)
    m == m.copy(); bool(Mask((0, 0)))
"""


@pytest.mark.parametrize("call", [call.strip() for line in CALLS.strip().splitlines() for call in line.split(";")])
def test_arguments_and_errors(call: str) -> None:
    def run(module: Any) -> Any:
        mask = module.Mask((10, 10), fill=True)
        return outcome(eval, call, dict(Mask=module.Mask, m=mask, pygame=pygame, copy=copy, pickle=pickle)), plain(mask)

    assert run(ours) == run(pygame.mask)


def test_subclasses() -> None:
    class Named(ours.Mask):
        def __init__(self, name: str) -> None:
            super().__init__((5, 3), fill=True)
            self.name = name

    class Marked(ours.Mask):
        def __copy__(self) -> Any:
            return "copied"

    twin = Named("a").copy()
    assert type(twin) is Named and twin.count() == 15 and not hasattr(twin, "name")
    assert type(twin.scale((2, 2))) is ours.Mask
    assert plain(Marked((1, 1)).copy()) == "copied"


def test_a_mask_cannot_change_size() -> None:
    mask = ours.Mask((4, 4), fill=True)
    ours.Mask.__init__(mask, (4, 4))
    assert mask.count() == 0
    with pytest.raises(ValueError, match="size"):
        ours.Mask.__init__(mask, (5, 4))


def test_the_buffer_is_live_and_read_only() -> None:
    mask = ours.Mask((70, 3))
    view: Any = memoryview(mask)
    mask.set_at((65, 2))
    assert view.readonly and view.tolist() == [[0, 0, 0], [0, 0, 2]]


def test_collide_mask() -> None:
    class Thing(pygame.sprite.Sprite):
        def __init__(self, x: int, y: int) -> None:
            super().__init__()
            self.image = pygame.Surface((20, 20), pygame.SRCALPHA, 32)
            self.rect = pygame.draw.circle(self.image, "red", (10, 10), 10).move(x, y)

    for x in range(-22, 22, 3):
        left, right = Thing(5, 5), Thing(x, x // 2)
        expected = pygame.sprite.collide_mask(left, right)
        assert ours.collide_mask(left, right) == expected
        for thing in left, right:
            setattr(thing, "mask", ours.from_surface(getattr(thing, "image")))
            assert ours.collide_mask(left, right) == expected
        assert pygame.sprite.collide_mask(left, right) == expected


def test_it_is_a_hitmask_mask() -> None:
    assert isinstance(ours.Mask((1, 1)), hitmask.Mask) and ours.MaskType is ours.Mask


def test_getters_and_its_own_queries_see_the_edits_of_a_placed_mask() -> None:
    mask = ours.Mask((300, 10))
    placed, shape = mask.place(150, 5), hitmask.Shape(mask)
    mask.set_at((7, 3))
    assert placed.bounds == (7, 3, 1, 1)
    mask.set_at((9, 3))
    assert shape.bounding_box().size == (3, 1)
    mask.set_at((8, 4))
    assert mask.get_bounding_rects() == [pygame.Rect(7, 3, 3, 2)]
    mask.carve(hitmask.Shape.box(600, 2).place(0, 3))
    assert mask.count() == 1 and mask.outline() == [(8, 4)]


def test_many_placed_masks_are_edited_and_dropped() -> None:
    masks = [ours.Mask((2, 2)) for _ in range(600)]
    placed = [mask.place(1, 1) for mask in masks]
    while masks:
        masks.pop().set_at((1, 0))
    assert {collider.bounds for collider in placed} == {(1, 0, 1, 1)}


def test_a_world_sees_edits_without_being_told() -> None:
    ground = ours.Mask((400, 40))
    world = hitmask.World()
    world.add_rule(0, 1)
    body = world.create_body(ground, 200, 20)
    world.create_body(ours.Mask((2, 2), fill=True), 11, 11, layer=1)
    assert not world.step()
    ground.set_at((10, 10))
    assert [event.phase for event in world.step()] == [hitmask.Phase.BEGIN]
    ground.set_at((300, 30))
    assert world.pick((300.5, 30.5)) == [body]
    ground.clear()
    del ground
    assert [event.phase for event in world.step()] == [hitmask.Phase.END]
