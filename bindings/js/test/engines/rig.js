// What the checks need of an engine, and the art that both are given. This folder runs in the browser.

/**
 * @typedef {object} Rig One running engine, with a canvas SIZE px square. Nodes are the engine's own objects.
 * @property {(options?: {minAlpha?: number}) => import("hitmask/pixi").SpriteWorld<any>} createWorld
 * @property {(canvas: HTMLCanvasElement) => any} addTexture
 * @property {(texture: any) => void} destroyTexture
 * @property {(texture: any, parent?: any) => any} sprite With its origin in the middle.
 * @property {(parent?: any) => any} container
 * @property {(sprite: any, texture: any) => void} setTexture
 * @property {(node: any, x: number, y: number) => void} setScale
 * @property {(node: any, isPooled: boolean) => void} setPooled
 * @property {(random: Random) => any[]} addAtlas Frames of every kind that the engine has.
 * @property {(sprite: any, frame: any, random: Random) => void} dress Sets a frame, and all else about its look.
 * @property {(node: any, random: Random) => void} distort Sets what a node has besides a position, angle and scale.
 * @property {() => Uint8ClampedArray} render RGBA, on black.
 * @property {() => Promise<void>} restart Ends the scene or the root, and begins another.
 * @property {Record<string, () => void>} ownChecks
 */

export const SIZE = 128;

/** A linear congruential generator. */
export class Random {
    /** @param {number} seed */
    constructor(seed) {
        this.state = seed;
    }

    /** @param {number} low @param {number} high */
    between(low, high) {
        this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
        return low + ((high - low) * this.state) / 2 ** 32;
    }

    /** From low to high - 1. @param {number} low @param {number} high */
    whole(low, high) {
        return Math.floor(this.between(low, high));
    }

    /** @param {number} probability */
    chance(probability) {
        return this.between(0, 1) < probability;
    }
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @param {number} width @param {number} height */
export function blank(width, height) {
    return Object.assign(document.createElement("canvas"), { width, height });
}

/** @param {number} width @param {number} height */
export function block(width, height, color = "white") {
    const canvas = blank(width, height), context = contextOf(canvas);
    context.fillStyle = color;
    context.fillRect(0, 0, width, height);
    return canvas;
}

/** White specks all over, so that any wrong cut, flip or offset shows. @param {Random} random */
export function speckles(random, width = 96, height = 64) {
    const canvas = blank(width, height), context = contextOf(canvas);
    context.fillStyle = "white";
    for (let i = 0; i < (width * height) / 7; i++)
        context.fillRect(random.whole(0, width), random.whole(0, height), random.whole(1, 4), random.whole(1, 4));
    return canvas;
}

/** A frame within speckles(), as TexturePacker describes it. @param {Random} random */
export function packedFrame(random) {
    const w = random.whole(8, 28), h = random.whole(8, 28), trimmed = random.chance(0.6);
    const margin = () => (trimmed ? random.whole(0, 7) : 0), x = margin(), y = margin();
    return {
        frame: { x: random.whole(0, 64), y: random.whole(0, 32), w, h },
        trimmed,
        spriteSourceSize: { x, y, w, h },
        sourceSize: { w: x + w + margin(), h: y + h + margin() },
    };
}

/** Call it in the task that drew. @param {HTMLCanvasElement} canvas */
export function screenOf(canvas) {
    const context = contextOf(blank(SIZE, SIZE));
    context.drawImage(canvas, 0, 0);
    return context.getImageData(0, 0, SIZE, SIZE).data;
}

/** @param {unknown} actual @param {unknown} expected @param {string} what */
export function equal(actual, expected, what) {
    const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
    if (got !== wanted) throw new Error(`${what}: expected ${wanted}, got ${got}`);
}

/** @param {() => unknown} call @param {RegExp} message */
export function throws(call, message) {
    try {
        call();
    } catch (error) {
        if (message.test(String(error))) return;
        throw error;
    }
    throw new Error(`nothing was thrown for ${message}`);
}
