// The page around the views: tabs, the frame loop, and pausing.
import { init } from "hitmask";

import { loadSprite } from "./art";
import { codePanel } from "./code";
import { button } from "./controls";
import { element } from "./dom";
import type { Scene, View } from "./view";

const LONGEST_UPDATE = 1 / 20;

function find(selector: string): HTMLElement {
    const node = document.querySelector<HTMLElement>(selector);
    if (!node) throw new Error(`index.html has no ${selector}`);
    return node;
}

function fail(error: unknown): void {
    const message = `The playground stopped: ${error instanceof Error ? error.message : String(error)}`;
    find("main").replaceChildren(element("p", { class: "notice", role: "alert" }, message));
    reportError(error);
}

/** Adds Pause and Step, and returns a function that says whether time stands still. */
function playback(controls: HTMLElement, scene: Scene): () => boolean {
    const group = element("div", { class: "buttons" });
    let paused = false;
    const setPaused = (next: boolean): void => {
        paused = next;
        toggle.textContent = paused ? "Play" : "Pause";
    };
    const toggle = button(group, "", () => {
        setPaused(!paused);
    });
    toggle.className = "primary";
    button(group, "Step", () => {
        setPaused(true);
        if (scene.step) scene.step();
        else scene.update(1 / 60);
    });
    setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
    controls.prepend(group);
    return () => paused;
}

/** Returns a function that says whether a paused picture may have changed since it was last called. */
function watchVisitor(signal: AbortSignal): () => boolean {
    let disturbed = true;
    for (const type of ["click", "input", "keydown", "keyup", "pointerdown", "pointermove", "pointerup", "resize"])
        addEventListener(type, () => (disturbed = true), { signal, capture: true });
    return () => {
        const answer = disturbed;
        disturbed = false;
        return answer;
    };
}

/** Shows a view until the signal is aborted. */
async function play(view: View, signal: AbortSignal): Promise<void> {
    const stage = element("div", { class: "stage" });
    const controls = element("div", { class: "controls" });
    const scene = await view.open({ stage, controls, signal });
    try {
        if (signal.aborted) return;
        const isPaused = view.animated ? playback(controls, scene) : () => false;
        const intro = element("div", { class: "intro" });
        intro.append(element("h2", {}, view.headline), element("p", {}, view.summary));
        find("main").replaceChildren(intro, stage, controls, codePanel(view.snippets));
        find("main").dataset.view = view.id;
        const wasDisturbed = watchVisitor(signal);
        for await (const seconds of frames(signal)) {
            if (!isPaused()) scene.update(seconds);
            if (wasDisturbed() || !isPaused()) scene.draw();
        }
    } finally {
        scene.destroy();
    }
}

/** Yields the seconds since the last one, at each of the display's frames. */
async function* frames(signal: AbortSignal): AsyncGenerator<number> {
    for (let last: number | undefined; ; ) {
        const now = await new Promise(requestAnimationFrame);
        if (signal.aborted) return;
        yield Math.min((now - (last ?? now - 1000 / 60)) / 1000, LONGEST_UPDATE);
        last = now;
    }
}

/** Runs the playground. It opens on the view that the address names, or else the first. */
export async function run(views: View[]): Promise<void> {
    const tabs = views.map(({ id, tab }) => element("a", { href: `#${id}` }, tab));
    let visit = new AbortController();
    const navigate = (): void => {
        const view = views.find(({ id }) => location.hash === `#${id}`) ?? views[0];
        tabs.forEach((tab, i) => (tab.ariaCurrent = views[i] === view ? "page" : null));
        document.title = `${view.tab} · hitmask playground`;
        visit.abort();
        visit = new AbortController();
        play(view, visit.signal).catch(fail);
    };
    try {
        const [logo] = await Promise.all([loadSprite("logo_0"), init()]);
        Object.assign(logo, { role: "img", ariaLabel: "hitmask" });
        find("h1").replaceChildren(logo);
        find("nav").append(...tabs);
        addEventListener("hashchange", navigate);
        navigate();
    } catch (error) {
        fail(error);
    }
}
