// Debug pictures, drawn into the game's own pixels.
import { hm_canvas, hm_collider, hm_draw_def, hm_draw_part, hm_rect, hm_vec2 } from "./abi.js";
import { toBool, toFiniteVec2, toObject, toOptions, toPositive, toRect } from "./arguments.js";
import { toRgba, toVec2, wrongType } from "./arguments.js";
import { toCollider, type Collider } from "./collider.js";
import { check } from "./errors.js";
import { withBlock } from "./handle.js";
import { toPicture, type ImageDataLike, type Picture } from "./images.js";
import { LayerBuffer } from "./layer_buffer.js";
import { reserve, u8, writeDouble, writeInt } from "./memory.js";
import { wasm } from "./runtime.js";
import { writeRect, writeVec2 } from "./structs.js";
import type { Rect, Vec2 } from "./values.js";
import { World } from "./world.js";
import { toLayer } from "./world_arguments.js";

const CANVAS = reserve(hm_canvas.SIZE);
const DEF = reserve(hm_draw_def.SIZE);
const [FROM, TO] = [reserve(hm_vec2.SIZE), reserve(hm_vec2.SIZE)];
const RECT = reserve(hm_rect.SIZE);
const COLLIDER = reserve(hm_collider.SIZE);
/** How many rows past its bounds a figure may touch. */
const MARGIN = 3;
const PARTS = [
    ["bodies", hm_draw_part.HM_DRAW_BODIES],
    ["bounds", hm_draw_part.HM_DRAW_BOUNDS],
    ["paths", hm_draw_part.HM_DRAW_PATHS],
    ["contacts", hm_draw_part.HM_DRAW_CONTACTS],
    ["normals", hm_draw_part.HM_DRAW_NORMALS],
] as const;

export interface CanvasOptions {
    origin?: Vec2;
    zoom?: number;
}

/** How to picture a buffer or a world. */
export interface DrawOptions {
    /** Colors by layer. An alpha of 0 hides the layer. */
    layerColors?: Readonly<Record<number, number>>;
    /** For contact points, normals, and the cells that two layers share. */
    contactColor?: number;
    /** A rectangle to outline, such as what the game's camera sees. */
    viewport?: Rect;
    viewportColor?: number;
}

/** What a picture of a world shows: by default, all of these. */
export interface DrawWorldOptions extends DrawOptions {
    bodies?: boolean;
    bounds?: boolean;
    paths?: boolean;
    contacts?: boolean;
    normals?: boolean;
}

function writeDrawDef(options: DrawWorldOptions): number {
    const { layerColors = {}, contactColor, viewport, viewportColor } = toOptions(options);
    const colors = Object.entries(toObject(layerColors, "layerColors"));
    const area = viewport === undefined ? null : toRect(viewport, "viewport");
    const parts = PARTS.reduce((sum, [name, bit]) => (toBool(options[name] ?? true, name) ? sum | bit : sum), 0);
    wasm.hm_default_draw_def(DEF);
    writeInt(DEF + hm_draw_def.parts, parts);
    for (const [layer, color] of colors) {
        writeInt(DEF + hm_draw_def.layer_colors + 4 * toLayer(Number(layer)), toRgba(color, "a layer's color"));
    }
    if (contactColor !== undefined) writeInt(DEF + hm_draw_def.contact_color, toRgba(contactColor, "contactColor"));
    if (viewportColor !== undefined) writeInt(DEF + hm_draw_def.viewport_color, toRgba(viewportColor, "viewportColor"));
    if (area) writeRect(DEF + hm_draw_def.viewport, area);
    return DEF;
}

/**
 * Blends debug pictures over ImageData, or any object like it: pixel = (world - origin) * zoom.
 * Colors are 0xRRGGBBAA. There is nothing to free.
 */
export class Canvas<Target extends ImageDataLike = ImageDataLike> {
    readonly #target: Target;
    readonly #picture: Picture;
    #origin: Vec2;
    #zoom: number;

    constructor(target: Target, options: CanvasOptions = {}) {
        const { data, width, height } = toObject(target, "target");
        const { origin = { x: 0, y: 0 }, zoom = 1 } = toOptions(options);
        this.#target = target;
        this.#picture = toPicture(data, width, height, "rgba8");
        this.#origin = toFiniteVec2(origin, "origin");
        this.#zoom = toPositive(zoom, "zoom");
    }

    /** What it draws on. */
    get target(): Target {
        return this.#target;
    }

    /** The world point at the top-left corner. */
    get origin(): Vec2 {
        return { ...this.#origin };
    }

    set origin(value: Vec2) {
        this.#origin = toFiniteVec2(value, "origin");
    }

    /** Pixels in one world px. */
    get zoom(): number {
        return this.#zoom;
    }

    set zoom(value: number) {
        this.#zoom = toPositive(value, "zoom");
    }

    /** Sets every pixel to a color, without blending: transparent by default. */
    clear(color = 0): void {
        this.#draw(() => wasm.hm_canvas_clear(CANVAS, toRgba(color, "color")));
    }

    /** Draws a line one pixel wide between two world points. */
    drawLine(from: Vec2, to: Vec2, color: number): void {
        const [start, end] = [toVec2(from, "from"), toVec2(to, "to")];
        writeVec2(FROM, start);
        writeVec2(TO, end);
        this.#draw(() => wasm.hm_canvas_draw_line(CANVAS, FROM, TO, toRgba(color, "color")), start.y, end.y);
    }

    /** Outlines a world rectangle. */
    drawRect(rect: Rect, color: number): void {
        const area = toRect(rect, "rect");
        writeRect(RECT, area);
        this.#draw(() => wasm.hm_canvas_draw_rect(CANVAS, RECT, toRgba(color, "color")), area.y, area.y + area.height);
    }

    /** Fills a collider, with smoothed edges. */
    drawCollider(collider: Collider, color: number): void {
        const { y, height } = toCollider(collider, "collider").bounds;
        collider.write(COLLIDER);
        this.#draw(() => wasm.hm_canvas_draw_collider(CANVAS, COLLIDER, toRgba(color, "color")), y, y + height);
    }

    /** Draws a buffer's cells where they lie, in contactColor where layers meet. */
    drawBuffer(buffer: LayerBuffer, options: DrawOptions = {}): void {
        if (!(buffer instanceof LayerBuffer)) wrongType("buffer", "a LayerBuffer", buffer);
        const def = writeDrawDef(options);
        this.#draw(() => wasm.hm_canvas_draw_buffer(CANVAS, buffer.address, def));
    }

    /** Draws a world as its last step left it. */
    drawWorld(world: World, options: DrawWorldOptions = {}): void {
        if (!(world instanceof World)) wrongType("world", "a World", world);
        const def = writeDrawDef(options);
        this.#draw(() => wasm.hm_canvas_draw_world(CANVAS, world.address, def));
    }

    /** The core draws in its own memory. Only the rows between two world ys are copied there and back. */
    #draw(call: () => number, y0 = -Infinity, y1 = Infinity): void {
        const { width, rows: { bytes, height, rowSize } } = this.#picture;
        if (bytes.length !== rowSize * height) throw new TypeError("the canvas's pixels were transferred or resized");
        const offset = (y: number, margin: number): number =>
            rowSize * Math.min(Math.max(Math.floor((y - this.#origin.y) * this.#zoom) + margin, 0), height);
        const [start, end] = [offset(Math.min(y0, y1), -MARGIN) || 0, offset(Math.max(y0, y1), MARGIN + 1) || 0];
        withBlock(bytes.length, (pixels) => {
            writeInt(CANVAS + hm_canvas.pixels, pixels);
            writeInt(CANVAS + hm_canvas.width, width);
            writeInt(CANVAS + hm_canvas.height, height);
            writeInt(CANVAS + hm_canvas.stride, 0);
            writeVec2(CANVAS + hm_canvas.origin, this.#origin);
            writeDouble(CANVAS + hm_canvas.zoom, this.#zoom);
            u8().set(bytes.subarray(start, end), pixels + start);
            check(call(), "a canvas is at most 65536 pixels a side, and draws only finite figures");
            bytes.set(u8().subarray(pixels + start, pixels + end), start);
        });
    }
}
