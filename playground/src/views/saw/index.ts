import { Mask } from "hitmask";

import sawUrl from "../../../../assets/saw.png";
import c from "../../../snippets/saw.c?raw";
import js from "../../../snippets/saw.js?raw";
import python from "../../../snippets/saw.py?raw";
import { loadBackdrop, loadImage, loadSprite } from "../../shell/art";
import { slider } from "../../shell/controls";
import { element, setText } from "../../shell/dom";
import type { Page, Scene, View } from "../../shell/view";
import { MARK_LIFE, Panel, PANEL_HEIGHT, PANEL_WIDTH, type Tally } from "./panel";
import "./saw.css";
import { byMethod, METHODS, SAMPLE_SPACING, type Shot, Trial } from "./trial";

/** Judged at once when a setting changes, so that the scores mean something from the first picture. */
const OPENING_SHOTS = 100;

/** A trial as it plays: the shots in sight, and the score of those that have passed the saw. */
class Run {
    time = 0;
    shots: Shot[] = [];
    judged = 0;
    readonly tallies = byMethod((): Tally => ({ hit: 0, clear: 0, missed: 0, false: 0 }));
    private next = 0;

    constructor(readonly trial: Trial) {
        this.playTo(Math.ceil((OPENING_SHOTS + 3) * trial.interval));
    }

    playTo(time: number): void {
        const { interval } = this.trial;
        while (this.next * interval <= time) this.shots.push(this.trial.shoot(this.next++));
        for (const { gone, outcomes } of this.shots) {
            if (gone <= this.time || gone > time) continue;
            this.judged++;
            for (const method of METHODS) this.tallies[method][outcomes[method].verdict]++;
        }
        this.shots = this.shots.filter(({ gone }) => time < gone + MARK_LIFE * interval);
        this.time = time;
    }
}

function legend(count: HTMLElement): HTMLElement {
    return element(
        "p",
        { class: "legend" },
        element("b", { class: "bad" }, "Missed:"),
        " it touched the blade, and that frame saw no hit. ",
        element("b", { class: "warn" }, "False hit:"),
        " it was stopped before any touch. All ",
        count,
        ` shots are checked against pixel tests every 1/${1 / SAMPLE_SPACING} px of motion.`,
    );
}

async function open({ stage, controls }: Page): Promise<Scene> {
    const [saw, backdrop, ship, flame] = await Promise.all([
        loadImage(sawUrl),
        loadBackdrop(PANEL_WIDTH, PANEL_HEIGHT, 0.3),
        loadSprite("ship_1"),
        loadSprite("flame_0"),
    ]);
    const mask = Mask.fromImage(saw);
    const cards = element("div", { class: "methods" });
    const panels = byMethod((method) => new Panel(cards, method, { saw, backdrop, ship, flame }));
    const count = element("span", { "data-readout": "shots" });
    stage.append(cards, legend(count));

    let run: Run | undefined;
    const onInput = (): void => {
        run = undefined;
    };
    const unit = (name: string) => (value: number) => `${value}${name}`;
    const speed = slider(controls, "Speed", { min: 4, max: 120, value: 40, format: unit(" px a frame"), onInput });
    const spin = slider(controls, "Spin", { min: 0, max: 45, value: 8, format: unit("° a frame"), onInput });
    const rate = slider(controls, "Playback", { min: 1, max: 60, value: 5, format: unit(" frames/s") });
    const current = (): Run => (run ??= new Run(new Trial(mask, speed.value, (spin.value * Math.PI) / 180)));

    return {
        update(seconds) {
            current().playTo(current().time + seconds * rate.value);
        },
        step() {
            current().playTo(Math.floor(current().time) + 1);
        },
        draw() {
            const { trial, shots, time, tallies, judged } = current();
            for (const method of METHODS) panels[method].draw(trial, shots, time);
            for (const method of METHODS) panels[method].showTally(tallies[method]);
            setText(count, judged.toLocaleString("en"));
        },
        destroy() {
            mask.destroy();
        },
    };
}

export const sawView: View = {
    id: "saw",
    tab: "Saw",
    headline: "Did that bullet hit the saw?",
    summary:
        "The same shots, judged four ways. Boxes and circles hit thin air, and pixel tests let bullets through " +
        "between frames. hitmask sweeps the real pixels through the whole move, spin included.",
    animated: true,
    snippets: { js, python, c },
    open,
};
