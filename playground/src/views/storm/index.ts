import type { Hits, Vec2 } from "hitmask";

import c from "../../../snippets/storm.c?raw";
import js from "../../../snippets/storm.js?raw";
import python from "../../../snippets/storm.py?raw";
import { loadBackdrop } from "../../shell/art";
import { hint, readouts, slider } from "../../shell/controls";
import { Screen } from "../../shell/screen";
import type { Page, Scene, View } from "../../shell/view";
import { Bullets, type Fountain, MAX_BULLETS } from "./bullets";
import { Cast, loadPictures } from "./cast";
import { drawSparks, Plot } from "./plot";

const FRAME_MS = 1000 / 60;
const KEY_STEP = 16;
const ARROWS: Partial<Record<string, Vec2>> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
};

/** The mean of the last few values: browsers blur their clock by as much as 1 ms. */
class Average {
    private readonly values: number[] = [];

    add(value: number): void {
        if (this.values.push(value) > 30) this.values.shift();
    }

    /** Adds the milliseconds that some work takes. */
    time<T>(work: () => T): T {
        const start = performance.now();
        const result = work();
        this.add(performance.now() - start);
        return result;
    }

    clear(): void {
        this.values.length = 0;
    }

    get mean(): number {
        return this.values.reduce((sum, value) => sum + value, 0) / (this.values.length || 1);
    }
}

/** Returns a point that the pointer and the arrow keys move about the screen. */
function steer(screen: Screen, start: Vec2): Vec2 {
    const target = { ...start };
    const moveTo = (x: number, y: number): void => {
        target.x = Math.min(Math.max(x, 0), screen.width);
        target.y = Math.min(Math.max(y, 0), screen.height);
    };
    const follow = (event: PointerEvent): void => {
        const { x, y } = screen.locate(event);
        moveTo(x, y);
    };
    screen.canvas.addEventListener("pointerdown", follow);
    screen.canvas.addEventListener("pointermove", follow);
    screen.canvas.addEventListener("keydown", (event) => {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        moveTo(target.x + KEY_STEP * arrow.x, target.y + KEY_STEP * arrow.y);
    });
    return target;
}

/** Adds the sprites and returns the fountains. Places are fractions of the screen, which is upright on a phone. */
function populate(cast: Cast, screen: Screen): Fountain[] {
    const { width, height } = screen;
    const at = (along: number, across: number): Vec2 =>
        width > height ? { x: along * width, y: across * height } : { x: across * width, y: (1 - along) * height };
    const bob = (along: number, across: number, pace: number) => (time: number) => ({
        ...at(along + 0.015 * Math.sin(0.7 * pace * time), across + 0.06 * Math.sin(pace * time)),
        angle: 0.15 * Math.cos(pace * time),
    });
    cast.add("boss", 1.4, bob(0.78, 0.5, 0.8));
    cast.add("saw", 1.4, (time) => ({ ...at(0.4, 0.8), angle: 2 * time }));
    cast.add("saw", 1, (time) => ({ ...at(0.09, 0.2), angle: -3 * time }));
    cast.add("jelly", 1.4, bob(0.33, 0.2, 1.3));
    cast.add("jelly", 1.4, bob(0.58, 0.84, -1.1));
    cast.add("drone", 1.4, bob(0.58, 0.14, 1.7));
    const ship = steer(screen, at(0.12, 0.78));
    cast.add("ship", 1.8, () => ({ ...ship, angle: width > height ? 0 : -Math.PI / 2 }));
    return [
        { ...at(0.22, 0.5), arms: 5, spin: 0.9, speed: 130, color: [235, 60, 150] },
        { ...at(0.48, 0.42), arms: 6, spin: -0.7, speed: 150, color: [40, 180, 220] },
    ];
}

async function open({ stage, controls }: Page): Promise<Scene> {
    const [width, height] = matchMedia("(max-width: 720px)").matches ? [600, 680] : [1184, 480];
    const [backdrop, pictures] = await Promise.all([loadBackdrop(width, height, 0.62), loadPictures()]);
    const label = "A storm of bullets among sprites. The arrow keys move the ship.";
    const screen = new Screen(stage, width, height, { label, interactive: true });
    const figures = readouts(stage, {
        collision: "Collision",
        share: "Share of 1/60 s",
        hits: "Hits a frame",
        moving: "Moving bullets",
        drawing: "Drawing",
    });
    const cast = new Cast(pictures);
    const bullets = new Bullets(populate(cast, screen), width, height);
    const plot = new Plot(backdrop);
    const costs = { collision: new Average(), move: new Average(), recycle: new Average(), drawing: new Average() };
    const hitCount = new Average();
    let hits: Hits<unknown>;
    let plotted = false;

    const update = (seconds: number): void => {
        costs.move.time(() => {
            bullets.move(seconds);
        });
        hits = costs.collision.time(() => {
            cast.step(seconds);
            return cast.world.castBullets({ from: bullets.from, to: bullets.to, count: bullets.count });
        });
        costs.recycle.time(() => {
            bullets.recycle(hits, seconds);
        });
        hitCount.add(hits.length);
        plotted = false;
    };
    const resize = (count: number): void => {
        bullets.resize(count);
        // New bullets may lie inside sprites. That first step is no measure of a frame.
        update(1 / 60);
        for (const average of [...Object.values(costs), hitCount]) average.clear();
        update(1 / 60);
    };
    const format = (count: number): string => count.toLocaleString("en");
    const range = { min: 1000, max: MAX_BULLETS, step: 1000, value: MAX_BULLETS / 2 };
    resize(slider(controls, "Bullets", { ...range, format, onInput: resize }).value);
    hint(controls, "Point, drag or press [←] [↑] [↓] [→] to fly the ship. Times are this device's, on one thread.");

    const drawPicture = (): void => {
        if (!plotted) plot.draw(bullets);
        const context = screen.begin();
        context.imageSmoothingEnabled = true;
        context.drawImage(plot.canvas, 0, 0);
        context.imageSmoothingEnabled = false;
        cast.draw(context);
        drawSparks(context, hits);
    };
    return {
        update,
        draw() {
            if (plotted) drawPicture();
            else costs.drawing.time(drawPicture);
            plotted = true;
            const collision = costs.collision.mean;
            figures.collision(`${collision.toFixed(2)} ms`, "accent");
            figures.share(`${((100 * collision) / FRAME_MS).toFixed(0)}%`, collision < FRAME_MS ? "accent" : "bad");
            figures.hits(format(Math.round(hitCount.mean)));
            figures.moving(`${(costs.move.mean + costs.recycle.mean).toFixed(2)} ms`);
            figures.drawing(`${costs.drawing.mean.toFixed(2)} ms`);
        },
        destroy() {
            cast.destroy();
        },
    };
}

export const stormView: View = {
    id: "storm",
    tab: "Storm",
    headline: "Up to 100,000 bullets a call",
    summary: "Every bullet is swept against the pixels of every moving, turning, animated sprite, in every frame.",
    animated: true,
    snippets: { js, python, c },
    open,
};
