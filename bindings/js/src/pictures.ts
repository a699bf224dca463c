// Masks from and to pixels and packed bits. Each function that makes a mask gives its address, or 0 with ERROR filled.
import { hm_color_range, hm_image, hm_mask_def, hm_pixels_def, hm_texel_rect } from "./abi.js";
import { toEnum, toInt, toObject, toOptions, toRgb, toRgba, toTexelRect, wrongType } from "./arguments.js";
import { check, created, ERROR, InvalidArgumentError } from "./errors.js";
import { cropPicture, pixelSize, readImage, type ImageDataLike, type ImageLike, type Picture } from "./images.js";
import type { MaskBase } from "./mask_base.js";
import { reserve, writeBool, writeInt } from "./memory.js";
import { copyBack, filledBytes, withRows, type Rows } from "./rows.js";
import { wasm } from "./runtime.js";
import { writeTexelRect } from "./structs.js";
import { FORMATS, type Format, type TexelRect } from "./values.js";

const [IMAGE, BASELINE] = [reserve(hm_image.SIZE), reserve(hm_image.SIZE)];
const DEF = reserve(Math.max(hm_mask_def.SIZE, hm_pixels_def.SIZE));
const RANGE = reserve(hm_color_range.SIZE);
const AREA = reserve(hm_texel_rect.SIZE);

/** Which pixels are solid. */
export interface SolidOptions {
    /** Those with at least this alpha: from 0 to 255, and 128 by default. */
    minAlpha?: number;
    /** Except those of this color, as 0xRRGGBB. */
    colorKey?: number | null;
}

export interface ImageOptions extends SolidOptions {
    /** The part to use, such as a frame of a sprite sheet. */
    area?: TexelRect;
}

export interface PixelsOptions extends SolidOptions {
    /** "rgba8" by default. */
    format?: Format;
    /** Bytes from one row to the next: 0 means packed, and negative means bottom-up. */
    stride?: number;
}

export interface ColorsOptions extends SolidOptions {
    /** A picture of the same size: the range then applies to the difference from it. */
    baseline?: ImageLike;
}

/** Colors, as 0xRRGGBBAA. */
export interface PaintOptions {
    solidColor?: number;
    emptyColor?: number;
}

export interface ToPixelsOptions extends PaintOptions {
    /** "rgba8" by default. */
    format?: Format;
}

export interface WriteImageOptions extends PaintOptions {
    /** The only texels to paint, such as an edit's bounds. */
    area?: TexelRect;
}

function writeMaskDef(options: SolidOptions): number {
    const { minAlpha, colorKey = null } = options;
    wasm.hm_default_mask_def(DEF);
    if (minAlpha !== undefined) writeInt(DEF + hm_mask_def.min_alpha, toInt(minAlpha, "minAlpha", 0, 255));
    if (colorKey !== null) {
        writeBool(DEF + hm_mask_def.use_color_key, true);
        writeInt(DEF + hm_mask_def.color_key, toRgb(colorKey, "colorKey"));
    }
    return DEF;
}

/** @internal Lends an hm_image of the picture, written at an address. */
export function withImage(at: number, picture: Picture, use: (image: number) => number): number {
    return withRows(picture.rows, (pixels) => {
        writeInt(at + hm_image.pixels, pixels);
        writeInt(at + hm_image.width, picture.width);
        writeInt(at + hm_image.height, picture.rows.height);
        writeInt(at + hm_image.stride, 0);
        writeInt(at + hm_image.format, picture.format);
        return use(at);
    });
}

/** @internal */
export function createFromPicture(picture: Picture, options: SolidOptions): number {
    const def = writeMaskDef(options);
    return withImage(IMAGE, picture, (image) => wasm.hm_mask_create(image, def, ERROR));
}

/** @internal */
export function createFromColors(image: ImageLike, low: number, high: number, options: ColorsOptions): number {
    const { baseline } = toOptions(options);
    const picture = readImage(image);
    const base = baseline === undefined ? null : readImage(baseline);
    const def = writeMaskDef(options);
    writeInt(RANGE + hm_color_range.low, toRgb(low, "low"));
    writeInt(RANGE + hm_color_range.high, toRgb(high, "high"));
    const create = (baseAddress: number) => {
        writeInt(RANGE + hm_color_range.baseline, baseAddress);
        return withImage(IMAGE, picture, (address) => wasm.hm_mask_create_from_colors(address, RANGE, def, ERROR));
    };
    return base ? withImage(BASELINE, base, create) : create(0);
}

/** @internal */
export function createFromBits(rows: Rows, width: number): number {
    return withRows(rows, (bits) => wasm.hm_mask_create_from_bits(bits, width, rows.height, 0, 0, ERROR));
}

/** @internal */
export function bitsOf(mask: number): Uint8Array<ArrayBuffer> {
    return filledBytes(Math.ceil(wasm.hm_mask_width(mask) / 8) * wasm.hm_mask_height(mask), (bits) => {
        check(wasm.hm_mask_to_bits(mask, bits, 0));
    });
}

/** @internal Lends a mask of an area of another. */
export function withCropped<Result>(mask: number, area: TexelRect, use: (cropped: number) => Result): Result {
    const cropped = created(wasm.hm_mask_create_cropped(mask, writeTexelRect(AREA, area), 0, ERROR));
    try {
        return use(cropped);
    } finally {
        wasm.hm_mask_destroy(cropped);
    }
}

function writePixelsDef(solid: number | undefined, empty: number | undefined): void {
    wasm.hm_default_pixels_def(DEF);
    if (solid !== undefined) writeInt(DEF + hm_pixels_def.solid_color, toRgba(solid, "solidColor"));
    if (empty !== undefined) writeInt(DEF + hm_pixels_def.empty_color, toRgba(empty, "emptyColor"));
}

/** @internal */
export function pixelsOf(mask: MaskBase, options: ToPixelsOptions): Uint8ClampedArray<ArrayBuffer> {
    const { format = "rgba8", solidColor, emptyColor } = toOptions(options);
    writePixelsDef(solidColor, emptyColor);
    writeInt(DEF + hm_pixels_def.format, toEnum(format, "format", FORMATS));
    const bytes = filledBytes(mask.width * mask.height * pixelSize(format), (pixels) => {
        check(wasm.hm_mask_to_pixels(mask.address, DEF, pixels, 0));
    });
    return new Uint8ClampedArray(bytes.buffer);
}

/** @internal Only the area goes through the core's memory, so a small crater in a large picture is cheap. */
export function paintImage(mask: MaskBase, image: ImageDataLike, options: WriteImageOptions): void {
    const { solidColor, emptyColor, area } = toOptions(options);
    if (solidColor === undefined && emptyColor === undefined) {
        throw new TypeError("writeImage() needs a solidColor, an emptyColor or both");
    }
    if (!("data" in toObject(image, "image"))) wrongType("image", "ImageData", image);
    const picture = readImage(image);
    const { width, height } = mask;
    if (picture.width !== width || picture.rows.height !== height) {
        throw new InvalidArgumentError("the picture must be the size of the mask");
    }
    const wanted = area === undefined ? { x: 0, y: 0, width, height } : toTexelRect(area, "area");
    if (wanted.width < 0 || wanted.height < 0) throw new InvalidArgumentError("the area's size must not be negative");
    const [x, y] = [Math.max(wanted.x, 0), Math.max(wanted.y, 0)];
    const [right, bottom] = [Math.min(wanted.x + wanted.width, width), Math.min(wanted.y + wanted.height, height)];
    writePixelsDef(solidColor, emptyColor);
    writeBool(DEF + hm_pixels_def.skip_solid, solidColor === undefined);
    writeBool(DEF + hm_pixels_def.skip_empty, emptyColor === undefined);
    if (right <= x || bottom <= y) return;
    const visible = { x, y, width: right - x, height: bottom - y };
    const { rows } = cropPicture(picture, visible);
    withCropped(mask.address, visible, (cropped) => {
        withRows(rows, (pixels) => {
            check(wasm.hm_mask_to_pixels(cropped, DEF, pixels, 0));
            copyBack(rows, pixels);
        });
    });
}
