"""What keeps what alive, through destruction, snapshots, the collector and code that runs in the middle of a call."""
import contextlib
import gc
import random
import weakref
from typing import Any, Callable

import pytest
from hitmask import Body, Mask, Phase, Shape, StaleBodyError, World

BOX = Shape.box(10, 10)


class Sprite:
    keeps: object


def test_a_destroyed_body_raises_but_names_its_end() -> None:
    world = World()
    world.add_rule(0, 1)
    world.create_body(BOX, user_data="ship")
    world.create_body(BOX, layer=1)
    world.step()
    world.bodies[0].destroy()
    (event,) = world.step()
    assert event.phase is Phase.END and event.a.user_data == "ship" and "destroyed" in repr(event.a)
    for name in ("position", "shape", "layer", "collider", "parent", "top_event", "character"):
        with pytest.raises(StaleBodyError):
            getattr(event.a, name)
    with pytest.raises(StaleBodyError):
        event.a.destroy()


def test_user_data_is_released_without_a_step() -> None:
    world, sprite = World(), Sprite()
    watch = weakref.ref(sprite)
    world.create_body(BOX, user_data=sprite).destroy()
    del sprite
    assert watch() is None


def test_cycles_are_collected() -> None:
    world, sprite = World(), Sprite()
    world.add_rule(0, 0)
    body, other = world.create_body(BOX, user_data=sprite), world.create_body(BOX)
    sprite.keeps = (body, world.step(), world.snapshot(), world.cast_bullets([(0, 0)], [(1, 0)]), body.set_character(),
                    world.raycast((0, 0), (1, 0)))
    other.destroy()
    watch = weakref.ref(sprite)
    del world, sprite, body, other
    gc.collect()
    assert watch() is None


def test_a_long_chain_of_bodies_is_freed() -> None:
    world, last = World(), Sprite()
    watch = weakref.ref(last)
    chain: object = last
    for _ in range(100_000):
        chain = world.create_body(BOX, user_data=chain)
        chain.destroy()
    del chain, last
    assert watch() is None


def test_restoring_brings_bodies_back_and_ends_later_ones() -> None:
    world = World()
    world.add_rule(0, 0)
    boss, arm = world.create_body(BOX, user_data="boss"), world.create_body(BOX, 50, 0)
    world.create_body(BOX)
    arm.attach(boss)
    events, before = world.step(), world.snapshot()
    later = world.create_body(BOX, 99, 0)
    boss.user_data, boss.shape = "wreck", Shape.point()
    boss.destroy()
    world.step()
    after = world.snapshot()
    world.restore(before)
    assert (boss.user_data, boss.shape.size, arm.parent, world.events) == ("boss", (10, 10), boss, events)
    assert not later.valid
    twin = world.create_body(BOX)
    assert twin.id == later.id
    with pytest.raises(StaleBodyError):
        later.move_to(0, 0)
    before.update()
    boss.destroy()
    assert not arm.valid
    world.restore(after)
    assert later.x == 99 and not twin.valid
    world.restore(before)
    assert twin.valid and arm.valid


def test_things_of_another_world_are_refused() -> None:
    world, other = World(), World()
    body, stranger = world.create_body(BOX), other.create_body(BOX)
    calls: list[Callable[[], object]] = [
        lambda: body.attach(stranger), lambda: world.pick((0, 0), ignore=stranger),
        lambda: world.move_bodies([stranger], [(0, 0)]), lambda: world.restore(other.snapshot())]
    for call in calls:
        with pytest.raises(ValueError, match="another world"):
            call()


def test_a_body_keeps_its_mask_and_sees_edits() -> None:
    world = World()
    body = world.create_body(Mask.from_pixels(b"\xff" * 64, 4, 4))
    gc.collect()
    mask, collider = body.shape.mask, body.collider
    assert isinstance(mask, Mask) and world.pick((0, 0)) == [body]
    mask.clear()
    assert world.pick((0, 0)) == []
    mask.fill()
    body.destroy()
    del mask, body
    assert collider.overlaps(BOX.place(0, 0))


@pytest.mark.parametrize("call", [
    lambda body, n: body.move_to(n, 0), lambda body, n: body.teleport(0, n), lambda body, n: body.scale_to((n, n)),
    lambda body, n: setattr(body, "layer", n), lambda body, n: body.set_character(layers=[n]),
    lambda body, n: body.world.move_bodies([body], [(n, 0)]), lambda body, n: body.collider_at(n),
    lambda body, n: body.world.create_body(BOX).attach(body, n, 0)])
def test_an_argument_may_destroy_the_body(call: Callable[[Body, Any], object]) -> None:
    body = World().create_body(BOX)

    class One:
        def __index__(self) -> int:
            if body.valid:
                body.destroy()
            return 1

    with pytest.raises(StaleBodyError):
        call(body, One())


def test_finalizers_may_change_the_world_at_any_time() -> None:
    world, rng = World(), random.Random(1)
    world.add_rule(0, 0)
    snapshots, made, finalized = [world.snapshot(), world.snapshot()], list[Body](), []

    class Meddler(Sprite):
        def __del__(self) -> None:
            finalized.append(1)
            if snapshots:
                act()

    def create() -> None:
        meddler = Meddler()
        meddler.keeps = rng.choice([None, meddler])
        made[:] = *made[-12:], world.create_body(BOX, rng.uniform(0, 30), user_data=meddler)

    def act() -> None:
        body, other = rng.choices(world.bodies + made or [world.create_body(BOX)], k=2)
        actions: list[Callable[[], object]] = [
            create, create, create, body.destroy, body.detach, lambda: body.attach(other), body.set_character,
            lambda: repr(world.step()), lambda: world.restore(rng.choice(snapshots)), rng.choice(snapshots).update,
            lambda: setattr(body, "user_data", None), lambda: repr(world.raycast_all((-9, 0), (50, 0))),
            lambda: repr(list(world.cast_bullets([(-9, 0)], [(50, 0)], pierce=9))), lambda: repr(body.top_event),
            lambda: body.character and repr((body.character.contacts(), body.character.wall))]
        with contextlib.suppress(StaleBodyError, ValueError):
            rng.choice(actions)()

    thresholds = gc.get_threshold()
    gc.set_threshold(1, 5, 10**6)
    try:
        for _ in range(3000):
            act()
    finally:
        snapshots.clear()
        gc.set_threshold(*thresholds)
    bodies = world.bodies
    assert len(finalized) > 100 and [body.valid for body in made] == [body in bodies for body in made]
    assert all(body.valid for body in bodies)
