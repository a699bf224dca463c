"""GroupSweep, against pygame.sprite.groupcollide and against one sweep for each pair."""
import gc
import math
import random
import sys
import weakref
from typing import Any

import pygame
import pytest
from pygame.sprite import Group

from hitmask.pygame import GroupSweep, collide_transformed, from_surface, place_sprite
from sprites import Sprite, block, flag


def box(group: Any, x: float, y: float, width: int = 4, height: int = 4, **more: Any) -> Sprite:
    return Sprite(group, mask=from_surface(block(width, height)), position=(x, y), **more)


def scatter(seed: int) -> tuple[list[Sprite], Any, Any]:
    rng = random.Random(seed)
    mask = from_surface(flag(20, 16))
    sprites = [Sprite(mask=mask, rect=pygame.Rect(rng.randrange(120), rng.randrange(120), 20, 16),
                      angle=rng.uniform(0, 360), scale=rng.uniform(0.5, 2)) for _ in range(60)]
    return sprites, Group(sprites[:30]), Group(sprites[30:])


@pytest.mark.parametrize("dokilla", [False, True])
@pytest.mark.parametrize("dokillb", [False, True])
def test_at_rest_it_is_groupcollide(dokilla: bool, dokillb: bool) -> None:
    def outcome(sprites: list[Sprite], hits: Any) -> Any:
        return ([(sprites.index(a), [sprites.index(b) for b in met]) for a, met in hits.items()],
                [sprite.alive() for sprite in sprites])

    for seed in range(8):
        ours, a, b = scatter(seed)
        theirs, c, d = scatter(seed)
        expected = pygame.sprite.groupcollide(c, d, dokilla, dokillb, collide_transformed)
        assert expected
        assert outcome(ours, GroupSweep(a, b).collide(dokilla, dokillb)) == outcome(theirs, expected)


@pytest.mark.parametrize("seed", range(4))
def test_a_changing_crowd_matches_a_sweep_of_each_pair(seed: int) -> None:
    rng = random.Random(seed)
    masks = [from_surface(flag(side, side + 3)) for side in (8, 15, 22)]
    sprites = [Sprite(mask=rng.choice(masks), position=(rng.uniform(0, 200), rng.uniform(0, 200)), angle=0.0)
               for _ in range(30)]
    a: Any = Group(sprites[:20])
    b: Any = Group(sprites[10:])
    sweep = GroupSweep(a, b)
    count = 0
    for _ in range(15):
        known = {*a, *b}
        for sprite in rng.sample(sprites, 6):
            group = rng.choice([a, b])
            (group.remove if sprite in group else group.add)(sprite)
        rng.choice(sprites).mask = rng.choice(masks)
        starts, motions = {}, {}
        for sprite in sprites:
            starts[sprite] = place_sprite(sprite)
            shift, turn = (rng.uniform(-30, 30), rng.uniform(-30, 30)), rng.uniform(-90, 90)
            sprite.position = (sprite.position[0] + shift[0], sprite.position[1] + shift[1])
            sprite.angle = (sprite.angle + turn) % 360
            motions[sprite] = (shift, -math.radians(turn))
            jumped = rng.random() < 0.1
            if jumped:
                sweep.teleport(sprite)
            if jumped or sprite not in known:
                starts[sprite], motions[sprite] = place_sprite(sprite), ((0, 0), 0)
        found = {(p, q) for p, met in sweep.collide().items() for q in met}
        for p in a:
            for q in b:
                shift, turn = motions[q]
                impact = p is not q and starts[p].sweep(starts[q], *motions[p], other_shift=shift, other_turn=turn)
                # A pair that starts in overlap and parts was reported by the call before.
                if not impact or not impact.started_inside or collide_transformed(p, q):
                    assert ((p, q) in found) == bool(impact)
        assert all(p in a and q in b for p, q in found)
        count += len(found)
    assert count > 50


def test_a_fast_shot_stops_at_the_first_wall_and_says_where() -> None:
    shots, walls = Group(), Group()
    far, near, shot = box(walls, 200, 0, 2, 50), box(walls, 100, 0, 2, 50), box(shots, 0, 0)
    sweep = GroupSweep(shots, walls)
    shot.position = (400, 0)
    assert sweep.collide(True, True) == {shot: [near]}
    assert (shot.alive(), near.alive(), far.alive()) == (False, False, True)
    impact = sweep.impact(shot, near)
    assert (impact.time, impact.point[0], *impact.normal) == pytest.approx((97 / 400, 99, -1, 0), abs=0.04)
    with pytest.raises(KeyError):
        sweep.impact(shot, far)


def test_without_dokill_a_shot_lists_what_it_passed_in_order_and_once() -> None:
    shots, walls = Group(), Group()
    far, near, shot = box(walls, 200, 0), box(walls, 100, 0), box(shots, 0, 0)
    sweep = GroupSweep(shots, walls)
    shot.position = (200, 0)
    assert sweep.collide() == {shot: [near, far]}
    assert sweep.collide() == {shot: [far]}
    shot.position = (300, 0)
    assert sweep.collide() == {}


def test_the_earlier_of_two_shots_takes_a_target() -> None:
    shots, targets = Group(), Group()
    late, early, target = box(shots, -90, 0), box(shots, 20, 0), box(targets, 0, 0)
    sweep = GroupSweep(shots, targets)
    late.position, early.position = (10, 0), (-80, 0)
    assert sweep.collide(True, True) == {early: [target]}
    assert late.alive()


@pytest.mark.parametrize("dokill", [(False, False), (True, False), (False, True), (True, True)])
def test_one_group_on_both_sides(dokill: tuple[bool, bool]) -> None:
    group = Group()
    left, right, alone = box(group, -50, 0), box(group, 50, 0), box(group, 0, 99)
    sweep = GroupSweep(group, group)
    left.position, right.position = right.position, left.position
    assert sweep.collide(*dokill) == {left: [right], right: [left]}
    assert tuple(sweep.impact(left, right).normal) == (-1, 0)
    assert tuple(sweep.impact(right, left).normal) == (1, 0)
    assert group.sprites() == ([alone] if any(dokill) else [left, right, alone])


def test_teleport_skips_a_jump_and_starts_a_new_sprites_path() -> None:
    shots, walls = Group(), Group()
    wall, old = box(walls, 50, 0), box(shots, 0, 0)
    sweep = GroupSweep(shots, walls)
    old.position = (100, 0)
    new = box(shots, 0, 0)
    sweep.teleport(old)
    sweep.teleport(new)
    new.position = (100, 0)
    assert sweep.collide() == {new: [wall]}


def test_a_killed_sprite_that_is_reused_starts_afresh() -> None:
    shots, walls = Group(), Group()
    wall, shot = box(walls, 50, 0), box(shots, 0, 0)
    sweep = GroupSweep(shots, walls)
    shot.position = (100, 0)
    assert sweep.collide(True) == {shot: [wall]}
    shot.position = (0, 0)
    shots.add(shot)
    assert sweep.collide(True) == {}


def test_turns_take_the_shorter_way() -> None:
    blades, gems = Group(), Group()
    blade, right, _ = box(blades, 0, 0, 100, 2, angle=340), box(gems, 40, 0), box(gems, 0, 40)
    sweep = GroupSweep(blades, gems)
    blade.angle = 20
    assert sweep.collide() == {blade: [right]}


def test_scale_grows_from_nothing_and_flips() -> None:
    blasts, gems = Group(), Group()
    blast, gem = box(blasts, 0, 0, 10, 10, scale=0), box(gems, 27, 0)
    sweep = GroupSweep(blasts, gems)
    assert sweep.collide() == {}
    blast.scale = 10
    assert sweep.collide() == {blast: [gem]}
    assert sweep.impact(blast, gem).time == pytest.approx(0.5, abs=0.01)
    blast.scale = (-10, 10)
    assert sweep.collide() == {blast: [gem]}
    blast.scale = (1, -1)
    assert sweep.collide() == {}


def test_it_sees_new_images_painting_and_edits() -> None:
    a, b = Group(), Group()
    sprite, gem = Sprite(a, image=block(2, 2), position=(0, 0)), box(b, 10.5, 0.5, 1, 1)
    sweep = GroupSweep(a, b)
    assert sweep.collide() == {}
    sprite.image = block(40, 2)
    assert sweep.collide() == {sprite: [gem]}
    gem.mask.set_at((0, 0), 0)
    assert sweep.collide() == {}
    gem.mask.set_at((0, 0))
    assert sweep.collide() == {sprite: [gem]}
    sprite.image.fill((0, 0, 0, 0))
    assert sweep.collide() == {}


def test_a_bad_sprite_loses_no_move() -> None:
    shots, walls = Group(), Group()
    shot, wall = box(shots, 0, 0), box(walls, 50, 0)
    sweep = GroupSweep(shots, walls)
    shot.position, wall.angle = (100, 0), math.nan
    with pytest.raises(ValueError, match="angle"):
        sweep.collide(True)
    wall.angle = 0
    assert sweep.collide(True) == {shot: [wall]}


def test_a_property_that_calls_back_is_safe() -> None:
    class Meddler(Sprite):
        @property
        def angle(self) -> float:
            other.mask.set_at((0, 0), 0)
            if pending:
                with pytest.raises(RuntimeError):
                    pending.pop().collide()
            return 0

    group = Group()
    pending: list[Any] = []
    other = box(group, 0, 0)
    meddler = Meddler(group, mask=other.mask, position=(1, 1))
    sweep = GroupSweep(group, group)
    pending.append(sweep)
    assert sweep.collide() == {other: [meddler], meddler: [other]}
    assert not pending


def test_an_iterator_is_refused() -> None:
    with pytest.raises(TypeError, match="iterators"):
        GroupSweep(iter(Group()), Group())


def test_nothing_outlives_its_group() -> None:
    a, b = Group(), Group()
    stays, leaves = box(a, 0, 0), box(b, 1, 1)
    sweep = GroupSweep(a, b)
    sweep.collide()
    references = sys.getrefcount(stays), sys.getrefcount(stays.mask)
    for _ in range(50):
        sweep.teleport(stays)
        collide_transformed(stays, leaves)
        assert sweep.collide()
    assert (sys.getrefcount(stays), sys.getrefcount(stays.mask)) == references

    gone = weakref.ref(leaves)
    leaves.kill()
    del leaves
    assert sweep.collide() == {}
    assert gone() is None

    setattr(stays, "sweep", sweep)
    gone = weakref.ref(stays)
    del a, b, stays, sweep
    gc.collect()
    assert gone() is None
