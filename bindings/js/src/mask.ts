// Making masks, placing them, and turning them into other things.
import { hm_collider, hm_texel, hm_texel_rect } from "./abi.js";
import { toBool, toEnum, toInt, toNumber, toOptions, toTexelRect } from "./arguments.js";
import { toCollider, type Collider } from "./collider.js";
import { ERROR } from "./errors.js";
import { readImage, toPicture, toSide, type ImageDataLike, type ImageLike } from "./images.js";
import { neighbor, toMask } from "./mask_base.js";
import { EditableMask } from "./mask_edits.js";
import { reserve } from "./memory.js";
import { bitsOf, createFromBits, createFromColors, createFromPicture, paintImage, pixelsOf } from "./pictures.js";
import type { ColorsOptions, ImageOptions, PixelsOptions, ToPixelsOptions, WriteImageOptions } from "./pictures.js";
import { findIslands, findPieces } from "./pieces.js";
import type { IslandsOptions, NeighborOptions, Piece, PiecesOptions } from "./pieces.js";
import { findOutlines, withLoops, type Loops, type Polygon } from "./polygons.js";
import { toRows, type Bytes } from "./rows.js";
import { wasm } from "./runtime.js";
import { toShape } from "./shape.js";
import { readTexel, writeTexelRect } from "./structs.js";
import { createFromTiles, type TileRows, type TilesOptions } from "./tiles.js";
import { FLIPS, SAMPLINGS } from "./values.js";
import type { Flip, PoseLike, Sampling, Texel, TexelRect, Transform } from "./values.js";

const ORIGIN = reserve(hm_texel.SIZE);
const AREA = reserve(hm_texel_rect.SIZE);
const COLLIDER = reserve(hm_collider.SIZE);
const ADOPT = Symbol();

/** A new mask, and where its top-left corner lies. */
export interface MaskAt {
    mask: Mask;
    origin: Texel;
}

/** @internal A Mask that owns what an hm_mask_create call gave. It throws ERROR for NULL. */
export function adoptMask(address: number): Mask {
    return new Mask(ADOPT, address);
}

function createEmpty(width: number, height: number): number {
    return wasm.hm_mask_create_empty(toInt(width, "width"), toInt(height, "height"), 0, ERROR);
}

function adoptAtOrigin(address: number): MaskAt {
    return { mask: adoptMask(address), origin: readTexel(ORIGIN) };
}

/** Which texels of a picture are solid. Most masks come from Mask.fromImage(). */
export class Mask extends EditableMask {
    /** A mask that is all empty, or all solid. */
    constructor(width: number, height: number, options?: { solid?: boolean });
    /** @internal */
    constructor(adopt: typeof ADOPT, address: number);
    constructor(width: number | typeof ADOPT, height: number, options: { solid?: boolean } = {}) {
        const { solid = false } = toOptions(options);
        toBool(solid, "solid");
        super(width === ADOPT ? height : createEmpty(width, height));
        if (solid) this.fill();
    }

    /** The mask of ImageData, a loaded image, an ImageBitmap or a canvas, or of an area of one. */
    static fromImage(image: ImageLike, options: ImageOptions = {}): Mask {
        return adoptMask(createFromPicture(readImage(image, toOptions(options).area), options));
    }

    /** The mask of raw pixels. */
    static fromPixels(pixels: Bytes, width: number, height: number, options: PixelsOptions = {}): Mask {
        const { format = "rgba8", stride } = toOptions(options);
        return adoptMask(createFromPicture(toPicture(pixels, width, height, format, stride), options));
    }

    /** As fromImage(), but solid only where red, green and blue each lie from low's to high's, as 0xRRGGBB. */
    static fromColors(image: ImageLike, low: number, high: number, options: ColorsOptions = {}): Mask {
        return adoptMask(createFromColors(image, low, high, options));
    }

    /** The mask of rows as from toBits(). stride is as in fromPixels(). */
    static fromBits(bits: Bytes, width: number, height: number, options: { stride?: number } = {}): Mask {
        const rowSize = Math.ceil(toSide(width, "width") / 8);
        const rows = toRows(bits, "bits", rowSize, toSide(height, "height"), toOptions(options).stride);
        return adoptMask(createFromBits(rows, width));
    }

    /** Resamples a collider onto whole px. */
    static fromCollider(collider: Collider, sampling: Sampling = "any"): MaskAt {
        const cells = toEnum(sampling, "sampling", SAMPLINGS);
        toCollider(collider, "collider").write(COLLIDER);
        return adoptAtOrigin(wasm.hm_mask_create_from_collider(COLLIDER, cells, 0, ORIGIN, ERROR));
    }

    /** Fills loops of points, or outlines, by the even-odd rule. */
    static fromPolygons(loops: Loops, sampling: Sampling = "any"): MaskAt {
        const cells = toEnum(sampling, "sampling", SAMPLINGS);
        return adoptAtOrigin(
            withLoops(loops, (at, count) => wasm.hm_mask_create_from_polygons(at, count, cells, 0, ORIGIN, ERROR)),
        );
    }

    /** Joins rows of tiles into one seamless mask. */
    static fromTiles(rows: TileRows, cellWidth: number, cellHeight: number, options: TilesOptions = {}): MaskAt {
        return adoptAtOrigin(createFromTiles(rows, cellWidth, cellHeight, options, ORIGIN));
    }

    /** Puts the mask's center at (x, y), scaled and then turned about it. For another pivot, make a Shape. */
    place(pose: PoseLike): Collider {
        return toShape(this).place(pose);
    }

    /** Places the mask's center by an engine's own matrix, skew included. */
    placeTransform(transform: Transform): Collider {
        return toShape(this).placeTransform(transform);
    }

    /** A new mask with the same texels. */
    copy(): Mask {
        return adoptMask(wasm.hm_mask_create_copy(this.address, 0, ERROR));
    }

    /** Solid within radius of a solid texel: floor(radius) larger on each side. */
    grown(radius: number): Mask {
        return adoptMask(wasm.hm_mask_create_grown(this.address, toNumber(radius, "radius"), 0, ERROR));
    }

    /** A forgiving hitbox of the same size: solid where all within radius is. */
    shrunk(radius: number): Mask {
        return adoptMask(wasm.hm_mask_create_shrunk(this.address, toNumber(radius, "radius"), 0, ERROR));
    }

    /** The texels in an area, which may reach outside the mask. */
    cropped(area: TexelRect): Mask {
        writeTexelRect(AREA, toTexelRect(area, "area"));
        return adoptMask(wasm.hm_mask_create_cropped(this.address, AREA, 0, ERROR));
    }

    /** The mask mirrored, or turned by quarter turns. */
    flipped(flip: Flip): Mask {
        return adoptMask(wasm.hm_mask_create_flipped(this.address, toEnum(flip, "flip", FLIPS), 0, ERROR));
    }

    /** The mask stretched: each texel takes the one under its center. */
    scaled(width: number, height: number): Mask {
        const [columns, rows] = [toInt(width, "width"), toInt(height, "height")];
        return adoptMask(wasm.hm_mask_create_scaled(this.address, columns, rows, 0, ERROR));
    }

    /** Solid at (x, y) if other overlaps this mask when its bottom-right texel lies there. */
    convolved(other: Mask): Mask {
        return adoptMask(wasm.hm_mask_create_convolved(this.address, toMask(other, "other").address, 0, ERROR));
    }

    /** A mask of this one's size, of the texels that are solid in both, with other's top-left corner at (dx, dy). */
    overlapMask(other: Mask, dx = 0, dy = 0): Mask {
        return adoptMask(wasm.hm_mask_create_overlap(this.address, ...neighbor(other, dx, dy), 0, ERROR));
    }

    /** Each connected piece, in reading order. */
    pieces(options: PiecesOptions = {}): Piece[] {
        return findPieces(this, options, adoptMask);
    }

    /** Each piece that an edit cut loose, given its bounds. They stay in the mask until you subtract them. */
    islands(changed: TexelRect, options: IslandsOptions = {}): Piece[] {
        return findIslands(this, changed, options, adoptMask);
    }

    /** A polygon for each piece and each hole: exact, or simplified to within tolerance texels. */
    outlines(tolerance = 0, options: NeighborOptions = {}): Polygon[] {
        return findOutlines(this, tolerance, options);
    }

    /** Rows of one bit a texel, padded to whole bytes, with the highest bit leftmost. */
    toBits(): Uint8Array<ArrayBuffer> {
        return bitsOf(this.address);
    }

    /** A picture of the mask, ready for new ImageData(): by default opaque white on transparent black. */
    toPixels(options: ToPixelsOptions = {}): Uint8ClampedArray<ArrayBuffer> {
        return pixelsOf(this, options);
    }

    /**
     * Paints the mask into ImageData of its size, leaving the pixels for which there is no color.
     * To show a crater, pass an emptyColor of 0, and the edit's bounds as the area.
     */
    writeImage(image: ImageDataLike, options: WriteImageOptions): void {
        paintImage(this, image, options);
    }
}
