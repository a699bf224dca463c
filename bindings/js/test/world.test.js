import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Mask, Shape, World } from "../dist/index.js";

await init();

const BOX = Shape.box(10, 10);
/** @param {number} x @param {number} y */
const at = (x, y) => ({ x, y });
/** @param {number} side */
const solid = (side) => Mask.fromPixels(new Uint8Array(4 * side * side).fill(255), side, side);
/** @param {number} actual @param {number} expected */
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 0.1, `${actual} is not near ${expected}`);
/** By identity: deepEqual cannot tell two bodies apart. @param {unknown[]} actual @param {unknown[]} expected */
const same = (actual, expected) =>
    assert.deepEqual(actual.map((item) => expected.indexOf(item)), expected.map((item) => expected.indexOf(item)));

/** Boxes at x = 20, 40, 60..., on layers 0, 1 and 63 in turn. @param {number} count */
function row(count) {
    const world = new World();
    const bodies = Array.from({ length: count }, (_, i) =>
        world.createBody({ shape: BOX, x: 20 + 20 * i, layer: [0, 1, 63][i % 3], userData: i }));
    return { world, bodies };
}

test("a pair begins, stays and ends, and its events keep their values", () => {
    const { world, bodies: [a, b] } = row(2);
    world.addRule(0, 1, 7);
    a.moveTo(40, 0);
    const [begin] = world.step();
    same([begin.a, begin.b, a.topEvent, b.firstEvent, world.events[0]], [a, b, begin, begin, begin]);
    assert.deepEqual(a.motion, { shift: at(20, 0), turn: 0 });
    near(a.colliderAt(0.5).bounds.x, 25);
    assert.deepEqual(world.step().map((event) => event.phase), ["stay"]);
    a.moveBy(0, 50);
    assert.deepEqual(world.step().map((event) => event.phase), ["end"]);
    assert.equal(a.topEvent, null);
    assert.deepEqual([begin.phase, begin.tag, begin.impact.normal, begin.impact.texel], ["begin", 7, at(-1, 0), null]);
    near(begin.impact.time, 0.5);
});

test("properties read back, and a move or a teleport keeps what it is not given", () => {
    const world = new World();
    const body = world.createBody({
        shape: BOX, x: 1, y: 2, angle: 0.5, scale: 2, layer: 3, group: 2 ** 40, enabled: false,
    });
    assert.deepEqual([body.position, body.angle, body.scale, body.layer, body.group, body.enabled],
        [at(1, 2), 0.5, at(2, 2), 3, 2 ** 40, false]);
    Object.assign(body, { scale: at(-1, 3), layer: 63, group: 5, enabled: true, shape: Shape.circle(4) });
    body.moveTo(5, 6);
    world.step();
    body.teleport(body.x + 1, body.y);
    assert.deepEqual(body.pose, { x: 6, y: 6, angle: 0.5, scale: at(-1, 3) });
    assert.deepEqual([body.layer, body.group, body.enabled, body.shape.radius], [63, 5, true, 4]);
    body.teleportTransform({ a: 2, b: 0, c: 0, d: 2, tx: 7, ty: 8 });
    body.moveToTransform({ a: 3, b: 0, c: 0, d: 3, tx: 9, ty: 8 });
    assert.equal(body.x, 7);
    world.step();
    assert.deepEqual(body.collider.bounds, { x: -3, y: -4, width: 24, height: 24 });
});

test("bad arguments are refused, and change nothing", () => {
    const { world, bodies: [a, b, c] } = row(3), other = row(1);
    c.setCharacter();
    world.addRule(0, 1);
    const calls = [
        () => world.addRule(1, 0), () => world.addRule(0, 64), () => world.addRule(0.5, 2),
        () => world.createBody({ shape: BOX, x: NaN }), () => world.createBody({ shape: BOX, scale: 0 }),
        () => world.createBody({ shape: BOX, group: -1 }), () => world.createBody(/** @type {any} */ ({})),
        () => a.moveTo(NaN, 0), () => a.moveBy(0, 0, 1e6), () => c.moveTo(0, 0), () => a.scaleTo(-1),
        () => { a.layer = NaN; }, () => a.attach(a), () => a.attach(other.bodies[0]),
        () => world.moveBodies([a, b], [0, 0, NaN, 0]), () => world.moveBodies([a, b], [0, 0]),
        () => world.moveBodies([a, c], [0, 0, 0, 0]), () => world.moveBodies([a, other.bodies[0]], [0, 0, 0, 0]),
        () => world.pick(at(0, 0), { layers: [64] }), () => world.pick(at(0, 0), { ignore: other.bodies[0] }),
        () => world.castBullets({ from: [0, 0], to: [] }), () => world.castBullets({ from: [0], to: [0] }),
        () => world.castBullets({ from: [0, 0], to: [1, 1], count: 2 }),
        () => world.castBullets({ from: [0, 0], to: [1, 1], radius: -1 }), () => world.restore(other.world.snapshot()),
    ];
    for (const call of calls) assert.throws(call, { name: /InvalidArgument|OverLimit|TypeError/ }, String(call));
    world.step();
    assert.deepEqual(world.bodies.map((body) => body.x), [20, 40, 60]);
});

test("queries see what their filter lets through", () => {
    const { world, bodies: [a, b, c] } = row(3), all = Shape.box(200, 2).place({ x: 0, y: 0 });
    const dot = Shape.circle(1).place({ x: 0, y: 0 }), from = at(0, 0), to = at(99, 0);
    b.group = 9;
    same(world.pick(at(40, 0)), [b]);
    same(world.overlap(all, { layers: new Set([0, 63]) }), [a, c]);
    same(world.overlap(all, { ignore: a, ignoreGroup: 9 }), [c]);
    same(world.overlap(all, { layers: [] }), []);
    same([world.raycast(from, to, { layers: 63 })?.body, world.raycast(from, at(0, 9))], [c, null]);
    same(world.raycastAll(to, from).map((hit) => hit.body), [c, b, a]);
    near(100 * (world.sweep(dot, at(100, 0))?.impact.time ?? NaN), 14);
    same(world.sweepAll(dot, to, 0, { ignore: b }).map((hit) => hit.body), [a, c]);
    assert.deepEqual(world.nearest(dot, 50, { count: 1e9 }).map(({ distance }) => Math.round(distance)), [14, 34]);
    near(world.surfaceNormal(at(20, -5), 3).y, -1);
    a.destroy(); // A shot may outlive the body that fired it.
    same(world.overlap(all, { ignore: a }), [b, c]);
});

test("long lists are whole", () => {
    const { world, bodies } = row(600);
    assert.equal(world.bodies.length, 600);
    assert.deepEqual(world.raycastAll(at(0, 0), at(1e5, 0)).map((hit) => hit.body.userData), [...bodies.keys()]);
    assert.equal(world.castBullets({ from: [0, 0], to: [1e5, 0], pierce: 1e6 }).length, 600);
});

test("many moves keep their doubles, and their angles if given none", () => {
    const { world, bodies } = row(2);
    world.moveBodies(bodies, Float32Array.of(1, 2, 3, 4), [0.1, 0.2]);
    world.step();
    world.moveBodies(bodies, Float64Array.of(0.1, 0.2, 1e6 + 0.01, 4));
    world.step();
    assert.deepEqual(bodies.map(({ x, y, angle }) => [x, y, angle]), [[0.1, 0.2, 0.1], [1e6 + 0.01, 4, 0.2]]);
});

test("bullets take every option, and their hits outlive later calls", () => {
    const { world, bodies: [a, b, c] } = row(3);
    const from = Float32Array.of(0, 0, 0, 7, 20, 0), to = Float32Array.of(100, 0, 100, 7, 100, 0);
    const hits = world.castBullets({ from, to });
    /** @param {Partial<import("../dist/index.js").Bullets>} options */
    const cast = (options) => world.castBullets({ from, to, ...options }).bodies;
    b.group = 4;
    same(cast({ count: 1, pierce: 9 }), [a, b, c]);
    same(cast({ count: 1, pierce: 9, stopLayers: 1 }), [a, b]);
    same(cast({ radius: [0, 3, 0], skipStartedInside: true }), [a, a, b]);
    same(cast({ groups: [4, 0, 0], ignore: a }), [c, b]);
    same(cast({ count: 0 }), []);
    assert.deepEqual([[...hits.indices], hits.at(-1)?.impact.startedInside, hits.at(2)], [[0, 2], true, undefined]);
    near(100 * hits.times[0], 15);
    near(hits.points[0], 15);
    assert.deepEqual([hits.points[2], hits.normals[0], hits.normals.length], [20, -1, 4]);
});

test("parts follow their parent, and die with it", () => {
    const { world, bodies: [a, b, c, d] } = row(4);
    b.attach(a, 5, 0);
    c.attach(b);
    d.attach(a);
    a.moveBy(100, 0);
    world.step();
    assert.deepEqual([b.x, b.localPose.x, c.x], [125, 5, 160]);
    d.detach();
    same([c.parent, d.parent], [b, null]);
    a.destroy();
    assert.deepEqual([a, b, c, d].map((body) => body.valid), [false, false, false, true]);
});

test("a character lands, walks and drops", () => {
    const world = new World(), floor = world.createBody({ shape: solid(100), y: 70, layer: 1 });
    const body = world.createBody({ shape: BOX }), hero = body.setCharacter({ layers: 1, oneWayLayers: 1 });
    hero.move(at(10, 100), 1);
    world.step();
    assert.deepEqual([hero.onFloor, hero.onWall, hero.onCeiling, hero.stuck], [true, false, false, false]);
    assert.deepEqual([hero.velocity, hero.carried, hero.floor?.normal.y, hero.wall], [at(10, 0), at(0, 0), -1, null]);
    assert.deepEqual(hero.contacts().map(({ side, texel }) => [side, texel?.y]), [["floor", 0]]);
    same([hero.floor?.body, hero.contacts()[0].body, body.character], [floor, floor, hero]);
    hero.drop();
    hero.move(at(0, 10), 1);
    world.step();
    assert.ok(body.y >= 25 && body.y < 26 && !hero.onFloor); // Its foot goes under the top at once.
    body.clearCharacter();
    assert.equal(body.character, null);
    assert.throws(() => hero.onFloor, /no longer a character/);
});

test("what is destroyed throws, but a body still names its end", () => {
    const { world, bodies: [a, b] } = row(2);
    world.addRule(0, 1);
    a.teleport(40, 0);
    world.step();
    const snapshot = world.snapshot();
    a.destroy();
    a.destroy();
    world.createBody({ shape: BOX, x: 500 });
    const [end] = world.step();
    same([end.phase, end.a, end.a.userData], ["end", a, 0]);
    for (const use of [() => a.x, () => a.moveTo(0, 0, 0), () => b.attach(a)]) assert.throws(use, /destroyed/);
    snapshot.destroy();
    assert.throws(() => world.restore(snapshot), /destroyed/);
    world.destroy();
    for (const use of [() => b.x, () => world.step(), () => world.pick(at(0, 0))]) assert.throws(use, /destroyed/);
    assert.equal(b.valid, false);
});

test("restoring brings back bodies, parts, user data and events, and ends later bodies", () => {
    const { world, bodies: [a, b, c] } = row(3);
    world.addRule(0, 1);
    a.moveTo(40, 0);
    c.attach(a);
    const events = world.step(), snapshot = world.snapshot();
    for (let round = 0; round < 2; round++) {
        b.userData = "changed";
        a.destroy();
        assert.equal(c.valid, false);
        world.step();
        const later = world.createBody({ shape: BOX });
        world.restore(snapshot);
        same([...world.bodies, a.topEvent, world.events], [a, b, c, events[0], events]);
        assert.deepEqual([b.userData, later.valid], [1, false]);
    }
    a.destroy();
    snapshot.update();
    world.step();
    world.restore(snapshot);
    same(world.step().map((event) => event.a), [a]);
});

test("a body keeps its mask, and sees edits to it", () => {
    const world = new World(), mask = solid(20), body = world.createBody({ shape: mask });
    mask.carve(Shape.circle(3).place({ x: 10, y: 10 }));
    mask.destroy();
    same([...world.pick(at(0, 0)), ...world.pick(at(8, 8))], [body]);
    assert.throws(() => body.collider.bounds, /the mask was destroyed/);
});
