// The JavaScript half of a world's state. A body's user data in the core is its slot here.
import { hm_event, hm_events } from "./abi.js";
import { wrongType } from "./arguments.js";
import { Body } from "./body.js";
import { InvalidArgumentError } from "./errors.js";
import { i32, readBigInt, readInt, reserve } from "./memory.js";
import { wasm } from "./runtime.js";
import { readImpact } from "./structs.js";
import type { World } from "./world.js";
import { PHASES, type CollisionEvent } from "./world_values.js";

const EVENTS = reserve(hm_events.SIZE);

/** @internal Calling it puts back the state that was saved, any number of times. */
export type Restorer = () => void;

/** @internal */
export class Roster<Data> {
    events: readonly CollisionEvent<Data>[] = [];
    stepCount = 0;
    /** Slot 0 is no body. */
    #slots: (Body<Data> | null)[] = [null];
    #free: number[] = [];
    /** The slots of destroyed bodies, which the next step's events may yet name. */
    #retired: number[] = [];
    readonly #world: World<Data>;

    constructor(world: World<Data>) {
        this.#world = world;
    }

    /** The slot that the next add() fills. */
    get nextSlot(): number {
        return this.#free.at(-1) ?? this.#slots.length;
    }

    /** No fewer than there are bodies. */
    get size(): number {
        return this.#slots.length - this.#free.length;
    }

    add(body: Body<Data>): void {
        this.#slots[this.#free.pop() ?? this.#slots.length] = body;
    }

    remove(slot: number, birthStep: number): void {
        if (birthStep === this.stepCount) this.#release(slot);
        else this.#retired.push(slot);
    }

    #release(slot: number): void {
        this.#slots[slot] = null;
        this.#free.push(slot);
    }

    /** The body whose user data lies at an address. */
    readBody(at: number): Body<Data> {
        return this.#slots[readInt(at)] as Body<Data>;
    }

    /** Null if there is no such body any more. */
    find(id: bigint): Body<Data> | null {
        return this.#slots[Number(wasm.hm_body_user_data(this.#world.address, id))];
    }

    /** The living body whose id lies at an address. */
    readonly readId = (at: number): Body<Data> => this.find(readBigInt(at)) as Body<Data>;

    toBody(value: unknown, name: string): Body<Data> {
        if (!(value instanceof Body)) return wrongType(name, "a Body", value);
        if (value.world !== this.#world) throw new InvalidArgumentError("the body is of another world");
        return value as Body<Data>;
    }

    /** Takes the events of the step that the core has just made. */
    finishStep(): void {
        wasm.hm_world_events(EVENTS, this.#world.address);
        const [items, count] = [readInt(EVENTS + hm_events.items), readInt(EVENTS + hm_events.count)];
        const ints = i32(), slots = this.#slots as Body<Data>[], events = new Array<CollisionEvent<Data>>(count);
        for (let i = 0, at = items; i < count; i++, at += hm_event.SIZE) {
            events[i] = {
                phase: PHASES[ints[(at + hm_event.phase) >> 2]],
                tag: ints[(at + hm_event.tag) >> 2],
                a: slots[ints[(at + hm_event.a_data) >> 2]],
                b: slots[ints[(at + hm_event.b_data) >> 2]],
                impact: readImpact(at + hm_event.impact),
            };
        }
        this.events = Object.freeze(events); // eventAt() needs the core's order.
        this.stepCount++;
        for (const slot of this.#retired.splice(0)) this.#release(slot);
    }

    /** The event at an address that the core gave, or null for NULL. */
    eventAt(address: number): CollisionEvent<Data> | null {
        if (!address) return null;
        wasm.hm_world_events(EVENTS, this.#world.address);
        return this.events[(address - readInt(EVENTS + hm_events.items)) / hm_event.SIZE];
    }

    /** Ends every body, and lets go of them. */
    clear(): void {
        for (const body of this.#slots) body?.invalidate();
        [this.events, this.#slots, this.#free, this.#retired] = [[], [null], [], []];
    }

    save(): Restorer {
        const [events, stepCount] = [this.events, this.stepCount];
        const [slots, free, retired] = [this.#slots.slice(), this.#free.slice(), this.#retired.slice()];
        const bodies = slots.map((body) => body?.save());
        return () => {
            this.clear();
            [this.events, this.stepCount] = [events, stepCount];
            [this.#slots, this.#free, this.#retired] = [slots.slice(), free.slice(), retired.slice()];
            for (const restore of bodies) restore?.();
        };
    }
}
