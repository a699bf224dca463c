"""A swept, indexed counterpart of pygame.sprite.groupcollide."""
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from .._sprites import SpriteWorld
from .._values import Impact

A = TypeVar("A")
B = TypeVar("B")


class GroupSweep(Generic[A, B]):
    """Collides two groups, or one with itself, along the paths that their sprites take between calls.

        sweep = GroupSweep(shots, rocks)
        ...
        for shot, rocks_hit in sweep.collide(dokilla=True).items():     # Once a frame, after moving them.
            spark(sweep.impact(shot, rocks_hit[0]).point)

    Sprites are placed as by place_sprite(). Each moves straight, turns the shorter way round, and grows, all at
    constant rates; a new mask or a flip applies at once. Sprites may join and leave the groups at any time. A path
    starts where its sprite was at the last collide() or teleport(), or else where it ends.
    """

    def __init__(self, groupa: Iterable[A], groupb: Iterable[B]) -> None:
        if iter(groupa) is groupa or iter(groupb) is groupb:
            raise TypeError("GroupSweep reads its groups on every call: pass groups or lists, not iterators")
        self._groupa: Iterable[Any] = groupa
        self._groupb: Iterable[Any] = groupb
        self._world = SpriteWorld()
        self._impacts: dict[tuple[A, B], Impact] | None = None
        for sprite in (*groupa, *groupb):
            self._world.teleport(sprite)

    def __repr__(self) -> str:
        return f"GroupSweep({self._groupa!r}, {self._groupb!r})"

    def collide(self, dokilla: bool = False, dokillb: bool = False) -> dict[A, list[B]]:
        """Maps each sprite of groupa to those of groupb that it met since the last call, or still overlaps.

        The keys and each list are in order of time, and no sprite meets itself. dokilla and dokillb kill the sprites
        of that group that hit, which then meet nothing later on their paths: a shot stops at the first wall.
        """
        self._impacts = None
        sprites = list(self._groupa)
        a_end, b_start = len(sprites), 0
        if self._groupb is not self._groupa:
            sprites += self._groupb
            b_start = a_end
        hits = self._world.collide(sprites, a_end, b_start, dokilla, dokillb)
        if dokilla or dokillb:
            killed = [b for met in hits.values() for b in met] if dokillb else []
            for sprite in dict.fromkeys(killed + list(hits) if dokilla else killed):
                sprite.kill()
        return hits

    def impact(self, a: A, b: B) -> Impact:
        """When and where a met b in the last collide(). Raises KeyError for a pair that was not in its result.

        Where both sprites are in both groups, only one order of the pair has a texel.
        """
        if self._impacts is None:
            self._impacts = self._world.impacts()
        return self._impacts[a, b]

    def teleport(self, sprite: A | B) -> None:
        """Starts a sprite's next path where it is now: after it wraps round the screen, or as it is fired."""
        self._world.teleport(sprite)
