// Serves build/playground on localhost: at port 8000 or that of --port N, or else the next that is free.
import { parseArgs } from "node:util";

import { preview } from "vite";

try {
    const { port } = parseArgs({ options: { port: { type: "string", default: "8000" } } }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port must be from 0 to 65535, not "${port}"`);
    const server = await preview({ root: import.meta.dirname, preview: { host: "127.0.0.1", port: Number(port) } });
    console.log(`The playground is at ${String(server.resolvedUrls?.local[0])} (Ctrl-C stops it)`);
} catch (error) {
    console.error(`playground: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
}
