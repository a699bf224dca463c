// Headless Chromium and a static server, for the tests of the package and of the playground.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** The checkout. */
export const root = fileURLToPath(new URL("../../../..", import.meta.url));

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
};

/** The folder of an installed package. @param {string} name */
export function packageFolder(name) {
    for (let folder = root; ; folder = path.dirname(folder)) {
        const candidate = path.join(folder, "node_modules", name);
        if (existsSync(candidate)) return candidate;
        assert.notEqual(folder, path.dirname(folder), `${name} is not installed`);
    }
}

/**
 * Serves folders on a free port of localhost.
 * @param {Record<string, string>} folders By URL prefix, which ends in a slash. The longest that matches is used.
 * @param {Record<string, string>} texts Files that are not on disk, by URL path.
 */
export async function serve(folders, texts = {}) {
    const prefixes = Object.keys(folders).sort((a, b) => b.length - a.length);
    const server = createServer((request, response) => {
        const name = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
        const prefix = prefixes.find((each) => name.startsWith(each)) ?? "";
        const read = async () => texts[name] ?? readFile(path.join(String(folders[prefix]), name.slice(prefix.length)));
        read().then(
            (body) => response.writeHead(200, { "content-type": CONTENT_TYPES[path.extname(name)] ?? "" }).end(body),
            () => response.writeHead(name === "/favicon.ico" ? 204 : 404).end(),
        );
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    return {
        url: `http://127.0.0.1:${port}/`,
        close: () => server.close().closeAllConnections(),
    };
}

/** Starts the browser that HITMASK_CHROMIUM names, or the one on PATH. WebGL runs on the CPU, through SwiftShader. */
export function launch() {
    const onPath = (process.env["PATH"] ?? "")
        .split(path.delimiter)
        .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)));
    const executablePath = process.env["HITMASK_CHROMIUM"] ?? onPath.find((file) => existsSync(file));
    assert.ok(executablePath, "Chromium is not on PATH: install it, or set HITMASK_CHROMIUM to its program");
    return chromium.launch({
        executablePath,
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-accelerated-2d-canvas"],
    });
}

/**
 * Opens a page, hands it to `use` and closes it. An uncaught error, a console error or a request to another site fails.
 * @template T
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {(page: import("playwright-core").Page) => Promise<T>} use
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function withPage(browser, url, use, options = {}) {
    const page = await browser.newPage(options);
    /** @type {string[]} */
    const errors = [];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
    });
    page.on("request", (request) => {
        const { protocol, origin } = new URL(request.url());
        if (protocol.startsWith("http") && origin !== new URL(url).origin) errors.push(`fetched ${request.url()}`);
    });
    try {
        await page.goto(url);
        return await use(page);
    } finally {
        await page.close();
        // These come first, as they are the usual cause of a timeout.
        assert.deepEqual(errors, []);
    }
}
