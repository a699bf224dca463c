import { type Collider, Mask, type Vec2 } from "hitmask";

import { paint } from "../../shell/art";
import type { Picture } from "./picture_file";

/** A picture on the stage, with its mask at an alpha threshold. */
export class Sprite {
    angle = 0;
    /** Its longer side on the stage, in px. */
    size = 100;
    flipped = false;
    mask!: Mask;
    /** The solid texels alone, made opaque: what the mask stands for. */
    solid!: HTMLCanvasElement;
    readonly whole: HTMLCanvasElement;
    private readonly isOpaque: boolean;

    constructor(readonly picture: Picture, public x: number, public y: number, private minAlpha: number) {
        const { pixels } = picture;
        this.whole = toCanvas(pixels);
        this.isOpaque = pixels.data.every((value, i) => i % 4 !== 3 || value === 255);
        this.build();
    }

    get scale(): Vec2 {
        const scale = this.size / Math.max(this.whole.width, this.whole.height);
        return { x: this.flipped ? -scale : scale, y: scale };
    }

    /** Why its mask may not be what the visitor expects. */
    get remark(): string {
        if (this.isOpaque)
            return "It has no transparency, so its whole rectangle is solid. Try a PNG with a clear background.";
        if (this.mask.count > 0) return "";
        const isBlank = this.picture.pixels.data.every((value, i) => i % 4 !== 3 || value === 0);
        if (isBlank) return "It is wholly transparent, so nothing is solid and it hits nothing.";
        return `Nothing is solid, as no pixel's alpha reaches ${this.minAlpha}. Lower the threshold.`;
    }

    collider(shift: Vec2 = { x: 0, y: 0 }): Collider {
        return this.mask.place({ x: this.x + shift.x, y: this.y + shift.y, angle: this.angle, scale: this.scale });
    }

    setThreshold(minAlpha: number): void {
        this.minAlpha = minAlpha;
        this.mask.destroy();
        this.build();
    }

    destroy(): void {
        this.mask.destroy();
    }

    private build(): void {
        const { data, width, height } = this.picture.pixels;
        this.mask = Mask.fromPixels(data, width, height, { minAlpha: this.minAlpha });
        const solid = new ImageData(data.slice(), width, height);
        for (let y = 0, alpha = 3; y < height; y++)
            for (let x = 0; x < width; x++, alpha += 4) solid.data[alpha] = this.mask.get(x, y) ? 255 : 0;
        this.solid = toCanvas(solid);
    }
}

function toCanvas(pixels: ImageData): HTMLCanvasElement {
    return paint(pixels.width, pixels.height, (context) => {
        context.putImageData(pixels, 0, 0);
    });
}
