// One call sweeps a batch of bullets. The first flies at the boss, and the second past it.
import assert from "node:assert/strict";

import { init, Mask, World } from "hitmask";

await init();
const mask = new Mask(64, 64, { solid: true });
const from = Float32Array.of(0, 200, 0, 0);
const to = Float32Array.of(600, 200, 600, 0);

// show
const world = new World();
const boss = world.createBody({ shape: mask, x: 400, y: 200 });

// Each frame. Bullets stay in your own typed arrays: x and y in turn.
boss.moveTo(398, 201, 0.02);
world.step();
const hits = world.castBullets({ from, to });
for (const { index, impact } of hits) console.log("bullet", index, "hit at", impact.point);
// hide

assert.deepEqual([...hits.indices], [0]);
