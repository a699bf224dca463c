// A tiny game around the manual's code: the ship jumps to the pointer, and the saw turns.
import * as Phaser from "phaser";

/** @type {Phaser.Scene} */
export const scene = await new Promise((resolve) => {
    class Level extends Phaser.Scene {
        preload() {
            this.load.image("saw", "saw.png").image("ship", "ship.png");
        }

        create() {
            resolve(this);
        }
    }
    new Phaser.Game({ width: 400, height: 140, banner: false, audio: { noAudio: true }, scene: Level });
});
export const ship = scene.add.sprite(50, 70, "ship"), saw = scene.add.sprite(200, 70, "saw");
scene.input.on("pointerdown", (/** @type {Phaser.Input.Pointer} */ { x, y }) => ship.setPosition(x, y));

/** @param {import("hitmask").Vec2} point */
export function explode({ x, y }) {
    scene.add.circle(x, y, 3, 0xff00ff);
}

/** @param {() => void} update */
export function play(update) {
    scene.events.on("update", () => ((saw.rotation += 0.03), update()));
}
