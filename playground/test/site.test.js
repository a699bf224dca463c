// The shell, the saw and the storm, as a visitor uses them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { figure, nextFrame, PHONE, visit } from "./page.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} method */
async function errors(page, method) {
    const card = page.locator(`[data-method=${method}]`);
    return { missed: await figure(card, "missed"), false: await figure(card, "false") };
}

/** @param {Page} page */
async function picture(page) {
    await nextFrame(page);
    return page.locator(".screen").last().evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());
}

/** @param {Page} page @param {Record<string, number>} values By the labels of their sliders. */
async function slide(page, values) {
    for (const [name, value] of Object.entries(values)) await page.getByRole("slider", { name }).fill(`${value}`);
    await nextFrame(page);
}

test("it opens on the saw, where only the sweep is always right", () =>
    visit("", async (page) => {
        assert.ok((await figure(page, "shots")) >= 100);
        assert.ok((await errors(page, "box")).false > 10);
        assert.ok((await errors(page, "circle")).false > 10);
        assert.ok((await errors(page, "pixel")).missed > 10);
        assert.deepEqual(await errors(page, "sweep"), { missed: 0, false: 0 });

        const fast = await errors(page, "pixel");
        await slide(page, { Speed: 4, Spin: 0 });
        const slow = await errors(page, "pixel");
        assert.ok(slow.missed < fast.missed / 4, "slow bullets seldom pass between frames");
        assert.equal(slow.false + fast.false, 0, "a pixel test is never wrong about a hit");

        await slide(page, { Speed: 120, Spin: 45 });
        assert.deepEqual(await errors(page, "sweep"), { missed: 0, false: 0 });
    }));

test("it plays unless motion is reduced, and pauses and steps by keyboard", () =>
    visit(
        "saw",
        async (page) => {
            assert.notEqual(await picture(page), await picture(page));
            await page.getByRole("button", { name: "Pause" }).press("Space");
            const paused = await picture(page);
            assert.equal(await picture(page), paused);
            await page.keyboard.press("Tab");
            await page.keyboard.press("Enter");
            assert.notEqual(await picture(page), paused);

            await page.emulateMedia({ reducedMotion: "reduce" });
            await page.reload();
            await page.getByRole("button", { name: "Play" }).waitFor();
        },
        { reducedMotion: "no-preference", viewport: { width: 500, height: 700 } },
    ));

test("the storm takes 100,000 bullets, and the ship follows the keys", () =>
    visit("storm", async (page) => {
        await slide(page, { Bullets: 1000 });
        const few = await figure(page, "hits");
        const before = await picture(page);
        await page.getByRole("application").press("ArrowUp");
        assert.notEqual(await picture(page), before);

        await slide(page, { Bullets: 100_000 });
        assert.ok((await figure(page, "hits")) > Math.max(50, 5 * few));
        assert.ok((await figure(page, "collision")) > 0);
        assert.ok((await figure(page, "drawing")) > 0);
    }));

test("every view fits a phone, fills its pixels, and has code to copy in three languages", () =>
    visit(
        "",
        async (page) => {
            for (const tab of await page.getByRole("link").all()) {
                await tab.tap();
                await page.waitForSelector(`main[data-view=${String(await tab.getAttribute("href")).slice(1)}]`);
                await nextFrame(page);
                const { pageWidth, density } = await page.locator(".screen").first().evaluate((canvas) => ({
                    pageWidth: document.documentElement.scrollWidth,
                    density: /** @type {HTMLCanvasElement} */ (canvas).width / canvas.clientWidth,
                }));
                assert.equal(pageWidth, PHONE.viewport.width);
                assert.equal(density, PHONE.deviceScaleFactor);

                const texts = new Set();
                for (const language of ["js", "python", "c"]) {
                    await page.locator(`.code [value=${language}]`).dispatchEvent("click");
                    texts.add(await page.locator(".code code").textContent());
                }
                assert.ok(texts.size === 3 && !texts.has(""));
            }
            await page.getByRole("button", { name: "Copy" }).tap();
            await page.getByRole("button", { name: "Copied" }).waitFor();
            const copied = await page.evaluate(() => navigator.clipboard.readText());
            assert.equal(copied, await page.locator(".code code").textContent());
            assert.match(copied, /^hm_world_step\(world\);$/m);
        },
        { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] },
    ));
