"""Every function and method of pygame.mask, on a small sprite, a large one and a screen of terrain."""
from __future__ import annotations

import math
import random
import types
from typing import Any, Iterator

import pygame
from harness import Row, Work

import hitmask.pygame

SIZES = [(32, 32), (128, 128), (1024, 768)]
PAR = 0.7
CALLS = 32

# The bar, and an expression for one call. `p` is a point in the mask `a`, and `o` an offset at which `b` meets it.
CHEAP = [
    (1.3, "a.overlap(b, o)"),
    (1.5, "collide_mask(left, right)"),
    (PAR, "a.overlap_area(b, o)"),
    (PAR, "a.get_at(p)"),
    (PAR, "a.set_at(p)"),
    (PAR, "a.set_at(p, 0) or a.overlap(b, o)"),
    (PAR, "a.erase(brush, p) or a.overlap(b, o)"),
    (PAR, "a.draw(b, o)"),
    (PAR, "a.erase(b, o)"),
    (PAR, "a.fill()"),
    (PAR, "a.clear()"),
    (PAR, "a.fill() or a.clear()"),
    (PAR, "a.invert()"),
    (PAR, "a.count()"),
    (PAR, "a.get_size()"),
    (PAR, "a.get_rect(center=p)"),
]
# These are called once a run, so that each result is freed before the next is made, as in a game.
COSTLY = [
    (4, "mask.from_surface(image)"),
    (PAR, "mask.from_surface(keyed)"),
    (PAR, "mask.from_surface(keyed_24)"),
    (PAR, "mask.from_surface(keyed_16)"),
    (PAR, "mask.from_surface(keyed_8)"),
    (PAR, "mask.from_threshold(image, RED, NEAR)"),
    (PAR, "mask.from_threshold(image, 0, NEAR, keyed)"),
    (PAR, "mask.Mask(size)"),
    (PAR, "mask.Mask(size, fill=True)"),
    (PAR, "a.copy()"),
    (PAR, "a.overlap_mask(b, (5, 3))"),
    (PAR, "a.scale(half)"),
    (PAR, "a.scale(double)"),
    (PAR, "a.centroid()"),
    (PAR, "a.angle()"),
    (PAR, "a.outline()"),
    (PAR, "a.convolve(dot)"),
    (PAR, "a.convolve(brush)"),
    (PAR, "a.connected_component()"),
    (PAR, "a.connected_component(middle)"),
    (PAR, "a.connected_components()"),
    (PAR, "a.get_bounding_rects()"),
    (PAR, "a.to_surface()"),
    (PAR, "a.to_surface(canvas, image, unsetcolor=None)"),
]
RED, NEAR = (200, 40, 40), (30, 30, 30)


def picture(size: tuple[int, int], seed: int) -> pygame.surface.Surface:
    """A ragged rock with a hole, and a pebble beside it."""
    rng = random.Random(seed)
    width, height = size
    image = pygame.Surface(size, pygame.SRCALPHA, 32)
    corners = [(rng.uniform(0.3, 0.5), i * math.tau / 18) for i in range(18)]
    pygame.draw.polygon(image, RED, [(width * (0.5 + r * math.cos(a)), height * (0.5 + r * math.sin(a)))
                                     for r, a in corners])
    pygame.draw.circle(image, (0, 0, 0, 0), (width * 0.35, height * 0.4), height / 12)
    pygame.draw.circle(image, (40, 200, 40), (width * 0.07, height * 0.92), height / 16)
    return image


def with_color_key(image: pygame.surface.Surface, depth: int) -> pygame.surface.Surface:
    keyed = pygame.Surface(image.get_size(), 0, depth)
    keyed.blit(image, (0, 0))
    keyed.set_colorkey((0, 0, 0))
    return keyed


def scene(mask: types.ModuleType, images: dict[str, pygame.surface.Surface]) -> dict[str, Any]:
    """The names that the expressions use."""
    rng = random.Random(1)
    width, height = size = images["image"].get_size()
    a, b = mask.from_surface(images["image"]), mask.from_surface(images["other"])
    left = types.SimpleNamespace(mask=a, rect=pygame.Rect((0, 0), size))
    cases = []
    for _ in range(CALLS):
        offset = rng.randrange(1 - width, width), rng.randrange(1 - height, height)
        right = types.SimpleNamespace(mask=b, rect=pygame.Rect(offset, size))
        cases.append(((rng.randrange(width), rng.randrange(height)), offset, right))
    return dict(images, mask=mask, a=a, b=b, left=left, cases=cases, size=size, RED=RED, NEAR=NEAR,
                half=(width // 2, height // 2), middle=(width // 2, height // 2), double=(2 * width, 2 * height),
                brush=mask.from_surface(picture((16, 16), 3)), dot=mask.Mask((3, 3), fill=True),
                canvas=pygame.Surface(size, pygame.SRCALPHA, 32),
                collide_mask=(pygame.sprite if mask is pygame.mask else mask).collide_mask)


def plain(answer: Any) -> Any:
    """An answer with its masks and surfaces as bytes."""
    if isinstance(answer, (list, tuple)):
        return [plain(item) for item in answer]
    if hasattr(answer, "get_masks"):
        return answer.get_size(), answer.get_buffer().raw
    if hasattr(answer, "overlap_area"):
        return answer.get_size(), memoryview(answer).tobytes()
    return answer


def rows() -> Iterator[Row]:
    for size in SIZES:
        image = picture(size, 1)
        images = dict(image=image, other=picture(size, 2), keyed=with_color_key(image, 32),
                      **{f"keyed_{depth}": with_color_key(image, depth) for depth in (8, 16, 24)})
        for bar, call in CHEAP + COSTLY:
            is_cheap = (bar, call) in CHEAP
            source = f"lambda: ([{call} for p, o, right in cases], a)" if is_cheap else f"lambda: {call}"
            works: list[Work] = [eval(source, scene(mask, images)) for mask in (hitmask.pygame, pygame.mask)]
            yield Row(f"{size[0]}x{size[1]} {call.removeprefix('mask.')}", works[0], works[1], bar,
                      CALLS if is_cheap else 1, lambda ours, theirs: bool(plain(ours) == plain(theirs)))
