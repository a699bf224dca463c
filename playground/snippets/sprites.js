// Two sprites: what they share and the way out, or else the gap.
import assert from "node:assert/strict";
import { init, Mask } from "hitmask";

await init();
const [width, height] = [32, 32];
const shipRgba = new Uint8Array(4 * width * height).fill(200);
const rockRgba = new Uint8Array(4 * width * height).fill(255);
let [x, y] = [30, 0];

// show
const ship = Mask.fromPixels(shipRgba, width, height, { minAlpha: 128 });
const rock = Mask.fromPixels(rockRgba, width, height).place({ x: 0, y: 0 });
const placed = ship.place({ x, y, angle: 0.3, scale: { x: -2, y: 2 } }); // Turned, doubled and flipped.

const contact = placed.collide(rock);
if (contact) {
    console.log("they share", placed.overlapArea(rock), "square px");
    x += contact.normal.x * contact.depth; // The way out.
    y += contact.normal.y * contact.depth;
} else {
    console.log("the gap is", placed.distance(rock), "px");
}
// hide

const freed = ship.place({ x, y, angle: 0.3, scale: { x: -2, y: 2 } });
assert.ok(contact && !freed.overlaps(rock) && freed.distance(rock) < 1);
