// The core's memory. Any call that allocates may grow it, which empties every view: ask for a view anew after one.
import { wasm } from "./runtime.js";

let bytes = new Uint8Array();
let ints = new Int32Array();
let longs = new BigUint64Array();
let floats = new Float32Array();
let doubles = new Float64Array();

export const u8 = (): Uint8Array => (bytes.length ? bytes : (bytes = new Uint8Array(wasm.memory.buffer)));
export const i32 = (): Int32Array => (ints.length ? ints : (ints = new Int32Array(wasm.memory.buffer)));
export const u64 = (): BigUint64Array => (longs.length ? longs : (longs = new BigUint64Array(wasm.memory.buffer)));
export const f32 = (): Float32Array => (floats.length ? floats : (floats = new Float32Array(wasm.memory.buffer)));
export const f64 = (): Float64Array => (doubles.length ? doubles : (doubles = new Float64Array(wasm.memory.buffer)));

export const readBool = (at: number): boolean => u8()[at] !== 0;
/** An int, an enum or a pointer. */
export const readInt = (at: number): number => i32()[at >> 2];
export const readDouble = (at: number): number => f64()[at >> 3];
export const readBigInt = (at: number): bigint => u64()[at >> 3];
/** An int64_t or a uint64_t that is known to fit a number. */
export const readLong = (at: number): number => (readInt(at) >>> 0) + readInt(at + 4) * 2 ** 32;

export function writeBool(at: number, value: boolean): void {
    u8()[at] = value ? 1 : 0;
}

export function writeInt(at: number, value: number): void {
    i32()[at >> 2] = value;
}

export function writeDouble(at: number, value: number): void {
    f64()[at >> 3] = value;
}

export function writeBigInt(at: number, value: bigint): void {
    u64()[at >> 3] = value;
}

export function writeLong(at: number, value: number): void {
    writeInt(at, value);
    writeInt(at + 4, Math.floor(value / 2 ** 32));
}

export function readString(at: number): string {
    return new TextDecoder().decode(u8().subarray(at, u8().indexOf(0, at)));
}

// Memory starts with the stack's 1 MiB, which fills from the top. Scratch takes its far end, so that the addresses are
// constants, known before init().
const SCRATCH_END = 32768;
let reserved = 16;

/**
 * An address for a struct on its way to or from C, for a constant at the top of a file. A getter of the caller's may
 * call the library, so read every argument before writing here, and read the result before touching one again.
 */
export function reserve(size: number): number {
    const at = reserved;
    reserved += (size + 15) & ~15;
    if (reserved > SCRATCH_END) throw new Error("scratch memory is too small");
    return at;
}
