// Builds the playground into build/playground. bindings/js must be built first.
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";

import { build } from "vite";

// Link the package in as npm would, so that Vite, tsc and Node see only what it exports.
const link = join(import.meta.dirname, "node_modules/hitmask");
mkdirSync(dirname(link), { recursive: true });
rmSync(link, { force: true });
symlinkSync(join(import.meta.dirname, "../bindings/js"), link, "junction");

await build({ root: import.meta.dirname });
