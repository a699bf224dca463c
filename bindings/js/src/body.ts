// Bodies: their properties, moves and parts.
import { hm_collider, hm_motion, hm_pose, hm_shape, hm_status, hm_transform, hm_vec2 } from "./abi.js";
import { toBool, toCount, toNumber, toPose, toScale, toTransform } from "./arguments.js";
import { Character, configure, type CharacterOptions } from "./character.js";
import { Collider } from "./collider.js";
import { check, OverLimitError, StaleBodyError } from "./errors.js";
import { readDouble, reserve } from "./memory.js";
import type { Restorer } from "./roster.js";
import { wasm } from "./runtime.js";
import { toShape, type Shape, type ShapeLike } from "./shape.js";
import { readPose, readTransform, readVec2, writePose, writeTransform, writeVec2, writeXY } from "./structs.js";
import type { Pose, Transform, Vec2 } from "./values.js";
import type { World } from "./world.js";
import { BAD_MOVE, toLayer } from "./world_arguments.js";
import type { CollisionEvent, Motion } from "./world_values.js";

const VECTOR = reserve(hm_vec2.SIZE);
const POSE = reserve(hm_pose.SIZE);
const TRANSFORM = reserve(hm_transform.SIZE);
const SHAPE = reserve(hm_shape.SIZE);
const COLLIDER = reserve(hm_collider.SIZE);
const MOTION = reserve(hm_motion.SIZE);

/**
 * A shape and a pose in a world, from World.createBody(). Every result names it by this same object.
 * Once it is destroyed, all but valid, id, world and userData throw StaleBodyError.
 */
export class Body<Data = unknown> {
    /** Any value of the game's, such as the sprite. */
    userData: Data;
    readonly #world: World<Data>;
    readonly #id: bigint;
    readonly #slot: number;
    readonly #birthStep: number;
    /** The address of the core's world, or 0 while the body does not exist. */
    #core: number;
    #shape: Shape;
    #parts: Set<Body<Data>> | null = null;
    #character: Character<Data> | null = null;

    /** @internal */
    constructor(world: World<Data>, id: bigint, shape: Shape, userData: Data) {
        this.userData = userData;
        this.#world = world;
        this.#id = id;
        this.#slot = world.roster.nextSlot;
        this.#birthStep = world.roster.stepCount;
        this.#core = world.address;
        this.#shape = shape;
    }

    /** @internal The address of the core's world. Take it after reading every argument, as Handle.address. */
    get core(): number {
        return this.#alive().#core;
    }

    /** @internal */
    get coreId(): bigint {
        return this.#id;
    }

    /** @internal */
    invalidate(): void {
        this.#core = 0;
        this.#parts = null;
    }

    /** @internal What the core's snapshot does not hold. */
    save(): Restorer {
        const core = this.#core, shape = this.#shape, character = this.#character, userData = this.userData;
        const parts = this.#parts && [...this.#parts];
        return () => {
            this.#core = core;
            this.#shape = shape;
            this.#character = character;
            this.#parts = parts && new Set(parts);
            this.userData = userData;
        };
    }

    /** Whether it exists, enabled or not. */
    get valid(): boolean {
        return this.#core !== 0;
    }

    /** Its number, which orders results. The same calls give the same ids on every machine. */
    get id(): number {
        return Number(this.#id);
    }

    get world(): World<Data> {
        return this.#world;
    }

    #pose(): number {
        wasm.hm_body_pose(POSE, this.core, this.#id);
        return POSE;
    }

    #localPose(): number {
        wasm.hm_body_local_pose(POSE, this.core, this.#id);
        return POSE;
    }

    get x(): number {
        return readDouble(this.#pose() + hm_pose.position + hm_vec2.x);
    }

    get y(): number {
        return readDouble(this.#pose() + hm_pose.position + hm_vec2.y);
    }

    /** Where its pivot is in the world, without its pending move. */
    get position(): Vec2 {
        return readVec2(this.#pose() + hm_pose.position);
    }

    /** In the world, in radians. */
    get angle(): number {
        return readDouble(this.#pose() + hm_pose.angle);
    }

    /** Its position, angle and scale in the world. */
    get pose(): Pose {
        return readPose(this.#pose());
    }

    /** Its pose in its parent's space, or else in the world. */
    get localPose(): Pose {
        return readPose(this.#localPose());
    }

    /** Its own scale, apart from any parent's. Setting it acts at once: see scaleTo(). */
    get scale(): Vec2 {
        return readVec2(this.#localPose() + hm_pose.scale);
    }

    set scale(value: number | Vec2) {
        writeVec2(VECTOR, toScale(value));
        check(wasm.hm_body_set_scale(this.core, this.#id, VECTOR), "a scale must be finite");
    }

    /**
     * Set it for a new frame of animation: a pending move stays. The body collides by its mask even after that is
     * destroyed, though this shape and its colliders then throw.
     */
    get shape(): Shape {
        return this.#alive().#shape;
    }

    set shape(value: ShapeLike) {
        const shape = toShape(value);
        check(wasm.hm_body_set_shape(this.core, this.#id, shape.write(SHAPE)));
        this.#shape = shape;
    }

    /** From 0 to 63. On a change, its overlapping pairs end and begin anew. */
    get layer(): number {
        return wasm.hm_body_layer(this.core, this.#id);
    }

    set layer(value: number) {
        check(wasm.hm_body_set_layer(this.core, this.#id, toLayer(value)));
    }

    /** Bodies that share a group ignore one another. 0 is no group. */
    get group(): number {
        return Number(wasm.hm_body_group(this.core, this.#id));
    }

    set group(value: number) {
        check(wasm.hm_body_set_group(this.core, this.#id, BigInt(toCount(value, "group"))));
    }

    /** A disabled body still moves, but no rule, query or bullet sees it or its parts. */
    get enabled(): boolean {
        return wasm.hm_body_is_enabled(this.core, this.#id) !== 0;
    }

    set enabled(value: boolean) {
        check(wasm.hm_body_set_enabled(this.core, this.#id, Number(toBool(value, "enabled"))));
    }

    /** Its shape where it now is, for the pair queries. */
    get collider(): Collider {
        wasm.hm_body_collider(COLLIDER, this.core, this.#id);
        return this.#readCollider();
    }

    /** Its shape where it was at a time from 0 to 1 in the last step, such as an impact's. */
    colliderAt(time: number): Collider {
        wasm.hm_body_collider_at(COLLIDER, this.core, this.#id, toNumber(time, "time"));
        return this.#readCollider();
    }

    #readCollider(): Collider {
        wasm.hm_collider_transform(TRANSFORM, COLLIDER);
        return new Collider(this.#shape, readTransform(TRANSFORM));
    }

    /** How it moved in the last step. */
    get motion(): Motion {
        wasm.hm_body_motion(MOTION, this.core, this.#id);
        return { shift: readVec2(MOTION + hm_motion.shift), turn: readDouble(MOTION + hm_motion.turn) };
    }

    /** The body that it is a part of. */
    get parent(): Body<Data> | null {
        return this.#world.roster.find(wasm.hm_body_parent(this.core, this.#id));
    }

    /** Of its begin and stay events in the last step, the first under the earliest rule. It may be the a or the b. */
    get topEvent(): CollisionEvent<Data> | null {
        return this.#world.roster.eventAt(wasm.hm_body_top_event(this.core, this.#id));
    }

    /** As topEvent, but the earliest in time: what stops a shot. */
    get firstEvent(): CollisionEvent<Data> | null {
        return this.#world.roster.eventAt(wasm.hm_body_first_event(this.core, this.#id));
    }

    /** See setCharacter(). */
    get character(): Character<Data> | null {
        return this.#alive().#character;
    }

    /** Has the next step sweep the body to this pose, turning the shorter way. With no angle it keeps its own. */
    moveTo(x: number, y: number, angle?: number): void {
        const end = angle === undefined ? readDouble(this.#localPose() + hm_pose.angle) : toNumber(angle, "angle");
        writeXY(VECTOR, toNumber(x, "x"), toNumber(y, "y"));
        check(wasm.hm_body_move_to(this.core, this.#id, VECTOR, end), BAD_MOVE);
    }

    /** Adds to the move that the next step sweeps. */
    moveBy(dx: number, dy: number, turn = 0): void {
        writeXY(VECTOR, toNumber(dx, "dx"), toNumber(dy, "dy"));
        const status: hm_status = wasm.hm_body_move_by(this.core, this.#id, VECTOR, toNumber(turn, "turn"));
        if (status === hm_status.HM_OVER_LIMIT) throw new OverLimitError("a step allows at most 100 turns");
        check(status, BAD_MOVE);
    }

    /** Has the next step sweep the scale to this. An axis may start or end at 0, but not change sign. */
    scaleTo(scale: number | Vec2): void {
        writeVec2(VECTOR, toScale(scale));
        const status = wasm.hm_body_scale_to(this.core, this.#id, VECTOR);
        check(status, "a swept scale must be finite and keep its signs, and a character cannot have one");
    }

    /** As moveTo(), to a matrix. */
    moveToTransform(transform: Transform): void {
        writeTransform(TRANSFORM, toTransform(transform));
        check(wasm.hm_body_move_to_transform(this.core, this.#id, TRANSFORM), BAD_MOVE);
    }

    /** Places the body at once, with no sweep, and cancels its move. It keeps an angle or a scale that is not given. */
    teleport(x: number, y: number, angle?: number, scale?: number | Vec2): void {
        const old = this.localPose;
        writePose(POSE, toPose({ x, y, angle: angle ?? old.angle, scale: scale ?? old.scale }));
        check(wasm.hm_body_teleport(this.core, this.#id, POSE), "a pose must be finite, and its scale cannot be 0");
    }

    /** As teleport(), by a matrix. */
    teleportTransform(transform: Transform): void {
        writeTransform(TRANSFORM, toTransform(transform));
        check(wasm.hm_body_teleport_transform(this.core, this.#id, TRANSFORM), "a matrix must be finite");
    }

    /**
     * Makes the body a part of parent, at a pose in the parent's space. With no pose it stays put.
     * Its moves are from now on in that space too. The bodies of one tree ignore one another.
     */
    attach(parent: Body<Data>, x?: number, y?: number, angle?: number, scale?: number | Vec2): void {
        const placed = (x ?? y ?? angle ?? scale) !== undefined;
        const local = placed ? writePose(POSE, toPose({ x: x ?? 0, y: y ?? 0, angle, scale })) : 0;
        const [old, owner] = [this.parent, this.#world.roster.toBody(parent, "parent").#alive()];
        const status: hm_status = wasm.hm_body_attach(this.core, this.#id, owner.#id, local);
        if (status === hm_status.HM_OVER_LIMIT) throw new OverLimitError("a chain has at most 8 attachments");
        check(status, "a part cannot be a character or its own ancestor, and needs a valid pose");
        this.#leave(old);
        (owner.#parts ??= new Set()).add(this);
    }

    /** Leaves a part where it is in the world, with no parent. */
    detach(): void {
        const old = this.parent;
        check(wasm.hm_body_detach(this.core, this.#id));
        this.#leave(old);
    }

    /** Has the world's step move the body and slide it along solid ones. A second call replaces every setting. */
    setCharacter(options: CharacterOptions = {}): Character<Data> {
        configure(this, options);
        return (this.#character ??= new Character(this));
    }

    /** Makes a character a plain body again, where it is. */
    clearCharacter(): void {
        check(wasm.hm_body_clear_character(this.core, this.#id));
        this.#character = null;
    }

    /** Removes the body and its parts. Their overlapping pairs end at the next step. A second call does nothing. */
    destroy(): void {
        if (!this.#core) return;
        const parent = this.parent;
        check(wasm.hm_body_destroy(this.#core, this.#id));
        this.#leave(parent);
        this.#retire();
    }

    [Symbol.dispose](): void {
        this.destroy();
    }

    #alive(): this {
        if (!this.#core) throw new StaleBodyError("the body was destroyed");
        return this;
    }

    #leave(parent: Body<Data> | null): void {
        if (parent) parent.#parts?.delete(this);
    }

    #retire(): void {
        for (const part of this.#parts ?? []) part.#retire();
        this.invalidate();
        this.#world.roster.remove(this.#slot, this.#birthStep);
    }
}
