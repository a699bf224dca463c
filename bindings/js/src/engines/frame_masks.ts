// The mask of each frame, made when it is first shown and freed with its texture.
import { type Flip, Mask, type Rect } from "../index.js";
import type { Engine, Picture } from "./engine.js";

type Textures = Pick<Engine<object>, "readCutting" | "isGone">;

/** A mask, and what it was made from. */
export interface FrameMask {
    mask: Mask;
    width: number;
    height: number;
    source: object;
    cut: Rect;
    flip: Flip;
}

function isMadeFrom({ source, cut, flip }: FrameMask, picture: Picture): boolean {
    const { x, y, width, height } = picture.cut;
    const isSameCut = cut.x === x && cut.y === y && cut.width === width && cut.height === height;
    return isSameCut && source === picture.source && flip === picture.flip;
}

/** Never empty. */
function wholePixels({ x, y, width, height }: Rect): Rect {
    const right = Math.max(Math.round(x + width), 1), bottom = Math.max(Math.round(y + height), 1);
    const left = Math.min(Math.round(x), right - 1), top = Math.min(Math.round(y), bottom - 1);
    return { x: left, y: top, width: right - left, height: bottom - top };
}

export class FrameMasks {
    readonly #byOwner = new Map<object, FrameMask>();
    readonly #textures: Textures;
    readonly #minAlpha: number | undefined;

    constructor(textures: Textures, minAlpha: number | undefined) {
        this.#textures = textures;
        this.#minAlpha = minAlpha;
    }

    get(picture: Picture): FrameMask {
        const known = this.#byOwner.get(picture.owner);
        if (known && isMadeFrom(known, picture)) return known;
        const { source, cut, flip } = picture, mask = this.#make(picture);
        const made = { mask, width: mask.width, height: mask.height, source, cut: { ...cut }, flip };
        known?.mask.destroy();
        this.#byOwner.set(picture.owner, made);
        return made;
    }

    /** Bodies keep the masks that they still use. */
    forget(isStale: (owner: object, source: object) => boolean): void {
        this.#byOwner.forEach(({ mask, source }, owner) => {
            if (!isStale(owner, source)) return;
            mask.destroy();
            this.#byOwner.delete(owner);
        });
    }

    /** Phaser has no event for a texture or a frame that is destroyed directly, so each step asks. */
    forgetDestroyed(): void {
        this.forget((owner) => this.#textures.isGone(owner));
    }

    #make(picture: Picture): Mask {
        const { image, cut } = this.#textures.readCutting(picture);
        const mask = Mask.fromImage(image, { area: cut && wholePixels(cut), minAlpha: this.#minAlpha });
        if (picture.flip === "none") return mask;
        try {
            return mask.flipped(picture.flip);
        } finally {
            mask.destroy();
        }
    }
}
