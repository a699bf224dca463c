// A mask's outlines, and loops of points on their way into the core.
import { hm_outlines, hm_outlines_def, hm_polygon, hm_vec2 } from "./abi.js";
import { toArray, toNumber, toObject, toOptions, toVec2 } from "./arguments.js";
import { created, ERROR } from "./errors.js";
import { withBlock } from "./handle.js";
import type { MaskBase } from "./mask_base.js";
import { readInt, reserve, writeDouble, writeInt } from "./memory.js";
import { toNeighbors, type NeighborOptions } from "./pieces.js";
import { wasm } from "./runtime.js";
import { readVec2, writeVec2 } from "./structs.js";
import type { Vec2 } from "./values.js";

const DEF = reserve(hm_outlines_def.SIZE);

/** A closed loop, in texels, with solid on its right when y points down. */
export interface Polygon {
    points: Vec2[];
    /** For a hole, the index of its outer loop. */
    parent: number | null;
}

/** Loops of three points or more. They may be concave, cross, and wind either way. */
export type Loops = Iterable<Iterable<Vec2> | { points: Iterable<Vec2> }>;

function readPolygon(at: number): Polygon {
    const [points, parent] = [readInt(at + hm_polygon.points), readInt(at + hm_polygon.parent)];
    return {
        points: Array.from({ length: readInt(at + hm_polygon.count) }, (_, i) => readVec2(points + i * hm_vec2.SIZE)),
        parent: parent < 0 ? null : parent,
    };
}

/** @internal */
export function findOutlines(mask: MaskBase, tolerance: number, options: NeighborOptions): Polygon[] {
    const neighbors = toNeighbors(toOptions(options).neighbors);
    wasm.hm_default_outlines_def(DEF);
    writeDouble(DEF + hm_outlines_def.tolerance, toNumber(tolerance, "tolerance"));
    writeInt(DEF + hm_outlines_def.neighbors, neighbors);
    const list = created(wasm.hm_outlines_create(mask.address, DEF, ERROR));
    const [items, length] = [readInt(list + hm_outlines.items), readInt(list + hm_outlines.count)];
    const polygons = Array.from({ length }, (_, i) => readPolygon(items + i * hm_polygon.SIZE));
    wasm.hm_outlines_destroy(list);
    return polygons;
}

/** @internal Lends an array of hm_polygon. */
export function withLoops<Result>(given: Loops, use: (address: number, count: number) => Result): Result {
    const loops = toArray(given, "loops", (loop) => {
        const { points = loop } = toObject(loop, "a loop") as { points?: unknown };
        return toArray(points, "a loop", (point) => toVec2(point, "point"));
    });
    const pointsSize = loops.reduce((sum, loop) => sum + loop.length, 0) * hm_vec2.SIZE;
    return withBlock(pointsSize + loops.length * hm_polygon.SIZE, (block) => {
        let next = block;
        loops.forEach((loop, index) => {
            const at = block + pointsSize + index * hm_polygon.SIZE;
            writeInt(at + hm_polygon.points, next);
            writeInt(at + hm_polygon.count, loop.length);
            for (const point of loop) next = writeVec2(next, point) + hm_vec2.SIZE;
        });
        return use(block + pointsSize, loops.length);
    });
}
