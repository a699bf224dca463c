// What the library says of two sprites.
import type { Vec2 } from "hitmask";

import type { Sprite } from "./sprite";

export type Finding =
    | { kind: "empty" }
    | { kind: "apart"; gap: number; span: [Vec2, Vec2] | null }
    | { kind: "overlap"; area: number; point: Vec2; depth: number; wayOut: Vec2 };

/** The ends of the gap: a heads the way that closes it fastest, and a sweep finds where it lands. */
function spanOfGap(a: Sprite, b: Sprite, gap: number): [Vec2, Vec2] | null {
    const target = b.collider();
    const gapAfter = (x: number, y: number): number => a.collider({ x, y }).distance(target, gap + 1);
    const step = 1 / 64;
    const heading = Math.atan2(gapAfter(0, -step) - gapAfter(0, step), gapAfter(-step, 0) - gapAfter(step, 0));
    const shift = { x: Math.cos(heading) * (gap + 1), y: Math.sin(heading) * (gap + 1) };
    const impact = a.collider().sweep(target, shift);
    if (!impact) return null; // Two gaps tie, and the heading fell between them.
    const { point, time } = impact;
    return [{ x: point.x - shift.x * time, y: point.y - shift.y * time }, point];
}

/** The way out is a's. */
export function measure(a: Sprite, b: Sprite): Finding {
    if (a.mask.count === 0 || b.mask.count === 0) return { kind: "empty" };
    const [first, second] = [a.collider(), b.collider()];
    const contact = first.collide(second);
    if (!contact) {
        const gap = first.distance(second);
        return { kind: "apart", gap, span: spanOfGap(a, b, gap) };
    }
    const { point, normal, depth } = contact;
    const wayOut = { x: normal.x * depth, y: normal.y * depth };
    return { kind: "overlap", area: first.overlapArea(second), point, depth, wayOut };
}
