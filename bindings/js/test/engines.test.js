// The adapters, in Chromium with the real engines.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { launch, packageFolder, root, serve, withPage } from "./support/browser.js";
import { examples } from "./support/manual.js";

const ENGINES = [
    { title: "Phaser 3", adapter: "phaser", name: "phaser", installedAs: "phaser3", file: "phaser.esm.min.js" },
    { title: "Phaser 4", adapter: "phaser", name: "phaser", installedAs: "phaser", file: "phaser.esm.min.js" },
    { title: "Pixi", adapter: "pixi", name: "pixi.js", installedAs: "pixi.js", file: "pixi.min.mjs" },
];

const [example] = examples("docs/javascript.md", "Phaser and PixiJS");
const browser = await launch();
after(() => browser.close());

/** Runs in the page. Gives each check's failure, or null. @param {string} adapter */
async function runChecks(adapter) {
    const modules = ["hitmask", "/checks/checks.js", `/checks/${adapter}.js`];
    const [{ init }, { checks }, { start }] = await Promise.all(modules.map((name) => import(name)));
    await init();
    const rig = await start();
    /** @type {Record<string, string | null>} */
    const failures = {};
    for (const [name, check] of Object.entries({ ...checks, ...rig.ownChecks })) {
        try {
            await check(rig);
            failures[name] = null;
        } catch (error) {
            failures[name] = String(/** @type {Error} */ (error).stack);
        }
        await rig.restart();
    }
    return failures;
}

/** Runs in the page. Plays a few frames, and gives the x of a pixel in the color of the games' explosions, or -1. */
async function findMark() {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), { width, height } = canvas;
    const copy = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
    copy.drawImage(canvas, 0, 0);
    const index = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer).indexOf(0xffff00ff);
    return index < 0 ? -1 : index % width;
}

for (const { title, adapter, name, installedAs, file } of ENGINES) {
    test(title, async (t) => {
        const imports = {
            hitmask: "/hitmask/index.js",
            [`hitmask/${adapter}`]: `/hitmask/${adapter}.js`,
            [name]: `/engine/${file}`,
        };
        const game = `import { init } from "hitmask";
            import { explode, play, saw, scene, ship } from "/checks/${adapter}_game.js";
            await init();
            ${example.code.replace("hitmask/phaser", `hitmask/${adapter}`)}
            play(update);
            document.title = "playing";`;
        const page = `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script><body>`;
        const site = await serve(
            {
                "/": path.join(root, "assets"),
                "/hitmask/": path.join(root, "bindings/js/dist"),
                "/checks/": path.join(root, "bindings/js/test/engines"),
                "/engine/": path.join(packageFolder(installedAs), "dist"),
            },
            { "/index.html": page, "/game.html": `${page}<script type="module">${game}</script>` },
        );
        t.after(site.close);

        const failures = await withPage(browser, site.url, (page) => page.evaluate(runChecks, adapter));
        for (const [check, failure] of Object.entries(failures)) await t.test(check, () => assert.ifError(failure));

        await t.test("in the manual's game, a ship that jumps over the saw hits it", async () => {
            const play = async (/** @type {import("playwright-core").Page} */ page) => {
                await page.waitForFunction(() => document.title === "playing");
                assert.equal(await page.evaluate(findMark), -1);
                await page.mouse.click(358, 78);
                const x = await page.evaluate(findMark);
                assert.ok(x > 130 && x < 200, `the mark is at x = ${x}, not on the saw's near side`);
            };
            await withPage(browser, `${site.url}game.html`, play, { viewport: { width: 420, height: 160 } });
        });
    });
}
