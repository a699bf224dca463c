// Owning the core's memory: for a call, or for the life of an object.
/// <reference lib="esnext.disposable" preserve="true" />
import { DestroyedError, OutOfMemoryError } from "./errors.js";
import { wasm } from "./runtime.js";

/** @internal Memory for wasm.free(). */
export function allocate(size: number): number {
    const address = size < 2 ** 31 ? wasm.malloc(Math.max(size, 1)) : 0;
    if (!address) throw new OutOfMemoryError(`there is no room for ${size} bytes`);
    return address;
}

/** @internal Lends memory for the length of a call. */
export function withBlock<Result>(size: number, use: (address: number) => Result): Result {
    const address = allocate(size);
    try {
        return use(address);
    } finally {
        wasm.free(address);
    }
}

/** @internal What a Handle owns. free must not refer to the handle, or that is never collected. */
export interface Resource {
    readonly noun: string;
    free(address: number): void;
}

const forgotten = new FinalizationRegistry<[Resource, number]>(([resource, address]) => {
    resource.free(address);
});

/** An object that holds memory outside JavaScript's heap. */
export abstract class Handle {
    #address: number;
    readonly #resource: Resource;

    /** @internal */
    constructor(address: number, resource: Resource) {
        this.#address = address;
        this.#resource = resource;
        forgotten.register(this, [resource, address], this);
    }

    /** @internal Take it after reading every argument, since a getter may destroy this. */
    get address(): number {
        this.checkAlive();
        return this.#address;
    }

    /** @internal */
    checkAlive(): void {
        if (!this.#address) throw new DestroyedError(`the ${this.#resource.noun} was destroyed`);
    }

    /** Whether destroy() was called. */
    get destroyed(): boolean {
        return !this.#address;
    }

    /**
     * Frees the memory now. Any later use throws, and a second destroy() does nothing.
     * Without it, the memory is freed some time after the object is garbage collected.
     */
    destroy(): void {
        const address = this.#address;
        if (!address) return;
        this.#address = 0;
        forgotten.unregister(this);
        this.#resource.free(address);
    }

    [Symbol.dispose](): void {
        this.destroy();
    }
}
