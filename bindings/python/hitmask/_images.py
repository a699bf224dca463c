"""Finds the pixels of a pygame Surface, a Pillow image or an array, without importing any of those libraries."""
import sys
from typing import Any, NamedTuple

from ._errors import InvalidArgumentError
from ._values import Buffer, Format

# By the byte that holds each of red, green and blue.
_FORMATS_OF_4_BYTES: dict[tuple[int, ...], Format] = {(0, 1, 2): Format.RGBA8, (2, 1, 0): Format.BGRA8,
                                                      (1, 2, 3): Format.ARGB8, (3, 2, 1): Format.ABGR8}
_FORMATS_BY_CHANNELS: dict[tuple[int, ...], Format] = {(): Format.ALPHA8, (1,): Format.ALPHA8, (3,): Format.RGB8,
                                                       (4,): Format.RGBA8}


class Layout(NamedTuple):
    pixels: Buffer
    width: int
    height: int
    stride: int
    format: Format
    min_alpha: int = 128  # 0 where the alpha byte is only padding.
    color_key: int = -1


def _of_surface(surface: Any, writable: bool) -> Layout:
    width, height = surface.get_size()
    *colors, alpha = (mask & 0xFFFFFFFF for mask in surface.get_masks())
    places = tuple(mask.to_bytes(4, sys.byteorder).find(255) for mask in colors)
    format = _FORMATS_OF_4_BYTES.get(places) if surface.get_bytesize() == 4 else None
    if not width or not height:
        return Layout(bytearray(), width, height, 0, Format.RGBA8)
    if format is not None:
        key = surface.get_colorkey()
        return Layout(surface.get_buffer(), width, height, surface.get_pitch(), format, 128 if alpha else 0,
                      int.from_bytes(key[:3]) if key else -1)
    if writable:
        raise InvalidArgumentError("only a Surface of 32 bits a pixel can be written")
    return Layout(sys.modules["pygame"].image.tostring(surface, "RGBA"), width, height, 0, Format.RGBA8)


def _of_pillow(image: Any) -> Layout:
    if image.mode in ("1", "L") and "transparency" not in image.info:
        return Layout(image.convert("L").tobytes(), image.width, image.height, 0, Format.ALPHA8)
    return Layout(image.convert("RGBA").tobytes(), image.width, image.height, 0, Format.RGBA8)


def _of_array(array: Any, writable: bool) -> Layout:
    try:
        view = memoryview(array)
    except TypeError:
        raise TypeError(f"expected a pygame Surface, a Pillow image or an array, not {type(array).__name__}") from None
    shape, kind = view.shape or (), view.format.lstrip("@=<>!")
    if len(shape) < 2 or shape[2:] not in _FORMATS_BY_CHANNELS:
        raise InvalidArgumentError(f"an array's shape must be (height, width) or (height, width, 3 or 4), not {shape}")
    if kind != "B" and (kind != "?" or len(shape) > 2 or writable):
        raise InvalidArgumentError(f"an array must hold uint8, or be read as rows of bool; its items are '{kind}'")
    if writable and not view.c_contiguous:
        raise InvalidArgumentError("only a contiguous array can be written")
    return Layout(view if view.c_contiguous else view.tobytes(), shape[1], shape[0], 0, _FORMATS_BY_CHANNELS[shape[2:]],
                  1 if kind == "?" else 128)


def describe(image: Any, writable: bool) -> Layout:
    if hasattr(image, "get_pitch"):
        return _of_surface(image, writable)
    if not hasattr(image, "getbands"):
        return _of_array(image, writable)
    if writable:
        raise TypeError("a Pillow image cannot be written in place: pass an array, or use Image.frombytes()")
    return _of_pillow(image)
