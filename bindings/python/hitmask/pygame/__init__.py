"""pygame.mask's names and answers.

    import hitmask.pygame as mask
    sprite.mask = mask.from_surface(sprite.image)

Each Mask is also a hitmask.Mask, so it can be placed at an angle, carved, and given to a World.
"""
from .._pygame import Mask, collide_mask, from_surface, from_threshold
from .._sprites import collide_transformed, place_sprite
from ._group_sweep import GroupSweep

MaskType = Mask

__all__ = ["Mask", "MaskType", "collide_mask", "from_surface", "from_threshold",
           "GroupSweep", "collide_transformed", "place_sprite"]
