// Rows of pixels or bits in a caller's array, and their way in and out of the core's memory.
import { toInt, wrongType } from "./arguments.js";
import { InvalidArgumentError } from "./errors.js";
import { withBlock } from "./handle.js";
import { u8 } from "./memory.js";

/** Raw bytes. A Node Buffer is a Uint8Array. */
export type Bytes = Uint8Array | Uint8ClampedArray | Uint32Array | ArrayBuffer;

/** @internal */
export interface Rows {
    bytes: Uint8Array;
    /** Where the top row starts. */
    start: number;
    stride: number;
    rowSize: number;
    height: number;
}

/** A plain view. Types are told by name, since an array from a frame or a test runner fails instanceof. */
function toBytes(value: unknown, name: string): Uint8Array {
    const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
    if (type === "ArrayBuffer") return new Uint8Array(value as ArrayBuffer);
    if (!ArrayBuffer.isView(value) || !["Uint8Array", "Uint8ClampedArray", "Uint32Array"].includes(type)) {
        return wrongType(name, "a Uint8Array, a Uint8ClampedArray, a Uint32Array or an ArrayBuffer", value);
    }
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/** @internal Packed rows, with a stride of 0, must fill the array: any other length means a wrong size or format. */
export function toRows(value: unknown, name: string, rowSize: number, height: number, stride = 0): Rows {
    const bytes = toBytes(value, name);
    const step = Math.abs(toInt(stride, "stride")) || rowSize;
    if (step < rowSize) throw new InvalidArgumentError(`a stride of ${stride} is less than a row's ${rowSize} bytes`);
    const size = height && rowSize && (height - 1) * step + rowSize;
    if (stride ? bytes.length < size : bytes.length !== size) {
        throw new InvalidArgumentError(`${name} has ${bytes.length} bytes, but this size needs ${size}`);
    }
    return { bytes, start: stride < 0 ? size - rowSize : 0, stride: stride || rowSize, rowSize, height };
}

/** @internal A part of the rows, with x and rowSize in bytes. */
export function cropRows(rows: Rows, x: number, y: number, rowSize: number, height: number): Rows {
    return { ...rows, start: rows.start + y * rows.stride + x, rowSize, height };
}

/** Pairs each run of the caller's bytes with its place in a packed copy. */
function forEachRun({ bytes, start, stride, rowSize, height }: Rows, visit: (run: Uint8Array, at: number) => void) {
    const [size, count] = stride === rowSize || !rowSize ? [rowSize * height, 1] : [rowSize, height];
    for (let i = 0; size && i < count; i++) {
        const run = bytes.subarray(start + i * stride, start + i * stride + size);
        if (run.length !== size) throw new InvalidArgumentError("the array shrank while it was being read");
        visit(run, i * size);
    }
}

/** @internal Lends a packed copy of the rows. */
export function withRows<Result>(rows: Rows, use: (address: number) => Result): Result {
    return withBlock(rows.rowSize * rows.height, (address) => {
        forEachRun(rows, (run, at) => {
            u8().set(run, address + at);
        });
        return use(address);
    });
}

/** @internal Copies back what withRows() lent. */
export function copyBack(rows: Rows, address: number): void {
    forEachRun(rows, (run, at) => {
        run.set(u8().subarray(address + at, address + at + run.length));
    });
}

/** @internal A new array of what fill writes at an address. */
export function filledBytes(size: number, fill: (address: number) => void): Uint8Array<ArrayBuffer> {
    return withBlock(size, (address) => {
        fill(address);
        return u8().slice(address, address + size);
    });
}
