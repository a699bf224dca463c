// Plain values to and from the core's structs. The writers take what arguments.ts gives.
import { hm_contact, hm_impact, hm_motion, hm_pose, hm_rect, hm_texel, hm_texel_rect } from "./abi.js";
import { hm_transform, hm_vec2 } from "./abi.js";
import { f64, i32, readBool, readDouble, readInt, writeDouble, writeInt } from "./memory.js";
import type { Contact, Impact, Pose, Rect, Texel, TexelRect, Transform, Vec2 } from "./values.js";

export function readVec2(at: number): Vec2 {
    return { x: readDouble(at + hm_vec2.x), y: readDouble(at + hm_vec2.y) };
}

export function writeXY(at: number, x: number, y: number): number {
    writeDouble(at + hm_vec2.x, x);
    writeDouble(at + hm_vec2.y, y);
    return at;
}

export const writeVec2 = (at: number, { x, y }: Vec2): number => writeXY(at, x, y);

export function readTexel(at: number): Texel {
    return { x: readInt(at + hm_texel.x), y: readInt(at + hm_texel.y) };
}

export function writeTexel(at: number, { x, y }: Texel): number {
    writeInt(at + hm_texel.x, x);
    writeInt(at + hm_texel.y, y);
    return at;
}

export function readRect(at: number): Rect {
    return {
        x: readDouble(at + hm_rect.x),
        y: readDouble(at + hm_rect.y),
        width: readDouble(at + hm_rect.width),
        height: readDouble(at + hm_rect.height),
    };
}

export function writeRect(at: number, rect: Rect): number {
    writeDouble(at + hm_rect.x, rect.x);
    writeDouble(at + hm_rect.y, rect.y);
    writeDouble(at + hm_rect.width, rect.width);
    writeDouble(at + hm_rect.height, rect.height);
    return at;
}

export function readTexelRect(at: number): TexelRect {
    return {
        x: readInt(at + hm_texel_rect.x),
        y: readInt(at + hm_texel_rect.y),
        width: readInt(at + hm_texel_rect.width),
        height: readInt(at + hm_texel_rect.height),
    };
}

export function writeTexelRect(at: number, rect: TexelRect): number {
    writeInt(at + hm_texel_rect.x, rect.x);
    writeInt(at + hm_texel_rect.y, rect.y);
    writeInt(at + hm_texel_rect.width, rect.width);
    writeInt(at + hm_texel_rect.height, rect.height);
    return at;
}

export function readPose(at: number): Pose {
    const { x, y } = readVec2(at + hm_pose.position);
    return { x, y, angle: readDouble(at + hm_pose.angle), scale: readVec2(at + hm_pose.scale) };
}

export function writePose(at: number, pose: Pose): number {
    writeXY(at + hm_pose.position, pose.x, pose.y);
    writeDouble(at + hm_pose.angle, pose.angle);
    writeVec2(at + hm_pose.scale, pose.scale);
    return at;
}

export function readTransform(at: number): Transform {
    const { x: a, y: b } = readVec2(at + hm_transform.x_axis);
    const { x: c, y: d } = readVec2(at + hm_transform.y_axis);
    const { x: tx, y: ty } = readVec2(at + hm_transform.origin);
    return { a, b, c, d, tx, ty };
}

export function writeTransform(at: number, { a, b, c, d, tx, ty }: Transform): number {
    writeXY(at + hm_transform.x_axis, a, b);
    writeXY(at + hm_transform.y_axis, c, d);
    writeXY(at + hm_transform.origin, tx, ty);
    return at;
}

export function writeMotion(at: number, shift: Vec2, turn: number): number {
    writeVec2(at + hm_motion.shift, shift);
    writeDouble(at + hm_motion.turn, turn);
    return at;
}

export function readContact(at: number): Contact {
    return {
        point: readVec2(at + hm_contact.point),
        normal: readVec2(at + hm_contact.normal),
        depth: readDouble(at + hm_contact.depth),
    };
}

/** A step reads thousands of these, so it takes each view once. */
export function readImpact(at: number): Impact {
    const doubles = f64(), ints = i32();
    const point = (at + hm_impact.point) >> 3, normal = (at + hm_impact.normal) >> 3;
    const texel = (at + hm_impact.texel) >> 2;
    return {
        time: doubles[(at + hm_impact.time) >> 3],
        point: { x: doubles[point], y: doubles[point + 1] },
        normal: { x: doubles[normal], y: doubles[normal + 1] },
        startedInside: readBool(at + hm_impact.started_inside),
        texel: ints[texel] < 0 ? null : { x: ints[texel], y: ints[texel + 1] },
    };
}
