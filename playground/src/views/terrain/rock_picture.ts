// The terrain's picture, which follows its mask.
import type { Mask, Rect } from "hitmask";

import { context2d, element } from "../../shell/dom";
import { BEDROCK, generateStones, hash } from "./landscape";

// From dark to light, as 0xRRGGBB.
const STONE = [0x170f24, 0x2c1a36, 0x3e2340, 0x532d48, 0x6b3b52, 0x8a5060];
const BUILT = [0x3a2418, 0x8a5426, 0xa86a2c, 0xc48436, 0xdca044, 0xf2c266];
const STEEL = [0x0b1020, 0x1a2238, 0x222c46, 0x2c3856, 0x3a4868, 0x4c5c80];
const HOLLOW = [0x080a18, 0x0d0f20, 0x101226, 0x14152b, 0x181830, 0x1d1b36];
// From the surface inward.
const MOSS = [0xa6f58a, 0x4fcf72, 0x2a9a62, 0x1c6b55, 0x174a48];
const RIM = [0xd88a70, 0x74405a];
const SIDES = [[0, -1], [-1, 0], [1, 0], [0, 1]];

/** What a texel has been since the cave was made. */
const Past = { Air: 0, Rock: 1, Dug: 2 };

export class RockPicture {
    readonly canvas: HTMLCanvasElement;
    private readonly image: ImageData;
    private readonly stones: Uint8Array;
    private readonly solid: Uint8Array;
    private readonly past: Uint8Array;

    constructor(private readonly mask: Mask) {
        const { width, height } = mask;
        this.canvas = element("canvas", { width: `${width}`, height: `${height}` });
        this.image = new ImageData(width, height);
        this.stones = generateStones(width);
        this.solid = new Uint8Array(width * height);
        this.past = new Uint8Array(width * height);
        const whole = { x: 0, y: 0, width, height };
        this.eachTexel(whole, (x, y, i) => (this.past[i] = mask.get(x, y) ? Past.Rock : Past.Air));
        this.refresh(whole);
    }

    /** Repaints the texels that an edit changed, and the edges beside them. */
    refresh(changed: Rect): void {
        this.eachTexel(changed, (x, y, i) => {
            this.solid[i] = Number(this.mask.get(x, y));
            if (!this.solid[i] && this.past[i] === Past.Rock) this.past[i] = Past.Dug;
        });
        const margin = MOSS.length;
        const [x, y] = [changed.x - margin, changed.y - margin];
        const area = { x, y, width: changed.width + 2 * margin, height: changed.height + 2 * margin };
        const bytes = new DataView(this.image.data.buffer);
        this.eachTexel(area, (column, row, i) => {
            const color = this.colorAt(column, row, i);
            bytes.setUint32(4 * i, color === null ? 0 : (color << 8) | 0xff);
        });
        context2d(this.canvas).putImageData(this.image, 0, 0, x, y, area.width, area.height);
    }

    private eachTexel(area: Rect, visit: (x: number, y: number, index: number) => void): void {
        const { width, height } = this.image;
        for (let y = Math.max(area.y, 0); y < Math.min(area.y + area.height, height); y++)
            for (let x = Math.max(area.x, 0); x < Math.min(area.x + area.width, width); x++) visit(x, y, y * width + x);
    }

    /** Whether a texel is inside the picture, and empty. */
    private isOpen(x: number, y: number): boolean {
        const { width } = this.image;
        return x >= 0 && x < width && this.solid[y * width + x] === 0;
    }

    private colorAt(x: number, y: number, i: number): number | null {
        const shade = this.stones[i];
        if (!this.solid[i]) return this.past[i] === Past.Dug ? HOLLOW[shade] : null;
        if (y >= BEDROCK) return STEEL[y === BEDROCK ? 5 : (x + y) % 12 < 6 ? 3 : 1];
        if (this.past[i] !== Past.Rock) {
            if (this.isOpen(x, y - 1)) return BUILT[5];
            const isEdge = this.isOpen(x, y + 1) || this.isOpen(x - 1, y) || this.isOpen(x + 1, y);
            const [course, along] = [Math.floor(y / 6), x + 6 * Math.floor(y / 6)];
            if (isEdge || y % 6 === 5 || along % 12 === 0) return BUILT[0];
            return BUILT[(y % 6 === 0 ? 3 : 1) + Math.floor(2 * hash(Math.floor(along / 12), course, 0))];
        }
        const { width } = this.image;
        const mossDepth = MOSS.length - 2 * hash(x >> 1, 0, 0);
        for (let depth = 1; depth <= mossDepth; depth++)
            if (this.isOpen(x, y - depth) && this.past[i - depth * width] === Past.Air) return MOSS[depth - 1];
        for (let depth = 1; depth <= RIM.length; depth++) {
            for (const [dx, dy] of SIDES) {
                if (!this.isOpen(x + dx * depth, y + dy * depth)) continue;
                const wasDug = this.past[i + depth * (dy * width + dx)] === Past.Dug;
                return wasDug ? RIM[depth - 1] : STONE[depth === 1 ? 0 : 4];
            }
        }
        return STONE[shade];
    }
}
