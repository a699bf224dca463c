// Checks of what callers pass. Each reads its value once, and gives a copy that has no getters.
import { InvalidArgumentError } from "./errors.js";
import type { Pose, Rect, Texel, TexelRect, Transform, Vec2 } from "./values.js";

function describe(value: unknown): string {
    if (value === null || value === undefined || typeof value === "number") return String(value);
    if (typeof value !== "object") return `a ${typeof value}`;
    const name = (Object.getPrototypeOf(value) as object | null)?.constructor?.name;
    return name && name !== "Object" ? `an instance of ${name}` : "a plain object";
}

export function wrongType(name: string, expected: string, value: unknown): never {
    throw new TypeError(`${name} must be ${expected}, not ${describe(value)}`);
}

export function toNumber(value: unknown, name: string): number {
    return typeof value === "number" ? value : wrongType(name, "a number", value);
}

export function toPositive(value: unknown, name: string): number {
    const number = toNumber(value, name);
    if (number > 0 && number < Infinity) return number;
    throw new InvalidArgumentError(`${name} must be positive and finite`);
}

export function toBool(value: unknown, name: string): boolean {
    return typeof value === "boolean" ? value : wrongType(name, "true or false", value);
}

/** By default, any that fits C's int. */
export function toInt(value: unknown, name: string, least = -0x80000000, most = 0x7fffffff): number {
    if (typeof value !== "number" || !Number.isInteger(value)) return wrongType(name, "a whole number", value);
    if (value < least || value > most) {
        throw new InvalidArgumentError(`${name} must be from ${least} to ${most}, not ${value}`);
    }
    return value;
}

export const toCount = (value: unknown, name: string): number => toInt(value, name, 0, Number.MAX_SAFE_INTEGER);
export const toRgb = (value: unknown, name: string): number => toInt(value, name, 0, 0xffffff);
export const toRgba = (value: unknown, name: string): number => toInt(value, name, 0, 0xffffffff);

/** The place of a value among its choices. */
export function toEnum(value: unknown, name: string, choices: readonly unknown[]): number {
    const index = choices.indexOf(value);
    if (index >= 0) return index;
    throw new InvalidArgumentError(`${name} must be one of ${choices.map((item) => JSON.stringify(item)).join(", ")}`);
}

export function toObject<Value>(value: Value, name: string): Value {
    return typeof value === "object" && value !== null ? value : wrongType(name, "an object", value);
}

/** Refuses a number, a string or an array where options belong, which would otherwise read as no options. */
export function toOptions<Options>(value: Options): Options {
    return Array.isArray(value) ? wrongType("options", "an object", value) : toObject(value, "options");
}

export function toArray<Item>(value: unknown, name: string, convert: (item: unknown) => Item): Item[] {
    const iterable = typeof value === "object" && value !== null && Symbol.iterator in value;
    return iterable ? Array.from(value as Iterable<unknown>, convert) : wrongType(name, "an array", value);
}

type Fields = Record<string, unknown>;

function toFields(value: unknown, name: string, expected: string): Fields {
    return typeof value === "object" && value !== null ? (value as Fields) : wrongType(name, expected, value);
}

function numberIn(value: unknown, name: string, field: string): number {
    return typeof value === "number" ? value : wrongType(`${name}.${field}`, "a number", value);
}

function intIn(value: unknown, name: string, field: string): number {
    return typeof value === "number" && value === (value | 0) ? value : toInt(value, `${name}.${field}`);
}

export function toVec2(value: unknown, name: string): Vec2 {
    const { x, y } = toFields(value, name, "{x, y}");
    return { x: numberIn(x, name, "x"), y: numberIn(y, name, "y") };
}

export function toFiniteVec2(value: unknown, name: string): Vec2 {
    const point = toVec2(value, name);
    if (Number.isFinite(point.x) && Number.isFinite(point.y)) return point;
    throw new InvalidArgumentError(`${name} must be finite`);
}

export function toTexel(value: unknown, name: string): Texel {
    const { x, y } = toFields(value, name, "{x, y}");
    return { x: intIn(x, name, "x"), y: intIn(y, name, "y") };
}

export function toRect(value: unknown, name: string, convert = numberIn): Rect {
    const { x, y, width, height } = toFields(value, name, "{x, y, width, height}");
    return {
        x: convert(x, name, "x"),
        y: convert(y, name, "y"),
        width: convert(width, name, "width"),
        height: convert(height, name, "height"),
    };
}

export const toTexelRect = (value: unknown, name: string): TexelRect => toRect(value, name, intIn);

export function toScale(value: unknown, name = "scale"): Vec2 {
    return typeof value === "number" ? { x: value, y: value } : toVec2(value, name);
}

export function toPose(value: unknown, name = "pose"): Pose {
    const { x, y, angle = 0, scale = 1 } = toFields(value, name, "{x, y, angle, scale}");
    return { x: toNumber(x, "x"), y: toNumber(y, "y"), angle: toNumber(angle, "angle"), scale: toScale(scale) };
}

export function toTransform(value: unknown, name = "transform"): Transform {
    const { a, b, c, d, tx, ty } = toFields(value, name, "{a, b, c, d, tx, ty}");
    return {
        a: numberIn(a, name, "a"),
        b: numberIn(b, name, "b"),
        c: numberIn(c, name, "c"),
        d: numberIn(d, name, "d"),
        tx: numberIn(tx, name, "tx"),
        ty: numberIn(ty, name, "ty"),
    };
}
