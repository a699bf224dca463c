"""Runs pygame's Mask methods for hitmask-bench-edit: a request on each line of stdin, and a number in reply."""
import functools
import importlib
import sys
from typing import Any, Callable

pygame: Any = importlib.import_module("pygame")

# A call to time, and what turns its result into a number that the two libraries agree on.
Method = tuple[Callable[[], Any], Callable[[Any], Any]]


def methods_on(surface: Any) -> dict[str, Method]:
    mask = pygame.mask.from_surface(surface)
    canvas, picture = mask.copy(), surface.copy()
    x, y = mask.outline()[0]
    count = pygame.mask.Mask.count
    bind = functools.partial

    def toggle() -> None:
        canvas.set_at((x, y), 0)
        canvas.set_at((x, y), 1)

    return {
        "set_at": (toggle, lambda _: canvas.count()),
        "centroid": (mask.centroid, sum),
        "angle": (mask.angle, lambda _: 0),
        "outline": (mask.outline, lambda points: points[0][1]),
        "connected_component": (bind(mask.connected_component, (x, y)), count),
        "connected_components": (mask.connected_components, lambda masks: sum(map(count, masks))),
        "get_bounding_rects": (mask.get_bounding_rects, len),
        "to_surface": (bind(mask.to_surface, picture), lambda _: 0),
        "from_surface": (bind(pygame.mask.from_surface, surface), count),
        "from_threshold": (bind(pygame.mask.from_threshold, surface, (250, 250, 250), (9, 9, 9, 255)), count),
    }


def main() -> None:
    methods: dict[str, Method] = {}
    print(0, flush=True)
    while line := sys.stdin.buffer.readline():
        name, *words = line.decode().split()
        numbers = [int(word) for word in words]
        if name == "load":
            pixels = sys.stdin.buffer.read(4 * numbers[0] * numbers[1])
            methods = methods_on(pygame.image.fromstring(pixels, numbers, "RGBA"))
            continue
        call, answer = methods[name]
        for _ in range(numbers[0] - 1):
            call()
        print(int(answer(call())), flush=True)


if __name__ == "__main__":
    main()
