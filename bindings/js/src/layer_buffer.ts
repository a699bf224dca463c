// The layer buffer.
import { hm_buffer_def, hm_channel_def, hm_collider, hm_image, hm_limit } from "./abi.js";
import { hm_scan, hm_scan_hit, hm_vec2 } from "./abi.js";
import { toArray, toBool, toEnum, toFiniteVec2, toInt, toNumber, toOptions, toRect, toVec2 } from "./arguments.js";
import { toCollider, type Collider } from "./collider.js";
import { check, created, ERROR, OverLimitError, throwError } from "./errors.js";
import { Handle, type Resource } from "./handle.js";
import { toPicture } from "./images.js";
import { i32, readInt, reserve, writeBool, writeDouble, writeInt } from "./memory.js";
import { withImage } from "./pictures.js";
import { filledBytes, type Bytes } from "./rows.js";
import { wasm } from "./runtime.js";
import { readVec2, writeRect, writeVec2 } from "./structs.js";
import { SAMPLINGS, type Format, type Rect, type Sampling, type Vec2 } from "./values.js";
import type { Layers } from "./world_values.js";

const MAX_LAYERS: number = hm_limit.HM_MAX_BUFFER_LAYERS;
const DEF = reserve(Math.max(hm_buffer_def.SIZE, hm_channel_def.SIZE));
const ORIGIN = reserve(hm_vec2.SIZE);
const COLLIDER = reserve(hm_collider.SIZE);
const IMAGE = reserve(hm_image.SIZE);
const [SCAN, AGAINST, HIT] = [reserve(hm_scan.SIZE), reserve(4 * MAX_LAYERS), reserve(hm_scan_hit.SIZE)];
const BUFFER: Resource = {
    noun: "layer buffer",
    free(address) {
        wasm.hm_buffer_destroy(address);
    },
};

export interface LayerBufferOptions {
    /** Cells in a px: at most 1, and 0.25 by default. */
    coarseness?: number;
    /** From 1 to 8, and 4 by default. */
    layerCount?: number;
    /** "any" by default. */
    sampling?: Sampling;
}

/** How the channels of a picture stand for layers. */
export interface ChannelOptions {
    /** The layer of red. Green, blue and alpha are the next three. */
    firstLayer?: number;
    /** Whether the picture holds 255 minus each value. */
    inverted?: boolean;
}

export interface LoadPixelsOptions extends ChannelOptions {
    /** "rgba8" by default. */
    format?: Format;
    /** Bytes from a row to the one below: 0 means packed, and negative means bottom-up. */
    stride?: number;
    /** A cell is set where its channel is at least this: 128 by default. */
    minValue?: number;
}

/** The layer that a scan met, and the center of a cell that the two share, in the world. */
export interface ScanHit {
    layer: number;
    point: Vec2;
}

function createBuffer(size: Vec2, options: LayerBufferOptions): number {
    const [checked, { coarseness, layerCount, sampling }] = [toVec2(size, "size"), toOptions(options)];
    wasm.hm_default_buffer_def(DEF);
    writeVec2(DEF + hm_buffer_def.size, checked);
    if (coarseness !== undefined) writeDouble(DEF + hm_buffer_def.coarseness, toNumber(coarseness, "coarseness"));
    if (layerCount !== undefined) writeInt(DEF + hm_buffer_def.layer_count, toInt(layerCount, "layerCount"));
    if (sampling !== undefined) writeInt(DEF + hm_buffer_def.sampling, toEnum(sampling, "sampling", SAMPLINGS));
    return created(wasm.hm_buffer_create(DEF, ERROR));
}

function writeChannelDef(options: LoadPixelsOptions): number {
    const { firstLayer = 0, inverted = false, minValue } = toOptions(options);
    wasm.hm_default_channel_def(DEF);
    writeInt(DEF + hm_channel_def.first_layer, toInt(firstLayer, "firstLayer"));
    writeBool(DEF + hm_channel_def.inverted, toBool(inverted, "inverted"));
    if (minValue !== undefined) writeInt(DEF + hm_channel_def.min_value, toInt(minValue, "minValue"));
    return DEF;
}

/** A coarse picture of the scene, redrawn every frame. Where two layers are set in a cell, they touch. */
export class LayerBuffer extends Handle {
    /** It covers size px of the world. */
    constructor(size: Vec2, options: LayerBufferOptions = {}) {
        super(createBuffer(size, options), BUFFER);
    }

    /** The width in cells. */
    get columnCount(): number {
        return wasm.hm_buffer_column_count(this.address);
    }

    /** The height in cells. */
    get rowCount(): number {
        return wasm.hm_buffer_row_count(this.address);
    }

    get layerCount(): number {
        return wasm.hm_buffer_layer_count(this.address);
    }

    /** The side of a cell in px: 1 / coarseness. */
    get cellSize(): number {
        return wasm.hm_buffer_cell_size(this.address);
    }

    /** The world point at the top-left corner. */
    get origin(): Vec2 {
        wasm.hm_buffer_origin(ORIGIN, this.address);
        return readVec2(ORIGIN);
    }

    /** Empties every layer, and moves the top-left corner to origin. */
    clear(origin: Vec2 = this.origin): void {
        writeVec2(ORIGIN, toFiniteVec2(origin, "origin"));
        wasm.hm_buffer_clear(this.address, ORIGIN);
    }

    /** Sets the cells of a layer that a collider covers. */
    draw(layer: number, collider: Collider): void {
        toCollider(collider, "collider").write(COLLIDER);
        check(wasm.hm_buffer_draw(this.address, toInt(layer, "layer"), COLLIDER), "the buffer has no such layer");
    }

    /** Whether a cell of a layer is set. False outside. */
    get(layer: number, column: number, row: number): boolean {
        const x = toInt(column, "column"), y = toInt(row, "row");
        return wasm.hm_buffer_get(this.address, toInt(layer, "layer"), x, y) !== 0;
    }

    /**
     * The first of the layers against that shares a cell with layer in a world rectangle, or null.
     * Only every step-th column and row is searched.
     */
    scan(area: Rect, layer: number, against: Layers, options: { step?: number } = {}): ScanHit | null {
        const [rect, { step = 1 }] = [toRect(area, "area"), toOptions(options)];
        const given = typeof against === "number" ? [against] : against;
        const layers = toArray(given, "against", (item) => toInt(item, "a layer"));
        if (layers.length > MAX_LAYERS) throw new OverLimitError(`a scan is against at most ${MAX_LAYERS} layers`);
        i32().set(layers, AGAINST / 4);
        writeRect(SCAN + hm_scan.area, rect);
        writeInt(SCAN + hm_scan.layer, toInt(layer, "layer"));
        writeInt(SCAN + hm_scan.against, AGAINST);
        writeInt(SCAN + hm_scan.against_count, layers.length);
        writeInt(SCAN + hm_scan.step, toInt(step, "step", 0));
        if (!wasm.hm_buffer_scan(this.address, SCAN, HIT)) return null;
        return { layer: readInt(HIT + hm_scan_hit.layer), point: readVec2(HIT + hm_scan_hit.point) };
    }

    /** Replaces four layers with the red, green, blue and alpha of a pixel for each cell. */
    loadPixels(pixels: Bytes, options: LoadPixelsOptions = {}): void {
        const { format = "rgba8", stride } = toOptions(options);
        const picture = toPicture(pixels, this.columnCount, this.rowCount, format, stride);
        const def = writeChannelDef(options);
        const status = withImage(IMAGE, picture, (image) => wasm.hm_buffer_from_image(this.address, image, def, ERROR));
        if (status) throwError();
    }

    /** The RGBA bytes that loadPixels() reads: 255 for a set cell, and 0 for a clear one. */
    toPixels(options: ChannelOptions = {}): Uint8ClampedArray<ArrayBuffer> {
        const def = writeChannelDef(options);
        const bytes = filledBytes(4 * this.columnCount * this.rowCount, (pixels) => {
            if (wasm.hm_buffer_to_image(this.address, def, pixels, 0, ERROR)) throwError();
        });
        return new Uint8ClampedArray(bytes.buffer);
    }
}
