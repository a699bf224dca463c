// Two sprites to push together, which may be the visitor's own.
import { Shape, type Vec2 } from "hitmask";

import c from "../../../snippets/sprites.c?raw";
import js from "../../../snippets/sprites.js?raw";
import python from "../../../snippets/sprites.py?raw";
import { loadBackdrop } from "../../shell/art";
import { button, hint, notice, readouts, slider } from "../../shell/controls";
import { element } from "../../shell/dom";
import { Screen } from "../../shell/screen";
import type { Page, Scene, View } from "../../shell/view";
import { listenForGestures, type Nudge } from "./gestures";
import { type Finding, measure } from "./measure";
import { handleOf, Painter } from "./painter";
import { readPicture } from "./picture_file";
import { loadSamples } from "./samples";
import { slot } from "./slot";
import { Sprite } from "./sprite";
import "./sprites.css";

const HEIGHT = 320;
const [MIN_SIZE, MAX_SIZE] = [16, 512];
const DEGREE = Math.PI / 180;
const INTRO_SECONDS = 2.5;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** Adds the figures, and returns their setter. */
function figures(stage: HTMLElement): (finding: Finding) => void {
    const show = readouts(stage, { overlap: "Overlap", gap: "Gap", wayOut: "Way out" });
    return (finding) => {
        const overlaps = finding.kind === "overlap";
        const isApart = finding.kind === "apart";
        show.overlap(overlaps ? `${finding.area.toFixed(finding.area < 1000 ? 1 : 0)} px²` : "none", overlaps ? "warn" : "plain");
        show.gap(isApart ? `${finding.gap.toFixed(1)} px` : "–", isApart ? "accent" : "plain");
        show.wayOut(overlaps ? `${finding.depth.toFixed(1)} px` : "–", overlaps ? "good" : "plain");
    };
}

/** Takes files that are dropped anywhere on the page, which the browser would otherwise leave to open them. */
function listenForDrops({ stage, signal }: Page, onDrop: (files: File[], event: DragEvent) => void): void {
    const onDrag = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        stage.classList.toggle("dropping", event.type === "dragover");
        if (event.type === "drop") onDrop([...event.dataTransfer.files], event);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { signal });
}

async function open(page: Page): Promise<Scene> {
    const { stage, controls, signal } = page;
    const width = matchMedia("(max-width: 720px)").matches ? 380 : 760;
    const [backdrop, [ship, boss]] = await Promise.all([loadBackdrop(width, HEIGHT, 0.45), loadSamples()]);
    const screen = new Screen(stage, width, HEIGHT, { label: "Two sprites to move", interactive: true });
    const painter = new Painter(screen, backdrop);
    const showFigures = figures(stage);

    const home = width / 2 - 42;
    const sprites = [new Sprite(ship, home, 178, 128), new Sprite(boss, width / 2 + 58, 160, 128)];
    Object.assign(sprites[0], { size: 150, angle: -8 * DEGREE });
    sprites[1].size = boss.pixels.width;
    let selected = 0;
    /** Null once anything has changed. */
    let finding: Finding | null = null;
    let drawnAt = 0;
    let untouched = true;
    let introLeft = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : INTRO_SECONDS;

    const found = (): Finding => finding ?? measure(sprites[selected], sprites[1 - selected]);
    const changed = (): void => {
        finding = null;
        untouched = false;
    };
    const select = (index: number): void => {
        selected = index;
        changed();
    };
    const nudge = ({ x = 0, y = 0, turn = 0, zoom = 1 }: Nudge): void => {
        const sprite = sprites[selected];
        sprite.x = clamp(sprite.x + x, 0, width);
        sprite.y = clamp(sprite.y + y, 0, HEIGHT);
        sprite.angle += turn - 2 * Math.PI * Math.round((sprite.angle + turn) / (2 * Math.PI));
        sprite.size = clamp(sprite.size * zoom, MIN_SIZE, MAX_SIZE);
        changed();
    };
    const edit = (fields: Partial<Pick<Sprite, "x" | "y" | "angle" | "size" | "flipped">>): void => {
        Object.assign(sprites[selected], fields);
        changed();
    };
    const flip = (): void => {
        edit({ flipped: !sprites[selected].flipped });
    };
    /** The sprite whose solid pixels are nearest, or the selected one if none are near. */
    const spriteAt = (point: Vec2): number => {
        const pointer = Shape.point().place(point);
        const gaps = sprites.map((sprite) => pointer.distance(sprite.collider(), 16 * screen.unit));
        return gaps[1 - selected] < gaps[selected] ? 1 - selected : selected;
    };

    const showError = notice(controls);
    const latestFiles: File[] = [];
    const load = async (index: number, file: File): Promise<void> => {
        showError("");
        latestFiles[index] = file;
        const picture = await readPicture(file);
        if (signal.aborted || latestFiles[index] !== file) return;
        const old = sprites[index];
        sprites[index] = new Sprite(picture, old.x, old.y, threshold.value);
        // Small pixel art is enlarged a whole number of times.
        const side = Math.max(picture.pixels.width, picture.pixels.height);
        sprites[index].size = Math.min(240, side * Math.ceil(96 / side));
        old.destroy();
        select(index);
    };
    const take = (index: number, file: File): void => {
        load(index, file).catch((error: unknown) => {
            showError(error instanceof Error ? error.message : String(error));
        });
    };
    const cards = controls.appendChild(element("div", { class: "slots" }));
    const slots = [0, 1].map((index) => slot(cards, select.bind(null, index), take.bind(null, index)));
    listenForDrops(page, (files, event) => {
        const card = slots.findIndex((each) => event.composedPath().includes(each.card));
        const first = card >= 0 ? card : spriteAt(screen.locate(event));
        for (const [i, file] of files.slice(0, 2).entries()) take((first + i) % 2, file);
        if (files.length > 2) showError(`There is room for two pictures, so ${files.length - 2} more went unused.`);
    });

    const threshold = slider(controls, "Alpha threshold", {
        min: 1,
        max: 255,
        value: 128,
        onInput(minAlpha) {
            for (const sprite of sprites) sprite.setThreshold(minAlpha);
            changed();
        },
    });
    const turn = slider(controls, "Turn", {
        min: -180,
        max: 180,
        value: 0,
        format: (degrees) => `${degrees}°`,
        onInput(degrees) {
            edit({ angle: degrees * DEGREE });
        },
    });
    const size = slider(controls, "Size", {
        min: MIN_SIZE,
        max: MAX_SIZE,
        value: MIN_SIZE,
        format: (px) => `${px} px`,
        onInput(px) {
            edit({ size: px });
        },
    });
    const buttons = controls.appendChild(element("div", { class: "buttons" }));
    button(buttons, "Flip", flip);
    const pushOut = button(buttons, "Push out", () => {
        const now = found();
        const { x, y } = sprites[selected];
        if (now.kind === "overlap") edit({ x: x + now.wayOut.x, y: y + now.wayOut.y });
        screen.canvas.focus({ preventScroll: true }); // This button is about to be disabled.
    });
    hint(controls, "Drop pictures anywhere: they never leave your browser. The knob or two fingers turn and scale.");
    hint(
        controls,
        "With the stage in focus: [←] [↑] [↓] [→] move, [Q] [E] turn, [W] [S] scale, [Shift] is finer, " +
            "[F] flips, and [Space] takes the other sprite.",
    );
    listenForGestures(screen, {
        grab(point) {
            select(spriteAt(point));
        },
        center: () => sprites[selected],
        handle: () => handleOf(sprites[selected], screen),
        nudge,
        flip,
        selectNext() {
            select(1 - selected);
        },
    });

    return {
        update(seconds) {
            if (!untouched || introLeft === 0) return;
            introLeft = Math.max(0, introLeft - seconds);
            sprites[0].x = home - (width / 4) * (introLeft / INTRO_SECONDS) ** 2;
            finding = null;
        },
        draw() {
            const density = devicePixelRatio / screen.unit;
            if (finding && density === drawnAt) return;
            drawnAt = density;
            finding = found();
            painter.draw(sprites[selected], sprites[1 - selected], finding, untouched);
            showFigures(finding);
            for (const [i, each] of slots.entries()) each.show(sprites[i], i === selected);
            turn.value = sprites[selected].angle / DEGREE;
            size.value = sprites[selected].size;
            pushOut.disabled = finding.kind !== "overlap";
        },
        destroy() {
            for (const sprite of sprites) sprite.destroy();
        },
    };
}

export const spritesView: View = {
    id: "sprites",
    tab: "Sprites",
    headline: "The picture is the hitbox",
    summary: "Drag, turn and scale these, or drop in your own. Yellow is what they share, and green is the way out.",
    animated: false,
    snippets: { js, python, c },
    open,
};
