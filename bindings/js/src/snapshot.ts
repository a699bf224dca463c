// Snapshots: the core's, with the wrappers and the user data that go with it.
import { check, created, ERROR, InvalidArgumentError } from "./errors.js";
import { Handle, type Resource } from "./handle.js";
import type { Restorer } from "./roster.js";
import { wasm } from "./runtime.js";
import type { World } from "./world.js";

const SNAPSHOT: Resource = {
    noun: "snapshot",
    free(address) {
        wasm.hm_snapshot_destroy(address);
    },
};

/** A world's state, from World.snapshot(). It refers to masks and user data, and copies neither. */
export class Snapshot<Data = unknown> extends Handle {
    readonly #world: World<Data>;
    #restoreRoster: Restorer | null;

    /** @internal */
    constructor(world: World<Data>) {
        super(created(wasm.hm_snapshot_create(world.address, ERROR)), SNAPSHOT);
        this.#world = world;
        this.#restoreRoster = world.roster.save();
    }

    /** Replaces the snapshot with its world's present state, reusing its memory. */
    update(): void {
        check(wasm.hm_snapshot_update(this.address, this.#world.address));
        this.#restoreRoster = this.#world.roster.save();
    }

    /** @internal */
    restore(world: World<Data>): void {
        if (world !== this.#world) throw new InvalidArgumentError("the snapshot is of another world");
        check(wasm.hm_world_restore(world.address, this.address));
        this.#restoreRoster?.();
    }

    override destroy(): void {
        super.destroy();
        this.#restoreRoster = null;
    }
}
