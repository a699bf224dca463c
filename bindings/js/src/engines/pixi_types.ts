// As much of PixiJS as the adapter reads, so that the package builds without it.
import type { Rect, Vec2 } from "../index.js";
import type { Emitter } from "./engine.js";

export interface Container extends Emitter, Record<"position" | "scale" | "skew" | "pivot" | "origin", Vec2> {
    readonly parent: Container | null;
    readonly children: readonly Container[];
    readonly destroyed: boolean;
    visible: boolean;
    rotation: number;
    destroy(): void;
}

/** A Sprite or an AnimatedSprite. */
export interface Sprite extends Container {
    readonly renderPipeId: string;
    readonly texture: Texture;
    readonly anchor: Vec2;
}

export interface Texture {
    readonly label?: string;
    readonly destroyed: boolean;
    readonly source: Source;
    readonly frame: Rect;
    readonly orig: Rect;
    readonly trim?: Rect;
    readonly rotate: number;
}

export interface Source extends Record<"pixelWidth" | "pixelHeight" | "resolution", number> {
    readonly label: string;
    readonly destroyed: boolean;
    readonly resource: unknown;
    readonly uploadMethodId: string;
}

export interface Renderer {
    readonly extract: { pixels(texture: object): { pixels: Uint8ClampedArray; width: number; height: number } };
}
