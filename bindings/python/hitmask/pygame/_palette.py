"""What pygame does not tell of a surface with a palette."""
from pygame.surface import Surface
from pygame.transform import rotate, scale


def key_index(surface: Surface) -> int:
    """The palette index that is the color key: rotate() pads a picture's corners with it."""
    index: int = rotate(scale(surface, (5, 5)), 45).get_at_mapped((0, 0))
    return index
