#!/usr/bin/env node
// Builds the playground into build/playground, and serves it on localhost. bindings/js must be built first.
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

const USAGE = "usage: playground/site.js build | serve [--port N]";
const root = import.meta.dirname;
const hitmask = join(root, "../bindings/js");

/** Links the package in as npm would, so that Vite, tsc and Node see only what it exports. */
function linkPackage() {
  const link = join(root, "node_modules/hitmask");
  mkdirSync(join(root, "node_modules"), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(hitmask, link, "junction");
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { port: { type: "string", default: "8000" } },
    allowPositionals: true,
  });
  const command = positionals.join(" ");
  if (command !== "build" && command !== "serve") throw new Error(USAGE);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535)
    throw new Error(`--port must be from 0 to 65535, not "${values.port}"`);

  const vite = await import(pathToFileURL(createRequire(join(hitmask, "package.json")).resolve("vite")).href);
  const config = {
    root,
    base: "./",
    appType: "mpa",
    configFile: false,
    logLevel: "warn",
    build: { outDir: "../build/playground", emptyOutDir: true },
    preview: { host: "127.0.0.1", port: Number(values.port) },
  };
  linkPackage();
  await vite.build(config);
  if (command === "serve") {
    const server = await vite.preview(config);
    console.log(`The playground is at ${server.resolvedUrls.local[0]} (Ctrl-C stops it)`);
  }
}

main().catch((error) => {
  console.error(`playground: ${error.message}`);
  process.exitCode = 1;
});
