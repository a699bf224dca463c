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
_ALPHA_OF_BOOL = bytes([0] + [255] * 255)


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


def _of_pillow(image: Any, colors: bool) -> Layout:
    transparency = image.info.get("transparency")
    if image.mode == "F":
        raise InvalidArgumentError("a Pillow image of floats has no fixed range: convert it to mode L")
    if image.mode.startswith("I"):  # Gray of 16 bits, which convert() would clip rather than scale.
        deep = image.convert("I")
        image = deep.point(lambda level: level * (1 / 256)).convert("L")
        image.info.clear()
        if transparency is not None:
            image.putalpha(deep.point([255 * (level != transparency) for level in range(65536)], "L"))
    elif image.mode == "La":
        image = image.convert("LA")
    if image.mode in ("1", "L") and transparency is None and not colors:
        return Layout(image.convert("L").tobytes(), image.width, image.height, 0, Format.ALPHA8)
    return Layout(image.convert("RGBA").tobytes(), image.width, image.height, 0, Format.RGBA8)


def _of_array(array: Any, writable: bool, colors: bool) -> Layout:
    try:
        view = memoryview(array)
    except TypeError:
        raise TypeError(f"expected a pygame Surface, a Pillow image or an array, not {type(array).__name__}") from None
    shape, kind = view.shape or (), view.format.lstrip("@=<>!")
    if len(shape) < 2 or shape[2:] not in _FORMATS_BY_CHANNELS:
        raise InvalidArgumentError(f"an array's shape must be (height, width) or (height, width, 3 or 4), not {shape}")
    height, width, format = shape[0], shape[1], _FORMATS_BY_CHANNELS[shape[2:]]
    if writable and (kind != "B" or not view.c_contiguous):
        raise InvalidArgumentError("only a contiguous array of uint8 can be written")
    if kind == "?" and format is Format.ALPHA8:
        view = memoryview(view.tobytes().translate(_ALPHA_OF_BOOL))
    elif kind != "B":
        raise InvalidArgumentError(f"an array must hold uint8, or rows of bool as from `array > 0`, not '{kind}' items")
    if colors and format is Format.ALPHA8:
        rgb = bytearray(3 * view.nbytes)
        rgb[0::3] = rgb[1::3] = rgb[2::3] = view.tobytes()
        return Layout(rgb, width, height, 0, Format.RGB8)
    return Layout(view if view.c_contiguous else view.tobytes(), width, height, 0, format)


def describe(image: Any, writable: bool, colors: bool) -> Layout:
    """Gray is described as alpha, unless its colors are wanted."""
    if hasattr(image, "get_pitch"):
        return _of_surface(image, writable)
    if not hasattr(image, "getbands"):
        return _of_array(image, writable, colors)
    if writable:
        raise TypeError("a Pillow image cannot be written in place: pass an array, or use Image.frombytes()")
    return _of_pillow(image, colors)
