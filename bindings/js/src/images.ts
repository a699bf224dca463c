// Finding the pixels of raw bytes, ImageData, and whatever a canvas can draw.
import { hm_limit } from "./abi.js";
import { toEnum, toInt, toTexelRect, wrongType } from "./arguments.js";
import { InvalidArgumentError, OverLimitError } from "./errors.js";
import { cropRows, toRows, type Rows } from "./rows.js";
import { FORMATS, type Format, type TexelRect } from "./values.js";

/** ImageData, or any object like it, with packed RGBA pixels. */
export interface ImageDataLike {
    readonly data: Uint8ClampedArray | Uint8Array;
    readonly width: number;
    readonly height: number;
}

/** ImageData, or in a browser also a loaded image, an ImageBitmap, a canvas or a video. */
export type ImageLike = ImageDataLike | Exclude<CanvasImageSource, SVGImageElement>;

/** @internal */
export interface Picture {
    rows: Rows;
    width: number;
    format: number;
}

/** Browsers limit the size of a canvas, and one that is too large reads as blank. */
const CANVAS_SIDE = 2048;
const AN_IMAGE = "ImageData, a loaded image, an ImageBitmap or a canvas";

/** @internal */
export function pixelSize(format: Format): number {
    return format === "alpha8" ? 1 : format === "rgb8" ? 3 : 4;
}

/** @internal */
export function toSide(value: unknown, name: string): number {
    return toInt(value, name, 0);
}

/** @internal */
export function toPicture(pixels: unknown, width: number, height: number, format: Format, stride = 0): Picture {
    const index = toEnum(format, "format", FORMATS);
    const rowSize = toSide(width, "width") * pixelSize(format);
    return { rows: toRows(pixels, "pixels", rowSize, toSide(height, "height"), stride), width, format: index };
}

/** @internal */
export function cropPicture({ rows, format }: Picture, { x, y, width, height }: TexelRect): Picture {
    const size = pixelSize(FORMATS[format]);
    return { rows: cropRows(rows, x * size, y, width * size, height), width, format };
}

/** The area to read, checked before anything is allocated for it. */
function areaWithin(width: number, height: number, given: TexelRect | undefined): TexelRect {
    const area = given === undefined ? { x: 0, y: 0, width, height } : toTexelRect(given, "area");
    const { x, y } = area;
    if (Math.min(x, y, area.width, area.height) < 0 || x + area.width > width || y + area.height > height) {
        throw new InvalidArgumentError(`the area does not lie within the picture of ${width} x ${height}`);
    }
    const tooLong = Math.max(area.width, area.height) - hm_limit.HM_MAX_MASK_SIDE > 0;
    if (tooLong || area.width * area.height - hm_limit.HM_MAX_MASK_TEXELS > 0) {
        throw new OverLimitError(`a picture of ${area.width} x ${area.height} is too large for a mask`);
    }
    return area;
}

/** The size of the pixels themselves: an element's width is only how large it is shown. */
function naturalSize(image: CanvasImageSource): [number, number] {
    if ("naturalWidth" in image) {
        if (image.complete && image.naturalWidth) return [image.naturalWidth, image.naturalHeight];
        throw new InvalidArgumentError("the image is broken or has not loaded: await image.decode() first");
    }
    if ("videoWidth" in image) {
        if (image.readyState >= image.HAVE_CURRENT_DATA) return [image.videoWidth, image.videoHeight];
        throw new InvalidArgumentError("the video has no frame yet");
    }
    if ("displayWidth" in image) return [image.displayWidth, image.displayHeight];
    const { width, height } = image;
    if (typeof width === "number" && typeof height === "number" && "OffscreenCanvas" in globalThis) {
        return [width, height];
    }
    return wrongType("image", AN_IMAGE, image);
}

function draw(image: CanvasImageSource, given: TexelRect | undefined): Picture {
    const [fullWidth, fullHeight] = naturalSize(image);
    const { x, y, width, height } = areaWithin(fullWidth, fullHeight, given);
    const pixels = new Uint8Array(width * height * 4);
    for (let top = 0; top < height; top += CANVAS_SIDE) {
        for (let left = 0; left < width; left += CANVAS_SIDE) {
            const [columns, rows] = [Math.min(width - left, CANVAS_SIDE), Math.min(height - top, CANVAS_SIDE)];
            const canvas = new OffscreenCanvas(columns, rows);
            const context = canvas.getContext("2d", { willReadFrequently: true });
            if (!context) throw new Error("the browser gave no canvas to read the image with");
            context.drawImage(image, -x - left, -y - top, fullWidth, fullHeight);
            const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
            const rowSize = canvas.width * 4;
            for (let row = 0; row < canvas.height; row++) {
                pixels.set(data.subarray(row * rowSize, (row + 1) * rowSize), ((top + row) * width + left) * 4);
            }
        }
    }
    return toPicture(pixels, width, height, "rgba8");
}

/** @internal The pixels of an image, or of an area of it. Those of ImageData are not copied. */
export function readImage(image: ImageLike, area?: TexelRect): Picture {
    if (typeof image !== "object" || image === null) wrongType("image", AN_IMAGE, image);
    if (!("data" in image)) return draw(image as CanvasImageSource, area);
    const { data, width, height } = image as ImageDataLike;
    return cropPicture(toPicture(data, width, height, "rgba8"), areaWithin(width, height, area));
}
