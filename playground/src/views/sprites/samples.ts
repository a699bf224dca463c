// The two pictures that the view opens with. Each has a soft glow, which the alpha threshold takes in or leaves out.
import shipUrl from "../../../../assets/ship.png";
import { loadImage, loadSprite, paint } from "../../shell/art";
import { context2d } from "../../shell/dom";
import type { Picture } from "./picture_file";

const MARGIN = 16;

function withGlows(name: string, art: HTMLCanvasElement | HTMLImageElement, rgb: string, glows: number[][]): Picture {
    const [width, height] = [art.width + 2 * MARGIN, art.height + 2 * MARGIN];
    const canvas = paint(width, height, (context) => {
        context.translate(MARGIN, MARGIN);
        for (const [x, y, radius] of glows) {
            const glow = context.createRadialGradient(x, y, 0, x, y, radius);
            glow.addColorStop(0, `rgb(${rgb} / 0.7)`);
            glow.addColorStop(1, `rgb(${rgb} / 0)`);
            context.fillStyle = glow;
            context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
        }
        context.drawImage(art, 0, 0);
    });
    return { name, pixels: context2d(canvas).getImageData(0, 0, width, height), shrunk: false };
}

export async function loadSamples(): Promise<[Picture, Picture]> {
    const [ship, boss] = await Promise.all([loadImage(shipUrl), loadSprite("boss_0")]);
    return [
        withGlows("Ship", ship, "255 170 60", [[4, 25, 16], [4, 55, 16]]),
        withGlows("Anglerfish", boss, "90 235 255", [[26, 58, 26]]),
    ];
}
