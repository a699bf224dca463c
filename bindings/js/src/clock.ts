// A fixed-rate clock.
import { hm_clock } from "./abi.js";
import { toInt, toNumber, toPositive } from "./arguments.js";
import { readDouble, reserve, writeDouble, writeInt } from "./memory.js";
import { wasm } from "./runtime.js";

const CLOCK = reserve(hm_clock.SIZE);

/** Lets collision keep its own schedule, whatever the frame rate. There is nothing to free. */
export class Clock {
    #rate = 0;
    #maxTicks = 0;
    #remainder = 0;

    constructor(rate = 60, maxTicks = 5) {
        this.rate = rate;
        this.maxTicks = maxTicks;
    }

    /** Ticks in a second. */
    get rate(): number {
        return this.#rate;
    }

    set rate(value: number) {
        this.#rate = toPositive(value, "rate");
    }

    /** The most ticks that one call gives. After a longer stall, the rest are dropped. */
    get maxTicks(): number {
        return this.#maxTicks;
    }

    set maxTicks(value: number) {
        this.#maxTicks = toInt(value, "maxTicks", 1);
    }

    /** How far the time is from the last tick to the next: at least 0 and under 1. */
    get fraction(): number {
        return wasm.hm_clock_fraction(this.#write());
    }

    /** Adds the seconds since the last call, and returns how many ticks are now due. */
    advance(seconds: number): number {
        const ticks = wasm.hm_clock_advance(this.#write(), toNumber(seconds, "seconds"));
        this.#remainder = readDouble(CLOCK + hm_clock.remainder);
        return ticks;
    }

    /** A clock at the same point between two ticks. */
    copy(): Clock {
        const copy = new Clock(this.#rate, this.#maxTicks);
        copy.#remainder = this.#remainder;
        return copy;
    }

    #write(): number {
        wasm.hm_default_clock(CLOCK);
        writeDouble(CLOCK + hm_clock.rate, this.#rate);
        writeInt(CLOCK + hm_clock.max_ticks, this.#maxTicks);
        writeDouble(CLOCK + hm_clock.remainder, this.#remainder);
        return CLOCK;
    }
}
