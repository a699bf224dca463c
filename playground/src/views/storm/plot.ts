// Draws the bullets by adding light to the backdrop's pixels: a canvas call for each would take far too long.
import type { Hits } from "hitmask";

import { paint } from "../../shell/art";
import { context2d } from "../../shell/dom";
import type { Bullets } from "./bullets";

/** Up to this many, bullets are drawn 2 px wide. */
const FEW = 20_000;

export class Plot {
    readonly canvas: HTMLCanvasElement;
    private readonly backdrop: Uint8ClampedArray;
    private readonly image: ImageData;

    constructor(backdrop: HTMLCanvasElement) {
        const { width, height } = backdrop;
        this.backdrop = context2d(backdrop).getImageData(0, 0, width, height).data;
        this.image = new ImageData(width, height);
        this.canvas = paint(width, height, () => undefined);
    }

    draw({ to, count, fountains }: Bullets): void {
        const { data, width, height } = this.image;
        const size = count <= FEW ? 2 : 1;
        data.set(this.backdrop);
        for (const [first, { color }] of fountains.entries()) {
            const [red, green, blue] = color;
            for (let i = first; i < count; i += fountains.length) {
                const left = to[2 * i] | 0;
                const top = to[2 * i + 1] | 0;
                for (let y = top; y < top + size && y < height; y++) {
                    for (let x = left; x < left + size && x < width; x++) {
                        const at = 4 * (y * width + x);
                        data[at] += red;
                        data[at + 1] += green;
                        data[at + 2] += blue;
                    }
                }
            }
        }
        context2d(this.canvas).putImageData(this.image, 0, 0);
    }
}

/** A spark at each point of impact. */
export function drawSparks(context: CanvasRenderingContext2D, { points }: Hits<unknown>): void {
    context.fillStyle = "#fff3b0";
    for (let i = 0; i < points.length; i += 2) context.fillRect(points[i] - 1, points[i + 1] - 1, 2, 2);
}
