// A bullet crosses a turning blade within one frame.
import assert from "node:assert/strict";
// show
import { init, Mask, Shape } from "hitmask";
// hide

const [width, height] = [128, 4];
const rgba = new Uint8Array(4 * width * height).fill(255);

// show
await init();
const saw = Mask.fromPixels(rgba, width, height).place({ x: 0, y: 0, angle: 1.5 });
const bullet = Shape.circle(2).place({ x: -20, y: 30 });

// In this frame the bullet flies 40 px, and the saw turns 0.14 radians.
const impact = bullet.sweep(saw, { x: 40, y: 0 }, 0, { otherTurn: 0.14 });
if (impact) console.log("hit at", impact.point, "after", impact.time, "of the frame");
// hide

assert.ok(!bullet.overlaps(saw) && impact && impact.time > 0.3 && impact.time < 0.5);
