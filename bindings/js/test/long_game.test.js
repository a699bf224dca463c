// Memory over a long game: the core's, and JavaScript's own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Canvas, init, LayerBuffer, Mask, Shape, World } from "../dist/index.js";

await init();
const runtime = /** @type {unknown} */ (await import("../dist/runtime.js")); // Its types leave out what is internal.
const { memory } = /** @type {{wasm: {memory: WebAssembly.Memory}}} */ (runtime).wasm;
setFlagsFromString("--expose-gc");
/** @type {() => void} */
const collect = runInNewContext("gc");
const memorySize = () => memory.buffer.byteLength;

test("a long game takes no more memory than its start", () => {
    const world = new World(), snapshot = world.snapshot(), ORIGIN = { x: 0, y: 0 };
    const canvas = new Canvas({ data: new Uint8Array(4 * 16 * 16), width: 16, height: 16 });
    const from = new Float32Array(16).fill(-30), to = new Float32Array(16);
    world.addRule(0, 0);
    /** @type {import("../dist/index.js").Body[]} */
    const ships = [];
    let seen = 0;
    /** @param {number} frames */
    function play(frames) {
        for (let frame = 0; frame < frames; frame++) {
            const mask = new Mask(16, 16, { solid: true }), buffer = new LayerBuffer({ x: 64, y: 64 });
            const ship = world.createBody({ shape: mask, x: frame % 9, userData: Array(400).fill(frame) });
            world.createBody({ shape: mask }).attach(ship, 50, 0);
            if (ships.push(ship) > 3) ships.shift()?.destroy();
            snapshot.update();
            seen += world.step().length + world.castBullets({ from, to, pierce: 5 }).length + world.pick(ORIGIN).length;
            world.restore(snapshot);
            world.step();
            canvas.drawWorld(world);
            if (frame % 8 === 0) assert.throws(() => world.castBullets({ from, to, groups: from.subarray(8) }));
            for (const thing of [mask, buffer, new World(), world.snapshot()]) thing.destroy();
        }
        collect();
        return [memorySize(), process.memoryUsage().heapUsed];
    }
    const [core, heap] = play(150), [laterCore, laterHeap] = play(1000);
    assert.ok(seen > 1150 * 8);
    assert.equal(laterCore, core);
    assert.ok(laterHeap - heap < 1e6, `the heap grew by ${laterHeap - heap} bytes`); // The user data is 3 MB.
});

test("user data is let go: at once if no step saw its body, and else after its end", async () => {
    const world = new World();
    const make = () => new WeakRef(world.createBody({ shape: Shape.point() }));
    const seen = make();
    world.step();
    const unseen = make();
    for (const reference of [seen, unseen]) reference.deref()?.destroy();
    async function held() {
        await setImmediate();
        collect();
        return [seen, unseen].map((reference) => reference.deref() !== undefined);
    }
    assert.deepEqual(await held(), [true, false]);
    world.step();
    assert.deepEqual(await held(), [false, false]);
});

test("memory may grow between any two calls", () => {
    const world = new World(), grow = () => memory.grow(1);
    world.addRule(0, 0);
    const [a, b] = [0, 30].map((x) => world.createBody({ shape: Shape.box(10, 10), x }));
    const hits = world.castBullets({ from: [-20, 0], to: [0, 0] });
    grow();
    world.moveBodies([a], [30, 0]);
    grow();
    const [event] = world.step();
    const point = { x: 30, get y() { return grow() && world.pick({ x: 99, y: 99 }).length; } };
    assert.equal(world.pick(point).length, 2);
    assert.ok(event.b === b && b.topEvent === event && hits.bodies[0] === a);
    assert.deepEqual([Math.round(hits.points[0]), Math.round(event.impact.point.x), a.x], [-5, 25, 30]);

    const before = memorySize(), count = 30000; // This call itself must grow it.
    const inside = new Float32Array(2 * count).map((_, i) => (i % 2 ? 0 : 30));
    const many = world.castBullets({ from: inside, to: inside });
    assert.ok(memorySize() > before);
    assert.deepEqual([many.length, many.indices.at(-1)], [count, count - 1]);
});
