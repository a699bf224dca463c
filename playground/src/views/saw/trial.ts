// The same shots at a spinning saw, judged by four methods and by fine sampling. Time is in the game's frames.
import { type Collider, type Mask, Shape, type Vec2 } from "hitmask";

export const METHODS = ["box", "circle", "pixel", "sweep"] as const;
export type Method = (typeof METHODS)[number];
/** A hit is right only in the frame of the first touch: before that it is false, and after it one was missed. */
export type Verdict = "hit" | "clear" | "missed" | "false";

/** The saw turns about the origin, and shots fly to the right from here. */
export const MUZZLE_X = -104;
export const BULLET_RADIUS = 2;
/** The reference tests for overlap whenever the bullet can have moved this many px against any part of the saw. */
export const SAMPLE_SPACING = 1 / 8;

const END_X = 96;
const SPREAD = 76;
const SHOT_SPACING = 80;
const SHOTS_PER_PASS = 5.3;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export interface Outcome {
    verdict: Verdict;
    /** When the method stops the bullet: Infinity if it never does. */
    stop: number;
}

export interface Shot {
    fired: number;
    /** The first frame at which it is past the saw. */
    gone: number;
    y: number;
    /** When it first touches the saw, by the reference: Infinity if it never does. */
    touch: number;
    outcomes: Record<Method, Outcome>;
}

type Flight = Pick<Shot, "fired" | "gone" | "y">;

/** The frame at whose end a method reports a hit, and the time that it gives. */
interface Report {
    frame: number;
    stop: number;
}

const NO_HIT: Report = { frame: Infinity, stop: Infinity };

export function byMethod<T>(make: (method: Method) => T): Record<Method, T> {
    return Object.fromEntries(METHODS.map((method) => [method, make(method)])) as Record<Method, T>;
}

export class Trial {
    /** What each method takes the saw to be. */
    readonly shapes: Record<Method, Shape>;
    /** The frames from one shot to the next, on average. */
    readonly interval: number;
    private readonly bullet = Shape.circle(BULLET_RADIUS);
    private readonly reach: number;

    /** speed is in px a frame, and spin in radians a frame. */
    constructor(
        mask: Mask,
        readonly speed: number,
        readonly spin: number,
    ) {
        const saw = new Shape(mask);
        this.shapes = { box: saw.boundingBox(), circle: saw.boundingCircle(), pixel: saw, sweep: saw };
        this.interval = SHOT_SPACING / speed;
        this.reach = saw.spinCircle().radius + BULLET_RADIUS;
    }

    /** The gun's y: a triangle wave, so that shots cover the saw evenly. */
    aim(time: number): number {
        const passes = time / this.interval / SHOTS_PER_PASS;
        return SPREAD * (2 * Math.abs((passes % 2) - 1) - 1);
    }

    position({ fired, y }: Flight, time: number): Vec2 {
        return { x: MUZZLE_X + this.speed * (time - fired), y };
    }

    /** Fires a shot and follows its whole flight. The jitter keeps shots out of step with the frames and the blades. */
    shoot(index: number): Shot {
        const fired = (index + ((index * GOLDEN_RATIO) % 1)) * this.interval;
        const flight = { fired, y: this.aim(fired), gone: Math.ceil(fired + (END_X - MUZZLE_X) / this.speed) };
        const touch = this.sample(flight);
        const outcomes = byMethod((method): Outcome => {
            const { frame, stop } = method === "sweep" ? this.sweep(flight) : this.testEachFrame(flight, method);
            if (frame === Math.ceil(touch)) return { stop, verdict: frame < Infinity ? "hit" : "clear" };
            return { stop, verdict: frame < touch ? "false" : "missed" };
        });
        return { ...flight, touch, outcomes };
    }

    private place(flight: Flight, method: Method, time: number): [bullet: Collider, saw: Collider] {
        return [
            this.bullet.place(this.position(flight, time)),
            this.shapes[method].place({ x: 0, y: 0, angle: this.spin * time }),
        ];
    }

    private testEachFrame(flight: Flight, method: Method): Report {
        for (let frame = Math.ceil(flight.fired); frame <= flight.gone; frame++) {
            const [bullet, saw] = this.place(flight, method, frame);
            if (bullet.overlaps(saw)) return { frame, stop: frame };
        }
        return NO_HIT;
    }

    private sweep(flight: Flight): Report {
        for (let frame = Math.floor(flight.fired); frame < flight.gone; frame++) {
            const [bullet, saw] = this.place(flight, "sweep", frame);
            const impact = bullet.sweep(saw, { x: this.speed, y: 0 }, 0, { otherTurn: this.spin });
            if (impact) return { frame: frame + 1, stop: frame + impact.time };
        }
        return NO_HIT;
    }

    /** The reference, which uses no sweep: still tests, all along the chord of the disc that the saw covers. */
    private sample(flight: Flight): number {
        if (Math.abs(flight.y) >= this.reach) return Infinity;
        const halfChord = Math.sqrt(this.reach ** 2 - flight.y ** 2);
        const timeAt = (x: number): number => flight.fired + (x - MUZZLE_X) / this.speed;
        // A whole number of samples a frame, so that one falls on each frame's end.
        const rate = Math.ceil((this.speed + Math.abs(this.spin) * this.reach) / SAMPLE_SPACING);
        for (let i = Math.floor(rate * timeAt(-halfChord)), last = rate * timeAt(halfChord); i <= last; i++) {
            const [bullet, saw] = this.place(flight, "pixel", i / rate);
            if (bullet.overlaps(saw)) return i / rate;
        }
        return Infinity;
    }
}
