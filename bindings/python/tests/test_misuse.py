"""Mistakes raise, and never crash."""
import gc
import inspect
import math
import random
import sys
import weakref
from typing import Any, Callable

import pytest

import hitmask
import hitmask.pygame
from hitmask import Mask, Shape


class Meddler:
    """A number that runs code while it is converted."""

    def __init__(self, action: Callable[[], object]) -> None:
        self.action = action

    def __index__(self) -> int:
        self.action()
        return 1

    def __float__(self) -> float:
        return float(self.__index__())


@pytest.mark.parametrize("call, error, message", [
    (lambda m: m.place(1), TypeError, r"place\(\) missing required argument 'y'"),
    (lambda m: m.place(1, 2, x=3), TypeError, "multiple values for argument 'x'"),
    (lambda m: m.place(1, 2, turn=3), TypeError, "unexpected keyword argument 'turn'"),
    (lambda m: m.get(1, 2, 3), TypeError, "at most 2 positional"),
    (lambda m: m.get(2**31, 0), OverflowError, "argument 'x'"),
    (lambda m: m.carve(m), TypeError, "'brush': expected a Collider, .* not hitmask.Mask"),
    (lambda m: m.to_pixels(solid_color="red"), TypeError, r"a color as \(r, g, b\).* not str"),
    (lambda m: hitmask.World().cast_bullets([1, 2, 3], [1, 2, 3]), ValueError, "'starts': .* not 3 numbers"),
    (lambda m: m.cropped((1, 2)), ValueError, "expected 4 items, not 2"),
    (lambda m: m.pieces(neighbors=6), ValueError, "4 or 8"),
    (lambda m: m.grown(1e9), hitmask.OverLimitError, "."),
    (lambda m: Mask(65537, 1), hitmask.OverLimitError, "65,?536"),
    (lambda m: Mask(-1, 1), hitmask.InvalidArgumentError, "."),
    (lambda m: Shape.circle(math.nan), hitmask.InvalidArgumentError, "finite"),
])
def test_errors_say_why(call: Callable[[Mask], object], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        call(Mask(2, 2))


@pytest.mark.parametrize("kind", [Mask, Shape, hitmask.Collider, hitmask.Piece, hitmask.Batch])
def test_no_object_is_half_made(kind: Any) -> None:
    with pytest.raises(TypeError):
        object.__new__(kind)
    with pytest.raises(TypeError):
        type("Child", (kind,), {})(1, 1)


def test_borrowers_keep_their_mask_and_then_let_go() -> None:
    mask = Mask(64, 64, solid=True)
    references = sys.getrefcount(mask)
    cycle: list[object] = [mask.place(0, 0).shape, Shape(mask).place(0, 0), mask.batch(), mask.place(math.nan, 0)]
    cycle.append(cycle)
    assert sys.getrefcount(mask) == references + 4
    del cycle
    gc.collect()
    assert sys.getrefcount(mask) == references
    collider = mask.place(0, 0)
    del mask
    assert collider.overlap_area(collider) == 64 * 64


@pytest.mark.parametrize("borrow", [Shape, Mask.batch, lambda m: m.place(0, 0), lambda m: m.place(0, 0).shape])
def test_a_mask_that_keeps_its_own_borrower_is_collected(borrow: Callable[[Any], object]) -> None:
    class Hitbox(hitmask.pygame.Mask):
        kept: object

    mask = Hitbox((4, 4))
    mask.kept, watcher = borrow(mask), weakref.ref(mask)
    del mask
    gc.collect()
    assert watcher() is None


def test_arguments_that_change_while_they_are_read() -> None:
    pixels = bytearray(4)
    resizer: Any = Meddler(pixels.clear)
    with pytest.raises(BufferError):
        Mask.from_pixels(pixels, 1, 1, min_alpha=resizer)
    with pytest.raises(hitmask.InvalidArgumentError):
        Mask.from_pixels(pixels, resizer, 1)
    items: list[Any] = []
    items += [Meddler(items.clear), 2]
    with pytest.raises(IndexError):
        Shape(Mask(1, 1), items)
    items += [(Meddler(items.clear), 0), (0, 0)]
    assert Mask(2, 1).set_texels(items).count == 2
    items += [Mask(2, 1, solid=True)]
    rows: Any = [items, [(Mask(2, 1), Meddler(items.clear))]]
    assert Mask.from_tiles(rows, 2, 1)[0].count == 2


def test_every_method_with_odd_arguments() -> None:
    mask, choose = Mask(9, 7, solid=True), random.Random(1).choice
    numbers: list[object] = [0, 1, 3, -1, 2**31 - 1, -2**31, 2**70, 0.5, math.nan, math.inf, Meddler(mask.invert)]
    others: list[object] = [None, "x", bytes(40), mask, Mask(0, 0), mask.place(0, 0), Shape().place(0, 0), [], [[mask]]]

    def value(depth: int = 0) -> object:
        if depth < 3 and choose(range(3)) == 0:
            return tuple(value(depth + 1) for _ in range(choose([2, 2, 3, 4])))
        return choose(choose([numbers, numbers, others]))

    returned = 0
    for target in mask, Shape(mask), mask.place(1, 1, 1):
        for name, method in inspect.getmembers(target, inspect.isbuiltin):
            if name.startswith("_"):
                continue
            parameters = inspect.signature(method).parameters.values()
            for _ in range(300):
                try:
                    method(**{p.name: value() for p in parameters if p.default is p.empty or choose(range(3)) == 0})
                    returned += 1
                except (TypeError, ValueError, OverflowError, BufferError) as error:
                    assert "keyword" not in str(error) and "missing" not in str(error)
    assert returned > 3000
