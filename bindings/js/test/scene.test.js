// Replays the scene that was recorded from C. Every result must be the same to the last bit.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Mask, Shape, World } from "../dist/index.js";

await init();

/** @returns {Record<string, (...words: any[]) => unknown[][] | void>} What each verb does, and its results. */
function makeVerbs() {
    /** @type {World<number>} */
    const world = new World();
    /** @type {Mask[]} */
    const masks = [];
    /** @type {import("../dist/index.js").Body<number>[]} */
    const bodies = [];
    /** @type {import("../dist/index.js").Snapshot<number>} */
    let snapshot;
    /** @param {Mask | Shape} shape @param {number[]} numbers */
    const add = (shape, [x, y, angle, layer]) =>
        void bodies.push(world.createBody({ shape, x, y, angle, layer, userData: bodies.length }));
    return {
        mask(/** @type {string} */ art) {
            const rows = art.split("/");
            const pixels = Uint8Array.from([...rows.join("")].flatMap((texel) => [0, 0, 0, texel === "#" ? 255 : 0]));
            masks.push(Mask.fromPixels(pixels, rows[0].length, rows.length));
        },
        rule: (a, b, tag) => world.addRule(a, b, tag),
        sprite: (mask, ...rest) => add(masks[mask], rest),
        circle: (radius, ...rest) => add(Shape.circle(radius), rest),
        attach: (child, parent, x, y, angle) => bodies[child].attach(bodies[parent], x, y, angle),
        character: (body, layers) => void bodies[body].setCharacter({ layers }),
        move: (body, x, y, angle) => bodies[body].moveTo(x, y, angle),
        scale: (body, x, y) => bodies[body].scaleTo({ x, y }),
        walk: (body, x, y, seconds) => bodies[body].character?.move({ x, y }, seconds),
        save: () => void (snapshot = world.snapshot()),
        restore: () => world.restore(snapshot),
        carve: (mask, x, y, radius) => [[masks[mask].carve(Shape.circle(radius).place({ x, y })).count]],
        step: () => world.step().map(({ phase, tag, a, b, impact: { time, point } }) =>
            [phase, tag, a.userData, b.userData, time, point.x, point.y]),
        where: (body) => [[bodies[body].x, bodies[body].y, Number(bodies[body].character?.onFloor)]],
        bullets(radius, layers, ...ends) {
            const from = Float32Array.from(ends.filter((_, i) => i % 4 < 2)), to = ends.filter((_, i) => i % 4 >= 2);
            return Array.from(world.castBullets({ from, to, radius, layers }),
                ({ index, body, impact: { time, point } }) => [index, body.userData, time, point.x, point.y]);
        },
    };
}

test("the recorded scene gives the results of C", () => {
    const verbs = makeVerbs();
    const lines = readFileSync(new URL("../../scene.txt", import.meta.url), "utf8").trimEnd().split("\n");
    /** @type {unknown[][]} */
    let results = [];
    let compared = 0;
    for (const [index, line] of lines.entries()) {
        const [verb, ...words] = line.split(" ");
        const values = words.map((word) => Number.isNaN(Number(word)) ? word : Number(word));
        if (verb === "=") {
            assert.deepEqual({ line: index + 1, values: results.shift() }, { line: index + 1, values });
            compared++;
        } else if (verb !== "#") {
            assert.deepEqual(results, [], `more results than C had, before line ${index + 1}`);
            results = verbs[verb](...values) ?? [];
        }
    }
    assert.deepEqual(results, []);
    assert.ok(compared > 50);
});
