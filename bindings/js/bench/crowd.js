// The benchmark's scene: sprites that drift and spin in a square, as dense as the crowd of bench/world.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ pixels: Uint8Array, width: number, height: number, hull: Point[] }} Picture */
/** @typedef {{ positions: Float64Array, angles: Float64Array }} Frame */
/** @typedef {(frame: Frame) => number} Step Moves every sprite, and counts the pairs that touch. */

/** Mulberry32. @param {number} seed @returns {(low: number, high: number) => number} */
function seeded(seed) {
    return (low, high) => {
        seed = (seed + 0x6d2b79f5) | 0;
        let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
    };
}

/** The farthest points in eight directions, as Box2D takes no more corners. @param {Point[]} points */
function hullOf(points) {
    const corners = Array.from({ length: 8 }, (_, i) => {
        const x = Math.cos(((i + 0.1) * Math.PI) / 4), y = Math.sin(((i + 0.1) * Math.PI) / 4);
        return points.reduce((best, point) => ((point.x - best.x) * x + (point.y - best.y) * y > 0 ? point : best));
    });
    return [...new Set(corners)];
}

/** A lumpy, concave blob of 80 to 130 px. @param {ReturnType<typeof seeded>} random @returns {Picture} */
function blob(random) {
    const width = Math.round(random(80, 130)), height = Math.round(width * random(2 / 3, 1));
    const waves = [2, 3, 5, 9].map((count) => ({ count, phase: random(0, 2 * Math.PI), depth: random(0, 0.1) }));
    const pixels = new Uint8Array(4 * width * height), solid = [];
    for (let i = 0; i < width * height; i++) {
        const x = (i % width) + 0.5 - width / 2, y = Math.floor(i / width) + 0.5 - height / 2, angle = Math.atan2(y, x);
        const reach = waves.reduce((sum, wave) => sum + wave.depth * Math.sin(wave.count * angle + wave.phase), 0.85);
        if (2 * Math.hypot(x / width, y / height) < reach) {
            pixels[4 * i + 3] = 255;
            solid.push({ x, y });
        }
    }
    return { pixels, width, height, hull: hullOf(solid) };
}

export class Crowd {
    /** @param {number} count */
    constructor(count) {
        const random = seeded(1);
        this.side = 137 * Math.sqrt(count);
        this.pictures = Array.from({ length: 48 }, () => blob(random));
        /** Which picture each sprite has. */
        this.looks = Array.from({ length: count }, () => Math.floor(random(0, this.pictures.length)));
        this.shifts = Float64Array.from({ length: 2 * count }, () => random(-2, 2));
        this.turns = Float64Array.from({ length: count }, () => random(-0.05, 0.05));
        /** @type {Frame} */
        this.frame = {
            positions: Float64Array.from({ length: 2 * count }, () => random(0, this.side)),
            angles: Float64Array.from({ length: count }, () => random(0, 2 * Math.PI)),
        };
    }

    /** Where each sprite is now. */
    sprites() {
        const { positions, angles } = this.frame;
        return this.looks.map((look, i) => ({
            picture: this.pictures[look],
            x: positions[2 * i],
            y: positions[2 * i + 1],
            angle: angles[i],
        }));
    }

    /** Makes the next frame. Sprites bounce off the square's sides. */
    advance() {
        const { shifts, turns, side, frame } = this;
        this.frame = {
            positions: frame.positions.map((at, i) => {
                if (at + shifts[i] < 0 || at + shifts[i] > side) shifts[i] *= -1;
                return at + shifts[i];
            }),
            angles: frame.angles.map((angle, i) => angle + turns[i]),
        };
        return this.frame;
    }
}
