// The storm's bullets: plain typed arrays, as a game keeps them, fired in spirals from a few fountains.
import type { Hits, Vec2 } from "hitmask";

export const MAX_BULLETS = 100_000;

export interface Fountain extends Vec2 {
    arms: number;
    /** Radians a second. */
    spin: number;
    /** Px a second. */
    speed: number;
    color: [red: number, green: number, blue: number];
}

export class Bullets {
    /** Where each was before the last move and is now, as x and y in turn. Bullet i is of fountain i % fountains. */
    readonly from = new Float32Array(2 * MAX_BULLETS);
    readonly to = new Float32Array(2 * MAX_BULLETS);
    private readonly velocity = new Float32Array(2 * MAX_BULLETS);
    private time = 0;
    count = 0;

    constructor(
        readonly fountains: Fountain[],
        private readonly width: number,
        private readonly height: number,
    ) {}

    /** Bullets that this adds are already on their way, so that the pattern is whole at once. */
    resize(count: number): void {
        for (let i = this.count; i < count; i++) {
            do this.fire(i, (Math.random() * Math.hypot(this.width, this.height)) / this.fountainOf(i).speed);
            while (this.isOutside(i));
        }
        this.count = count;
    }

    move(seconds: number): void {
        const { from, to, velocity } = this;
        this.time += seconds;
        from.set(to.subarray(0, 2 * this.count));
        for (let i = 0; i < 2 * this.count; i++) to[i] += velocity[i] * seconds;
    }

    /** Fires again, at some moment of the last move, the bullets that hit or left. */
    recycle(hits: Hits<unknown>, seconds: number): void {
        for (const i of hits.indices) this.fire(i, Math.random() * seconds);
        for (let i = 0; i < this.count; i++) if (this.isOutside(i)) this.fire(i, Math.random() * seconds);
    }

    private fountainOf(i: number): Fountain {
        return this.fountains[i % this.fountains.length];
    }

    private isOutside(i: number): boolean {
        const x = this.to[2 * i];
        const y = this.to[2 * i + 1];
        return x < 0 || y < 0 || x >= this.width || y >= this.height;
    }

    /** Makes bullet i one that left its fountain age seconds ago. */
    private fire(i: number, age: number): void {
        const { x, y, arms, spin, speed } = this.fountainOf(i);
        // Cubing keeps most of an arm on its leading edge.
        const arm = Math.floor(Math.random() * arms) - Math.sign(spin) * 0.7 * Math.random() ** 3;
        const angle = (2 * Math.PI * arm) / arms + spin * (this.time - age);
        const dx = (this.velocity[2 * i] = speed * Math.cos(angle));
        const dy = (this.velocity[2 * i + 1] = speed * Math.sin(angle));
        this.to[2 * i] = x + dx * age;
        this.to[2 * i + 1] = y + dy * age;
    }
}
