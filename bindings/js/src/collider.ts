// Colliders, and queries on a pair.
import { hm_collider, hm_contact, hm_impact, hm_motion, hm_pose, hm_rect, hm_region, hm_shape } from "./abi.js";
import { hm_transform, hm_vec2 } from "./abi.js";
import { toNumber, toOptions, toVec2, wrongType } from "./arguments.js";
import { readDouble, reserve } from "./memory.js";
import { wasm } from "./runtime.js";
import type { Shape } from "./shape.js";
import { readContact, readImpact, readRect, readTransform, readVec2 } from "./structs.js";
import { writeMotion, writePose, writeTransform, writeVec2 } from "./structs.js";
import type { Contact, Impact, Pose, Rect, Region, Transform, Vec2 } from "./values.js";

const [A, B] = [reserve(hm_collider.SIZE), reserve(hm_collider.SIZE)];
const [A_MOTION, B_MOTION] = [reserve(hm_motion.SIZE), reserve(hm_motion.SIZE)];
const [FROM, TO] = [reserve(hm_vec2.SIZE), reserve(hm_vec2.SIZE)];
const SHAPE = reserve(hm_shape.SIZE);
const PLACEMENT = reserve(Math.max(hm_pose.SIZE, hm_transform.SIZE));
const RESULT = reserve(Math.max(hm_contact.SIZE, hm_impact.SIZE, hm_region.SIZE, hm_rect.SIZE, hm_transform.SIZE));
const STILL: Vec2 = { x: 0, y: 0 };

/** How the other collider of a sweep moves. */
export interface SweepOptions {
    otherShift?: Vec2;
    otherTurn?: number;
}

/**
 * A shape placed in the world, by Mask.place() or Shape.place(). To move it, place it again. There is nothing to free.
 * It follows every edit of its mask. With a NaN, an infinity or a scale of 0, it hits nothing.
 */
export class Collider {
    readonly #shape: Shape;
    readonly #placement: Pose | Transform;

    /** @internal It keeps placement, which must be a checked copy. */
    constructor(shape: Shape, placement: Pose | Transform) {
        this.#shape = shape;
        this.#placement = placement;
    }

    /** @internal Writes the hm_collider, and gives its address. */
    write(at: number): number {
        const shape = this.#shape.write(SHAPE);
        const placement = this.#placement;
        if ("tx" in placement) wasm.hm_place_transform(at, shape, writeTransform(PLACEMENT, placement));
        else if (placement.scale.x !== 1 || placement.scale.y !== 1) {
            wasm.hm_place_pose(at, shape, writePose(PLACEMENT, placement));
        } else wasm.hm_place(at, shape, placement.x, placement.y, placement.angle);
        return at;
    }

    /** The shape that was placed. */
    get shape(): Shape {
        return this.#shape;
    }

    /** The matrix that places it, or all zero if that is not valid. */
    get transform(): Transform {
        wasm.hm_collider_transform(RESULT, this.write(A));
        return readTransform(RESULT);
    }

    /** The least upright rectangle around what is solid, in the world. */
    get bounds(): Rect {
        wasm.hm_collider_bounds(RESULT, this.write(A));
        return readRect(RESULT);
    }

    /** Whether the two share area. Touching is not enough. */
    overlaps(other: Collider): boolean {
        return wasm.hm_overlap(this.write(A), toCollider(other, "other").write(B)) !== 0;
    }

    /** The area that the two share, in square px. */
    overlapArea(other: Collider): number {
        return wasm.hm_overlap_area(this.write(A), toCollider(other, "other").write(B));
    }

    /** What the two share, or null if they do not overlap. */
    overlapRegion(other: Collider): Region | null {
        if (!wasm.hm_overlap_region(this.write(A), toCollider(other, "other").write(B), RESULT)) return null;
        return {
            area: readDouble(RESULT + hm_region.area),
            centroid: readVec2(RESULT + hm_region.centroid),
            normal: readVec2(RESULT + hm_region.normal),
            width: readDouble(RESULT + hm_region.width),
        };
    }

    /** This collider's way out of the other, or null if they do not overlap. */
    collide(other: Collider): Contact | null {
        return wasm.hm_collide(this.write(A), toCollider(other, "other").write(B), RESULT) ? readContact(RESULT) : null;
    }

    /** The gap between the two in px, or limit if that is less. A small limit is quicker. */
    distance(other: Collider, limit = Infinity): number {
        return wasm.hm_distance(this.write(A), toCollider(other, "other").write(B), toNumber(limit, "limit"));
    }

    /** The first impact, however brief, as this moves by shift and turns by turn radians; or null. */
    sweep(other: Collider, shift: Vec2 = STILL, turn = 0, options: SweepOptions = {}): Impact | null {
        const { otherShift = STILL, otherTurn = 0 } = toOptions(options);
        const [own, others] = [toVec2(shift, "shift"), toVec2(otherShift, "otherShift")];
        writeMotion(A_MOTION, own, toNumber(turn, "turn"));
        writeMotion(B_MOTION, others, toNumber(otherTurn, "otherTurn"));
        const hit = wasm.hm_sweep(this.write(A), A_MOTION, toCollider(other, "other").write(B), B_MOTION, RESULT);
        return hit ? readImpact(RESULT) : null;
    }

    /** Where a ray first hits this collider, or null. */
    raycast(from: Vec2, to: Vec2): Impact | null {
        const [start, end] = [toVec2(from, "from"), toVec2(to, "to")];
        const hit = wasm.hm_raycast(writeVec2(FROM, start), writeVec2(TO, end), this.write(A), RESULT);
        return hit ? readImpact(RESULT) : null;
    }

    /** The outward direction of the surface within radius of point: a slope's, not its stair steps'. */
    surfaceNormal(point: Vec2, radius: number): Vec2 {
        writeVec2(FROM, toVec2(point, "point"));
        wasm.hm_surface_normal(RESULT, this.write(A), FROM, toNumber(radius, "radius"));
        return readVec2(RESULT);
    }

    /** A world point in the shape's texels. Its floor names the texel. */
    toTexel(point: Vec2): Vec2 {
        writeVec2(FROM, toVec2(point, "point"));
        wasm.hm_collider_to_texel(RESULT, this.write(A), FROM);
        return readVec2(RESULT);
    }

    /** The world position of a point given in texels. */
    toWorld(texel: Vec2): Vec2 {
        writeVec2(FROM, toVec2(texel, "texel"));
        wasm.hm_collider_to_world(RESULT, this.write(A), FROM);
        return readVec2(RESULT);
    }
}

/** @internal */
export function toCollider(value: unknown, name: string): Collider {
    return value instanceof Collider ? value : wrongType(name, "a Collider, from place()", value);
}
