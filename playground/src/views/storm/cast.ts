// The sprites in the storm, each a body whose mask follows its animation.
import { type Body, Mask, type Vec2, World } from "hitmask";

import { drawSprite, loadSprite } from "../../shell/art";

const FRAME_COUNTS = { boss: 6, jelly: 8, drone: 6, saw: 1, ship: 1 };
const FRAMES_A_SECOND = 8;
type Kind = keyof typeof FRAME_COUNTS;
type Path = (time: number) => Vec2 & { angle: number };

interface Actor {
    frames: { picture: HTMLCanvasElement; mask: Mask }[];
    scale: number;
    path: Path;
    body: Body;
}

export type Pictures = Record<Kind, HTMLCanvasElement[]>;

export async function loadPictures(): Promise<Pictures> {
    const load = async ([kind, length]: [string, number]) =>
        [kind, await Promise.all(Array.from({ length }, (_, i) => loadSprite(`${kind}_${i}`)))] as const;
    return Object.fromEntries(await Promise.all(Object.entries(FRAME_COUNTS).map(load))) as Pictures;
}

export class Cast {
    readonly world = new World();
    private readonly actors: Actor[] = [];
    private time = 0;

    constructor(private readonly pictures: Pictures) {}

    add(kind: Kind, scale: number, path: Path): void {
        const frames = this.pictures[kind].map((picture) => ({ picture, mask: Mask.fromImage(picture) }));
        const body = this.world.createBody({ shape: frames[0].mask, scale, ...path(this.time) });
        this.actors.push({ frames, scale, path, body });
    }

    step(seconds: number): void {
        this.time += seconds;
        for (const actor of this.actors) {
            const { x, y, angle } = actor.path(this.time);
            actor.body.shape = this.frameOf(actor).mask;
            actor.body.moveTo(x, y, angle);
        }
        this.world.step();
    }

    draw(context: CanvasRenderingContext2D): void {
        for (const actor of this.actors) {
            const { x, y, angle } = actor.path(this.time);
            drawSprite(context, this.frameOf(actor).picture, x, y, angle, actor.scale);
        }
    }

    destroy(): void {
        this.world.destroy();
        for (const { mask } of this.actors.flatMap(({ frames }) => frames)) mask.destroy();
    }

    private frameOf({ frames }: Actor): Actor["frames"][number] {
        return frames[Math.floor(this.time * FRAMES_A_SECOND) % frames.length];
    }
}
