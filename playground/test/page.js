// Opens the built playground in one browser, shared by a file's tests.
import path from "node:path";
import { after } from "node:test";

import { launch, root, serve, withPage } from "../../bindings/js/test/support/browser.js";

// Not at the top of the host: the site must work from any folder.
const site = await serve({ "/some/folder/": path.join(root, "build/playground") });
const browser = await launch();
after(async () => {
    await browser.close();
    site.close();
});

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/**
 * Hands `use` a page on which a view has been drawn. Motion is reduced unless the options say otherwise.
 * @param {string} id The view's, or "" for the one that opens first.
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export function visit(id, use, options = {}) {
    const whenDrawn = async (/** @type {import("playwright-core").Page} */ page) => {
        await page.waitForSelector("main[data-view]");
        await nextFrame(page);
        await use(page);
    };
    return withPage(browser, `${site.url}some/folder/#${id}`, whenDrawn, { reducedMotion: "reduce", ...options });
}

/** Waits until what was just done has been drawn. @param {import("playwright-core").Page} page */
export async function nextFrame(page) {
    await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
    });
}

/**
 * The number that a readout starts with.
 * @param {import("playwright-core").Page | import("playwright-core").Locator} scope
 * @param {string} key
 */
export async function figure(scope, key) {
    return parseFloat((await scope.locator(`[data-readout=${key}]`).innerText()).replaceAll(",", ""));
}
