"""collide_transformed and place_sprite, against the pixels that pygame draws."""
import random
from typing import Any, Callable

import pygame
import pytest
from pygame.surface import Surface

import hitmask
from hitmask.pygame import collide_transformed, from_surface, place_sprite
from sprites import Sprite, block, flag

Draw = Callable[[Surface, random.Random], tuple[Surface, dict[str, Any]]]


def rotated(picture: Surface, rng: random.Random) -> tuple[Surface, dict[str, Any]]:
    angle = rng.uniform(-720, 720)
    return pygame.transform.rotate(picture, angle), {"angle": angle}


def zoomed(picture: Surface, rng: random.Random) -> tuple[Surface, dict[str, Any]]:
    angle, scale = rng.uniform(0, 360), rng.uniform(0.7, 1.5)
    return pygame.transform.rotozoom(picture, angle, scale), {"angle": angle, "scale": scale}


def stretched(picture: Surface, rng: random.Random) -> tuple[Surface, dict[str, Any]]:
    angle, x, y = rng.uniform(0, 360), rng.choice([-2, -1, 2]), rng.choice([-1, 1, 2])
    picture = pygame.transform.scale(picture, (picture.get_width() * abs(x), picture.get_height() * abs(y)))
    return pygame.transform.rotate(pygame.transform.flip(picture, x < 0, y < 0), angle), {"angle": angle,
                                                                                          "scale": (x, y)}


def probe(x: int, y: int, reach: int, mask: Any) -> Sprite:
    return Sprite(mask=mask, rect=pygame.Rect(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1))


# pygame resamples, and rotozoom also draws off center by up to 0.7 * (1 + scale) px.
@pytest.mark.parametrize("draw, reach", [(rotated, 1), (stretched, 1), (zoomed, 2)])
def test_the_mask_lies_where_pygame_draws(draw: Draw, reach: int) -> None:
    rng = random.Random(1)
    dot, window = from_surface(block(1, 1)), from_surface(block(2 * reach + 1, 2 * reach + 1))
    drawn_window = pygame.mask.Mask(window.get_size(), fill=True)
    for _ in range(12):
        picture = flag(rng.randrange(30, 50), rng.randrange(30, 50))
        image, pose = draw(picture, rng)
        rect = image.get_rect(center=(rng.randrange(-99, 99), rng.randrange(-99, 99)))
        sprite = Sprite(mask=from_surface(picture), image=image, rect=rect, **pose)
        drawn = pygame.mask.from_surface(image)
        for x in range(0, rect.w, 2):
            for y in range(0, rect.h, 2):
                if drawn.get_at((x, y)):
                    assert collide_transformed(sprite, probe(rect.x + x, rect.y + y, reach, window)), pose
                elif not drawn.overlap(drawn_window, (x - reach, y - reach)):
                    near = probe(rect.x + x, rect.y + y, 0, dot)
                    assert not collide_transformed(sprite, near) or thin(sprite, near), pose


def thin(a: Sprite, b: Sprite) -> bool:
    """Whether the overlap misses b's center, which is all that pygame samples."""
    return not place_sprite(a).overlaps(hitmask.Shape.point().place(b.rect.x + 0.5, b.rect.y + 0.5))


@pytest.mark.parametrize("angle", [None, 0, 90, 180, -90, 270, 3690])
def test_quarter_turns_give_exactly_collide_masks_answer(angle: Any) -> None:
    picture, other = flag(21, 14), flag(8, 11)
    image = pygame.transform.rotate(picture, angle or 0)
    ours = Sprite(mask=from_surface(picture), rect=image.get_rect(), angle=angle)
    theirs = Sprite(image=image, rect=ours.rect)
    for x in range(-10, 24):
        for y in range(-13, 24):
            b = Sprite(image=other, rect=other.get_rect(topleft=(x, y)))
            assert collide_transformed(ours, b) is bool(pygame.sprite.collide_mask(theirs, b))


def test_an_unturned_mask_starts_at_the_rects_corner_whatever_its_size() -> None:
    sprite = Sprite(mask=from_surface(block(4, 4)), rect=pygame.Rect(10, 20, 50, 50))
    assert tuple(place_sprite(sprite).bounds) == (10, 20, 4, 4)


def test_the_packages_own_masks_and_shapes_serve_too() -> None:
    rect = pygame.Rect(10, 20, 6, 6)
    for mask in (hitmask.Mask(6, 6, solid=True), hitmask.Shape.circle(3), hitmask.Shape.box(6, 6)):
        assert tuple(place_sprite(Sprite(mask=mask, rect=rect)).bounds) == (10, 20, 6, 6)
    hinged = hitmask.Shape(hitmask.Mask(10, 2, solid=True), (0, 1))
    assert tuple(place_sprite(Sprite(mask=hinged, position=(0, 0), angle=90)).bounds) == (-1, -10, 2, 10)


def test_an_image_is_taken_as_drawn_and_not_turned_again() -> None:
    image = pygame.transform.rotate(block(20, 2), 90)
    assert tuple(place_sprite(Sprite(image=image, position=(0, 0), angle=90, scale=3)).bounds) == (-1, -10, 2, 20)


def test_position_keeps_fractions_and_outranks_rect() -> None:
    mask = from_surface(block(4, 4))
    a = Sprite(mask=mask, position=pygame.Vector2(0.25, 0), rect=pygame.Rect(500, 500, 4, 4))
    assert collide_transformed(a, Sprite(mask=mask, position=(4.125, 0)))
    assert not collide_transformed(a, Sprite(mask=mask, position=[4.25, 0]))


def test_it_is_a_collided_callback() -> None:
    bar = Sprite(mask=from_surface(block(100, 2)), position=(0, 0), angle=45, rect=pygame.Rect(0, 0, 0, 0))
    up, down = (Sprite(image=block(4, 4), position=(20, y)) for y in (-20, 20))
    assert pygame.sprite.spritecollide(bar, pygame.sprite.Group(up, down), False, collide_transformed) == [up]


def test_edits_show_at_once() -> None:
    a, b = (Sprite(mask=from_surface(block(1, 1)), position=(0, 0)) for _ in range(2))
    assert collide_transformed(a, b)
    a.mask.set_at((0, 0), 0)
    assert not collide_transformed(a, b)
    a.mask.set_at((0, 0))
    assert collide_transformed(a, b)


@pytest.mark.parametrize("attributes, error, words", [
    ({"mask": pygame.mask.Mask((1, 1))}, TypeError, "hitmask.pygame.from_surface"),
    ({"mask": None}, AttributeError, "image"),
    ({"position": None}, AttributeError, "rect"),
    ({"position": None, "rect": (1, 2)}, ValueError, "rect"),
    ({"position": 3}, TypeError, "position"),
    ({"position": (1, 2, 3)}, ValueError, "position"),
    ({"position": (float("nan"), 0)}, ValueError, "position"),
    ({"angle": "left"}, TypeError, "angle"),
    ({"angle": float("inf")}, ValueError, "angle"),
    ({"scale": print}, TypeError, "scale"),
])
def test_a_bad_attribute_is_named(attributes: dict[str, Any], error: type[Exception], words: str) -> None:
    good = {"mask": from_surface(block(2, 2)), "position": (0, 0)}
    with pytest.raises(error, match=words):
        collide_transformed(Sprite(**good), Sprite(**{**good, **attributes}))
