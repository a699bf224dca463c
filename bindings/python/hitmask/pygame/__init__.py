"""pygame.mask's names and answers.

    import hitmask.pygame as mask
    sprite.mask = mask.from_surface(sprite.image)

Each Mask is also a hitmask.Mask, so it can be placed at an angle, carved, and given to a World.
"""
from .._pygame import Mask, collide_mask, from_surface, from_threshold

MaskType = Mask

__all__ = ["Mask", "MaskType", "collide_mask", "from_surface", "from_threshold"]
