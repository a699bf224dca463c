// The plain values that a world takes and gives. Data is the type of its bodies' userData.
import type { Body } from "./body.js";
import type { Impact, Texel, Vec2 } from "./values.js";

// Each list is in the order of its enum in C.
export const PHASES = ["begin", "stay", "end"] as const;
export const SIDES = ["floor", "wall", "ceiling"] as const;

/** What became of a pair in a step: they met, overlap at both ends, or parted. A shot gives a begin and an end. */
export type Phase = (typeof PHASES)[number];
/** What a surface is to a character. */
export type Side = (typeof SIDES)[number];
/** A layer from 0 to 63, or several. */
export type Layers = number | Iterable<number>;

/** Which of the enabled bodies a query sees. */
export interface Filter {
    /** All by default. */
    layers?: Layers;
    /** A body to leave out. */
    ignore?: Body | null;
    /** A group to leave out. */
    ignoreGroup?: number;
}

/** News of two bodies whose layers have a rule. In an end, either may be destroyed, and the impact has only a time. */
export interface CollisionEvent<Data = unknown> {
    phase: Phase;
    /** The rule's. */
    tag: number;
    /** The body on the rule's first layer. */
    a: Body<Data>;
    b: Body<Data>;
    impact: Impact;
}

/** One step's movement: how far the position moves, and how many radians the shape turns about it. */
export interface Motion {
    shift: Vec2;
    turn: number;
}

/** A body that a ray, a shape or a bullet meets. */
export interface Hit<Data = unknown> {
    /** Which bullet. 0 for a ray or a shape. */
    index: number;
    body: Body<Data>;
    impact: Impact;
}

/** A body near a collider, with its nearest point. */
export interface Nearby<Data = unknown> {
    body: Body<Data>;
    distance: number;
    point: Vec2;
}

/** A floor, wall or ceiling. */
export interface Surface<Data = unknown> {
    body: Body<Data>;
    point: Vec2;
    /** Toward the character: a slope's, not its stair steps'. */
    normal: Vec2;
}

/** A surface that a character touches. */
export interface CharacterContact<Data = unknown> extends Surface<Data> {
    side: Side;
    /** The solid texel there, or null if the body is not a mask. */
    texel: Texel | null;
}
