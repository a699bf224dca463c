// What the visitor holds down: keys, and buttons for touch.
import { element } from "../../shell/dom";

export type Action = "left" | "right" | "jump" | "brushLeft" | "brushRight" | "brushUp" | "brushDown" | "apply";

// By the key's place, so that the clusters keep their shape in any layout.
const KEYS: Partial<Record<string, Action>> = {
    ArrowLeft: "left",
    KeyA: "left",
    ArrowRight: "right",
    KeyD: "right",
    ArrowUp: "jump",
    KeyW: "jump",
    Space: "jump",
    KeyJ: "brushLeft",
    KeyL: "brushRight",
    KeyI: "brushUp",
    KeyK: "brushDown",
    Enter: "apply",
};

export class Input {
    /** Whether anything has been pressed yet. */
    used = false;
    /** By the key's code or the pointer's id. */
    private readonly held = new Map<string | number, Action>();
    private readonly tapped = new Set<Action>();

    constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
        const onKeyDown = (event: KeyboardEvent): void => {
            const action = KEYS[event.code];
            if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
            // Walking takes the focus from whatever has no use for those keys. Until then, others are the page's.
            const isInUse = event.target instanceof Element && event.target.matches("input, pre");
            if ((action === "left" || action === "right") && !isInUse) canvas.focus({ preventScroll: true });
            if (document.activeElement !== canvas) return;
            event.preventDefault();
            this.press(event.code, action);
        };
        addEventListener("keydown", onKeyDown, { signal });
        addEventListener("keyup", (event) => this.held.delete(event.code), { signal });
        addEventListener("blur", () => { this.held.clear(); }, { signal });
    }

    /** Adds a button that acts for as long as it is held. */
    addButton(parent: HTMLElement, action: Action, label: string, face: string): void {
        const node = parent.appendChild(element("button", { type: "button", "aria-label": label }, face));
        node.addEventListener("pointerdown", (event) => {
            node.setPointerCapture(event.pointerId);
            this.press(event.pointerId, action);
        });
        node.addEventListener("lostpointercapture", (event) => this.held.delete(event.pointerId));
        node.addEventListener("click", (event) => {
            if (event.detail === 0) this.tapped.add(action); // By keyboard or screen reader.
        });
        node.addEventListener("contextmenu", (event) => { event.preventDefault(); });
    }

    /** What is held now or was since the last call, so that a tap between two ticks counts. */
    take(): Set<Action> {
        const actions = new Set([...this.held.values(), ...this.tapped]);
        this.tapped.clear();
        return actions;
    }

    private press(source: string | number, action: Action): void {
        this.used = true;
        this.held.set(source, action);
        this.tapped.add(action);
    }
}
