// Runs the JavaScript programs whose lines the playground shows. ctest runs those in C, and pytest those in Python.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

const folder = path.join(import.meta.dirname, "../snippets");

test("every JavaScript snippet gets the result that it asserts", () => {
    const names = readdirSync(folder).filter((name) => name.endsWith(".js"));
    assert.ok(names.length > 0);
    for (const name of names)
        execFileSync(process.execPath, [path.join(folder, name)], { cwd: path.join(folder, "../..") });
});
