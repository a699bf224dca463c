// One seamless mask from rows of tiles.
import { hm_tile, hm_tile_grid } from "./abi.js";
import { toArray, toBool, toEnum, toInt, toObject, toOptions, toTexel } from "./arguments.js";
import { ERROR } from "./errors.js";
import { withBlock } from "./handle.js";
import type { Mask } from "./mask.js";
import { isMask, toMask } from "./mask_base.js";
import { reserve, u8, writeBool, writeInt } from "./memory.js";
import { wasm } from "./runtime.js";
import { writeTexel } from "./structs.js";
import { FLIPS, type Flip, type Texel } from "./values.js";

const GRID = reserve(hm_tile_grid.SIZE);

/** A mask of any size. It is flipped, stood on its cell's bottom-left corner, and then moved by offset. */
export interface Tile {
    mask: Mask;
    flip?: Flip;
    offset?: Texel;
}

/** Rows of cells, from the top. A short row ends in empty cells. */
export type TileRows = Iterable<Iterable<Tile | Mask | null | undefined>>;

export interface TilesOptions {
    /** Whether the mask spans only what is solid, and not every cell. */
    trim?: boolean;
}

function toTile(cell: unknown) {
    if (cell === null || cell === undefined) return null;
    const tile = isMask(cell) ? { mask: cell } : (toObject(cell, "a tile") as Tile);
    const { mask, flip = "none", offset = { x: 0, y: 0 } }: Tile = tile;
    return { mask: toMask(mask, "mask"), flip: toEnum(flip, "flip", FLIPS), offset: toTexel(offset, "offset") };
}

/** @internal Gives the mask's address, and writes its corner at origin. */
export function createFromTiles(given: TileRows, width: number, height: number, options: TilesOptions, origin: number) {
    const { trim = false } = toOptions(options);
    const rows = toArray(given, "rows", (row) => toArray(row, "a row", toTile));
    const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
    u8().fill(0, GRID, GRID + hm_tile_grid.SIZE);
    writeInt(GRID + hm_tile_grid.columns, columns);
    writeInt(GRID + hm_tile_grid.rows, rows.length);
    writeInt(GRID + hm_tile_grid.cell_width, toInt(width, "cellWidth"));
    writeInt(GRID + hm_tile_grid.cell_height, toInt(height, "cellHeight"));
    writeBool(GRID + hm_tile_grid.trim, toBool(trim, "trim"));
    const size = rows.length * columns * hm_tile.SIZE;
    return withBlock(size, (tiles) => {
        u8().fill(0, tiles, tiles + size);
        rows.forEach((row, y) => {
            row.forEach((tile, x) => {
                if (!tile) return;
                const at = tiles + (y * columns + x) * hm_tile.SIZE;
                writeInt(at + hm_tile.mask, tile.mask.address);
                writeInt(at + hm_tile.flip, tile.flip);
                writeTexel(at + hm_tile.offset, tile.offset);
            });
        });
        return wasm.glue_mask_create_from_tiles(GRID, tiles, 0, origin, ERROR);
    });
}
