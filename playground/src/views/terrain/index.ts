// A cave that the pointer carves and builds, with a miner to walk in it.
import { type Character, Clock, Mask, type Vec2 } from "hitmask";

import gemUrl from "../../../../assets/gem.png";
import c from "../../../snippets/terrain.c?raw";
import js from "../../../snippets/terrain.js?raw";
import python from "../../../snippets/terrain.py?raw";
import { drawSprite, loadBackdrop, loadImage, paint } from "../../shell/art";
import { button, choice, hint, readouts, slider } from "../../shell/controls";
import { element } from "../../shell/dom";
import { COLORS, Screen } from "../../shell/screen";
import type { Page, Scene, View } from "../../shell/view";
import { Cave, TICK, type Tool } from "./cave";
import { paintHero, type Stance } from "./hero_art";
import { type Action, Input } from "./input";
import { groundLevel, HEIGHT } from "./landscape";
import { RockPicture } from "./rock_picture";
import { Sparks } from "./sparks";
import "./terrain.css";

const FIRST_SEED = 4;
const INTRO_TICKS = 150;
const BRUSH_KEY_SPEED = 2.5; // In px a tick.
const CHIPS = { dig: ["#d88a70", "#8a5060", "#f2c266"], build: ["#f2c266", "#fff0c0"], gem: ["#7dea6f", "#eaffe0"] };

function describe(hero: Character): string {
    if (hero.stuck) return "stuck";
    if (!hero.floor) return "in the air";
    const { x, y } = hero.floor.normal;
    return `${Math.round((Math.atan2(Math.abs(x), -y) * 180) / Math.PI)}° slope`;
}

/** paces is how many ticks it has been walking for. */
function stanceOf(hero: Character, paces: number): Stance {
    if (!hero.onFloor) return "stride";
    if (paces === 0) return "stand";
    return paces % 14 < 7 ? "stride" : "pass";
}

function paintGlow(radius: number, rgb: string): HTMLCanvasElement {
    return paint(2 * radius, 2 * radius, (context) => {
        const glow = context.createRadialGradient(radius, radius, 0, radius, radius, radius);
        glow.addColorStop(0, `rgb(${rgb} / 0.4)`);
        glow.addColorStop(0.4, `rgb(${rgb} / 0.14)`);
        glow.addColorStop(1, `rgb(${rgb} / 0)`);
        context.fillStyle = glow;
        context.fillRect(0, 0, 2 * radius, 2 * radius);
    });
}

async function open({ stage, controls, signal }: Page): Promise<Scene> {
    const width = matchMedia("(max-width: 720px)").matches ? 320 : 720;
    const [backdrop, gemArt] = await Promise.all([loadBackdrop(width, HEIGHT, 0.05), loadImage(gemUrl)]);
    const gem = paint(15, 18, (context) => {
        context.drawImage(gemArt, 0, 0, 15, 18);
    });
    const [heroArt, lamp, gleam] = [paintHero(), paintGlow(40, "255 214 130"), paintGlow(24, "110 255 160")];
    const screen = new Screen(stage, width, HEIGHT, { label: "A cave to dig and walk in", interactive: true });
    const show = readouts(stage, { dug: "Pixels dug", built: "Built", miner: "Miner", gems: "Gems" });
    const input = new Input(screen.canvas, signal);
    const [clock, sparks, gemMask] = [new Clock(1 / TICK), new Sparks(), Mask.fromImage(gem)];

    let seed = FIRST_SEED;
    let cave = new Cave(width, seed, gemMask);
    let picture = new RockPicture(cave.rock);
    let totals = { dig: 0, build: 0 };
    let brush: Vec2 = { x: width / 2, y: HEIGHT / 2 };
    let [facing, paces] = [1, 0];
    let drawn = "";
    let introLeft = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : INTRO_TICKS;

    const pad = controls.appendChild(element("div", { class: "pad" }));
    input.addButton(pad, "left", "Walk left", "←");
    input.addButton(pad, "right", "Walk right", "→");
    input.addButton(pad, "jump", "Jump", "Jump");
    const tool = choice<Tool>(controls, "Tool", { dig: "Dig", build: "Build" }, "dig");
    const radius = slider(controls, "Brush", { min: 2, max: 40, value: 17, format: (px) => `${2 * px} px` });
    button(controls, "New cave", () => {
        cave.destroy();
        cave = new Cave(width, ++seed, gemMask);
        picture = new RockPicture(cave.rock);
        totals = { dig: 0, build: 0 };
        introLeft = 0;
    });
    hint(
        controls,
        "Drag to dig or build; a right-drag does the other. [←] [→] or [A] [D] walk, and [↑] or [Space] jumps. " +
            "Without a pointer, [I] [J] [K] [L] move the brush and [Enter] uses it.",
    );

    /** Moves the brush, and on its way uses a tool, if there is one. */
    const moveBrush = (to: Vec2, used?: Tool): void => {
        if (used) {
            const { count, bounds } = cave.stroke(used, brush, to, radius.value);
            if (count > 0) picture.refresh(bounds);
            totals[used] += count;
            sparks.burst(to, radius.value, Math.min(count / 14, 30), CHIPS[used]);
        }
        brush = to;
    };

    let drag: { pointerId: number; used: Tool } | undefined;
    screen.canvas.addEventListener("pointerdown", (event) => {
        if (drag) return;
        const other = tool.value === "dig" ? "build" : "dig";
        drag = { pointerId: event.pointerId, used: event.button === 2 ? other : tool.value };
        screen.canvas.setPointerCapture(event.pointerId);
        introLeft = 0;
        brush = screen.locate(event);
        moveBrush(brush, drag.used);
    });
    screen.canvas.addEventListener("pointermove", (event) => {
        if (introLeft > 0 || (drag && drag.pointerId !== event.pointerId)) return;
        moveBrush(screen.locate(event), drag?.used);
    });
    screen.canvas.addEventListener("lostpointercapture", (event) => {
        if (drag?.pointerId === event.pointerId) drag = undefined;
    });
    screen.canvas.addEventListener("contextmenu", (event) => {
        event.preventDefault();
    });

    /** Shows what to do: the brush digs toward the first gem, and the miner follows. */
    const playIntro = (actions: Set<Action>): void => {
        const t = 1 - introLeft / INTRO_TICKS;
        const x = 62 + 170 * t;
        const to = { x, y: groundLevel(62, seed) - 14 + 72 * Math.sin(2.1 * t) };
        if (t === 0) brush = to;
        moveBrush(to, "dig");
        if (cave.hero.body.x < x - 36) actions.add("right");
        introLeft--;
    };

    const tick = (): void => {
        const actions = input.take();
        if (input.used) introLeft = 0;
        if (introLeft > 0) playIntro(actions);
        const axis = (less: Action, more: Action): number => Number(actions.has(more)) - Number(actions.has(less));
        const [dx, dy] = [axis("brushLeft", "brushRight"), axis("brushUp", "brushDown")];
        if (dx || dy || actions.has("apply")) {
            const x = Math.max(0, Math.min(width, brush.x + dx * BRUSH_KEY_SPEED));
            const y = Math.max(0, Math.min(HEIGHT, brush.y + dy * BRUSH_KEY_SPEED));
            moveBrush({ x, y }, actions.has("apply") ? tool.value : undefined);
        }
        const stick = axis("left", "right");
        facing = stick || facing;
        paces = stick ? paces + 1 : 0;
        for (const at of cave.tick(stick, actions.has("jump"))) sparks.burst(at, 8, 40, CHIPS.gem);
    };

    return {
        update(seconds) {
            for (let ticks = clock.advance(seconds); ticks > 0; ticks--) tick();
            sparks.update(seconds);
        },
        draw() {
            const { hero, gems, gemCount } = cave;
            const [x, y] = [Math.round(hero.body.x), Math.round(hero.body.y)];
            const stance = stanceOf(hero, paces);
            const used = drag?.used ?? tool.value;
            show.dug(totals.dig.toLocaleString("en"), "accent");
            show.built(totals.build.toLocaleString("en"), "warn");
            show.miner(describe(hero));
            show.gems(`${gemCount - gems.size} of ${gemCount}`, gems.size === 0 ? "good" : "plain");

            // A cave at rest is not drawn again.
            const density = devicePixelRatio / screen.unit;
            const look = JSON.stringify([seed, totals, x, y, facing, stance, brush, radius.value, used, density]);
            if (look === drawn && sparks.isEmpty) return;
            drawn = sparks.isEmpty ? look : "";

            const context = screen.begin();
            context.drawImage(backdrop, 0, 0);
            context.drawImage(picture.canvas, 0, 0);
            context.globalCompositeOperation = "lighter";
            drawSprite(context, lamp, x + 3 * facing, y - 6);
            for (const body of gems) drawSprite(context, gleam, body.x, body.y);
            context.globalCompositeOperation = "source-over";
            for (const body of gems) drawSprite(context, gem, body.x, body.y);

            context.save();
            context.scale(facing, 1);
            drawSprite(context, heroArt[stance], x * facing, y + 1);
            context.restore();
            sparks.draw(context);

            context.strokeStyle = used === "dig" ? COLORS.accent : COLORS.warn;
            context.lineWidth = 2 * screen.unit;
            context.beginPath();
            context.arc(brush.x, brush.y, radius.value, 0, 2 * Math.PI);
            context.stroke();
        },
        destroy() {
            cave.destroy();
            gemMask.destroy();
        },
    };
}

export const terrainView: View = {
    id: "terrain",
    tab: "Terrain",
    headline: "Dig anywhere, and walk on what is left",
    summary: "The whole cave is one mask, edited in place: no polygons to rebuild. Dig the miner a way to the gems.",
    animated: false,
    snippets: { js, python, c },
    open,
};
