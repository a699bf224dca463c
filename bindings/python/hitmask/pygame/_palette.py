"""What pygame does not tell of a surface with a palette."""
import pygame

INDICES = bytes(range(256))


def key_index(surface: pygame.Surface) -> int:
    """The palette index that is the color key, found by asking pygame which of all 256 is transparent."""
    probe = pygame.transform.scale(surface, (256, 1))
    probe.get_buffer().write(INDICES)
    opacity = bytearray(256)
    pygame.pixelcopy.surface_to_array(memoryview(opacity).cast("B", (256, 1)), probe, "C")  # type: ignore[arg-type]
    return opacity.index(0)
