// Loading the core.
import type { Core } from "./abi.js";

interface Exports extends Core {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): number;
    free(address: number): void;
    glue_mask_create_from_tiles(grid: number, tiles: number, def: number, origin: number, error: number): number;
    glue_world_move_bodies(world: number, bodies: number, positions: number, angles: number, count: number): number;
}

/** Where hitmask.wasm is, or its content. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

/** @internal The C functions. A struct goes by address, and a struct result comes through the first argument. */
export let wasm = new Proxy({} as Exports, {
    get() {
        throw new Error("hitmask is not loaded: call await init() first");
    },
});

interface NodeGlobals {
    process?: { getBuiltinModule(name: "node:fs/promises"): { readFile(path: URL | string): Promise<BufferSource> } };
}

async function read(source: string | URL | Response): Promise<BufferSource> {
    // Not an import, which a bundler would try to resolve for the browser.
    const { process } = globalThis as NodeGlobals;
    if (process?.getBuiltinModule && !(source instanceof Response)) {
        const location = String(source);
        if (!/^(https?|data|blob):/.test(location)) {
            const path = location.startsWith("file:") ? new URL(location) : location;
            return process.getBuiltinModule("node:fs/promises").readFile(path);
        }
    }
    const response = source instanceof Response ? source : await fetch(source);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.arrayBuffer();
}

async function load(source: WasmSource): Promise<void> {
    const remote = typeof source === "string" || source instanceof URL || source instanceof Response;
    try {
        const code = remote ? await read(source) : source;
        const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
        const { exports } = await WebAssembly.instantiate(module);
        if (!("glue_mask_create_from_tiles" in exports)) throw new Error("this is another program");
        const loaded = exports as unknown as Exports;
        loaded._initialize();
        wasm = loaded;
    } catch (cause) {
        const name = source instanceof Response ? source.url : remote ? String(source) : "";
        const reason = cause instanceof Error ? cause.message : String(cause);
        throw new Error(`hitmask could not load ${name || "its WebAssembly"}: ${reason}`, { cause });
    }
}

let loading: Promise<void> | undefined;

/**
 * Loads the library: by default from hitmask.wasm beside this file. Await it before any other call.
 * Later calls share the first one's result, unless that failed.
 */
export function init(source?: WasmSource): Promise<void> {
    loading ??= load(source ?? new URL("./hitmask.wasm", import.meta.url)).catch((error: unknown) => {
        loading = undefined;
        throw error;
    });
    return loading;
}
