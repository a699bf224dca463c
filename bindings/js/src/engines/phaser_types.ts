// As much of Phaser as the adapter reads. Its own types would tie the build, and the package's types, to one version.
import type { Emitter } from "./engine.js";

export interface Scene {
    readonly sys: { readonly events: Emitter };
}

export type Method = (...all: never[]) => unknown;

export interface Node extends Emitter {
    readonly type: string;
    /** Undefined once it is destroyed. */
    readonly scene: object | undefined;
    readonly parentContainer: Node | null;
    active: boolean;
    x: number;
    y: number;
    rotation: number;
    scaleX: number;
    scaleY: number;
    setActive: Method;
    /** Only with Arcade Physics. */
    disableBody?: Method;
    destroy(): void;
}

/** A Sprite or an Image. */
export interface Sprite extends Node {
    readonly frame: Frame;
    readonly isCropped: boolean;
    readonly displayOriginX: number;
    readonly displayOriginY: number;
    flipX: boolean;
    flipY: boolean;
}

export interface Frame extends Record<"x" | "y" | "cutX" | "cutY" | "cutWidth" | "cutHeight", number> {
    readonly name: string;
    /** Null once it is destroyed. */
    readonly source: Source | null;
    readonly realWidth: number;
    readonly realHeight: number;
    readonly rotated: boolean;
    readonly customPivot: boolean;
    updateCropUVs(crop: object, flipX: boolean, flipY: boolean): unknown;
}

export interface Source extends Record<"width" | "height" | "resolution", number> {
    readonly texture: { readonly key: string };
    /** Null if it is compressed. */
    readonly image: unknown;
    readonly isRenderTexture: boolean;
    readonly isGLTexture: boolean;
}

/** What setCrop() leaves on a sprite: the cut is at (cx, cy), and is drawn at (x, y). */
export interface Crop extends Record<"x" | "y" | "cx" | "cy" | "width" | "height", number> {
    readonly flipX: boolean;
    readonly flipY: boolean;
}
