// Generates the cave: where the rock starts out, and the shade that rock has at each texel.

export const HEIGHT = 300;
/** The row from which nothing can be dug. */
export const BEDROCK = HEIGHT - 7;

/** A number from 0 to 1 for each lattice point. */
export function hash(x: number, y: number, seed: number): number {
    let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
    h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
    h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
    return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** Value noise, from -1 to 1. */
function noise(x: number, y: number, seed: number): number {
    const column = Math.floor(x), row = Math.floor(y);
    const blend = (from: number, to: number, t: number): number => from + (to - from) * t * t * (3 - 2 * t);
    const along = (r: number): number => blend(hash(column, r, seed), hash(column + 1, r, seed), x - column);
    return 2 * blend(along(row), along(row + 1), y - row) - 1;
}

/** The height of the ground in a column, under any islands. */
export function groundLevel(x: number, seed: number): number {
    return 178 + 24 * noise(x / 120, 0, seed) + 9 * noise(x / 37, 1, seed) + 1.5 * noise(x / 9, 2, seed);
}

/** One byte a texel: 255 for the ground, the ceiling and the islands between them, and 0 for air. */
export function generateRock(width: number, seed: number): Uint8Array {
    const rock = new Uint8Array(width * HEIGHT);
    const fill = (x: number, top: number, bottom: number, value = 255): void => {
        for (let y = Math.round(top); y < Math.round(bottom); y++) rock[y * width + x] = value;
    };
    for (let x = 0; x < width; x++) {
        fill(x, 0, 14 + 9 * noise(x / 50, 3, seed) + 34 * Math.max(0, noise(x / 11, 4, seed)) ** 3);
        fill(x, groundLevel(x, seed), HEIGHT);
        const tunnel = 256 + 10 * noise(x / 60, 5, seed);
        const bore = 4 + 18 * noise(x / 70, 6, seed) + 2 * noise(x / 8, 7, seed);
        fill(x, tunnel - bore, tunnel + bore, 0);
    }
    for (let middle = 240; middle < width - 60; middle += 180) {
        const reach = 40 + Math.floor(18 * hash(middle, 8, seed));
        const level = groundLevel(middle, seed) - 76 - 20 * hash(middle, 11, seed);
        for (let x = middle - reach; x < middle + reach; x++) {
            const bulge = 1 - ((x - middle) / reach) ** 2, top = level + 4 * noise(x / 30, 9, seed);
            fill(x, top - 6 * Math.sqrt(bulge), top + bulge * (23 + 9 * noise(x / 9, 10, seed)));
        }
    }
    return rock;
}

export const STONE_SHADES = 6;

/** One byte a texel, from 0 in the cracks to STONE_SHADES - 1: Worley cells as stones, lit from the top left. */
export function generateStones(width: number): Uint8Array {
    const cellWidth = 24, cellHeight = 16;
    const shades = new Uint8Array(width * HEIGHT);
    for (let y = 0; y < HEIGHT; y++) {
        for (let x = 0; x < width; x++) {
            const u = x / cellWidth, v = y / cellHeight;
            let nearest = Infinity, second = Infinity, light = 0, tone = 0;
            for (let row = Math.floor(v) - 1; row <= v + 1; row++) {
                for (let column = Math.floor(u) - 1; column <= u + 1; column++) {
                    const dx = column + hash(column, row, 0) - u, dy = row + hash(column, row, 1) - v;
                    const distance = Math.sqrt(dx * dx + dy * dy);
                    second = Math.min(second, Math.max(nearest, distance));
                    if (distance >= nearest) continue;
                    nearest = distance;
                    light = 0.5 * dx + dy;
                    tone = hash(column, row, 2);
                }
            }
            const bevel = second - nearest < 0.22 ? 2.4 : 0.9;
            const shade = 2.1 + 1.3 * tone + bevel * light + 0.6 * hash(x, y, 3) - (1.1 * y) / HEIGHT;
            shades[y * width + x] = second - nearest < 0.06 ? 0 : Math.max(1, Math.min(STONE_SHADES - 1, shade));
        }
    }
    return shades;
}
