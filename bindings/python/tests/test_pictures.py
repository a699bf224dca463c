"""The layer buffer, its clock, and debug pictures."""
import copy
import math
from typing import Any, Callable

import numpy
import pygame
import pytest
from hitmask import Canvas, Clock, LayerBuffer, Sampling, Shape, World

BOX = Shape.box(8, 8)


def test_a_scan_finds_the_most_important_layer() -> None:
    buffer = LayerBuffer((64, 32), layer_count=3)
    assert (buffer.column_count, buffer.row_count, buffer.layer_count, buffer.cell_size) == (16, 8, 3, 4)
    buffer.clear((100, 0))
    for layer, x in enumerate((108, 104, 112)):
        buffer.draw(layer, BOX.place(x, 8))
    assert buffer.origin == (100, 0) and buffer.get(0, 1, 1) and not buffer.get(0, 0, 1)
    assert buffer.scan((100, 0, 64, 32), 0, [2, 1]) == (2, (110, 6))
    assert buffer.scan((100, 0, 64, 32), 1, 2) is None
    other = LayerBuffer((64, 32), sampling=Sampling.CENTER)
    other.load_pixels(buffer.to_pixels(inverted=True), inverted=True)
    assert other.to_pixels() == buffer.to_pixels() != bytes(16 * 8 * 4)
    calls: list[Callable[[], object]] = [
        lambda: buffer.draw(3, BOX.place(0, 0)), lambda: buffer.load_pixels(bytes(16 * 8 * 4 - 1)),
        lambda: LayerBuffer((1e9, 1e9)), lambda: buffer.clear((math.nan, 0))]
    for call in calls:
        with pytest.raises(ValueError):
            call()


def test_the_clock_carries_what_is_left() -> None:
    clock = Clock(rate=4, max_ticks=3)
    assert (clock.advance(0.625), clock.fraction) == (2, 0.5)
    assert copy.copy(clock).advance(0.125) == clock.advance(0.125) == 1
    clock.max_ticks = 2
    assert clock.advance(100) == 2 and repr(clock) == "Clock(rate=4.0, max_ticks=2)"
    with pytest.raises(ValueError):
        clock.rate = 0


def paint(canvas: Canvas) -> None:
    world, buffer = World(), LayerBuffer((16, 16))
    world.create_body(BOX, 4, 4, 0.4, layer=2)
    buffer.draw(0, BOX.place(12, 4))
    canvas.draw_collider(BOX.place(9, 9, 1), (200, 100, 0, 128))
    canvas.draw_line((15, 0), (0, 15), pygame.Color(1, 2, 200, 77))
    canvas.draw_rect((1, 2, 12, 13), (90, 0, 10, 99))
    canvas.draw_world(world, paths=False, viewport=(0, 0, 9, 9))
    canvas.draw_buffer(buffer, layer_colors={0: (9, 8, 200, 100)})


@pytest.mark.parametrize("masks", [(0xFF, 0xFF00, 0xFF0000, 0xFF000000), (0xFF0000, 0xFF00, 0xFF, 0xFF000000),
                                   (0xFF0000, 0xFF00, 0xFF, 0)])
def test_a_surface_gets_the_picture_that_bytes_do(masks: tuple[int, int, int, int]) -> None:
    pixels = bytearray(32 * 32 * 4)
    canvas = Canvas(pixels, size=(32, 32), zoom=2)
    canvas.clear((10, 20, 30))
    paint(canvas)
    parent = pygame.Surface((40, 40), pygame.SRCALPHA if masks[3] else 0, 32, masks)
    parent.fill((10, 20, 30))
    surface = parent.subsurface(8, 8, 32, 32)
    paint(Canvas(surface, zoom=2))
    drawn: Any = pygame.image.tostring(surface, "RGBA")
    assert drawn == pixels and not surface.get_locked()
    assert parent.get_at((7, 20)) == (10, 20, 30, 255) and len(set(pixels)) > 30


def test_a_canvas_keeps_to_its_part_of_an_array() -> None:
    pixels = numpy.zeros((9, 9, 4), "B")
    canvas = Canvas(pixels[6:8], origin=(10, 10))
    canvas.draw_collider(Shape.box(99, 1).place(10, 10.5), (1, 2, 3))
    assert (pixels[6] == (1, 2, 3, 255)).all() and numpy.count_nonzero(pixels) == 36


@pytest.mark.parametrize("target, size", [
    (bytes(16), (2, 2)), (bytearray(15), (2, 2)), (bytearray(16), None), (bytearray(16), (-2, -2)),
    (numpy.zeros((2, 2, 3), "B"), None), (numpy.zeros((4, 4, 4), "B")[:, ::2], None), (numpy.zeros(4, object), (2, 2)),
    (numpy.zeros((2, 2, 4), "B"), (3, 3)), (pygame.Surface((2, 2), 0, 24), None), (None, None)], ids=lambda _: "")
def test_bad_targets_are_refused(target: Any, size: Any) -> None:
    with pytest.raises((TypeError, ValueError, BufferError)):
        Canvas(target, size=size).clear()


def test_a_target_that_shrinks_is_refused() -> None:
    pixels = bytearray(16)
    canvas = Canvas(pixels, size=(2, 2))
    pixels.pop()
    with pytest.raises(ValueError):
        canvas.clear()
