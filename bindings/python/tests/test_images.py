"""Masks from and to Surfaces, Pillow images, arrays and raw buffers."""
import copy
import io
import pickle
from typing import Any

import numpy
import pygame
import pytest
from PIL import Image  # type: ignore

from hitmask import Format, InvalidArgumentError, Mask, Shape

RGBA = numpy.random.default_rng(1).integers(0, 256, (21, 37, 4), dtype=numpy.uint8)
SOLID = RGBA[..., 3] >= 128


def holds(mask: Mask, expected: Any) -> bool:
    return mask.size == expected.shape[::-1] and mask.to_bits() == numpy.packbits(expected, axis=1).tobytes()


def test_arrays_with_any_strides() -> None:
    for array in RGBA, RGBA[..., 3], SOLID, numpy.asfortranarray(RGBA):
        assert holds(Mask.from_image(array), SOLID)
        assert holds(Mask.from_image(array[::-2, 3:30:3]), SOLID[::-2, 3:30:3])
        assert holds(Mask.from_image(array, area=(5, 2, 30, 19)), SOLID[2:, 5:35])
    assert holds(Mask.from_image(SOLID[..., None], min_alpha=200), SOLID)
    assert holds(Mask.from_image(RGBA, min_alpha=9), RGBA[..., 3] >= 9)
    assert Mask.from_image(RGBA[..., :3], color_key=RGBA[0, 0, :3].tolist()).count == SOLID.size - 1
    assert Mask.from_image(RGBA[:0]).size == (37, 0)


def test_pillow_modes() -> None:
    picture = Image.fromarray(RGBA)
    palette = Image.fromarray(SOLID.astype(numpy.uint8)).convert("P")
    palette.info["transparency"] = 0
    for image in picture, picture.convert("LA"), picture.getchannel("A"), Image.fromarray(SOLID), palette:
        assert holds(Mask.from_image(image), SOLID)
    assert holds(Mask.from_image(picture.convert("LA").convert("La")), SOLID)
    assert Mask.from_image(picture.convert("RGB")).count == SOLID.size


def test_gray_of_16_bits() -> None:
    levels = RGBA[..., 3].astype(numpy.uint16) * 256 + RGBA[..., 0]
    deep = Image.fromarray(levels)
    assert deep.mode == "I;16" and holds(Mask.from_image(deep), SOLID)
    assert holds(Mask.from_image(deep.convert("I"), min_alpha=9), RGBA[..., 3] >= 9)
    file = io.BytesIO()
    Image.fromarray(numpy.where(SOLID, 1001, 1000).astype(numpy.int32)).save(file, "PNG", transparency=1000)
    assert holds(Mask.from_image(Image.open(file)), SOLID)
    with pytest.raises(InvalidArgumentError, match="floats"):
        Mask.from_image(deep.convert("F"))


def test_gray_has_colors_where_they_are_asked_for() -> None:
    black_on_white = numpy.where(SOLID, 0, 255).astype(numpy.uint8)
    for image in black_on_white, ~SOLID, Image.fromarray(black_on_white), Image.fromarray(~SOLID):
        assert holds(Mask.from_image(image, color_key=(255, 255, 255)), SOLID)
        assert holds(Mask.from_colors(image, (0, 0, 0), (9, 9, 9)), SOLID)


@pytest.mark.parametrize("depth, flags", [(8, 0), (16, 0), (24, 0), (32, 0), (16, pygame.SRCALPHA),
                                          (32, pygame.SRCALPHA)])
def test_surfaces(depth: int, flags: int) -> None:
    surface = pygame.Surface((37, 21), flags, depth)
    for (y, x), solid in numpy.ndenumerate(SOLID):
        surface.set_at((x, y), (255, 0, 0, 255) if solid else (0, 0, 255, 0))
    if not flags:
        assert Mask.from_image(surface, min_alpha=200).count == SOLID.size
        surface.set_colorkey((0, 0, 255))
    assert holds(Mask.from_image(surface), SOLID)
    assert holds(Mask.from_image(surface.subsurface((7, 3, 30, 18))), SOLID[3:, 7:])
    assert holds(Mask.from_colors(surface, (200, 0, 0), (255, 9, 9)), SOLID)
    assert not surface.get_locked()


def test_colors_against_a_baseline() -> None:
    changed = RGBA.copy()
    changed[SOLID, 0] ^= 128
    assert holds(Mask.from_colors(changed, (0, 0, 0), (9, 9, 9), baseline=RGBA, min_alpha=0), ~SOLID)


def test_raw_pixels_and_bits() -> None:
    assert holds(Mask.from_pixels(RGBA.tobytes(), 37, 21), SOLID)
    assert holds(Mask.from_pixels(RGBA, 30, 21, stride=-37 * 4, format=Format.ARGB8), RGBA[::-1, :30, 0] >= 128)
    assert holds(Mask.from_bits(numpy.packbits(SOLID, axis=1), 20, 21, stride=5), SOLID[:, :20])


@pytest.mark.parametrize("width, height, stride", [(4, 5, 0), (4, 4, 17), (4, 4, -17), (4, 2, 15), (-1, 1, 0),
                                                   (1, -1, 0), (2**31 - 1, 2**31 - 1, 0), (1, 3, -2**63),
                                                   (1, 3, 2**62)])
def test_a_buffer_that_does_not_fit_is_refused(width: int, height: int, stride: int) -> None:
    with pytest.raises(InvalidArgumentError):
        Mask.from_pixels(bytes(64), width, height, stride=stride)


def test_other_bad_pictures() -> None:
    for array in RGBA.astype(float), RGBA[..., :2], RGBA.ravel():
        with pytest.raises(InvalidArgumentError, match="array"):
            Mask.from_image(array)
    for area in (-1, 0, 2, 2), (30, 0, 8, 1), (0, 2**31 - 1, 1, 2**31 - 1):
        with pytest.raises(InvalidArgumentError, match="area"):
            Mask.from_image(RGBA, area=area)
    with pytest.raises(TypeError, match="not str"):
        Mask.from_image("ship.png")
    with pytest.raises(InvalidArgumentError, match="size of the mask"):
        Mask(3, 3).write_image(RGBA.copy(), solid_color=(0, 0, 0))
    with pytest.raises(BufferError):
        Mask(2, 2).write_image(memoryview(bytes(4)).cast("B", (2, 2)), solid_color=(0, 0, 0))
    with pytest.raises(InvalidArgumentError):
        Mask(2, 2).to_pixels(format=99)  # type: ignore[arg-type]


def test_a_crater_is_painted_into_a_surface() -> None:
    surface = pygame.Surface((40, 30), pygame.SRCALPHA, 32)
    surface.fill((1, 2, 3))
    terrain = Mask.from_image(surface)
    change = terrain.carve(Shape.circle(6).place(20, 10))
    terrain.write_image(surface, empty_color=(9, 8, 7, 0), area=change.bounds)
    assert (tuple(surface.get_at((20, 10))), tuple(surface.get_at((14, 4)))) == ((9, 8, 7, 0), (1, 2, 3, 255))
    painted: object = pygame.image.tostring(surface, "RGBA")
    assert terrain.to_pixels(solid_color=(1, 2, 3), empty_color=(9, 8, 7, 0)) == painted


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickling(protocol: int) -> None:
    original = Mask.from_image(SOLID)
    mask, shape, empty = pickle.loads(pickle.dumps((original, Shape(original, (1, 2)), Mask(0, 3)), protocol))
    assert holds(mask, SOLID) and shape == Shape(mask, (1, 2)) and empty.size == (0, 3)
    for plain in Shape(), Shape.capsule(3, 1), Shape(Shape.circle(2), (1, 1)):
        assert pickle.loads(pickle.dumps(plain, protocol)) == plain
    copy.copy(original).clear()
    assert holds(original, SOLID)
