// The code of the manual's pages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";

import { root } from "./browser.js";

/**
 * The code blocks under a heading, with what each prints: the comment at the end of each line that logs.
 * @param {string} page From the top of the checkout.
 * @param {string} heading
 */
export function examples(page, heading, language = "js") {
    const sections = readFileSync(path.join(root, page), "utf8").split(/^#{1,2} /m);
    const section = sections.find((text) => text.startsWith(`${heading}\n`)) ?? "";
    const blocks = [...section.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))];
    assert.ok(blocks.length > 0, `${page} has no ${language} under "${heading}"`);
    return blocks.map(([, code]) => ({
        code,
        output: [...code.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => line),
    }));
}
