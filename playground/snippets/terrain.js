// A character walks into a crater that was just dug.
import assert from "node:assert/strict";
import { init, Mask, Shape, World } from "hitmask";

await init();
const [width, height] = [640, 128];
const rgba = new Uint8Array(4 * width * height).fill(255);
const [stick, jumps, seconds] = [1, false, 1 / 60];

// show
const world = new World();
const rock = Mask.fromPixels(rgba, width, height);
const ground = world.createBody({ shape: rock, x: 320, y: 64 });
const hero = world.createBody({ shape: Shape.box(10, 20), x: 40, y: -11 }).setCharacter();

// Dig. The world sees it at once; rock.add() builds.
rock.carve(Shape.circle(60).place({ x: 135, y: -30 }), { placed: ground.collider });
// hide

for (let frame = 0; frame < 60; frame++) {
    // show
    // Each frame:
    const fall = jumps && hero.onFloor ? -310 : hero.velocity.y + 900 * seconds;
    hero.move({ x: 95 * stick, y: fall }, seconds);
    world.step();
    // hide
}

assert.ok(hero.onFloor && hero.body.y > 15);
world.destroy();
