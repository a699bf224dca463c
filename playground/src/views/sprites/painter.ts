// Draws the two sprites, and what was found of them.
import type { Vec2 } from "hitmask";

import { context2d, element } from "../../shell/dom";
import { COLORS, type Screen } from "../../shell/screen";
import type { Finding } from "./measure";
import type { Sprite } from "./sprite";

type Context = CanvasRenderingContext2D;

const OVERLAP = "#ffd21f";
const STILL = { x: 0, y: 0 };

/** Where the knob is that turns and scales a sprite: off its top left, but always on the screen. */
export function handleOf({ x, y, angle, size }: Sprite, { width, height, unit }: Screen): Vec2 {
    const [reach, heading] = [size / 2 + 22, angle - 0.75 * Math.PI];
    const within = (value: number, side: number): number => Math.max(14 * unit, Math.min(side - 14 * unit, value));
    return { x: within(x + reach * Math.cos(heading), width), y: within(y + reach * Math.sin(heading), height) };
}

function stamp(context: Context, sprite: Sprite, picture: HTMLCanvasElement, shift: Vec2 = STILL): void {
    context.save();
    context.translate(sprite.x + shift.x, sprite.y + shift.y);
    context.rotate(sprite.angle);
    context.scale(sprite.scale.x, sprite.scale.y);
    context.imageSmoothingEnabled = sprite.scale.y < 1;
    context.drawImage(picture, -picture.width / 2, -picture.height / 2);
    context.restore();
}

export class Painter {
    private readonly layer = context2d(element("canvas"));

    constructor(private readonly screen: Screen, private readonly backdrop: HTMLCanvasElement) {}

    draw(selected: Sprite, other: Sprite, finding: Finding, invite: boolean): void {
        const context = this.screen.begin();
        context.drawImage(this.backdrop, 0, 0);
        const handle = handleOf(selected, this.screen);
        this.line(selected, handle, `${COLORS.accent}a0`, 1);
        for (const sprite of [other, selected]) {
            if (sprite === selected && finding.kind === "overlap") this.ghost(sprite, finding.wayOut);
            context.globalAlpha = 0.6;
            stamp(context, sprite, sprite.whole);
            context.globalAlpha = 1;
            this.outline(sprite, STILL, sprite === selected ? COLORS.accent : "#b9c6e8");
            stamp(context, sprite, sprite.solid);
        }
        this.knob(handle);

        if (finding.kind === "overlap") {
            const { wayOut, point, depth } = finding;
            this.silhouette(OVERLAP, (layer) => {
                stamp(layer, selected, selected.solid);
                layer.globalCompositeOperation = "destination-in";
                stamp(layer, other, other.solid);
            });
            const tip = { x: point.x + wayOut.x, y: point.y + wayOut.y };
            this.arrow(point, tip, COLORS.good);
            const reach = 1 + (0.45 * selected.size) / depth;
            const beyond = { x: selected.x + wayOut.x * reach, y: selected.y + wayOut.y * reach };
            this.tag(`way out ${depth.toFixed(1)} px`, beyond, COLORS.good, wayOut.x / depth);
        } else if (finding.kind === "apart" && finding.span) {
            const [from, to] = finding.span;
            this.line(from, to, COLORS.accent, 2);
            for (const end of finding.span) this.dot(end, 3.5, COLORS.accent);
            const above = { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - 22 * this.screen.unit };
            this.tag(`gap ${finding.gap.toFixed(1)} px`, above, COLORS.accent);
        }
        if (invite) this.tag("Drag me", { x: selected.x, y: selected.y + selected.size / 2 + 14 }, COLORS.accent);
    }

    /** Fills with one color whatever `shape` leaves on a clear layer. */
    private silhouette(color: string, shape: (layer: Context) => void): void {
        const { layer } = this;
        const { canvas, context, width, height } = this.screen;
        Object.assign(layer.canvas, { width: canvas.width, height: canvas.height }); // This also clears it.
        layer.setTransform(context.getTransform());
        shape(layer);
        layer.globalCompositeOperation = "source-in";
        layer.fillStyle = color;
        layer.fillRect(0, 0, width, height);
        context.drawImage(layer.canvas, 0, 0, width, height);
    }

    /** Stamps the mask a little to each side, and cuts out the middle. Unlike a path, this costs no more for noise. */
    private outline(sprite: Sprite, { x, y }: Vec2, color: string): void {
        const width = 1.25 * this.screen.unit;
        this.silhouette(color, (layer) => {
            for (const [dx, dy] of [[width, 0], [-width, 0], [0, width], [0, -width]])
                stamp(layer, sprite, sprite.solid, { x: x + dx, y: y + dy });
            layer.globalCompositeOperation = "destination-out";
            stamp(layer, sprite, sprite.solid, { x, y });
        });
    }

    /** Where the way out would leave a sprite. */
    private ghost(sprite: Sprite, wayOut: Vec2): void {
        this.silhouette(`${COLORS.good}40`, (layer) => {
            stamp(layer, sprite, sprite.solid, wayOut);
        });
        this.outline(sprite, wayOut, COLORS.good);
    }

    /** A disc with a turning arrow on it. */
    private knob(at: Vec2): void {
        const { context, unit } = this.screen;
        this.dot(at, 11, COLORS.accent);
        context.save();
        context.transform(unit, 0, 0, unit, at.x, at.y);
        context.strokeStyle = COLORS.night;
        context.lineWidth = 1.8;
        context.stroke(new Path2D("M5 2.5A5.5 5.5 0 1 1 5 -2.5M5.5 -6.5V-2H1"));
        context.restore();
    }

    /** Strokes a path over a dark edge, so that it shows on any picture. */
    private stroke(path: Path2D, color: string, width: number): void {
        const { context, unit } = this.screen;
        context.lineCap = context.lineJoin = "round";
        for (const [style, extra] of [[COLORS.night, 3], [color, 0]] as const) {
            context.strokeStyle = style;
            context.lineWidth = (width + extra) * unit;
            context.stroke(path);
        }
    }

    private line(from: Vec2, to: Vec2, color: string, width: number): void {
        this.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`), color, width);
    }

    private dot(at: Vec2, radius: number, color: string): void {
        const path = new Path2D();
        path.arc(at.x, at.y, (radius / 2) * this.screen.unit, 0, 2 * Math.PI);
        this.stroke(path, color, radius);
    }

    private arrow(from: Vec2, to: Vec2, color: string): void {
        const path = new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);
        const back = Math.atan2(from.y - to.y, from.x - to.x);
        const barb = Math.min(9 * this.screen.unit, Math.hypot(to.x - from.x, to.y - from.y));
        for (const side of [back - 0.5, back + 0.5]) {
            path.moveTo(to.x, to.y);
            path.lineTo(to.x + barb * Math.cos(side), to.y + barb * Math.sin(side));
        }
        this.stroke(path, color, 3);
    }

    /** A label, kept on the screen. As side goes from -1 to 1, it goes from left of the point to right of it. */
    private tag(text: string, at: Vec2, color: string, side = 0): void {
        const { context, unit, width, height } = this.screen;
        context.font = `600 ${13 * unit}px system-ui, sans-serif`;
        const [w, h] = [context.measureText(text).width + 16 * unit, 22 * unit];
        const left = Math.max(0, Math.min(width - w, at.x + ((side - 1) * w) / 2));
        const top = Math.max(0, Math.min(height - h, at.y - h / 2));
        context.fillStyle = `${COLORS.night}d8`;
        context.beginPath();
        context.roundRect(left, top, w, h, h / 2);
        context.fill();
        context.fillStyle = color;
        context.textAlign = "center";
        context.textBaseline = "middle";
        context.fillText(text, left + w / 2, top + h / 2);
    }
}
