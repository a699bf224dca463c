// hitmask/pixi: bodies that follow the sprites of PixiJS 8.
import type { Cutting, Engine, Picture, Placement } from "./engines/engine.js";
import type { Container, Renderer, Sprite, Texture } from "./engines/pixi_types.js";
import { FollowingWorld, type SpriteWorldOptions as CommonOptions } from "./engines/sprite_world.js";
import { type Flip, type ImageLike, InvalidArgumentError } from "./index.js";

export interface SpriteWorldOptions extends CommonOptions {
    /** Reads the textures that are only on the GPU, such as those of `generateTexture()`. */
    renderer?: Renderer;
}

/** What undoes each even value of a texture's `rotate`, by its half. */
const FLIPS: readonly Flip[] = ["none", "turn-270", "turn-180", "turn-90", "y", "diagonal", "x", "antidiagonal"];

const nameOf = ({ label, source }: Texture): string => `texture "${label || source.label}"`;

function readPlacement({ position, rotation, skew, scale, pivot, origin }: Container, placement: Placement): void {
    placement.x = position.x + origin.x;
    placement.y = position.y + origin.y;
    placement.angleX = rotation + skew.y;
    placement.angleY = rotation - skew.x;
    placement.scaleX = scale.x;
    placement.scaleY = scale.y;
    placement.pivotX = pivot.x + origin.x;
    placement.pivotY = pivot.y + origin.y;
}

function isGone(texture: Texture): boolean {
    return texture.destroyed || texture.source.destroyed;
}

function readPicture({ texture, anchor }: Sprite, picture: Picture): boolean {
    if (isGone(texture) || texture.label === "EMPTY") return false;
    const { source, frame, orig, trim, rotate } = texture, { cut, quad } = picture;
    if (rotate % 2) throw new InvalidArgumentError(`${nameOf(texture)} is rotated by an eighth of a turn in its atlas`);
    picture.owner = texture;
    picture.source = source;
    picture.flip = FLIPS[rotate / 2];
    cut.x = frame.x * source.resolution;
    cut.y = frame.y * source.resolution;
    cut.width = frame.width * source.resolution;
    cut.height = frame.height * source.resolution;
    quad.x = (trim?.x ?? 0) - anchor.x * orig.width;
    quad.y = (trim?.y ?? 0) - anchor.y * orig.height;
    quad.width = (trim ?? orig).width;
    quad.height = (trim ?? orig).height;
    return true;
}

function readCutting({ owner, cut }: Picture, renderer: Renderer | undefined): Cutting {
    const texture = owner as Texture, { uploadMethodId, pixelWidth: width, pixelHeight: height } = texture.source;
    const resource: unknown = texture.source.resource;
    if (uploadMethodId === "image" || uploadMethodId === "video") return { image: resource as ImageLike, cut };
    const isBytes = resource instanceof Uint8Array || resource instanceof Uint8ClampedArray;
    if (isBytes && resource.length === 4 * width * height) return { image: { data: resource, width, height }, cut };
    if (resource) throw new InvalidArgumentError(`${nameOf(texture)} is neither an image nor RGBA bytes`);
    if (!renderer) throw new InvalidArgumentError(`${nameOf(texture)} is only on the GPU: pass the renderer option`);
    const { pixels, ...size } = renderer.extract.pixels(texture);
    return { image: { data: pixels, ...size } };
}

function engineFor(root: Container, renderer: Renderer | undefined): Engine<Container, Sprite> {
    return {
        root,
        parentOf: (node) => node.parent,
        childrenOf: (node) => node.children,
        objectionTo: (sprite) => (sprite?.renderPipeId === "sprite" ? null : "expected a Pixi Sprite"),
        isDestroyed: (node) => node.destroyed,
        destroyEvent: "destroyed",
        isPooled: (node) => !node.visible || node.destroyed,
        onPool: (node, call) => node.on("removed", call).on("visibleChanged", call),
        readPlacement,
        readPicture,
        readCutting: (picture) => readCutting(picture, renderer),
        isGone,
    };
}

/**
 * A world in the local space of `root`, so moving that is a camera's move. It is destroyed with `root`.
 * S is the type of `userData`, as in `new SpriteWorld<Sprite>(app.stage)`.
 */
export class SpriteWorld<S extends Sprite = Sprite> extends FollowingWorld<Container, S> {
    readonly #root: Container;

    constructor(root: Container, options: SpriteWorldOptions = {}) {
        if (!root?.children) throw new TypeError("expected a Pixi Container, such as app.stage");
        super(engineFor(root, options.renderer), options);
        this.#root = root.on("destroyed", this.destroy, this);
    }

    override destroy(): void {
        this.#root.off("destroyed", this.destroy, this);
        super.destroy();
    }
}
