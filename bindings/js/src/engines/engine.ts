// What an adapter tells about its engine. Readers fill the caller's records, so that a step allocates none.
import type { Flip, ImageLike, Rect } from "../index.js";

/** A sprite or a container in its parent: a point lands at (x, y) + Turn * (scale * (point - pivot)). */
export class Placement {
    x = 0;
    y = 0;
    /** The turn of the x axis. */
    angleX = 0;
    /** The turn of the y axis, which differs under a skew. */
    angleY = 0;
    scaleX = 1;
    scaleY = 1;
    pivotX = 0;
    pivotY = 0;
}

/** Which pixels a sprite shows, and where in its local space. */
export class Picture {
    /** The frame, or whatever else the pixels' mask should live as long as. */
    owner: object = this;
    /** The texture's source, which frames share. */
    source: object = this;
    /** In the source's pixels, which are rounded to whole ones. */
    readonly cut = { x: 0, y: 0, width: 0, height: 0 };
    /** What stands the cut upright. */
    flip: Flip = "none";
    /** The rectangle that the upright cut is stretched over. */
    readonly quad = { x: 0, y: 0, width: 0, height: 0 };
}

/** An image, and the part of it that a picture shows. */
export interface Cutting {
    image: ImageLike;
    /** The whole image if absent. */
    cut?: Rect;
}

/** The event emitter that both engines use. */
export interface Emitter {
    on(event: string, call: () => void, context?: unknown): this;
    off(event: string, call: () => void, context?: unknown): this;
}

/** N is any node of the scene graph, and S one that shows a frame. */
export interface Engine<N, S extends N = N> {
    /** The node whose local space is the world's, or null for the top of the graph. */
    readonly root: N | null;
    parentOf(node: N): N | null;
    childrenOf(node: N): readonly N[];
    /** Why a body cannot follow this, or null if it can. */
    objectionTo(sprite: S): string | null;
    isDestroyed(node: N): boolean;
    /** What a node emits as it is destroyed. */
    readonly destroyEvent: string;
    isPooled(node: N): boolean;
    /** Calls whenever a node is put in a pool, for as long as it lives. */
    onPool(node: N, call: () => void): void;
    readPlacement(node: N, placement: Placement): void;
    /** Returns false if the sprite shows nothing. */
    readPicture(sprite: S, picture: Picture): boolean;
    readCutting(picture: Picture): Cutting;
    /** Whether a picture's owner has been destroyed. */
    isGone(owner: object): boolean;
}
