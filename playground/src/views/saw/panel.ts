// One method's card: its picture of the trial, and its score.
import type { Vec2 } from "hitmask";

import { drawSprite } from "../../shell/art";
import { readouts } from "../../shell/controls";
import { element, setText } from "../../shell/dom";
import { COLORS, Screen } from "../../shell/screen";
import { BULLET_RADIUS, type Method, MUZZLE_X, type Shot, type Trial, type Verdict } from "./trial";

export const PANEL_WIDTH = 232;
export const PANEL_HEIGHT = 208;
const ORIGIN = { x: 142, y: PANEL_HEIGHT / 2 };
/** How long a mark stays, in intervals between shots. */
export const MARK_LIFE = 4;

const TITLES: Record<Method, [name: string, how: string]> = {
    box: ["Box", "tested once a frame"],
    circle: ["Circle", "tested once a frame"],
    pixel: ["Pixels", "tested once a frame"],
    sweep: ["Exact sweep", "through the whole frame"],
};
const MARKS = {
    hit: { color: COLORS.good, text: "" },
    missed: { color: COLORS.bad, text: "MISSED" },
    false: { color: COLORS.warn, text: "FALSE HIT" },
};

interface Mark extends Vec2 {
    color: string;
    text: string;
    /** From 0, when it appears, to 1. */
    age: number;
}

export type Art = Record<"backdrop" | "ship" | "flame", HTMLCanvasElement> & { saw: HTMLImageElement };
export type Tally = Record<Verdict, number>;

export class Panel {
    private readonly screen: Screen;
    private readonly figures;
    private readonly score = element("b", { "data-readout": "right" });
    private readonly bar = { right: element("i"), missed: element("i"), false: element("i") };

    constructor(
        parent: HTMLElement,
        private readonly method: Method,
        private readonly art: Art,
    ) {
        const [name, how] = TITLES[method];
        const title = element("div", { class: "title" }, element("h3", {}, name), this.score, element("p", {}, how));
        const card = parent.appendChild(element("section", { class: "card", "data-method": method }, title));
        this.screen = new Screen(card, PANEL_WIDTH, PANEL_HEIGHT, { label: `Shots at a saw: ${name}, ${how}` });
        card.append(element("div", { class: "shares" }, ...Object.values(this.bar)));
        this.figures = readouts(card, { missed: "missed hits", false: "false hits" });
    }

    showTally(tally: Tally): void {
        const shares = { right: tally.hit + tally.clear, missed: tally.missed, false: tally.false };
        const total = shares.right + shares.missed + shares.false;
        // Rounded down, so that 100% means every shot.
        setText(this.score, `${Math.floor((100 * shares.right) / total)}% right`);
        for (const key of ["right", "missed", "false"] as const) this.bar[key].style.flexGrow = `${shares[key]}`;
        this.figures.missed(tally.missed.toLocaleString("en"), tally.missed ? "bad" : "good");
        this.figures.false(tally.false.toLocaleString("en"), tally.false ? "warn" : "good");
    }

    draw(trial: Trial, shots: Shot[], time: number): void {
        const context = this.screen.begin();
        context.drawImage(this.art.backdrop, 0, 0);
        context.translate(ORIGIN.x, ORIGIN.y);
        context.imageSmoothingEnabled = true;
        this.drawSaw(trial, time);
        context.imageSmoothingEnabled = false;
        for (const shot of shots) this.drawFlight(trial, shot, time);
        drawSprite(context, this.art.flame, MUZZLE_X - 34, trial.aim(time), 0, 0.7);
        drawSprite(context, this.art.ship, MUZZLE_X - 14, trial.aim(time), 0, 0.7);
        const marks = shots.flatMap((shot) => this.markOf(trial, shot, time) ?? []);
        const latestError = marks.findLast(({ text }) => text);
        for (const mark of marks) this.drawRing(mark);
        if (latestError) this.drawLabel(latestError);
    }

    /** The saw, over what the method takes it to be. */
    private drawSaw(trial: Trial, time: number): void {
        const { context } = this.screen;
        const shape = trial.shapes[this.method];
        context.save();
        context.rotate(trial.spin * time);
        context.fillStyle = `${COLORS.accent}20`;
        context.strokeStyle = COLORS.accent;
        if (!shape.mask) {
            const { x, y, width, height } = shape.place({ x: 0, y: 0 }).bounds;
            context.beginPath();
            context.roundRect(x, y, width, height, shape.radius);
            context.fill();
            context.stroke();
        } else if (this.method === "sweep") {
            const ghosts = 10;
            for (let i = 1; i <= ghosts; i++) {
                context.globalAlpha = 0.16 * (1 - i / (ghosts + 2));
                drawSprite(context, this.art.saw, 0, 0, (-trial.spin * i) / ghosts);
            }
            context.globalAlpha = 1;
        }
        drawSprite(context, this.art.saw, 0, 0);
        context.restore();
    }

    /** The bullet, and where the method looked for it: at a dot for each frame, or all along the line. */
    private drawFlight(trial: Trial, shot: Shot, time: number): void {
        if (time < shot.fired) return;
        const { context } = this.screen;
        const { verdict, stop } = shot.outcomes[this.method];
        const end = Math.min(time, stop);
        const head = trial.position(shot, end);
        const color = verdict === "missed" && time >= shot.touch ? COLORS.bad : COLORS.accent;
        const fade = Math.max(0, 1 - (time - shot.fired) / trial.interval / (MARK_LIFE + 1));
        context.fillStyle = context.strokeStyle = color;
        context.globalAlpha = fade * (this.method === "sweep" ? 0.9 : 0.25);
        context.fillRect(MUZZLE_X, shot.y - 0.5, head.x - MUZZLE_X, 1);
        context.globalAlpha = fade;
        if (this.method !== "sweep") {
            for (let frame = Math.ceil(shot.fired); frame <= end; frame++)
                circle(context, trial.position(shot, frame), BULLET_RADIUS).stroke();
        }
        if (time < stop) {
            context.globalAlpha = 0.3;
            circle(context, head, 2.5 * BULLET_RADIUS).fill();
            context.globalAlpha = 1;
            context.fillRect(Math.max(MUZZLE_X, head.x - 12), shot.y - 1, Math.min(12, head.x - MUZZLE_X), 2);
            context.fillStyle = "#fff";
            circle(context, head, BULLET_RADIUS).fill();
        }
        context.globalAlpha = 1;
    }

    /** Where the method stopped the bullet, or should have. A mark on the blade turns with it. */
    private markOf(trial: Trial, shot: Shot, time: number): Mark | undefined {
        const { verdict, stop } = shot.outcomes[this.method];
        const when = verdict === "missed" ? shot.touch : stop;
        const age = (time - when) / trial.interval / MARK_LIFE;
        if (verdict === "clear" || age < 0 || age >= 1) return undefined;
        const { x, y } = trial.position(shot, when);
        const onBlade = verdict === "missed" || trial.shapes[this.method].mask;
        const turn = onBlade ? trial.spin * (time - when) : 0;
        const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
        return { ...MARKS[verdict], age, x: x * cos - y * sin, y: x * sin + y * cos };
    }

    private drawRing(mark: Mark): void {
        const { context } = this.screen;
        context.save();
        context.fillStyle = context.strokeStyle = mark.color;
        context.globalAlpha = 1 - mark.age ** 2;
        context.lineWidth = 1.5;
        circle(context, mark, BULLET_RADIUS).fill();
        circle(context, mark, 3 + 4 * Math.sqrt(mark.age)).stroke();
        context.globalCompositeOperation = "lighter";
        context.globalAlpha = Math.max(0, 0.7 - 5 * mark.age);
        circle(context, mark, 5 + 70 * mark.age).fill();
        context.restore();
    }

    private drawLabel(mark: Mark): void {
        const { context, unit } = this.screen;
        context.save();
        context.globalAlpha = 1 - mark.age ** 4;
        context.font = `bold ${Math.max(9, 10 * unit)}px system-ui, sans-serif`;
        context.textAlign = "center";
        context.fillStyle = mark.color;
        context.strokeStyle = COLORS.night;
        context.lineWidth = 3;
        context.lineJoin = "round";
        const x = Math.min(mark.x, PANEL_WIDTH - ORIGIN.x - context.measureText(mark.text).width / 2 - 2);
        context.strokeText(mark.text, x, mark.y - 11);
        context.fillText(mark.text, x, mark.y - 11);
        context.restore();
    }
}

function circle(context: CanvasRenderingContext2D, { x, y }: Vec2, radius: number): CanvasRenderingContext2D {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    return context;
}
