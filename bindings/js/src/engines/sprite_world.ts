// A world whose bodies follow an engine's sprites. The adapters add only how to read their engine.
import { toOptions } from "../arguments.js";
import { DestroyedError, InvalidArgumentError, Shape, World } from "../index.js";
import type { Body, Collider, CollisionEvent, Snapshot, Transform } from "../index.js";
import { Chain } from "./chain.js";
import { type Emitter, type Engine, Picture } from "./engine.js";
import { type FrameMask, FrameMasks } from "./frame_masks.js";

export interface SpriteWorldOptions {
    /** A texel is solid from this alpha up. The default is 128. */
    minAlpha?: number;
    /** As for a World. */
    maxEvents?: number;
}

const noMatrix = (): Transform => ({ a: 0, b: 0, c: 0, d: 0, tx: 0, ty: 0 });

/** A sprite at one moment. */
class Look {
    readonly chain = new Chain();
    readonly matrix = noMatrix();
    /** Null while the sprite is out of play. The other fields then mean nothing. */
    frame: FrameMask | null = null;
    /** In texels. */
    readonly pivot = { x: 0, y: 0 };

    hasShapeOf({ frame, pivot }: Look): boolean {
        return this.frame === frame && this.pivot.x === pivot.x && this.pivot.y === pivot.y;
    }

    hasMatrixOf({ matrix: { a, b, c, d, tx, ty } }: Look): boolean {
        const own = this.matrix;
        return own.tx === tx && own.ty === ty && own.a === a && own.b === b && own.c === c && own.d === d;
    }

    shape(): Shape {
        return this.frame ? new Shape(this.frame.mask, this.pivot) : new Shape();
    }
}

interface Follower<S> {
    readonly body: Body<S>;
    /** What the body was last given. */
    look: Look;
    readonly onDestroy: () => void;
}

export class FollowingWorld<N extends Emitter, S extends N> extends World<S> {
    readonly #engine: Engine<N>;
    readonly #masks: FrameMasks;
    readonly #followers = new Map<N, Follower<S>>();
    readonly #picture = new Picture();
    #spare = new Look();

    protected constructor(engine: Engine<N>, { minAlpha, maxEvents }: SpriteWorldOptions) {
        super({ maxEvents });
        this.#engine = engine;
        this.#masks = new FrameMasks(engine, minAlpha);
    }

    /**
     * Gives a sprite a body where it now is, with the sprite as its `userData`. The body goes when the sprite is
     * destroyed. To keep the sprite without it, destroy the body.
     */
    add(sprite: S, options: { layer?: number; group?: number } = {}): Body<S> {
        const { layer, group } = toOptions(options);
        this.#check(sprite);
        if (this.bodyOf(sprite)) throw new InvalidArgumentError("the sprite already has a body in this world");
        const look = this.#read(sprite, new Look());
        const body = this.createBody({ shape: look.shape(), layer, group, userData: sprite, enabled: !!look.frame });
        if (look.frame) body.teleportTransform(look.matrix);
        this.#drop(sprite);
        const onDestroy = (): void => this.#drop(sprite);
        sprite.on(this.#engine.destroyEvent, onDestroy);
        this.#followers.set(sprite, { body, look, onDestroy });
        return body;
    }

    /** Null if the sprite was not added, or if it or its body has been destroyed. */
    bodyOf(sprite: S): Body<S> | null {
        const body = this.#followers.get(sprite)?.body;
        return body?.valid ? body : null;
    }

    /** Puts the body of a sprite, or those of all in a container, where it now is. What it moves next is swept. */
    teleport(node: N): void {
        const follower = this.#followers.get(node);
        if (follower?.body.valid) this.#follow(node, follower, false);
        for (const child of this.#engine.childrenOf(node)) this.teleport(child);
    }

    /** Any sprite as it is right now, added or not, for pair queries. A pooled one hits nothing. */
    place(sprite: S): Collider {
        this.#check(sprite);
        const look = this.#read(sprite, this.#spare);
        return look.shape().placeTransform(look.frame ? look.matrix : noMatrix());
    }

    /** Forgets the masks of all frames in a sprite's texture. Call it after painting on that. */
    refresh(sprite: S): void {
        this.#check(sprite);
        if (this.#engine.readPicture(sprite, this.#picture))
            this.#masks.forget((_, source) => source === this.#picture.source);
    }

    /** Sweeps each body to where its sprite now is, along with any other pending moves. */
    override step(): readonly CollisionEvent<S>[] {
        this.#masks.forgetDestroyed();
        this.#followers.forEach((follower, sprite) => {
            if (follower.body.valid) this.#follow(sprite, follower, true);
            else this.#drop(sprite);
        });
        return super.step();
    }

    /** A snapshot does not hold sprites. Put them back first: their bodies go on from where they are at this call. */
    override restore(snapshot: Snapshot<S>): void {
        super.restore(snapshot);
        this.#followers.forEach(({ body, look }, sprite) => {
            if (!body.valid) return;
            const { frame } = this.#read(sprite, look);
            body.shape = look.shape();
            if (frame) body.teleportTransform(look.matrix);
            else body.enabled = false;
        });
    }

    /** Leaves the sprites as they are. */
    override destroy(): void {
        this.#followers.forEach(({ onDestroy }, sprite) => sprite.off(this.#engine.destroyEvent, onDestroy));
        this.#followers.clear();
        this.#masks.forget(() => true);
        super.destroy();
    }

    #check(sprite: S): void {
        this.checkAlive();
        const objection = this.#engine.objectionTo(sprite);
        if (objection) throw new TypeError(objection);
        if (this.#engine.isDestroyed(sprite)) throw new DestroyedError("the sprite was destroyed");
    }

    #drop(sprite: N): void {
        const follower = this.#followers.get(sprite);
        if (!follower) return;
        this.#followers.delete(sprite);
        sprite.off(this.#engine.destroyEvent, follower.onDestroy);
        follower.body.destroy();
    }

    #read(sprite: N, look: Look): Look {
        const picture = this.#picture, { quad } = picture, { chain, pivot } = look;
        look.frame = null;
        if (!chain.read(this.#engine, sprite) || !this.#engine.readPicture(sprite, picture)) return look;
        if (!(quad.width > 0 && quad.height > 0)) return look;
        const frame = this.#masks.get(picture);
        chain.texelWidth = quad.width / frame.width;
        chain.texelHeight = quad.height / frame.height;
        pivot.x = (chain.links[0].pivotX - quad.x) / chain.texelWidth;
        pivot.y = (chain.links[0].pivotY - quad.y) / chain.texelHeight;
        // An engine draws nothing at a NaN, and goes on.
        if (chain.compose(look.matrix) && Number.isFinite(pivot.x + pivot.y)) look.frame = frame;
        return look;
    }

    #follow(sprite: N, follower: Follower<S>, isSwept: boolean): void {
        const { body, look: last } = follower, look = this.#read(sprite, this.#spare);
        if (!look.frame) {
            if (!last.frame) return;
            body.enabled = false;
            body.shape = look.shape(); // Lets go of the mask.
        } else if (!last.frame || !look.chain.continues(last.chain)) {
            // A new use of the sprite: the pairs of the old one end.
            body.enabled = false;
            body.enabled = true;
            body.shape = look.shape();
            body.teleportTransform(look.matrix);
        } else {
            if (!look.hasShapeOf(last)) body.shape = look.shape();
            if (!isSwept) {
                body.teleportTransform(look.matrix);
            } else if (look.chain.jumpsFrom(last.chain)) {
                // The sweep starts from the old place, already flipped: a sword does not cross its bearer.
                last.chain.compose(last.matrix, look.chain);
                body.teleportTransform(last.matrix);
                body.moveToTransform(look.matrix);
            } else if (!look.hasMatrixOf(last)) {
                body.moveToTransform(look.matrix);
            }
        }
        follower.look = look;
        this.#spare = last;
    }
}
