"""from_surface, from_threshold and to_surface against pygame's, on seeded random surfaces of every format."""
from __future__ import annotations

import os
import random
from typing import Any, Iterator

import pygame
import pytest
from pygame_answers import outcome, plain

import hitmask.pygame as ours

ALPHA = pygame.SRCALPHA
FORMATS: list[tuple[Any, ...]] = [
    (0, 8), (0, 12), (0, 15), (0, 16), (ALPHA, 16), (ALPHA, 16, (0x7c00, 0x3e0, 0x1f, 0x8000)), (0, 24),
    (0, 24, (0xff, 0xff00, 0xff0000, 0)), (0, 32), (0, 32, (0xff, 0xff00, 0xff0000, 0)), (ALPHA, 32),
    (ALPHA, 32, (0xff, 0xff00, 0xff0000, 0xff000000)), (ALPHA, 32, (0xff000000, 0xff0000, 0xff00, 0xff)),
    (ALPHA, 32, (0xff00, 0xff0000, 0xff000000, 0xff)),
]
each_format = pytest.mark.parametrize("layout", FORMATS, ids=str)


@pytest.fixture(autouse=True, scope="module")
def display() -> Iterator[None]:
    """Palettes need one."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    yield
    pygame.display.quit()


def any_size(rng: random.Random) -> tuple[int, int]:
    return rng.choice([0, 1, 3, 17, 64, 70, 131]), rng.choice([0, 1, 2, 9, 20])


def any_color(rng: random.Random) -> tuple[int, ...]:
    return tuple(rng.choice([0, 255, rng.randrange(256)]) for _ in range(rng.choice([3, 4])))


def any_surface(rng: random.Random, layout: tuple[Any, ...], size: tuple[int, int]) -> Any:
    """Noise with repeats, so that a color key matches. It may be a subsurface, and a palette has colors twice."""
    margin = rng.choice([0, 3])
    surface: Any = pygame.Surface((size[0] + margin, size[1] + margin), *layout)
    pixel_bytes = surface.get_bytesize()
    pixels = [rng.randbytes(pixel_bytes) for _ in range(rng.choice([3, 200]))]
    row = surface.get_width()
    surface.get_buffer().write(b"".join(b"".join(rng.choices(pixels, k=row)).ljust(surface.get_pitch(), b"\0")
                                        for _ in range(surface.get_height())))
    if pixel_bytes == 1:
        surface.set_palette(rng.choices([any_color(rng)[:3] for _ in range(9)], k=256))
    return surface.subsurface((margin, margin), size) if margin else surface


@each_format
def test_from_surface(layout: tuple[Any, ...]) -> None:
    rng = random.Random(str(layout))
    for _ in range(120):
        surface = any_surface(rng, layout, any_size(rng))
        if rng.random() < 0.5 and all(surface.get_size()):
            index = surface.get_at_mapped((0, 0))
            if surface.get_bytesize() > 1:
                surface.set_at((0, 0), surface.get_at((0, 0)))  # Clears the bits that no channel has.
            surface.set_colorkey(index if surface.get_bytesize() == 1 else surface.get_at((0, 0)))
        if rng.random() < 0.2:
            surface.set_alpha(rng.choice([None, 40]), rng.choice([0, pygame.RLEACCEL]))
            pygame.Surface((9, 9), 0, 32).blit(surface, (0, 0))
        threshold = rng.choice([(), (rng.randrange(256),), (rng.choice([-9, -1, 0, 16, 17, 254, 255, 999]),)])
        assert plain(ours.from_surface(surface, *threshold)) == plain(pygame.mask.from_surface(surface, *threshold))
        assert not surface.get_locked()


@each_format
def test_from_threshold(layout: tuple[Any, ...]) -> None:
    rng = random.Random(str(layout))
    for _ in range(120):
        size = any_size(rng)
        surface = any_surface(rng, layout, size)
        alike = [other for other in FORMATS if pygame.Surface((0, 0), *other).get_bytesize() == surface.get_bytesize()]
        other = any_surface(rng, rng.choice(alike), (size[0] + rng.randrange(2), size[1] + rng.randrange(2)))
        color = surface.get_at((0, 0)) if all(size) and rng.random() < 0.5 else any_color(rng)
        threshold = rng.choice([any_color(rng), (1, 1, 1), (150, 170, 190), rng.randrange(256)])
        arguments: Any = (surface, color, threshold, other, rng.randrange(2))[:rng.choice([2, 3, 3, 3, 4, 5])]
        assert plain(ours.from_threshold(*arguments)) == plain(pygame.mask.from_threshold(*arguments)), arguments


def test_from_threshold_compares_surfaces_of_different_depths_and_refuses_a_smaller_one() -> None:
    surface, other = pygame.Surface((9, 9), 0, 32), pygame.Surface((9, 9), 0, 24)
    other.fill("red", (0, 0, 2, 3))
    assert ours.from_threshold(surface, 0, (1, 1, 1), other).count() == 81 - 6
    assert ours.from_threshold(other, "red", (1, 1, 1)).count() == 6
    with pytest.raises(ValueError, match="smaller"):
        ours.from_threshold(surface, 0, (1, 1, 1), pygame.Surface((9, 8), 0, 32))


@each_format
def test_to_surface(layout: tuple[Any, ...]) -> None:
    def run(module: Any, seed: int) -> Any:
        rng = random.Random(seed)
        mask = module.from_surface(any_surface(rng, (ALPHA, 32), any_size(rng)))
        keywords: dict[str, Any] = {name: any_surface(rng, layout, any_size(rng))
                                    for name in ("surface", "setsurface", "unsetsurface") if rng.random() < 0.6}
        keywords.update({name: rng.choice([None, any_color(rng), "orange", rng.randrange(256)])
                         for name in ("setcolor", "unsetcolor") if rng.random() < 0.6})
        if rng.random() < 0.6:
            keywords["dest"] = (rng.randint(-70, 20), rng.randint(-5, 5), 1, 1)[:rng.choice([2, 4])]
        whole = keywords["surface"].get_abs_parent() if "surface" in keywords else None
        if whole and whole is not keywords["surface"]:
            return outcome(lambda: mask.to_surface(**keywords) is keywords["surface"]), plain(whole)
        return outcome(mask.to_surface, **keywords)

    for seed in range(120):
        assert run(ours, seed) == run(pygame.mask, seed), seed


def test_to_surface_draws_an_area_at_dest() -> None:
    mask = ours.Mask((9, 9))
    mask.set_at((4, 5))
    assert mask.to_surface(area=(3, 3, 4, 20)).get_size() == (4, 6)
    surface = mask.to_surface(pygame.Surface((9, 9), ALPHA, 32), unsetcolor="red", dest=(2, 1), area=(3, 3, 4, 3))
    assert surface.get_bounding_rect() == pygame.Rect(2, 1, 4, 3)
    assert surface.get_at((3, 3)) == (255, 255, 255, 255)


CALLS = """
    from_surface(); from_surface(1); from_surface(s, 1.0); from_surface(threshold=1, surface=s); from_threshold(s)
    from_threshold(1, 1); from_threshold(s, "nothing"); from_threshold(s, 1.0)
    from_threshold(s, (1, 2)); from_threshold(s, None); from_threshold(s, 1, None); from_threshold(s, 1, 1, 1)
    from_threshold(s, 1, -1, othersurface=s, palette_colors=0); m.to_surface(1); m.to_surface(None, None, None)
    m.to_surface(dest=1); m.to_surface(dest=(1, 2, 3)); m.to_surface(dest=((1, 2), (3, 4))); m.to_surface(dest=None)
    m.to_surface(dest=pygame.Rect(1, 2, 0, 0)); m.to_surface(dest=(1.5, 2.5)); m.to_surface(dest=("a", 1))
    m.to_surface(setcolor="zz"); m.to_surface(setcolor=1.0); m.to_surface(setcolor=(1, 2)); m.to_surface(setcolor=-1)
    m.to_surface(setcolor=2**40); m.to_surface(unsetcolor=(300, 1, 1)); m.to_surface(setsurface=1)
    m.to_surface(unsetsurface="a"); m.to_surface(setcolor=pygame.Color(1, 2, 3, 4)); m.to_surface(setcolor=[1, 2, 3])
    m.to_surface(setcolor=((1, 2, 3),)); m.to_surface(setcolor=object()); m.to_surface(s, s, s)
"""


@pytest.mark.parametrize("call", [call.strip() for line in CALLS.strip().splitlines() for call in line.split(";")])
def test_arguments_and_errors(call: str) -> None:
    def run(module: Any) -> Any:
        names = dict(vars(module), m=module.Mask((5, 5), fill=True), s=pygame.Surface((4, 4), ALPHA, 32), pygame=pygame)
        return outcome(eval, call, names)

    assert run(ours) == run(pygame.mask)
