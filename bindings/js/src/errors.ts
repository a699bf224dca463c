// What the library throws. An argument of the wrong type is a plain TypeError.
import { hm_error, hm_status } from "./abi.js";
import { readInt, readString, reserve } from "./memory.js";
import { wasm } from "./runtime.js";

/** A call that the library refused. It changed nothing. */
export class HitmaskError extends Error {
    override name = "HitmaskError";
}

/** A NaN, an infinity, a value out of range, or a call at the wrong time. */
export class InvalidArgumentError extends HitmaskError {
    override name = "InvalidArgumentError";
}

/** The input is past a stated limit. */
export class OverLimitError extends HitmaskError {
    override name = "OverLimitError";
}

/** WebAssembly's memory, of at most 2 GiB, could not grow enough. */
export class OutOfMemoryError extends HitmaskError {
    override name = "OutOfMemoryError";
}

/** Something was used after its destroy(). */
export class DestroyedError extends HitmaskError {
    override name = "DestroyedError";
}

/** The body was destroyed. */
export class StaleBodyError extends DestroyedError {
    override name = "StaleBodyError";
}

const CLASSES: Partial<Record<hm_status, typeof HitmaskError>> = {
    [hm_status.HM_INVALID_ARGUMENT]: InvalidArgumentError,
    [hm_status.HM_OUT_OF_MEMORY]: OutOfMemoryError,
    [hm_status.HM_OVER_LIMIT]: OverLimitError,
    [hm_status.HM_STALE_BODY]: StaleBodyError,
};

/** @internal The hm_error that every call is given. */
export const ERROR = reserve(hm_error.SIZE);

/** @internal Throws what the last call left in ERROR. */
export function throwError(): never {
    const status: hm_status = readInt(ERROR + hm_error.status);
    throw new (CLASSES[status] ?? HitmaskError)(readString(ERROR + hm_error.message));
}

/** @internal The result of a call that gives NULL, and fills ERROR, when it fails. */
export function created(address: number): number {
    return address || throwError();
}

/** @internal Throws unless a call worked. invalid says what HM_INVALID_ARGUMENT means for it. */
export function check(status: hm_status, invalid?: string): void {
    if (status === hm_status.HM_OK) return;
    const explained = status === hm_status.HM_INVALID_ARGUMENT && invalid;
    throw new (CLASSES[status] ?? HitmaskError)(explained || readString(wasm.hm_status_string(status)));
}
