// The two views that the visitor handles. They share one small page, as opening one costs more than its tests.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { figure, nextFrame, PHONE, visit } from "./page.js";

/** @typedef {import("playwright-core").Page} Page */

const ROCK = readFileSync(new URL("../../assets/rock.png", import.meta.url));

/** A picture of one color. @param {number} width @param {number} height */
const block = (width, height, opacity = 1) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">` +
    `<rect width="100%" height="100%" fill="red" opacity="${opacity}"/></svg>`;

/** @param {Page} page @param {number} slot @param {string} name @param {string | Buffer} content */
async function choose(page, slot, name, content) {
    const mimeType = name.endsWith(".png") ? "image/png" : "image/svg+xml";
    const file = { name, mimeType, buffer: Buffer.from(content) };
    await page.locator("input[type=file]").nth(slot).setInputFiles(file);
    await page.locator(".slot b, .notice").getByText(name).waitFor();
}

/**
 * Drops a file of some text, or of that many bytes.
 * @param {Page} page @param {string} name @param {string | number} content
 */
async function drop(page, name, content) {
    await page.locator(".slot").first().evaluate((card, file) => {
        const dataTransfer = new DataTransfer();
        const bytes = typeof file.content === "string" ? file.content : new Uint8Array(file.content);
        dataTransfer.items.add(new File([bytes], file.name, { type: "image/svg+xml" }));
        card.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, { name, content });
    await page.locator(".slot b, .notice").getByText(name).waitFor();
}

/** @param {Page} page @param {string} key */
async function settled(page, key) {
    await nextFrame(page);
    return figure(page, key);
}

/**
 * Puts fingers down, slides them straight to other points, and lifts them. Playwright itself can only tap.
 * @param {Page} page
 * @param {{x: number, y: number}[]} from
 * @param {{x: number, y: number}[]} to
 */
async function touch(page, from, to) {
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
}

/** Finds points of the stage in the window. @param {Page} page @param {number} height The stage's, in world px. */
async function locator(page, height, left = 0) {
    await page.evaluate(() => { scrollTo(0, 0); });
    const box = await page.locator(".screen").boundingBox();
    assert.ok(box);
    const zoom = box.height / height;
    /** @type {(x: number, y: number) => {x: number, y: number}} */
    const at = (x, y) => ({ x: box.x + (x - left) * zoom, y: box.y + y * zoom });
    return at;
}

/** @param {Page} page @param {string} name */
const slider = (page, name) => page.getByRole("slider", { name });

/** @param {Page} page @param {string} key @param {RegExp} hasText */
const until = (page, key, hasText) => page.locator(`[data-readout=${key}]`, { hasText }).waitFor();

/** @param {import("node:test").TestContext} t @param {Page} page */
async function checkSprites(t, page) {
    await t.test("the threshold and a flip change the overlap", async () => {
        const area = await figure(page, "overlap");
        await slider(page, "Alpha").fill("255");
        assert.ok((await settled(page, "overlap")) < area);
        await slider(page, "Alpha").fill("128");
        await page.locator(".screen").press("f");
        assert.notEqual(await settled(page, "overlap"), area);
        await page.getByRole("button", { name: "Flip" }).click();
        assert.equal(await settled(page, "overlap"), area);
    });

    await t.test("two squares, dragged and pinched, give the figures that geometry does", async () => {
        await choose(page, 1, "right.svg", block(100, 100)); // At (58, 160).
        await choose(page, 0, "left.svg", block(100, 100)); // At (-42, 178).
        assert.equal(await settled(page, "gap"), 0); // Touching is no overlap.

        const at = await locator(page, 320, -190); // x is from the middle.
        await touch(page, [at(-42, 178)], [at(-32, 178)]);
        assert.ok(Math.abs((await settled(page, "overlap")) - 10 * 82) < 5);
        assert.ok(Math.abs((await figure(page, "wayOut")) - 10) < 0.6);
        await page.locator(".screen").focus();
        for (let i = 0; i < 4; i++) await page.keyboard.press("ArrowLeft");
        assert.equal(await settled(page, "gap"), 10);

        const pose = () => Promise.all(["Turn", "Size"].map((name) => slider(page, name).inputValue()));
        await touch(page, [at(-82, 178), at(-22, 178)], [at(-52, 133), at(-52, 223)]);
        await nextFrame(page);
        assert.deepEqual(await pose(), ["90", "150"]);
        await touch(page, [at(-52 + 69, 178 - 69)], [at(-52 + 46, 178 + 46)]); // The knob.
        await nextFrame(page);
        assert.deepEqual((await pose()).map((value) => Math.abs(Number(value))), [180, 100]);

        await slider(page, "Size").fill("150");
        assert.ok((await settled(page, "overlap")) > 1000);
        await page.getByRole("button", { name: "Push out" }).click();
        assert.ok((await settled(page, "gap")) < 1);
    });

    await t.test("a file that is no picture, or is too large, is refused by name and changes nothing", async () => {
        const state = () => page.locator(".slots, .readouts").allInnerTexts();
        const before = await state();
        await choose(page, 0, "<i>notes</i>.svg", "Not a picture.");
        assert.match(await page.getByRole("alert").innerText(), /^“<i>notes<\/i>.svg” is not a picture/);
        await choose(page, 0, "half.png", ROCK.subarray(0, ROCK.length / 2));
        assert.match(await page.getByRole("alert").innerText(), /damaged or cut short/);
        await choose(page, 1, "wide.svg", block(4097, 1));
        assert.match(await page.getByRole("alert").innerText(), /too large: it is 4097 × 1 px/);
        await drop(page, "heavy.svg", 32 * 2 ** 20 + 1);
        assert.match(await page.getByRole("alert").innerText(), /too large: the limit is 32 MB/);
        assert.deepEqual(await state(), before);
    });

    await t.test("a picture with no transparency, or nothing solid, is explained", async () => {
        const card = page.locator(".slot").first();
        await drop(page, "<b>&amp;.svg", block(4096, 1024));
        assert.match(await card.innerText(), /^<b>&amp;.svg\nshrunk to 512 × 128, 65,536 solid[^]*no transparency/);
        assert.equal(await page.locator(".notice").innerText(), "");
        await choose(page, 0, "blank.svg", block(8, 8, 0));
        assert.match(await card.innerText(), /wholly transparent/);
        await choose(page, 0, "faint.svg", block(8, 8, 0.25));
        assert.match(await card.innerText(), /no pixel's alpha reaches 128/);
        await slider(page, "Alpha").fill("60");
        await card.getByText("64 solid").waitFor();
        assert.equal(await card.getByRole("status").textContent(), "");
    });

    await t.test("a PNG loads, and a long name does not widen the page", async () => {
        await choose(page, 1, `${"rock".repeat(40)}.png`, ROCK);
        assert.match(await page.locator(".slot").last().innerText(), /96 × 96, [1-9],\d{3} solid/);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    });
}

/** @param {Page} page */
async function checkTerrain(page) {
    /** @param {"left" | "right"} button @param {[number, number][]} path */
    const stroke = async (button, ...path) => {
        const at = await locator(page, 300);
        for (const [i, { x, y }] of path.map((texel) => at(...texel)).entries()) {
            await page.mouse.move(x, y);
            if (i === 0) await page.mouse.down({ button });
        }
        await page.mouse.up({ button });
        await nextFrame(page);
    };

    // A stroke in the air builds a capsule, with the texels that its edge crosses, and the same stroke digs it out.
    await stroke("right", [100, 90], [140, 90]);
    const [built, area] = [await figure(page, "built"), Math.PI * 17 ** 2 + 40 * 34];
    assert.ok(built >= area && built < area + 200, `${built}`);
    await stroke("left", [100, 90], [140, 90]);
    assert.equal(await figure(page, "dug"), built);

    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    const at = await locator(page, 300);
    await touch(page, [at(250, 280)], [at(250, 190)]);
    assert.ok((await settled(page, "dug")) > built);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await until(page, "miner", /slope/);
    const airborne = page.waitForFunction(() => document.querySelector(".readouts")?.textContent?.includes("air"));
    await page.getByRole("button", { name: "Jump" }).tap();
    await airborne;
    await until(page, "miner", /slope/);

    // Building over the miner does not bury it, and it walks down a tunnel to a gem.
    await stroke("right", [44, 130], [44, 210]);
    await until(page, "miner", /slope/);
    await page.getByRole("slider").fill("40");
    await stroke("left", [44, 170], [44, 200], [160, 200]);
    await page.getByRole("slider").blur();
    await page.keyboard.down("d");
    await until(page, "gems", /^1 of 2$/);
    await page.keyboard.up("d");

    await page.getByRole("button", { name: "New cave" }).click();
    await until(page, "gems", /^0 of 2$/);
    assert.equal(await figure(page, "dug"), 0);
    await page.locator(".screen").press("Enter");
    await until(page, "dug", /^[1-9]/);
}

void test("by mouse, touch and keys, at a phone's width", (t) => visit("sprites", async (page) => {
    await checkSprites(t, page);
    await page.getByRole("link", { name: "Terrain" }).click();
    await until(page, "gems", /of/);
    await t.test("the cave is dug, built on and walked", () => checkTerrain(page));
}, { ...PHONE, deviceScaleFactor: 1 }));
