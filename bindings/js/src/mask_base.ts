// What a mask is, below the shapes and colliders that refer to it.
import { hm_texel_rect } from "./abi.js";
import { toInt, wrongType } from "./arguments.js";
import { created } from "./errors.js";
import { Handle, type Resource } from "./handle.js";
import type { Mask } from "./mask.js";
import { reserve } from "./memory.js";
import { wasm } from "./runtime.js";
import type { Shape } from "./shape.js";
import { readTexel, readTexelRect, readVec2 } from "./structs.js";
import type { Texel, TexelRect, Vec2 } from "./values.js";

const RESULT = reserve(hm_texel_rect.SIZE);
const MASK: Resource = {
    noun: "mask",
    free(address) {
        wasm.hm_mask_destroy(address);
    },
};

/** The part of Mask that only reads. */
export abstract class MaskBase extends Handle {
    /** @internal The shape with the default pivot, once toShape() has made it. */
    centered: Shape | undefined;

    /** @internal Takes what an hm_mask_create call gave. */
    constructor(address: number) {
        super(created(address), MASK);
    }

    /** In texels. It never changes. */
    get width(): number {
        return wasm.hm_mask_width(this.address);
    }

    /** In texels. It never changes. */
    get height(): number {
        return wasm.hm_mask_height(this.address);
    }

    /** The least rectangle that holds every solid texel. */
    get bounds(): TexelRect {
        wasm.hm_mask_bounds(RESULT, this.address);
        return readTexelRect(RESULT);
    }

    /** How many texels are solid. */
    get count(): number {
        return Number(wasm.hm_mask_count(this.address));
    }

    /** How many bytes the mask holds. */
    get memory(): number {
        return wasm.hm_mask_memory(this.address);
    }

    /** Whether a texel is solid. False outside the mask. */
    get(x: number, y: number): boolean {
        return wasm.hm_mask_get(this.address, toInt(x, "x"), toInt(y, "y")) !== 0;
    }

    /** Whether any texel is solid in both, with other's top-left corner at (dx, dy) in this mask. */
    overlaps(other: Mask, dx = 0, dy = 0): boolean {
        return wasm.hm_mask_overlap(this.address, ...neighbor(other, dx, dy)) !== 0;
    }

    /** How many texels are solid in both. */
    overlapCount(other: Mask, dx = 0, dy = 0): number {
        return Number(wasm.hm_mask_overlap_count(this.address, ...neighbor(other, dx, dy)));
    }

    /** A texel of this mask that is solid in both, or null. */
    overlapTexel(other: Mask, dx = 0, dy = 0): Texel | null {
        return wasm.hm_mask_overlap_texel(this.address, ...neighbor(other, dx, dy), RESULT) ? readTexel(RESULT) : null;
    }

    /** The center of the solid area, from the top-left corner. (0, 0) if there is none. */
    centroid(): Vec2 {
        wasm.hm_mask_centroid(RESULT, this.address);
        return readVec2(RESULT);
    }

    /** The angle of the solid area's long axis: over -pi/2, and up to pi/2. */
    orientation(): number {
        return wasm.hm_mask_orientation(this.address);
    }
}

/** @internal */
export function isMask(value: unknown): value is Mask {
    return value instanceof MaskBase;
}

/** @internal */
export function toMask(value: unknown, name: string): Mask {
    return isMask(value) ? value : wrongType(name, "a Mask", value);
}

/** @internal The address of a mask, or 0 for none. */
export function optionalMask(value: unknown, name: string): number {
    return value === undefined || value === null ? 0 : toMask(value, name).address;
}

/** @internal The arguments that put another mask at an offset. */
export function neighbor(other: Mask, dx: number, dy: number): [number, number, number] {
    return [toMask(other, "other").address, toInt(dx, "dx"), toInt(dy, "dy")];
}
