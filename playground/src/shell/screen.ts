import { context2d, element } from "./dom";

/** A canvas of a fixed size in world px, which fills its parent's width at the display's own density. */
export class Screen {
    readonly canvas: HTMLCanvasElement;
    readonly context: CanvasRenderingContext2D;

    /** label describes the picture. An interactive screen takes focus, and touches on it do not scroll the page. */
    constructor(
        parent: HTMLElement,
        readonly width: number,
        readonly height: number,
        { label, interactive = false }: { label: string; interactive?: boolean },
    ) {
        const role: Record<string, string> = interactive ? { role: "application", tabindex: "0" } : { role: "img" };
        this.canvas = parent.appendChild(element("canvas", { class: "screen", "aria-label": label, ...role }));
        this.canvas.style.setProperty("--aspect", `${width / height}`);
        this.context = context2d(this.canvas, { alpha: false });
    }

    /** World px for each CSS px: multiply by it to keep a line, a label or a handle the same size on any display. */
    get unit(): number {
        return this.width / (this.canvas.clientWidth || this.width);
    }

    /** Starts a frame. The context draws in world px, without smoothing, over the last frame. */
    begin(): CanvasRenderingContext2D {
        const { canvas, context } = this;
        const scale = devicePixelRatio / this.unit;
        const width = Math.round(this.width * scale);
        const height = Math.round(this.height * scale);
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        context.setTransform(width / this.width, 0, 0, height / this.height, 0, 0);
        context.imageSmoothingEnabled = false;
        return context;
    }

    /** Where a pointer is, in world px. */
    locate(event: { clientX: number; clientY: number }): { x: number; y: number } {
        const box = this.canvas.getBoundingClientRect();
        return {
            x: ((event.clientX - box.left) / box.width) * this.width,
            y: ((event.clientY - box.top) / box.height) * this.height,
        };
    }
}

/** The colors of style.css, for canvases. */
export const COLORS = {
    night: "#0a1020",
    text: "#e6eefc",
    accent: "#4fe3f5",
    good: "#7dea6f",
    bad: "#ff6b81",
    warn: "#ffc247",
} as const;
