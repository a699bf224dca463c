// The panel that shows a view's few lines in each language.
import { button, choice } from "./controls";
import { element } from "./dom";
import type { Snippets } from "./view";

const LANGUAGES = { js: "JavaScript", python: "Python", c: "C" };
const KEYWORDS = "await bool const def double else float for from if import in int is let new not of return while";
const TOKEN = new RegExp(
    String.raw`(?<comment>\/\/.*|# .*)|(?<string>"[^"\n]*")|\b(?<number>\d[\d._]*f?)\b|` +
        String.raw`\b(?<keyword>${KEYWORDS.replaceAll(" ", "|")})\b(?![,:])|(?<call>\w+(?=\())|\w+|[^]`,
    "g",
);

let language: keyof Snippets = "js";

/** The parts of a program between comments that say "show" and "hide", each without its indent. */
function excerpt(program: string): string {
    const parts = program.matchAll(/^( *)(?:\/\/|#) show\r?\n([^]*?)^ *(?:\/\/|#) hide\r?$/gm);
    return Array.from(parts, ([, indent, lines]) => lines.replace(new RegExp(`^${indent}`, "gm"), "")).join("\n");
}

function highlight(code: string): (Node | string)[] {
    return Array.from(code.matchAll(TOKEN), ({ 0: text, groups = {} }) => {
        const kind = Object.keys(groups).find((name) => groups[name]);
        return kind ? element("span", { class: kind }, text) : text;
    });
}

export function codePanel(snippets: Snippets): HTMLElement {
    const code = element("code");
    const bar = element("div", { class: "bar" }, element("h3", {}, "The code"));
    const show = (next: keyof Snippets): void => {
        language = next;
        code.replaceChildren(...highlight(excerpt(snippets[language])));
        copy.textContent = "Copy";
    };
    const copyCode = async (): Promise<void> => {
        try {
            await navigator.clipboard.writeText(excerpt(snippets[language]));
            copy.textContent = "Copied";
        } catch {
            // A page served over plain HTTP has no clipboard.
            getSelection()?.selectAllChildren(code);
            copy.textContent = "Selected";
        }
    };
    choice(bar, "Language", LANGUAGES, language, show);
    const copy = button(bar, "Copy", () => void copyCode());
    copy.setAttribute("aria-live", "polite");
    show(language);
    return element("section", { class: "code" }, bar, element("pre", { tabindex: "0" }, code));
}
