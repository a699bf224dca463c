// Reads a picture from the visitor's file, within the browser.
import { context2d, element } from "../../shell/dom";

const MAX_MEGABYTES = 32;
const MAX_SIDE = 4096;
/** A larger picture is shrunk to this, which is still more than the stage shows. It keeps noisy ones quick to drag. */
const WORKING_SIDE = 512;

export interface Picture {
    name: string;
    pixels: ImageData;
    shrunk: boolean;
}

/** Rejects with a message for the visitor that names the file and the cause. */
export async function readPicture(file: File): Promise<Picture> {
    const refusal = (cause: string): Error => new Error(`“${file.name}” ${cause}`);
    if (file.size > MAX_MEGABYTES * 2 ** 20) throw refusal(`is too large: the limit is ${MAX_MEGABYTES} MB.`);

    // An image element tells its size before it decodes any pixel, which createImageBitmap does not.
    const image = new Image();
    const url = URL.createObjectURL(file);
    await new Promise((settle) => {
        image.onload = image.onerror = settle;
        image.src = url;
    });
    URL.revokeObjectURL(url);
    const { naturalWidth: width, naturalHeight: height } = image;
    const unreadable = refusal("is not a picture that this browser can read. Try a PNG, WebP, GIF, JPEG or SVG.");
    if (width === 0 || height === 0) throw unreadable;
    if (width > MAX_SIDE || height > MAX_SIDE)
        throw refusal(`is too large: it is ${width} × ${height} px, and the limit is ${MAX_SIDE} px a side.`);

    // An image element shows what there is of a file that was cut short. A bitmap refuses it, but cannot read SVG.
    if (file.type !== "image/svg+xml") {
        const bitmap = await createImageBitmap(file).catch(() => null);
        if (!bitmap) throw refusal("is damaged or cut short.");
        bitmap.close();
    }

    const scale = Math.min(1, WORKING_SIDE / Math.max(width, height));
    const [w, h] = [Math.ceil(width * scale), Math.ceil(height * scale)].map((side) => Math.min(side, WORKING_SIDE));
    const context = context2d(element("canvas", { width: `${w}`, height: `${h}` }));
    try {
        context.imageSmoothingQuality = "high";
        context.drawImage(image, 0, 0, w, h);
        return { name: file.name, pixels: context.getImageData(0, 0, w, h), shrunk: scale < 1 };
    } catch {
        throw unreadable; // A browser may withhold the pixels of an SVG that embeds HTML.
    }
}
