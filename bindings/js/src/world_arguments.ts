// Checks of what callers pass to a world, and lists of results.
import { hm_filter, hm_limit } from "./abi.js";
import { toArray, toCount, toInt, toOptions, wrongType } from "./arguments.js";
import { InvalidArgumentError } from "./errors.js";
import { withBlock } from "./handle.js";
import { writeBigInt, writeInt, writeLong } from "./memory.js";
import type { Roster } from "./roster.js";
import type { Filter } from "./world_values.js";

export const BAD_MOVE = "a move must be finite, and a character moves only by character.move()";

export const toLayer = (value: unknown, name = "layer"): number => toInt(value, name, 0, hm_limit.HM_LAYER_COUNT - 1);

/** A bit for each layer, in the halves of a uint64_t: BigInts would slow every query. */
export type LayerBits = readonly [low: number, high: number];
const ALL_LAYERS: LayerBits = [-1, -1];

export function toLayers(value: unknown, name: string): LayerBits {
    const check = (layer: unknown): number => toLayer(layer, name);
    const bits: [number, number] = [0, 0];
    for (const layer of typeof value === "number" ? [check(value)] : toArray(value, name, check)) {
        bits[layer >> 5] |= 1 << (layer & 31);
    }
    return bits;
}

export function writeLayers(at: number, bits: LayerBits): void {
    writeInt(at, bits[0]);
    writeInt(at + 4, bits[1]);
}

export interface CheckedFilter {
    layers: LayerBits;
    ignore: bigint;
    group: number;
}

/** @internal */
export function toFilter<Data>(filter: Filter, roster: Roster<Data>): CheckedFilter {
    const { layers, ignore, ignoreGroup = 0 } = toOptions(filter);
    const bits = layers === undefined ? ALL_LAYERS : toLayers(layers, "layers");
    const body = ignore === undefined || ignore === null ? null : roster.toBody(ignore, "ignore");
    // A shot may outlive the body that fired it, whose id a restore may then give to another.
    return { layers: bits, ignore: body?.valid ? body.coreId : 0n, group: toCount(ignoreGroup, "ignoreGroup") };
}

export function writeFilter(at: number, filter: CheckedFilter): number {
    writeLayers(at + hm_filter.layers, filter.layers);
    writeBigInt(at + hm_filter.ignore, filter.ignore);
    writeLong(at + hm_filter.group, filter.group);
    return at;
}

/** Any typed array reads alike. */
export type Numbers = Float32Array | Float64Array;

/** A typed array as it is, or a copy of any other list: reading the result runs none of the caller's code. */
export function toNumbers(value: unknown, name: string): Numbers {
    const list = value as ArrayLike<number> | null;
    if (typeof list !== "object" || typeof list?.length !== "number" || (list.length && typeof list[0] !== "number")) {
        return wrongType(name, "a flat array of numbers", value);
    }
    return ArrayBuffer.isView(value) ? (value as Numbers) : new Float64Array(list);
}

export function checkLength(numbers: Numbers, name: string, needed: number, mayBeLonger = false): void {
    if (mayBeLonger ? numbers.length >= needed : numbers.length === needed) return;
    throw new InvalidArgumentError(`${name} has ${numbers.length} numbers, but needs ${needed}`);
}

/** A call that writes at most capacity items, and gives how many there are. */
export type Lister = (items: number, capacity: number) => number;

/** Reads a whole list, which takes a second call if the first had too little room. */
export function withList<Result>(
    size: number, capacity: number, list: Lister, read: (items: number, count: number) => Result,
): Result {
    return withBlock(size * capacity, (items) => {
        const count = list(items, capacity);
        return count <= capacity ? read(items, count) : withList(size, count, list, read);
    });
}

export function listAll<Item>(size: number, list: Lister, read: (at: number) => Item, capacity = 256): Item[] {
    return withList(size, capacity, list, (items, count) => {
        const result: Item[] = [];
        for (let i = 0; i < count; i++) result.push(read(items + i * size));
        return result;
    });
}
