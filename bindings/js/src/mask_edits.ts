// Changing a mask in place.
import { hm_change, hm_collider, hm_texel } from "./abi.js";
import { toArray, toBool, toEnum, toInt, toOptions, toTexel, wrongType } from "./arguments.js";
import { toCollider, type Collider } from "./collider.js";
import { check } from "./errors.js";
import { withBlock } from "./handle.js";
import type { Mask } from "./mask.js";
import { MaskBase, neighbor, optionalMask } from "./mask_base.js";
import { readLong, reserve } from "./memory.js";
import { withLoops, type Loops } from "./polygons.js";
import { wasm } from "./runtime.js";
import { readTexelRect, writeTexel } from "./structs.js";
import { COMBINE_MODES, SAMPLINGS, type Change, type CombineMode, type Sampling, type Texel } from "./values.js";

const CHANGE = reserve(hm_change.SIZE);
const [PLACED, BRUSH] = [reserve(hm_collider.SIZE), reserve(hm_collider.SIZE)];

export interface ProtectOptions {
    /** Texels that are solid in this mask are spared. The top-left corners coincide. */
    protect?: Mask | null;
}

export interface BrushOptions extends ProtectOptions {
    /** A collider of this mask that says where it is in the world. Without it, the brush is in the mask's texels. */
    placed?: Collider | null;
}

function changeOf(status: number, invalid?: string): Change {
    check(status, invalid);
    return { count: readLong(CHANGE + hm_change.count), bounds: readTexelRect(CHANGE + hm_change.bounds) };
}

/** The part of Mask that edits. Its shapes, colliders and bodies see every edit. */
export abstract class EditableMask extends MaskBase {
    #inBatch = false;

    /** Makes one texel solid or empty. One outside is ignored. For many, use setTexels() or batch(). */
    set(x: number, y: number, solid = true): void {
        check(wasm.hm_mask_set(this.address, toInt(x, "x"), toInt(y, "y"), Number(toBool(solid, "solid"))));
    }

    /** Sets many texels as one edit. */
    setTexels(texels: Iterable<Texel>, solid = true): Change {
        const items = toArray(texels, "texels", (texel) => toTexel(texel, "texel"));
        const value = Number(toBool(solid, "solid"));
        return withBlock(items.length * hm_texel.SIZE, (block) => {
            items.forEach((texel, index) => writeTexel(block + index * hm_texel.SIZE, texel));
            return changeOf(wasm.hm_mask_set_texels(this.address, block, items.length, value, CHANGE));
        });
    }

    /** Makes every texel solid. */
    fill(): void {
        check(wasm.hm_mask_fill(this.address));
    }

    /** Makes every texel empty. */
    clear(): void {
        check(wasm.hm_mask_clear(this.address));
    }

    /** Makes every solid texel empty, and every empty one solid. */
    invert(): void {
        check(wasm.hm_mask_invert(this.address));
    }

    /** Combines other into this mask, with its top-left corner at (dx, dy). */
    combine(other: Mask, dx = 0, dy = 0, mode: CombineMode = "or"): Change {
        const how = toEnum(mode, "mode", COMBINE_MODES);
        return changeOf(wasm.hm_mask_combine(this.address, ...neighbor(other, dx, dy), how, CHANGE));
    }

    /** As combine() with the mask of loops, which are in this mask's texels. */
    combinePolygons(
        loops: Loops, sampling: Sampling = "any", mode: CombineMode = "or", options: ProtectOptions = {},
    ): Change {
        const { protect } = toOptions(options);
        const [cells, how] = [toEnum(sampling, "sampling", SAMPLINGS), toEnum(mode, "mode", COMBINE_MODES)];
        const status = withLoops(loops, (at, count) =>
            wasm.hm_mask_combine_polygons(this.address, at, count, cells, how,
                optionalMask(protect, "protect"), CHANGE),
        );
        return changeOf(status, "each loop needs three finite points or more");
    }

    /** Empties every texel that brush overlaps. */
    carve(brush: Collider, options: BrushOptions = {}): Change {
        return this.#paint(wasm.hm_mask_carve, brush, options);
    }

    /** Fills every texel that brush overlaps. */
    add(brush: Collider, options: BrushOptions = {}): Change {
        return this.#paint(wasm.hm_mask_add, brush, options);
    }

    #paint(paint: (...addresses: number[]) => number, brush: Collider, options: BrushOptions): Change {
        const { placed = null, protect } = toOptions(options);
        const where = placed === null ? 0 : toCollider(placed, "placed").write(PLACED);
        toCollider(brush, "brush").write(BRUSH);
        const status = paint(this.address, where, BRUSH, optionalMask(protect, "protect"), CHANGE);
        return changeOf(status, "brush and placed need finite poses with area, and placed must be of this mask");
    }

    /**
     * Calls edit, within which many small edits are far quicker, and gives its result. get(), toBits() and further
     * edits see them at once. Until edit returns, other calls see the mask as empty, and a world that uses it refuses
     * to step. Batches do not nest.
     */
    batch<Result>(edit: (mask: this) => Result): Result {
        if (typeof edit !== "function") wrongType("edit", "a function", edit);
        check(wasm.hm_mask_begin_edits(this.address), "the mask is in a batch already");
        this.#inBatch = true;
        try {
            return edit(this);
        } finally {
            this.#endBatch();
        }
    }

    #endBatch(): void {
        if (this.#inBatch) wasm.hm_mask_end_edits(this.address);
        this.#inBatch = false;
    }

    /** Frees the mask. Any later use throws, through a shape or a collider too. A body keeps its texels alive. */
    override destroy(): void {
        this.#endBatch();
        super.destroy();
    }
}
