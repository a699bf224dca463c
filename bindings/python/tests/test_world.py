"""Bodies, rules, events, queries, parts and characters."""
import math
from typing import Callable

import pytest
from hitmask import Body, Phase, Shape, Side, StaleBodyError, World

BOX = Shape.box(10, 10)


def row_of_boxes() -> tuple[World, list[Body]]:
    world = World()
    return world, [world.create_body(BOX, 20 * i, 0, layer=layer, group=i) for i, layer in enumerate((0, 1, 63))]


def test_a_pair_begins_stays_and_ends() -> None:
    world, (ship, rock, _) = row_of_boxes()
    world.add_rule(0, 1, tag=7)
    ship.move_to(20, 0)
    assert ship.position == (0, 0)
    (event,) = world.step()
    assert (event.phase, event.tag) == (Phase.BEGIN, 7) and event.a is ship and event.b is rock
    assert event.impact.time == pytest.approx(0.5, abs=0.01) and event.impact.normal == (-1, 0)
    assert ship.top_event is event and rock.first_event is event and world.events == (event,)
    assert ship.motion == ((20, 0), 0) and "BEGIN" in repr(event)
    assert ship.collider_at(0.5).bounds == (5, -5, 10, 10)
    assert [event.phase for event in world.step()] == [Phase.STAY]
    ship.move_by(0, 30)
    assert [event.phase for event in world.step()] == [Phase.END]
    assert ship.top_event is None and world.step() == ()


def test_properties_read_back() -> None:
    world, data = World(), object()
    body = world.create_body(BOX, 1, 2, 0.5, (2, -1), layer=3, user_data=data, group=2**64 - 1, enabled=False)
    assert (body.x, body.y, body.angle, body.scale, body.layer) == (1, 2, 0.5, (2, -1), 3)
    assert (body.user_data, body.group, body.enabled, body.world) == (data, 2**64 - 1, False, world)
    assert body.shape.size == (10, 10) and body.pose == ((1, 2), 0.5, (2, -1))
    assert world.pick((1, 2)) == []
    body.enabled, body.layer, body.group, body.scale, body.shape = True, 4, 0, 3, Shape.circle(1)
    body.teleport(50, 0)
    assert world.pick((52.5, 0), layers=4) == [body] and world.pick((53.5, 0)) == []
    body.move_to(60, 0)
    world.step()
    assert (body.position, body.angle, body.scale) == ((60, 0), 0.5, (3, 3))


def test_matrices() -> None:
    world, (body, *_) = row_of_boxes()
    body.teleport_transform(((2, 0), (0, 1), (5, 6)))
    assert body.collider.bounds == (-5, 1, 20, 10)
    body.move_to_transform(((1, 0), (0, 3), (0, 0)))
    world.step()
    assert body.collider.bounds == (-5, -15, 10, 30)


def test_bad_arguments_change_nothing() -> None:
    world, (body, *_) = row_of_boxes()
    world.add_rule(0, 1)
    calls: list[Callable[[], object]] = [
        lambda: world.add_rule(1, 0), lambda: world.add_rule(0, 64), lambda: body.move_to(math.nan, 0),
        lambda: world.create_body(BOX, layer=-1), lambda: body.teleport(0, 0, scale=0),
        lambda: body.scale_to(-1), lambda: body.move_by(0, 0, 1e9), lambda: body.attach(body),
        lambda: world.pick((0, 0), layers=[64]), lambda: setattr(body, "layer", 64)]
    for call in calls:
        with pytest.raises(ValueError):
            call()
    with pytest.raises(AttributeError):
        del body.layer
    world.step()
    assert len(world.bodies) == 3 and (body.position, body.scale, body.layer) == ((0, 0), (1, 1), 0)


def test_filters() -> None:
    world, (a, b, c) = row_of_boxes()
    everything = Shape.box(200, 200).place(0, 0)
    assert world.overlap(everything) == [a, b, c]
    assert world.overlap(everything, layers=63) == [c]
    assert world.overlap(everything, layers={0, 63}) == [a, c]
    assert world.overlap(everything, layers=()) == []
    assert world.overlap(everything, ignore=a, ignore_group=2) == [b]


def test_casts() -> None:
    world, (a, b, c) = row_of_boxes()
    hit = world.raycast((-15, 0), (85, 0), ignore=a)
    assert hit and hit.body is b and hit.impact.point == pytest.approx((15, 0), abs=1 / 32)
    assert world.raycast((0, 9), (50, 9)) is None
    assert [hit.body for hit in world.raycast_all((85, 0), (-15, 0))] == [c, b, a]
    ball = Shape.circle(5).place(-20, 9)
    hit = world.sweep(ball, (100, 0))
    assert hit and hit.body is a
    assert [hit.body for hit in world.sweep_all(ball, (45, 0))] == [a, b]
    near = world.nearest(Shape.point().place(28, 0), 10, count=5)
    assert [(each.body, each.distance, each.point) for each in near] == [(b, 3, (25, 0)), (c, 7, (35, 0))]
    assert world.surface_normal((20, -5), 2) == pytest.approx((0, -1))


def test_long_lists_are_whole() -> None:
    world = World()
    bodies = [world.create_body(BOX) for _ in range(700)]
    assert world.pick((0, 0)) == world.bodies == bodies
    assert len(world.raycast_all((-9, 0), (9, 0))) == len(world.nearest(BOX.place(0, 0), count=10**9)) == 700


def test_parts_follow_and_die_with_their_parent() -> None:
    world, (boss, arm, hand) = row_of_boxes()
    free = world.create_body(BOX, 0, 50)
    arm.attach(boss, 30, 0)
    hand.attach(arm)
    free.attach(arm)
    free.attach(boss)
    free.detach()
    boss.move_to(0, 0, math.pi / 2)
    world.step()
    assert arm.position == pytest.approx((0, 30)) and hand.position == pytest.approx((0, 40))
    assert arm.local_pose == ((30, 0), 0, (1, 1)) and hand.parent is arm and free.parent is None
    boss.destroy()
    assert world.bodies == [free] and not (boss.valid or arm.valid or hand.valid)
    with pytest.raises(StaleBodyError):
        hand.move_by(1, 0)


def test_a_character_lands_walks_and_drops() -> None:
    world = World()
    ledge, wall = world.create_body(Shape.box(200, 10), 0, 20, layer=1), world.create_body(Shape.box(10, 99), 50, 0)
    body = world.create_body(BOX, layer=2)
    hero = body.set_character(layers=(0, 1), one_way_layers=1)
    assert body.character == hero and hero.body is body and wall.character is None
    for _ in range(3):
        hero.move((60, 60), 0.5)
        world.step()
    assert body.position == pytest.approx((40, 10), abs=0.1) and hero.velocity == (0, 0)
    assert hero.on_floor and hero.on_wall and not hero.on_ceiling and not hero.stuck
    assert hero.floor and hero.floor.body is ledge and hero.floor.normal == (0, -1) and hero.ceiling is None
    assert [(contact.body, contact.side) for contact in hero.contacts()] == [(ledge, Side.FLOOR), (wall, Side.WALL)]
    with pytest.raises(ValueError, match="character"):
        body.move_to(0, 0)
    hero.drop()
    hero.move((0, 60), 0.5)
    world.step()
    assert body.y > 30
    body.clear_character()
    with pytest.raises(ValueError, match="character"):
        hero.move((0, 0), 1)
