// hitmask/phaser: bodies that follow the sprites and images of Phaser 3.90 and 4.
import type { Cutting, Emitter, Engine, Picture, Placement } from "./engines/engine.js";
import type { Crop, Frame, Method, Node, Scene, Source, Sprite } from "./engines/phaser_types.js";
import { FollowingWorld, type SpriteWorldOptions } from "./engines/sprite_world.js";
import { type ImageLike, InvalidArgumentError } from "./index.js";

export type { SpriteWorldOptions };

/** These have a frame and a crop too, but draw something else. */
const OTHER_TYPES = new Set(["Text", "TileSprite", "Video"]);

function readPlacement(node: Node, placement: Placement): void {
    const { flipX, flipY } = node as Partial<Sprite>;
    placement.x = node.x;
    placement.y = node.y;
    placement.angleX = placement.angleY = node.rotation;
    placement.scaleX = flipX ? -node.scaleX : node.scaleX;
    placement.scaleY = flipY ? -node.scaleY : node.scaleY;
}

function readPicture(sprite: Sprite, picture: Picture): boolean {
    const { frame, flipX, flipY, displayOriginX, displayOriginY } = sprite, { cut, quad } = picture;
    if (!frame.source) return false;
    if (frame.rotated) {
        const name = `frame "${frame.name}" of texture "${frame.source.texture.key}"`;
        throw new InvalidArgumentError(`${name} is rotated, which Phaser draws distorted: pack it without rotation`);
    }
    const crop = sprite.isCropped ? (sprite as unknown as { _crop: Crop })._crop : null;
    if (crop && (crop.flipX !== flipX || crop.flipY !== flipY)) frame.updateCropUVs(crop, flipX, flipY);
    picture.owner = crop ? sprite : frame;
    picture.source = frame.source;
    cut.x = crop ? crop.cx : frame.cutX;
    cut.y = crop ? crop.cy : frame.cutY;
    cut.width = crop ? crop.width : frame.cutWidth;
    cut.height = crop ? crop.height : frame.cutHeight;
    // A flip is about the middle of the untrimmed frame, or about the origin if the atlas gave the frame a pivot.
    quad.x = (crop ?? frame).x - (flipX && !frame.customPivot ? frame.realWidth - displayOriginX : displayOriginX);
    quad.y = (crop ?? frame).y - (flipY && !frame.customPivot ? frame.realHeight - displayOriginY : displayOriginY);
    // Only sprites of Phaser 3 under WebGL have a pipeline, and it ignores the resolution.
    const resolution = (sprite as { pipeline?: unknown }).pipeline ? 1 : frame.source.resolution;
    quad.width = cut.width / resolution;
    quad.height = cut.height / resolution;
    return true;
}

function readCutting({ source, cut }: Picture): Cutting {
    const { image, width, height, texture, isRenderTexture, isGLTexture } = source as Source;
    if (!image || isRenderTexture || isGLTexture) {
        throw new InvalidArgumentError(`texture "${texture.key}" is only on the GPU: use an image or a canvas`);
    }
    return { image: image instanceof Uint8Array ? { data: image, width, height } : (image as ImageLike), cut };
}

/**
 * Phaser has no event for this, so the two methods that do it are wrapped. A setter on `active`, or a store by a
 * computed name, would make V8 keep the sprite as a hash table, which slows the engine too.
 */
function onDeactivate(node: Node, call: () => void): void {
    const watched = (method: Method): Method => (...all) => {
        const result = method.apply(node, all);
        if (!node.active) call();
        return result;
    };
    node.setActive = watched(node.setActive);
    if (node.disableBody) node.disableBody = watched(node.disableBody);
}

const engine: Engine<Node, Sprite> = {
    root: null,
    parentOf: (node) => node.parentContainer ?? null,
    childrenOf: (node) => ("list" in node ? (node.list as Node[]) : []),
    objectionTo: (sprite) =>
        sprite?.frame && "_crop" in sprite && !OTHER_TYPES.has(sprite.type)
            ? null
            : `expected a Phaser Sprite or Image, not ${sprite?.type ?? String(sprite)}`,
    isDestroyed: (node) => !node.scene,
    destroyEvent: "destroy",
    isPooled: (node) => !node.active,
    onPool: onDeactivate,
    readPlacement,
    readPicture,
    readCutting,
    isGone(owner) {
        const sprite = owner as Sprite;
        return "cutX" in owner ? !(owner as Frame).source : !sprite.scene || !sprite.frame.source;
    },
};

/**
 * A world in a scene's coordinates, whatever its cameras do. It is destroyed when the scene shuts down.
 * S is the type of `userData`, as in `new SpriteWorld<Phaser.GameObjects.Sprite>(this)`.
 */
export class SpriteWorld<S extends Sprite = Sprite> extends FollowingWorld<Node, S> {
    readonly #events: Emitter;

    constructor(scene: Scene, options: SpriteWorldOptions = {}) {
        if (!scene?.sys?.events) throw new TypeError("expected a Phaser Scene that has started");
        super(engine, options);
        this.#events = scene.sys.events.on("shutdown", this.destroy, this).on("destroy", this.destroy, this);
    }

    override destroy(): void {
        this.#events.off("shutdown", this.destroy, this).off("destroy", this.destroy, this);
        super.destroy();
    }
}
