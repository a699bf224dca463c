// Times a frame of 2,000 moving, turning sprites, in hitmask and in each peer by turns. It fails if they disagree, or
// if a ratio is under its target. With --quick it only checks that they agree, on a small crowd.
import { parseArgs } from "node:util";

import { init, Mask, World } from "hitmask";

import { Crowd } from "./crowd.js";
import { box2d, check2d, rapier } from "./peers.js";

/** @import { Frame, Step } from "./crowd.js" */

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
const [COUNT, WARM_ROUNDS, ROUNDS] = quick ? [400, 0, 1] : [2000, 3, 11];
/** Enough that little of a turn goes on cold caches, or on collecting the garbage of the turn before. */
const FRAMES_IN_A_ROUND = 30;
/** Hulls are not the pixels, and Box2D's touch from a few px apart. */
const TOLERANCE = 0.2;

/** @param {Crowd} crowd @returns {Promise<Step>} */
async function hitmask(crowd) {
    await init();
    const world = new World();
    world.addRule(0, 0);
    const masks = new Map(crowd.pictures.map((each) => [each, Mask.fromPixels(each.pixels, each.width, each.height)]));
    const bodies = crowd
        .sprites()
        .map(({ picture, ...pose }) => world.createBody({ shape: /** @type {Mask} */ (masks.get(picture)), ...pose }));
    return ({ positions, angles }) => {
        world.moveBodies(bodies, positions, angles);
        let touching = 0;
        for (const event of world.step()) if (event.phase !== "end") touching++;
        return touching;
    };
}

/** @param {Step} step @param {Frame[]} frames */
function play(step, frames) {
    const start = process.cpuUsage();
    const pairs = frames.reduce((_, frame) => step(frame), 0);
    const { user, system } = process.cpuUsage(start);
    return { pairs, ms: (user + system) / 1000 / frames.length };
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const crowd = new Crowd(COUNT);
const contenders = [
    { name: "hitmask: pixels, swept", step: await hitmask(crowd) },
    { name: "Rapier: hulls as sensors", step: await rapier(crowd), target: 2 },
    { name: "box2d3-wasm: hulls", step: await box2d(crowd), target: 3 },
    { name: "The same, no pose set or read", step: await box2d(crowd, { drifts: true }) },
    { name: "check2d: hulls", step: check2d(crowd), target: 8 },
];
const rounds = Array.from({ length: WARM_ROUNDS + ROUNDS }, () => {
    const frames = Array.from({ length: FRAMES_IN_A_ROUND }, () => crowd.advance());
    return contenders.map(({ step }) => play(step, frames));
}).slice(WARM_ROUNDS);

console.log(`${COUNT} sprites on Node ${process.versions.node}${quick ? "" : ": the median CPU time of a frame"}`);
for (const [i, { name, target = 0 }] of contenders.entries()) {
    const ms = median(rounds.map((round) => round[i].ms));
    const pairs = median(rounds.map((round) => round[i].pairs));
    const ratio = median(rounds.map((round) => round[i].ms / round[0].ms));
    const agrees = rounds.every((round) => Math.abs(round[i].pairs / round[0].pairs - 1) < TOLERANCE);
    const problem = !agrees ? "DISAGREES" : !quick && ratio < target ? "UNDER TARGET" : "";
    const goal = target ? `target ${target}` : "";
    const figures = [`${pairs} pairs`, ...(quick ? [] : [`${ms.toFixed(2)} ms`, `${ratio.toFixed(1)} x`, goal])];
    console.log(`${name.padEnd(30)}${figures.map((text) => text.padStart(12)).join("")}  ${problem}`.trimEnd());
    if (problem) process.exitCode = 1;
}
