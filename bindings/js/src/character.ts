// Characters: views of bodies that the world's step moves. All their state is the core's.
import { hm_character_contact, hm_character_def, hm_mover, hm_mover_def, hm_surface, hm_vec2 } from "./abi.js";
import { toNumber, toVec2 } from "./arguments.js";
import type { Body } from "./body.js";
import { check, InvalidArgumentError } from "./errors.js";
import { readBigInt, readBool, readInt, reserve, writeDouble } from "./memory.js";
import { wasm } from "./runtime.js";
import { readTexel, readVec2, writeVec2 } from "./structs.js";
import type { Vec2 } from "./values.js";
import { listAll, toFilter, toLayers, writeFilter, writeLayers } from "./world_arguments.js";
import { SIDES, type CharacterContact, type Filter, type Layers, type Surface } from "./world_values.js";

const DEF = reserve(hm_character_def.SIZE);
const MOVER_DEF = DEF + hm_character_def.mover;
const STATE = reserve(hm_mover.SIZE);
const VELOCITY = reserve(hm_vec2.SIZE);

/** How a character moves. The bodies that its filter sees are solid to it, so leave out coins and triggers. */
export interface CharacterOptions extends Filter {
    /** Against gravity: (0, -1) by default. With (0, 0), for a top-down game, every surface is a wall. */
    up?: Vec2;
    /** The steepest floor, in radians: 50 degrees by default. */
    maxSlope?: number;
    /** The highest ledge that it walks up: 4 px by default. */
    stepHeight?: number;
    /** The deepest drop that it walks down without leaving the floor: 4 px by default. */
    snapDistance?: number;
    /** The size of the stair steps to smooth over: 1 px by default. */
    roughness?: number;
    /** The furthest that it is pushed out of what buries it: 32 px by default. */
    maxPush?: number;
    /** The furthest that it slips sideways round a corner: 0 px by default. */
    cornerCorrection?: number;
    /** Those of its layers whose bodies only hold it up. */
    oneWayLayers?: Layers;
}

const NUMBERS = [
    ["maxSlope", MOVER_DEF + hm_mover_def.max_slope],
    ["stepHeight", MOVER_DEF + hm_mover_def.step_height],
    ["snapDistance", MOVER_DEF + hm_mover_def.snap_distance],
    ["roughness", MOVER_DEF + hm_mover_def.roughness],
    ["maxPush", MOVER_DEF + hm_mover_def.max_push],
    ["cornerCorrection", DEF + hm_character_def.corner_correction],
] as const;

/** @internal Makes a body a character in the core. */
export function configure<Data>(body: Body<Data>, options: CharacterOptions): void {
    const filter = toFilter(options, body.world.roster);
    const { up, oneWayLayers = [] } = options;
    const [direction, oneWay] = [up === undefined ? null : toVec2(up, "up"), toLayers(oneWayLayers, "oneWayLayers")];
    const numbers = NUMBERS.map(([name, at]) => ({ name, at, value: options[name] }));
    wasm.hm_default_character_def(DEF);
    for (const { name, at, value } of numbers) if (value !== undefined) writeDouble(at, toNumber(value, name));
    if (direction) writeVec2(MOVER_DEF + hm_mover_def.up, direction);
    writeLayers(MOVER_DEF + hm_mover_def.one_way_layers, oneWay);
    writeFilter(MOVER_DEF + hm_mover_def.filter, filter);
    check(
        wasm.hm_body_set_character(body.core, body.coreId, DEF),
        "a character cannot be a part, its lengths must be finite and not negative, and maxSlope under a quarter turn",
    );
}

/** A body that the world's step moves and slides along solid ones, from Body.setCharacter(). */
export class Character<Data = unknown> {
    readonly #body: Body<Data>;

    /** @internal */
    constructor(body: Body<Data>) {
        this.#body = body;
    }

    get #core(): number {
        if (!this.#body.character) throw new InvalidArgumentError("the body is no longer a character");
        return this.#body.core;
    }

    #state(field: hm_mover): number {
        wasm.hm_character_state(STATE, this.#core, this.#body.coreId);
        return STATE + field;
    }

    #readSurface(at: number): Surface<Data> | null {
        const body = this.#body.world.roster.find(readBigInt(at + hm_surface.body));
        return body && { body, point: readVec2(at + hm_surface.point), normal: readVec2(at + hm_surface.normal) };
    }

    /** The body, which has its shape and position. */
    get body(): Body<Data> {
        return this.#body;
    }

    /** That of its last move, less what surfaces stopped. Add gravity and jumps to it. */
    get velocity(): Vec2 {
        return readVec2(this.#state(hm_mover.velocity));
    }

    /** How far moving bodies carried and pushed it in the last step, in px. */
    get carried(): Vec2 {
        return readVec2(this.#state(hm_mover.carried));
    }

    /** Whether it stands on a floor. */
    get onFloor(): boolean {
        return readBool(this.#state(hm_mover.on_floor));
    }

    /** Whether it met a wall in the last step. */
    get onWall(): boolean {
        return readBool(this.#state(hm_mover.on_wall));
    }

    /** Whether it met a ceiling in the last step. */
    get onCeiling(): boolean {
        return readBool(this.#state(hm_mover.on_ceiling));
    }

    /** Whether it is crushed, or buried with no way out within maxPush. */
    get stuck(): boolean {
        return readBool(this.#state(hm_mover.stuck));
    }

    /** What it stands on. Null if there is none, or its body has been destroyed. */
    get floor(): Surface<Data> | null {
        return this.#readSurface(this.#state(hm_mover.floor));
    }

    /** As floor, for the last wall that it met in the last step. */
    get wall(): Surface<Data> | null {
        return this.#readSurface(this.#state(hm_mover.wall));
    }

    /** As floor, for the last ceiling that it met in the last step. */
    get ceiling(): Surface<Data> | null {
        return this.#readSurface(this.#state(hm_mover.ceiling));
    }

    /** Has the next step move it by velocity times timeStep, sliding along what it meets. */
    move(velocity: Vec2, timeStep: number): void {
        writeVec2(VELOCITY, toVec2(velocity, "velocity"));
        const status = wasm.hm_character_move(this.#core, this.#body.coreId, VELOCITY, toNumber(timeStep, "timeStep"));
        check(status, "a velocity and a time step must be finite, and the time step not negative");
    }

    /** Lets its next move fall through the one-way bodies that it stands on. */
    drop(): void {
        check(wasm.hm_character_drop(this.#core, this.#body.coreId));
    }

    /** Each solid body that it met in the last step or now touches, once for each side. */
    contacts(): CharacterContact<Data>[] {
        return listAll(
            hm_character_contact.SIZE,
            (items, capacity) => wasm.hm_character_contacts(this.#core, this.#body.coreId, items, capacity),
            (at) => {
                const surface = this.#readSurface(at + hm_character_contact.surface);
                const side = SIDES[readInt(at + hm_character_contact.side)];
                const texel = readTexel(at + hm_character_contact.texel);
                return surface ? [{ side, ...surface, texel: texel.x < 0 ? null : texel }] : [];
            },
        ).flat();
    }
}
