// The demo's art, as canvases.
import farUrl from "../../../demo/assets/far.png";
import hazeUrl from "../../../demo/assets/haze.png";
import nearUrl from "../../../demo/assets/near.png";
import { frames } from "../../../demo/assets/sprites.json";
import atlasUrl from "../../../demo/assets/sprites.png";
import { context2d, element } from "./dom";

export async function loadImage(url: string): Promise<HTMLImageElement> {
    const image = element("img", { src: url });
    await image.decode();
    return image;
}

/** A new canvas, painted once. */
export function paint(
    width: number,
    height: number,
    draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
    const canvas = element("canvas", { width: `${width}`, height: `${height}` });
    draw(context2d(canvas));
    return canvas;
}

let atlas: Promise<HTMLImageElement> | undefined;

/** A frame of the demo's atlas, such as "boss_0", at its untrimmed size. */
export async function loadSprite(name: string): Promise<HTMLCanvasElement> {
    const entry = frames.find(({ filename }) => filename === name);
    if (!entry) throw new Error(`sprites.json has no frame "${name}"`);
    const image = await (atlas ??= loadImage(atlasUrl));
    const { frame, spriteSourceSize: trim, sourceSize } = entry;
    return paint(sourceSize.w, sourceSize.h, (context) => {
        context.drawImage(image, frame.x, frame.y, frame.w, frame.h, trim.x, trim.y, frame.w, frame.h);
    });
}

/** The demo's cave, cropped to fill a size. dim, from 0 to 1, darkens it so that marks stand out. */
export async function loadBackdrop(width: number, height: number, dim = 0.35): Promise<HTMLCanvasElement> {
    const layers = await Promise.all([hazeUrl, farUrl, nearUrl].map(loadImage));
    return paint(width, height, (context) => {
        for (const layer of layers) {
            const scale = Math.max(1, width / layer.width, height / layer.height);
            const [w, h] = [layer.width * scale, layer.height * scale];
            context.drawImage(layer, Math.round((width - w) / 2), Math.round((height - h) / 2), w, h);
        }
        context.fillStyle = `rgb(6 10 24 / ${dim})`;
        context.fillRect(0, 0, width, height);
    });
}

/** Draws a picture about its center, as a mask with the default pivot is placed. */
export function drawSprite(
    context: CanvasRenderingContext2D,
    picture: HTMLCanvasElement | HTMLImageElement,
    x: number,
    y: number,
    angle = 0,
    scale = 1,
): void {
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(scale, scale);
    context.drawImage(picture, -picture.width / 2, -picture.height / 2);
    context.restore();
}
