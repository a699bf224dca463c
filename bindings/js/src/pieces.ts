// A mask's connected pieces, and the islands that an edit cut loose.
import { hm_anchors, hm_piece, hm_pieces, hm_pieces_def, hm_texel_rect } from "./abi.js";
import { toArray, toCount, toEnum, toOptions, toTexelRect } from "./arguments.js";
import { created, ERROR } from "./errors.js";
import type { Mask } from "./mask.js";
import { optionalMask } from "./mask_base.js";
import { readInt, readLong, reserve, writeInt, writeLong } from "./memory.js";
import { bitsOf, createFromBits, withCropped } from "./pictures.js";
import { cropRows, toRows, type Rows } from "./rows.js";
import { wasm } from "./runtime.js";
import { readTexel, readTexelRect, writeTexelRect } from "./structs.js";
import { EDGES, type Edge, type Texel, type TexelRect } from "./values.js";

const DEF = reserve(hm_pieces_def.SIZE);
const ANCHORS = reserve(hm_anchors.SIZE);
const AREA = reserve(hm_texel_rect.SIZE);

/** Solid texels that are joined to one another. Later edits do not change it, and there is nothing to free. */
export interface Piece {
    /** The least rectangle that holds it, in the mask that it came from. */
    readonly bounds: TexelRect;
    /** How many texels it has. */
    readonly count: number;
    /** The leftmost texel of its top row. */
    readonly first: Texel;
    /** A new mask of this piece alone, the size of its bounds. */
    toMask(): Mask;
}

export interface NeighborOptions {
    /** 8 by default. With 4, texels that share only a corner are not joined. */
    neighbors?: 4 | 8;
}

export interface PiecesOptions extends NeighborOptions {
    /** Pieces with fewer texels are left out. */
    minCount?: number;
    /** Only pieces with a texel in here are found. */
    area?: TexelRect;
}

/** What holds a piece in place. Any one anchor is enough. */
export interface IslandsOptions extends Omit<PiecesOptions, "area"> {
    /** Reaching one of these edges of the mask: by default any. */
    anchorEdges?: Iterable<Edge>;
    /** Having a texel that is solid in this mask too. */
    anchorMask?: Mask | null;
    /** Having this many texels, unless it is 0. */
    anchorCount?: number;
}

type Adopt = (address: number) => Mask;

/** @internal As an hm_neighbors. */
export function toNeighbors(value: unknown = 8): number {
    return toEnum(value, "neighbors", [8, 4]);
}

function writeDef(neighbors: number, minCount: number, area: TexelRect | null): number {
    wasm.hm_default_pieces_def(DEF);
    writeInt(DEF + hm_pieces_def.neighbors, neighbors);
    writeLong(DEF + hm_pieces_def.min_count, minCount);
    if (area) writeInt(DEF + hm_pieces_def.area, writeTexelRect(AREA, area));
    return DEF;
}

function union(a: TexelRect, b: TexelRect): TexelRect {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
    return { x, y, width: right - x, height: bottom - y };
}

/** The mask of the one piece of some bits that holds a texel. */
function isolate(bits: Rows, texel: Texel, neighbors: number): number {
    const mask = created(createFromBits(bits, bits.rowSize * 8));
    const pieces = wasm.hm_pieces_create(mask, writeDef(neighbors, 0, { ...texel, width: 1, height: 1 }), ERROR);
    const result = pieces && wasm.hm_mask_create_from_piece(pieces, 0, 0, ERROR);
    wasm.hm_pieces_destroy(pieces);
    wasm.hm_mask_destroy(mask);
    return result;
}

/**
 * Reads and frees an hm_pieces. So that no caller has to free it, the pieces share a copy in JavaScript of the bits
 * under them, in which toMask() finds its piece again.
 */
function takePieces(list: number, mask: number, neighbors: number, adopt: Adopt): Piece[] {
    const items = readInt(created(list) + hm_pieces.items);
    const found = Array.from({ length: readInt(list + hm_pieces.count) }, (_, index) => {
        const at = items + index * hm_piece.SIZE;
        const bounds = readTexelRect(at + hm_piece.bounds);
        return { bounds, count: readLong(at + hm_piece.count), first: readTexel(at + hm_piece.first) };
    });
    wasm.hm_pieces_destroy(list);
    if (!found.length) return [];
    const all = found.reduce((rect, piece) => union(rect, piece.bounds), { ...found[0].bounds });
    const bits = toRows(withCropped(mask, all, bitsOf), "bits", Math.ceil(all.width / 8), all.height);
    return found.map(({ bounds, count, first }) => {
        const { x, y, width, height } = bounds;
        const [left, right] = [Math.floor((x - all.x) / 8), Math.ceil((x - all.x + width) / 8)];
        const start = first.x - all.x - left * 8;
        const toMask = () =>
            adopt(isolate(cropRows(bits, left, y - all.y, right - left, height), { x: start, y: 0 }, neighbors));
        return { bounds, count, first, toMask };
    });
}

/** @internal */
export function findPieces(mask: Mask, options: PiecesOptions, adopt: Adopt): Piece[] {
    const { neighbors, minCount = 0, area } = toOptions(options);
    const joined = toNeighbors(neighbors);
    const def = writeDef(joined, toCount(minCount, "minCount"), area === undefined ? null : toTexelRect(area, "area"));
    return takePieces(wasm.hm_pieces_create(mask.address, def, ERROR), mask.address, joined, adopt);
}

/** @internal */
export function findIslands(mask: Mask, changed: TexelRect, options: IslandsOptions, adopt: Adopt): Piece[] {
    const { anchorEdges = EDGES, anchorMask, anchorCount = 0, neighbors, minCount = 0 } = toOptions(options);
    const edges = toArray(anchorEdges, "anchorEdges", (edge) => 1 << toEnum(edge, "an edge", EDGES));
    const joined = toNeighbors(neighbors);
    writeTexelRect(AREA, toTexelRect(changed, "changed"));
    writeInt(ANCHORS + hm_anchors.edges, edges.reduce((all, edge) => all | edge, 0));
    writeInt(ANCHORS + hm_anchors.mask, optionalMask(anchorMask, "anchorMask"));
    writeLong(ANCHORS + hm_anchors.min_count, toCount(anchorCount, "anchorCount"));
    const def = writeDef(joined, toCount(minCount, "minCount"), null);
    const list = wasm.hm_pieces_create_islands(mask.address, AREA, ANCHORS, def, ERROR);
    return takePieces(list, mask.address, joined, adopt);
}
