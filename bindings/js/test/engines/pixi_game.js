// A tiny game around the manual's code: the ship jumps to the pointer, and the saw turns.
import { Application, Assets, Graphics, Sprite } from "pixi.js";

const app = new Application();
await Promise.all([app.init({ width: 400, height: 140 }), Assets.load(["saw.png", "ship.png"])]);
document.body.append(app.canvas);

export const scene = app.stage;
export const ship = scene.addChild(new Sprite({ texture: Assets.get("ship.png"), anchor: 0.5, x: 50, y: 70 }));
export const saw = scene.addChild(new Sprite({ texture: Assets.get("saw.png"), anchor: 0.5, x: 200, y: 70 }));
app.canvas.onpointerdown = (/** @type {PointerEvent} */ event) => ship.position.set(event.offsetX, event.offsetY);

/** @param {import("hitmask").Vec2} point */
export function explode({ x, y }) {
    scene.addChild(new Graphics().circle(x, y, 3).fill(0xff00ff));
}

/** @param {() => void} update */
export function play(update) {
    app.ticker.add(() => ((saw.rotation += 0.03), update()));
}
