// Small masks for tests, written as text or drawn at random.
import { Mask } from "../../dist/index.js";

/** @param {string[]} rows "#" is solid. */
export function maskOf(...rows) {
    const alpha = Uint8Array.from(rows.join(""), (texel) => (texel === "#" ? 255 : 0));
    return Mask.fromPixels(alpha, rows[0].length, rows.length, { format: "alpha8" });
}

/** @param {Mask} mask */
export function rowsOf(mask) {
    return Array.from({ length: mask.height }, (_, y) =>
        Array.from({ length: mask.width }, (_, x) => (mask.get(x, y) ? "#" : ".")).join(""),
    );
}

/**
 * Whole numbers from 0 to under a limit, by xorshift32.
 * @param {number} seed
 */
export function randomInts(seed) {
    return (/** @type {number} */ limit) => {
        seed ^= seed << 13;
        seed ^= seed >>> 17;
        seed ^= seed << 5;
        return (seed >>> 0) % limit;
    };
}

/**
 * @param {(limit: number) => number} random
 * @param {number} percent How much is solid.
 */
export function randomMask(random, percent = 40) {
    const [width, height] = [1 + random(70), 1 + random(30)];
    const alpha = Uint8Array.from({ length: width * height }, () => (random(100) < percent ? 255 : 0));
    return Mask.fromPixels(alpha, width, height, { format: "alpha8" });
}
