"""A turned pair, and a crowd of moving sprites, beside the ways that pygame games test them."""
from __future__ import annotations

import functools
import pathlib
import random
from typing import Any, Callable, Iterator

import pygame
from harness import Row

import hitmask.pygame

ASSETS = pathlib.Path(__file__).resolve().parents[3] / "assets"
PAIRS = 64
CROWD = 500
FRAMES = 4
SCREEN = (1920, 1080)


def sprite(**attributes: Any) -> Any:
    made = pygame.sprite.Sprite()
    for name, value in attributes.items():
        setattr(made, name, value)
    return made


def turned_rows() -> Iterator[Row]:
    """A ship and a rock at whole degrees, with their rectangles overlapping."""
    rng = random.Random(1)
    pictures: list[Any] = [pygame.image.load(ASSETS / name) for name in ("ship.png", "rock.png")]
    kinds = [{"picture": picture, "mask": hitmask.pygame.from_surface(picture),
              "turned": [pygame.mask.from_surface(pygame.transform.rotate(picture, angle)) for angle in range(360)]}
             for picture in pictures]
    pairs = [[sprite(position=(rng.randrange(90), rng.randrange(90)), angle=rng.randrange(360), **kind)
              for kind in kinds] for _ in range(PAIRS)]

    def overlap(a: Any, a_mask: Any, b: Any, b_mask: Any) -> bool:
        (ax, ay), (aw, ah), (bx, by), (bw, bh) = a.position, a_mask.get_size(), b.position, b_mask.get_size()
        return a_mask.overlap(b_mask, (bx - bw // 2 - ax + aw // 2, by - bh // 2 - ay + ah // 2)) is not None

    def ours() -> list[bool]:
        collide = hitmask.pygame.collide_transformed
        return [collide(a, b) for a, b in pairs]

    def rebuilding() -> list[bool]:
        rotate, from_surface = pygame.transform.rotate, pygame.mask.from_surface
        return [overlap(a, from_surface(rotate(a.picture, a.angle)), b, from_surface(rotate(b.picture, b.angle)))
                for a, b in pairs]

    def cached() -> list[bool]:
        return [overlap(a, a.turned[a.angle], b, b.turned[b.angle]) for a, b in pairs]

    def nearly_equal(exact: list[bool], resampled: list[bool]) -> bool:
        return sum(a != b for a, b in zip(exact, resampled)) <= PAIRS // 20

    yield Row("turned pair: rotate and rebuild", ours, rebuilding, 100, PAIRS, nearly_equal)
    yield Row("turned pair: 360 cached masks each", ours, cached, None, PAIRS, nearly_equal)


def groupcollide(a: Any, b: Any) -> Any:
    collided: Any = pygame.sprite.collide_mask
    return pygame.sprite.groupcollide(a, b, False, False, collided)


def rectangles_first(a: Any, b: Any) -> Any:
    """The quickest way that pygame has: one C call finds each sprite's candidates."""
    others, collide_mask = b.sprites(), pygame.sprite.collide_mask
    rects = [other.rect for other in others]
    hits = {}
    for one in a:
        if near := one.rect.collidelistall(rects):
            if met := [others[i] for i in near if others[i] is not one and collide_mask(one, others[i])]:
                hits[one] = met
    return hits


def crowd(from_surface: Any, split: bool, collider: Callable[[Any, Any], Callable[[], Any]]) -> Callable[[], Any]:
    """Work that moves every sprite and collides them, for some frames. The paths are loops, so it can be repeated."""
    rng = random.Random(2)
    masks = [from_surface(pygame.image.load(ASSETS / name)) for name in ("drone.png", "gem.png")]
    sprites = [sprite(number=i, mask=masks[i % 2],
                      rect=masks[i % 2].get_rect(center=(rng.randrange(SCREEN[0]), rng.randrange(SCREEN[1]))))
               for i in range(CROWD)]
    speeds = [(rng.randint(-4, 4), rng.randint(-4, 4)) for _ in sprites]
    frames = [[(one, one.rect.move(x * step, y * step)) for one, (x, y) in zip(sprites, speeds)]
              for step in (1, 2, 1, 0)]
    a = pygame.sprite.Group(sprites[:CROWD // 2] if split else sprites)
    collide = collider(a, pygame.sprite.Group(sprites[CROWD // 2:]) if split else a)

    def work() -> list[Any]:
        results = []
        for frame in frames:
            for one, rect in frame:
                one.rect = rect
            results.append(collide())
        return results
    return work


def finds_all(swept: list[Any], sampled: list[Any]) -> bool:
    """A sweep finds what pygame does, and the few grazes between frames."""
    ours, theirs = ({(frame, a.number, b.number) for frame, hits in enumerate(frames) for a in hits for b in hits[a]
                     if a is not b} for frames in (swept, sampled))
    return ours >= theirs and len(ours) < 1.2 * len(theirs)


def crowd_rows() -> Iterator[Row]:
    for name, split in (("500 sprites, one group", False), ("500 sprites, two groups", True)):
        for peer, bar in ((groupcollide, 50), (rectangles_first, 3)):
            ours = crowd(hitmask.pygame.from_surface, split, lambda a, b: hitmask.pygame.GroupSweep(a, b).collide)
            theirs = crowd(pygame.mask.from_surface, split, lambda a, b: functools.partial(peer, a, b))
            yield Row(f"{name}: {peer.__name__.replace('_', ' ')}", ours, theirs, bar, FRAMES, finds_all)


def rows() -> Iterator[Row]:
    yield from turned_rows()
    yield from crowd_rows()
