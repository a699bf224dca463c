// Masks from what only a browser has: images, bitmaps and canvases.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, serve, withPage } from "./support/browser.js";

/** Runs in the page. */
async function readEverySource(/** @type {string} */ url) {
    const { init, Mask } =
        /** @type {typeof import("../dist/index.js")} */ (/** @type {unknown} */ (await import(url)));
    await init();
    // Wider than one of the canvases that an image is read through.
    const canvas = Object.assign(document.createElement("canvas"), { width: 2100, height: 8 });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    context.fillRect(2040, 2, 20, 3);
    context.globalAlpha = 0.25;
    context.fillRect(0, 0, 10, 1);
    const image = Object.assign(new Image(50, 50), { src: canvas.toDataURL() });
    await image.decode();
    const offscreen = new OffscreenCanvas(2100, 8);
    offscreen.getContext("2d")?.drawImage(canvas, 0, 0);
    const sources = [canvas, image, offscreen, await createImageBitmap(canvas), context.getImageData(0, 0, 2100, 8)];
    const area = { x: 2050, y: 3, width: 30, height: 5 };
    const found = sources.map((source) => [
        Mask.fromImage(source).bounds,
        Mask.fromImage(source, { minAlpha: 1 }).count,
        Mask.fromImage(source, { area }).bounds,
    ]);
    try {
        Mask.fromImage(new Image());
        return { found, refusal: "" };
    } catch (error) {
        return { found, refusal: String(error) };
    }
}

test("every kind of image gives the same mask, and one that has not loaded is refused", async (t) => {
    const dist = fileURLToPath(new URL("../dist", import.meta.url));
    const site = await serve({ "/": dist }, { "/index.html": '<!doctype html><link rel="icon" href="data:,">' });
    t.after(() => site.close());
    const browser = await launch();
    t.after(() => browser.close());
    await withPage(browser, `${site.url}index.html`, async (page) => {
        const { found, refusal } = await page.evaluate(readEverySource, `${site.url}index.js`);
        const expected = [{ x: 2040, y: 2, width: 20, height: 3 }, 70, { x: 0, y: 0, width: 10, height: 2 }];
        assert.deepEqual(found, Array(5).fill(expected));
        assert.match(refusal, /InvalidArgumentError.*decode/);
    });
});
