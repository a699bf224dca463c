// The plain values that calls take and give.

/** A point or a direction, in px. */
export interface Vec2 {
    x: number;
    y: number;
}

/** An upright rectangle, in px. */
export interface Rect {
    x: number;
    y: number;
    width: number;
    height: number;
}

/** One cell of a mask, in whole numbers: the square from (x, y) to (x + 1, y + 1). */
export type Texel = Vec2;

/** A rectangle of whole texels. All zero when it holds none. */
export type TexelRect = Rect;

/** Where to put a shape's pivot. */
export interface PoseLike extends Vec2 {
    /** Radians, clockwise when y points down. */
    angle?: number;
    /** One factor, or one for each axis. A negative one flips. */
    scale?: number | Vec2;
}

/** Where a shape is. */
export interface Pose extends PoseLike {
    angle: number;
    scale: Vec2;
}

/** A matrix, as in Phaser, Pixi and a canvas: (x, y) goes to (a x + c y + tx, b x + d y + ty). */
export interface Transform {
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
}

/** A point in both of two shapes, and the way out: moving the first by normal times depth frees it. */
export interface Contact {
    point: Vec2;
    normal: Vec2;
    depth: number;
}

/** What two shapes share. Moving the first along normal loses area fastest: width square px for each px. */
export interface Region {
    area: number;
    centroid: Vec2;
    normal: Vec2;
    width: number;
}

/** When and where two moving shapes first meet. */
export interface Impact {
    /** From 0 to 1. */
    time: number;
    point: Vec2;
    /** From the second shape toward the first. Zero if they started inside each other. */
    normal: Vec2;
    startedInside: boolean;
    /** The texel of the second shape that was hit, or null if that is not a mask. */
    texel: Texel | null;
}

/** What an edit did: how many texels changed, and the part of a picture to update. */
export interface Change {
    count: number;
    bounds: TexelRect;
}

// Each list is in the order of its enum in C.
export const FORMATS = ["rgba8", "bgra8", "argb8", "abgr8", "rgb8", "alpha8"] as const;
export const SAMPLINGS = ["any", "center"] as const;
export const SHAPE_KINDS = ["none", "mask", "rounded-box"] as const;
export const COMBINE_MODES = ["or", "and", "xor", "subtract", "replace"] as const;
export const FLIPS = ["none", "x", "y", "turn-180", "diagonal", "turn-90", "turn-270", "antidiagonal"] as const;
export const EDGES = ["left", "top", "right", "bottom"] as const;

/** The layout of a pixel, named in byte order. */
export type Format = (typeof FORMATS)[number];
/** Which cells of a grid a shape sets: any that it overlaps, or those whose center it holds, as on a GPU. */
export type Sampling = (typeof SAMPLINGS)[number];
/** What a shape is made of. A point, a circle, a box and a capsule are all boxes grown by a radius. */
export type ShapeKind = (typeof SHAPE_KINDS)[number];
/** How one mask is combined into another. "and" empties what the other does not reach, and "replace" leaves it. */
export type CombineMode = (typeof COMBINE_MODES)[number];
/** The eight ways to lay a picture on the grid. Turns are clockwise when y points down. */
export type Flip = (typeof FLIPS)[number];
/** An edge of a mask. */
export type Edge = (typeof EDGES)[number];
