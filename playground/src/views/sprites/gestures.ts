// Drags, turns and scales one of several things, by mouse, touch or keyboard.
import type { Vec2 } from "hitmask";

import type { Screen } from "../../shell/screen";

/** A change to a pose: a shift, a turn and a factor for its size. */
export interface Nudge {
    x?: number;
    y?: number;
    turn?: number;
    zoom?: number;
}

export interface Target {
    /** Selects what lies at a point. */
    grab(point: Vec2): void;
    /** Where the selection's center and its handle are. */
    center(): Vec2;
    handle(): Vec2;
    nudge(change: Nudge): void;
    flip(): void;
    selectNext(): void;
}

const HANDLE_REACH = 22; // In CSS px: a fingertip.
const DEGREE = Math.PI / 180;
const KEYS: Partial<Record<string, (steps: number) => Nudge>> = {
    arrowleft: (steps) => ({ x: -steps }),
    arrowright: (steps) => ({ x: steps }),
    arrowup: (steps) => ({ y: -steps }),
    arrowdown: (steps) => ({ y: steps }),
    q: (steps) => ({ turn: -steps * DEGREE }),
    e: (steps) => ({ turn: steps * DEGREE }),
    s: (steps) => ({ zoom: 1.01 ** -steps }),
    w: (steps) => ({ zoom: 1.01 ** steps }),
};

const distance = (a: Vec2, b: Vec2): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The turn and zoom about an anchor that take one point to another. */
function twist(anchor: Vec2, from: Vec2, to: Vec2): Nudge {
    const heading = ({ x, y }: Vec2): number => Math.atan2(y - anchor.y, x - anchor.x);
    const [before, after] = [distance(anchor, from), distance(anchor, to)];
    return Math.min(before, after) < 1 ? {} : { turn: heading(to) - heading(from), zoom: after / before };
}

export function listenForGestures(screen: Screen, target: Target): void {
    const { canvas } = screen;
    const pointers = new Map<number, Vec2>();
    let holdsHandle = false;
    const isOnHandle = (point: Vec2): boolean => distance(point, target.handle()) < HANDLE_REACH * screen.unit;

    canvas.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        const point = screen.locate(event);
        if (pointers.size === 0) {
            holdsHandle = isOnHandle(point);
            if (!holdsHandle) target.grab(point);
        }
        pointers.set(event.pointerId, point);
        canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
        const from = pointers.get(event.pointerId);
        const to = screen.locate(event);
        canvas.style.cursor = from ? "grabbing" : isOnHandle(to) ? "crosshair" : "grab";
        if (!from) return;
        pointers.set(event.pointerId, to);
        const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
        const shift = { x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size };
        if (other) target.nudge({ ...shift, ...twist(other, from, to) });
        else target.nudge(holdsHandle ? twist(target.center(), from, to) : shift);
    });
    for (const type of ["pointerup", "pointercancel"] as const)
        canvas.addEventListener(type, (event) => pointers.delete(event.pointerId));

    canvas.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const key = event.key.toLowerCase();
        const nudge = KEYS[key]?.(event.shiftKey ? 1 : 5);
        if (nudge) target.nudge(nudge);
        else if (key === "f") target.flip();
        else if (key === " ") target.selectNext();
        else return;
        event.preventDefault();
    });
}
