// Bullets from the game's own arrays, and their hits as arrays too.
import { hm_bullet_options, hm_bullets, hm_filter, hm_hit, hm_impact, hm_texel, hm_vec2 } from "./abi.js";
import { toBool, toCount, toInt } from "./arguments.js";
import type { Body } from "./body.js";
import { InvalidArgumentError } from "./errors.js";
import { withBlock } from "./handle.js";
import { f32, readBool, readDouble, readInt, reserve, u8 } from "./memory.js";
import { writeBool, writeDouble, writeInt, writeLong } from "./memory.js";
import type { Roster } from "./roster.js";
import { wasm } from "./runtime.js";
import type { World } from "./world.js";
import { checkLength, toFilter, toLayers, toNumbers, withList, writeFilter, writeLayers } from "./world_arguments.js";
import type { Numbers } from "./world_arguments.js";
import type { Filter, Hit, Layers } from "./world_values.js";

const BULLETS = reserve(hm_bullets.SIZE);
const OPTIONS = reserve(hm_bullet_options.SIZE);
const FILTER = reserve(hm_filter.SIZE);
const [FLOAT, POINT, GROUP] = [4, 8, 8]; // Sizes in bytes.

/** A batch of bullets. Its numbers are rounded to float32, and a bullet with a NaN or an infinity hits nothing. */
export interface Bullets extends Filter {
    /** Where each was at the start of the last step: x, y, x, y... */
    from: ArrayLike<number>;
    /** Where each is at its end. */
    to: ArrayLike<number>;
    /** How many are in use, if the arrays have room for more. */
    count?: number;
    /** One for all, or one for each. With 0, the default, they are points. */
    radius?: number | ArrayLike<number>;
    /** How many bodies a bullet passes through after its first. */
    pierce?: number;
    /** For each bullet, a group that it misses, or 0. */
    groups?: ArrayLike<number>;
    /** The layers that no bullet pierces. */
    stopLayers?: Layers;
    /** Leaves out the bodies that a bullet starts in, so that it hits once for each entry. */
    skipStartedInside?: boolean;
}

/** What bullets hit, by bullet and then by time. Read its arrays, or iterate over it for a Hit each. */
export class Hits<Data = unknown> implements Iterable<Hit<Data>> {
    readonly length: number;
    readonly bodies: Body<Data>[] = [];
    /** Which bullet made each hit. */
    readonly indices: Int32Array;
    readonly times: Float64Array;
    /** x, y, x, y... */
    readonly points: Float64Array;
    /** x, y, x, y... */
    readonly normals: Float64Array;
    readonly #texels: Int32Array;
    readonly #startedInside: Uint8Array;

    /** @internal Copies an array of hm_hit. */
    constructor(items: number, count: number, roster: Roster<Data>) {
        this.length = count;
        this.indices = new Int32Array(count);
        this.times = new Float64Array(count);
        this.points = new Float64Array(2 * count);
        this.normals = new Float64Array(2 * count);
        this.#texels = new Int32Array(2 * count);
        this.#startedInside = new Uint8Array(count);
        for (let i = 0; i < count; i++) {
            const hit = items + i * hm_hit.SIZE, impact = hit + hm_hit.impact, x = 2 * i, y = x + 1;
            this.bodies.push(roster.readBody(hit + hm_hit.user_data));
            this.indices[i] = readInt(hit + hm_hit.index);
            this.times[i] = readDouble(impact + hm_impact.time);
            this.points[x] = readDouble(impact + hm_impact.point + hm_vec2.x);
            this.points[y] = readDouble(impact + hm_impact.point + hm_vec2.y);
            this.normals[x] = readDouble(impact + hm_impact.normal + hm_vec2.x);
            this.normals[y] = readDouble(impact + hm_impact.normal + hm_vec2.y);
            this.#texels[x] = readInt(impact + hm_impact.texel + hm_texel.x);
            this.#texels[y] = readInt(impact + hm_impact.texel + hm_texel.y);
            this.#startedInside[i] = Number(readBool(impact + hm_impact.started_inside));
        }
    }

    /** As an array's at(): a negative index counts from the end. */
    at(index: number): Hit<Data> | undefined {
        const i = toInt(index, "index") < 0 ? index + this.length : index;
        return i >= 0 && i < this.length ? this.#hit(i) : undefined;
    }

    *[Symbol.iterator](): Iterator<Hit<Data>> {
        for (let i = 0; i < this.length; i++) yield this.#hit(i);
    }

    #hit(i: number): Hit<Data> {
        const x = 2 * i, y = x + 1;
        const impact = {
            time: this.times[i],
            point: { x: this.points[x], y: this.points[y] },
            normal: { x: this.normals[x], y: this.normals[y] },
            startedInside: this.#startedInside[i] !== 0,
            texel: this.#texels[x] < 0 ? null : { x: this.#texels[x], y: this.#texels[y] },
        };
        return { index: this.indices[i], body: this.bodies[i], impact };
    }
}

function writeFloats(at: number, numbers: Numbers, count: number): number {
    f32().set(numbers.subarray(0, count), at / FLOAT);
    return at;
}

function writeGroups(at: number, groups: Numbers, count: number): number {
    for (let i = 0; i < count; i++) writeLong(at + i * GROUP, toCount(groups[i], "a group"));
    return at;
}

function writePoints(x: hm_bullets, y: hm_bullets, stride: hm_bullets, points: number): void {
    writeInt(BULLETS + x, points);
    writeInt(BULLETS + y, points + FLOAT);
    writeInt(BULLETS + stride, POINT);
}

/** @internal */
export function castBullets<Data>(world: World<Data>, bullets: Bullets): Hits<Data> {
    const filter = toFilter(bullets, world.roster);
    const { count: used, radius = 0, pierce = 0, groups: given, stopLayers = [], skipStartedInside = false } = bullets;
    const [from, to] = [toNumbers(bullets.from, "from"), toNumbers(bullets.to, "to")];
    const radii = typeof radius === "number" ? null : toNumbers(radius, "radius");
    const groups = given === undefined ? null : toNumbers(given, "groups");
    const stops = toLayers(stopLayers, "stopLayers");
    const partial = used !== undefined;
    const count = partial ? toInt(used, "count", 0) : Math.ceil(from.length / 2);
    checkLength(from, "from", 2 * count, partial);
    checkLength(to, "to", 2 * count, partial);
    if (radii) checkLength(radii, "radius", count, partial);
    if (groups) checkLength(groups, "groups", count, partial);
    const common = typeof radius === "number" ? radius : 0;
    if (!(common >= 0 && common < Infinity)) throw new InvalidArgumentError("radius must be finite, and not negative");

    writeInt(BULLETS + hm_bullets.count, count);
    writeDouble(BULLETS + hm_bullets.radius, common);
    writeInt(BULLETS + hm_bullets.pierce, toInt(pierce, "pierce", 0));
    u8().fill(0, OPTIONS, OPTIONS + hm_bullet_options.SIZE);
    writeLayers(OPTIONS + hm_bullet_options.stop_layers, stops);
    writeBool(OPTIONS + hm_bullet_options.skip_started_inside, toBool(skipStartedInside, "skipStartedInside"));
    writeFilter(FILTER, filter);
    return withBlock(count * (2 * POINT + GROUP + FLOAT), (fromAt) => {
        const toAt = fromAt + count * POINT, groupsAt = toAt + count * POINT, radiiAt = groupsAt + count * GROUP;
        writePoints(hm_bullets.from_x, hm_bullets.from_y, hm_bullets.from_stride, writeFloats(fromAt, from, 2 * count));
        writePoints(hm_bullets.to_x, hm_bullets.to_y, hm_bullets.to_stride, writeFloats(toAt, to, 2 * count));
        if (groups) writeInt(OPTIONS + hm_bullet_options.groups, writeGroups(groupsAt, groups, count));
        if (radii) writeInt(OPTIONS + hm_bullet_options.radii, writeFloats(radiiAt, radii, count));
        return withList(
            hm_hit.SIZE,
            pierce ? 2 * count : count,
            (hits, room) => wasm.hm_world_cast_bullets_with(world.address, BULLETS, OPTIONS, FILTER, hits, room),
            (hits, found) => new Hits(hits, found, world.roster),
        );
    });
}
