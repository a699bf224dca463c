"""Sprites and pictures for the tests of hitmask.pygame's sprite collision."""
from typing import Any

import pygame
from pygame.surface import Surface


class Sprite(pygame.sprite.Sprite):
    """A sprite with just the attributes given."""

    mask: Any
    rect: Any
    image: Any
    position: Any
    angle: Any
    scale: Any

    def __init__(self, *groups: Any, **attributes: Any) -> None:
        super().__init__(*groups)
        for name, value in attributes.items():
            setattr(self, name, value)


def block(width: int, height: int) -> Surface:
    surface = Surface((width, height), pygame.SRCALPHA)
    surface.fill("white")
    return surface


def flag(width: int, height: int) -> Surface:
    """A picture that no turn or flip maps onto itself."""
    surface = Surface((width, height), pygame.SRCALPHA)
    surface.fill("white", (1, 1, width // 5, height - 2))
    surface.fill("white", (1, 1, width - 2, height // 3))
    surface.fill("white", (1, height * 2 // 3, width // 2, height // 6))
    return surface
