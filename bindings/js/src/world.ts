// The world: its rules, bodies, step and queries.
import { hm_body, hm_body_def, hm_collider, hm_filter, hm_hit, hm_motion, hm_nearby, hm_status } from "./abi.js";
import { hm_vec2, hm_world_def } from "./abi.js";
import { toBool, toCount, toInt, toNumber, toOptions, toPose, toVec2, wrongType } from "./arguments.js";
import { Body } from "./body.js";
import { castBullets, type Bullets, type Hits } from "./bullets.js";
import { toCollider, type Collider } from "./collider.js";
import { check, created, ERROR, InvalidArgumentError, OverLimitError, throwError } from "./errors.js";
import { Handle, withBlock, type Resource } from "./handle.js";
import { f64, readDouble, readInt, reserve, u64, writeBool, writeInt, writeLong } from "./memory.js";
import { Roster } from "./roster.js";
import { wasm } from "./runtime.js";
import { toShape, type ShapeLike } from "./shape.js";
import { Snapshot } from "./snapshot.js";
import { readImpact, readVec2, writeMotion, writePose, writeVec2 } from "./structs.js";
import type { PoseLike, Vec2 } from "./values.js";
import { BAD_MOVE, checkLength, listAll, toFilter, toLayer, toNumbers, writeFilter } from "./world_arguments.js";
import type { CollisionEvent, Filter, Hit, Nearby } from "./world_values.js";

const DEF = reserve(Math.max(hm_world_def.SIZE, hm_body_def.SIZE));
const [FROM, TO] = [reserve(hm_vec2.SIZE), reserve(hm_vec2.SIZE)];
const COLLIDER = reserve(hm_collider.SIZE);
const MOTION = reserve(hm_motion.SIZE);
const FILTER = reserve(hm_filter.SIZE);
const HIT = reserve(hm_hit.SIZE);
const WORLD: Resource = {
    noun: "world",
    free(address) {
        wasm.hm_world_destroy(address);
    },
};

export interface WorldOptions {
    /** A step with more events throws OverLimitError: 2^20 by default. */
    maxEvents?: number;
}

/** How to make a body. By default it is at the origin, on layer 0, in no group, and enabled. */
export interface BodyOptions<Data = unknown> extends Partial<PoseLike> {
    /** The body sees every edit of its mask. */
    shape: ShapeLike;
    layer?: number;
    userData?: Data;
    group?: number;
    enabled?: boolean;
}

export interface NearestOptions extends Filter {
    /** The most bodies to give: 1 by default. */
    count?: number;
}

function createWorld(options: WorldOptions): number {
    const { maxEvents } = toOptions(options);
    wasm.hm_default_world_def(DEF);
    if (maxEvents !== undefined) writeInt(DEF + hm_world_def.max_events, toInt(maxEvents, "maxEvents"));
    return created(wasm.hm_world_create(DEF, ERROR));
}

/**
 * Bodies on layers, and rules that say which layers collide. It pushes only characters.
 * Data is the type of its bodies' userData.
 */
export class World<Data = unknown> extends Handle {
    /** @internal */
    readonly roster: Roster<Data> = new Roster(this);

    constructor(options: WorldOptions = {}) {
        super(createWorld(options), WORLD);
    }

    /** Frees the world, and ends its bodies. */
    override destroy(): void {
        super.destroy();
        this.roster.clear();
    }

    /** Every body, enabled or not, in a new array. */
    get bodies(): Body<Data>[] {
        const { readId, size } = this.roster;
        return listAll(hm_body.SIZE, (items, room) => wasm.hm_world_bodies(this.address, items, room), readId, size);
    }

    /** What the last step returned. */
    get events(): readonly CollisionEvent<Data>[] {
        this.checkAlive();
        return this.roster.events;
    }

    /**
     * From the next step, bodies on these two layers collide, and their events carry tag.
     * The layers go from 0 to 63, and may be the same. Earlier rules win ties in time.
     */
    addRule(layerA: number, layerB: number, tag = 0): void {
        const [a, b] = [toLayer(layerA, "layerA"), toLayer(layerB, "layerB")];
        check(wasm.hm_world_add_rule(this.address, a, b, toInt(tag, "tag")), "those two layers have a rule");
    }

    /** Adds a body, which stays until it is destroyed. Queries see it at once. */
    createBody(options: BodyOptions<Data>): Body<Data> {
        const { shape: source, x = 0, y = 0, angle, scale, layer = 0, group = 0, enabled = true } = toOptions(options);
        const [shape, pose, userData] = [toShape(source), toPose({ x, y, angle, scale }), options.userData as Data];
        if (pose.scale.x === 0 && pose.scale.y === 0) throw new InvalidArgumentError("a new body's scale cannot be 0");
        wasm.hm_default_body_def(DEF);
        shape.write(DEF + hm_body_def.shape);
        writePose(DEF + hm_body_def.pose, pose);
        writeInt(DEF + hm_body_def.layer, toLayer(layer));
        writeLong(DEF + hm_body_def.user_data, this.roster.nextSlot);
        writeLong(DEF + hm_body_def.group, toCount(group, "group"));
        writeBool(DEF + hm_body_def.disabled, !toBool(enabled, "enabled"));
        const body = new Body(this, wasm.hm_body_create(this.address, DEF, ERROR) || throwError(), shape, userData);
        this.roster.add(body);
        return body;
    }

    /** Body.moveTo() for each body, with positions as x, y, x, y... If any would fail, none moves. */
    moveBodies(bodies: readonly Body<Data>[], positions: ArrayLike<number>, angles?: ArrayLike<number>): void {
        const points = toNumbers(positions, "positions");
        const turns = angles === undefined ? undefined : toNumbers(angles, "angles");
        const count = Array.isArray(bodies) ? bodies.length : wrongType("bodies", "an array", bodies);
        this.checkAlive();
        checkLength(points, "positions", 2 * count);
        if (turns) checkLength(turns, "angles", count);
        for (let i = 0; i < count; i++) {
            const finite = Number.isFinite(points[2 * i]) && Number.isFinite(points[2 * i + 1]);
            if (this.roster.toBody(bodies[i], "each of bodies").character || !finite) refuseMove(i);
            if (turns && !Number.isFinite(turns[i])) refuseMove(i);
        }
        if (count === 0) return;
        withBlock(count * (hm_body.SIZE + hm_vec2.SIZE + 8), (ids) => {
            const pointsAt = ids + count * hm_body.SIZE, turnsAt = pointsAt + count * hm_vec2.SIZE;
            const longs = u64(), first = ids >> 3;
            for (let i = 0; i < count; i++) longs[first + i] = bodies[i].coreId;
            f64().set(points, pointsAt >> 3);
            if (turns) f64().set(turns, turnsAt >> 3);
            check(wasm.glue_world_move_bodies(this.address, ids, pointsAt, turns ? turnsAt : 0, count), BAD_MOVE);
        });
    }

    /** Sweeps every pending move at once, and returns the events, by time and then by rule. They may be kept. */
    step(): readonly CollisionEvent<Data>[] {
        const status: hm_status = wasm.hm_world_step(this.address);
        if (status === hm_status.HM_OVER_LIMIT) throw new OverLimitError("the step has more events than maxEvents");
        check(status, "a world cannot step while one of its masks is in a batch");
        this.roster.finishStep();
        return this.roster.events;
    }

    /** The bodies under a point, by id. */
    pick(point: Vec2, filter: Filter = {}): Body<Data>[] {
        const world = this.#atPoint(point, filter);
        const list = (items: number, room: number) => wasm.hm_world_pick(world, FROM, FILTER, items, room);
        return listAll(hm_body.SIZE, list, this.roster.readId);
    }

    /** The bodies that overlap a collider, by id. */
    overlap(collider: Collider, filter: Filter = {}): Body<Data>[] {
        const world = this.#withCollider(collider, filter);
        const list = (items: number, room: number) => wasm.hm_world_overlap(world, COLLIDER, FILTER, items, room);
        return listAll(hm_body.SIZE, list, this.roster.readId);
    }

    /** The first hit of a ray, with all bodies at rest. */
    raycast(from: Vec2, to: Vec2, filter: Filter = {}): Hit<Data> | null {
        const world = this.#alongRay(from, to, filter);
        return wasm.hm_world_raycast(world, FROM, TO, FILTER, HIT) ? this.#readHit(HIT) : null;
    }

    /** Where a ray first meets each body, by time. */
    raycastAll(from: Vec2, to: Vec2, filter: Filter = {}): Hit<Data>[] {
        const world = this.#alongRay(from, to, filter);
        const list = (hits: number, room: number) => wasm.hm_world_raycast_all(world, FROM, TO, FILTER, hits, room);
        return listAll(hm_hit.SIZE, list, this.#readHit);
    }

    /** A shape cast: the first hit of a moving collider, with all bodies at rest. */
    sweep(collider: Collider, shift: Vec2, turn = 0, filter: Filter = {}): Hit<Data> | null {
        const world = this.#alongSweep(collider, shift, turn, filter);
        return wasm.hm_world_sweep(world, COLLIDER, MOTION, FILTER, HIT) ? this.#readHit(HIT) : null;
    }

    /** Where a moving collider first meets each body, by time. */
    sweepAll(collider: Collider, shift: Vec2, turn = 0, filter: Filter = {}): Hit<Data>[] {
        const world = this.#alongSweep(collider, shift, turn, filter);
        const list = (at: number, room: number) => wasm.hm_world_sweep_all(world, COLLIDER, MOTION, FILTER, at, room);
        return listAll(hm_hit.SIZE, list, this.#readHit);
    }

    /** The bodies nearest to a collider, by distance, of those nearer than limit. */
    nearest(collider: Collider, limit = Infinity, options: NearestOptions = {}): Nearby<Data>[] {
        const { count = 1 } = toOptions(options);
        const world = this.#withCollider(collider, options);
        return listAll(
            hm_nearby.SIZE,
            (items, room) => wasm.hm_world_nearest(world, COLLIDER, toNumber(limit, "limit"), FILTER, items, room),
            (at) => ({
                body: this.roster.readBody(at + hm_nearby.user_data),
                distance: readDouble(at + hm_nearby.distance),
                point: readVec2(at + hm_nearby.point),
            }),
            Math.min(toCount(count, "count"), this.roster.size),
        );
    }

    /** As Collider.surfaceNormal(), for all the bodies seen as one surface. */
    surfaceNormal(point: Vec2, radius: number, filter: Filter = {}): Vec2 {
        wasm.hm_world_surface_normal(TO, this.#atPoint(point, filter), FROM, toNumber(radius, "radius"), FILTER);
        return readVec2(TO);
    }

    /** Sweeps bullets against the bodies as they moved in the last step. */
    castBullets(bullets: Bullets): Hits<Data> {
        return castBullets(this, bullets);
    }

    /** Saves the whole state but for the texels of masks, for restore(). */
    snapshot(): Snapshot<Data> {
        return new Snapshot(this);
    }

    /**
     * Goes back, or forward, to a snapshot of this world. The same calls then give the same events.
     * Its bodies are valid again, as the same objects with the userData that they had. No others are.
     */
    restore(snapshot: Snapshot<Data>): void {
        if (!(snapshot instanceof Snapshot)) wrongType("snapshot", "a Snapshot", snapshot);
        snapshot.restore(this);
    }

    // These write the arguments of a query, and give the world's address.

    #atPoint(point: Vec2, filter: Filter, name = "point"): number {
        const checked = toVec2(point, name);
        writeFilter(FILTER, toFilter(filter, this.roster));
        writeVec2(FROM, checked);
        return this.address;
    }

    #alongRay(from: Vec2, to: Vec2, filter: Filter): number {
        const end = toVec2(to, "to"), world = this.#atPoint(from, filter, "from");
        writeVec2(TO, end);
        return world;
    }

    #withCollider(collider: Collider, filter: Filter): number {
        writeFilter(FILTER, toFilter(filter, this.roster));
        toCollider(collider, "collider").write(COLLIDER);
        return this.address;
    }

    #alongSweep(collider: Collider, shift: Vec2, turn: number, filter: Filter): number {
        const checked = toVec2(shift, "shift"), world = this.#withCollider(collider, filter);
        writeMotion(MOTION, checked, toNumber(turn, "turn"));
        return world;
    }

    readonly #readHit = (at: number): Hit<Data> => ({
        index: readInt(at + hm_hit.index),
        body: this.roster.readBody(at + hm_hit.user_data),
        impact: readImpact(at + hm_hit.impact),
    });
}

function refuseMove(index: number): never {
    throw new InvalidArgumentError(`bodies[${index}]: ${BAD_MOVE}`);
}
