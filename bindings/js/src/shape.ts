// Shapes: masks with a pivot, and rounded boxes.
import { hm_shape } from "./abi.js";
import { toNumber, toPose, toTransform, toVec2, wrongType } from "./arguments.js";
import { Collider } from "./collider.js";
import { InvalidArgumentError } from "./errors.js";
import type { Mask } from "./mask.js";
import { isMask } from "./mask_base.js";
import { readDouble, readInt, reserve, writeDouble, writeInt } from "./memory.js";
import { wasm } from "./runtime.js";
import { readVec2, writeVec2 } from "./structs.js";
import { SHAPE_KINDS, type Pose, type PoseLike, type ShapeKind, type Transform, type Vec2 } from "./values.js";

const [SOURCE, RESULT] = [reserve(hm_shape.SIZE), reserve(hm_shape.SIZE)];
const ZERO: Vec2 = { x: 0, y: 0 };

/** A shape, or a mask with its center as the pivot. */
export type ShapeLike = Shape | Mask;

function toLength(value: unknown, name: string): number {
    const length = toNumber(value, name);
    if (length >= 0 && length < Infinity) return length;
    throw new InvalidArgumentError(`${name} must be finite, and not negative`);
}

/** Something to place: a mask, which it follows through edits, or a rounded box. There is nothing to free. */
export class Shape {
    #kind = 0;
    #mask: Mask | null = null;
    #pivot = ZERO;
    #size = ZERO;
    #radius = 0;

    /** A mask, or another shape, with a pivot: by default a mask's center. With no source, it hits nothing. */
    constructor(source?: ShapeLike, pivot?: Vec2) {
        if (isMask(source)) {
            this.#kind = SHAPE_KINDS.indexOf("mask");
            this.#mask = source;
            this.#size = { x: source.width, y: source.height };
            this.#pivot = { x: this.#size.x / 2, y: this.#size.y / 2 };
        } else if (source !== undefined) {
            const other = toShape(source, "source");
            other.#mask?.checkAlive();
            this.#kind = other.#kind;
            this.#mask = other.#mask;
            this.#size = other.#size;
            this.#pivot = other.#pivot;
            this.#radius = other.#radius;
        }
        if (pivot === undefined) return;
        this.#pivot = toVec2(pivot, "pivot");
        if (!Number.isFinite(this.#pivot.x) || !Number.isFinite(this.#pivot.y)) {
            throw new InvalidArgumentError("a pivot must be finite");
        }
    }

    /** @internal The hm_shape at an address. mask is the one that it refers to, if any. */
    static read(at: number, mask: Mask | null = null): Shape {
        const shape = new Shape();
        shape.#kind = readInt(at + hm_shape.kind);
        shape.#mask = mask;
        shape.#pivot = readVec2(at + hm_shape.pivot);
        shape.#size = mask ? { x: mask.width, y: mask.height } : readVec2(at + hm_shape.size);
        shape.#radius = readDouble(at + hm_shape.radius);
        return shape;
    }

    /** @internal Writes the hm_shape, and gives its address. */
    write(at: number): number {
        if (this.#mask) {
            wasm.hm_shape_mask(at, this.#mask.address, this.#pivot.x, this.#pivot.y);
            return at;
        }
        writeInt(at + hm_shape.kind, this.#kind);
        writeInt(at + hm_shape.mask, 0);
        writeVec2(at + hm_shape.pivot, this.#pivot);
        writeVec2(at + hm_shape.size, this.#size);
        writeDouble(at + hm_shape.radius, this.#radius);
        return at;
    }

    /** A point. Two points never hit each other. */
    static point(): Shape {
        wasm.hm_shape_point(RESULT);
        return Shape.read(RESULT);
    }

    /** A centered circle. */
    static circle(radius: number): Shape {
        wasm.hm_shape_circle(RESULT, toLength(radius, "radius"));
        return Shape.read(RESULT);
    }

    /** A centered box, grown by radius on every side. */
    static box(width: number, height: number, radius = 0): Shape {
        wasm.hm_shape_box(RESULT, toLength(width, "width"), toLength(height, "height"));
        writeDouble(RESULT + hm_shape.radius, toLength(radius, "radius"));
        return Shape.read(RESULT);
    }

    /** A centered capsule along x, with length between its ends' centers. */
    static capsule(length: number, radius: number): Shape {
        wasm.hm_shape_capsule(RESULT, toLength(length, "length"), toLength(radius, "radius"));
        return Shape.read(RESULT);
    }

    get kind(): ShapeKind {
        return SHAPE_KINDS[this.#kind];
    }

    get mask(): Mask | null {
        return this.#mask;
    }

    /** The point that is placed and turned about: from a mask's corner, or a box's center. */
    get pivot(): Vec2 {
        return { ...this.#pivot };
    }

    /** The size of the mask, or of the box before it is grown by the radius. */
    get size(): Vec2 {
        return { ...this.#size };
    }

    /** How far the box is grown. It scales by the longer axis of a pose. */
    get radius(): number {
        return this.#radius;
    }

    /** Puts the pivot at (x, y), with the shape scaled and then turned about it. */
    place(pose: PoseLike): Collider {
        return this.#collider(toPose(pose));
    }

    /** Places the shape by an engine's own matrix, skew included. */
    placeTransform(transform: Transform): Collider {
        return this.#collider(toTransform(transform));
    }

    #collider(placement: Pose | Transform): Collider {
        this.#mask?.checkAlive();
        return new Collider(this, placement);
    }

    /** The least upright box around what is solid. */
    boundingBox(): Shape {
        wasm.hm_shape_bounding_box(RESULT, this.write(SOURCE));
        return Shape.read(RESULT);
    }

    /** The least circle around what is solid. Keep the result. */
    boundingCircle(): Shape {
        wasm.hm_shape_bounding_circle(RESULT, this.write(SOURCE));
        return Shape.read(RESULT);
    }

    /** The disc that the shape covers as it spins. Keep the result. */
    spinCircle(): Shape {
        wasm.hm_shape_spin_circle(RESULT, this.write(SOURCE));
        return Shape.read(RESULT);
    }
}

/** @internal */
export function toShape(value: unknown, name = "shape"): Shape {
    if (isMask(value)) return (value.centered ??= new Shape(value));
    return value instanceof Shape ? value : wrongType(name, "a Mask or a Shape", value);
}
