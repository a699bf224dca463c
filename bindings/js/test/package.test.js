// What `npm pack` gives, installed outside the checkout, runs the manual's code wherever a game would.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import * as vite from "vite";

import { launch, packageFolder, root, serve, withPage } from "./support/browser.js";
import { examples } from "./support/manual.js";

const PAGE = "docs/javascript.md";
const [first] = examples(PAGE, "A first example");

const game = realpathSync(mkdtempSync(path.join(tmpdir(), "hitmask-game-")));
const browser = await launch();
after(async () => {
    await browser.close();
    rmSync(game, { recursive: true });
});

/** @param {string} name @param {string} text */
const write = (name, text) => writeFileSync(path.join(game, name), text);
/** @param {string} program @param {string[]} args */
const run = (program, ...args) => execFileSync(program, args, { cwd: game, encoding: "utf8" });

// Scripts are off, or prepack would build dist again under the other tests.
const packed = run("npm", "pack", "--json", "--ignore-scripts", path.join(root, "bindings/js"));
/** @type {{ filename: string, size: number, files: { path: string }[] }} */
const tarball = Object.values(JSON.parse(packed))[0];
write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", `./${tarball.filename}`);

/** A script for a page, which keeps what some code logs. @param {string} code */
const logging = (code) => `const lines = [], console = { log: (...values) => lines.push(values.join(" ")) };
${code}
document.body.append(Object.assign(document.createElement("pre"), { textContent: lines.join("\\n") }));`;

/** @param {string | undefined} url */
const logOf = (url) => withPage(browser, String(url), async (page) => (await page.innerText("pre")).split("\n"));

write("main.js", logging(first.code));
write("index.html", '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>');

test("it is at most 400 KB gzipped, and has all that it exports, its README and its license", () => {
    assert.ok(tarball.size <= 400_000, `it is ${tarball.size} bytes`);
    const read = (/** @type {string} */ name) => readFileSync(path.join(game, "node_modules/hitmask", name), "utf8");
    const { exports, dependencies } = JSON.parse(read("package.json"));
    const files = tarball.files.map((file) => `./${file.path}`);
    for (const file of Object.values(exports).flatMap((to) => (typeof to === "string" ? to : Object.values(to))))
        assert.ok(files.includes(file), `it lacks ${file}`);
    assert.deepEqual(files.filter((file) => !file.startsWith("./dist/")).sort(), [
        "./LICENSE",
        "./README.md",
        "./package.json",
    ]);
    assert.equal(read("LICENSE"), readFileSync(path.join(root, "LICENSE"), "utf8"));
    assert.equal(dependencies, undefined);
});

test("Node runs the first example, and the README's", () => {
    for (const { code, output } of [first, ...examples("bindings/js/README.md", "hitmask")]) {
        write("example.js", code);
        assert.deepEqual(run(process.execPath, "example.js").trimEnd().split("\n"), output);
    }
});

test("a plain page runs the manual's code, with its import map", async (t) => {
    const blocks = [first, ...["Pictures", "The world"].flatMap((heading) => examples(PAGE, heading))];
    const [importMap] = examples(PAGE, "Loading", "html");
    copyFileSync(path.join(root, "assets/rock.png"), path.join(game, "rock.png"));
    const script = logging(blocks.map(({ code }) => code).join(""));
    const html = `${importMap.code}<body><script type="module">${script}</script>`;
    const site = await serve({ "/": game }, { "/index.html": html });
    t.after(site.close);
    assert.deepEqual(await logOf(site.url), blocks.flatMap(({ output }) => output));
});

test("Vite's development server runs the first example", async (t) => {
    const server = await vite.createServer({ root: game, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
    t.after(() => server.close());
    await server.listen();
    assert.deepEqual(await logOf(server.resolvedUrls?.local[0]), first.output);
});

test("Vite builds the first example, with no warning, into a site that runs from any folder", async (t) => {
    const customLogger = vite.createLogger("warn");
    await vite.build({ root: game, base: "./", logLevel: "warn", customLogger });
    assert.equal(customLogger.hasWarned, false);
    const site = await serve({ "/games/first/": path.join(game, "dist") });
    t.after(site.close);
    assert.deepEqual(await logOf(`${site.url}games/first/`), first.output);
});

test("its types resolve, are sound, and catch a mistake", () => {
    write("typed.ts", `${first.code}\n// @ts-expect-error A width is a number.\nnew Mask("wide", 1);\n`);
    const tsc = path.join(packageFolder("typescript"), "bin/tsc");
    const options = ["--noEmit", "--strict", "--skipDefaultLibCheck", "--target", "es2022", "--module", "nodenext"];
    const { stdout, status } = spawnSync(tsc, [...options, "typed.ts"], { cwd: game, encoding: "utf8" });
    assert.deepEqual({ stdout, status }, { stdout: "", status: 0 });
});
