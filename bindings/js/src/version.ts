import { readString } from "./memory.js";
import { wasm } from "./runtime.js";

/** The version of the library, as "major.minor.patch". */
export function version(): string {
    return readString(wasm.hm_version());
}
