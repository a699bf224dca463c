// The game: rock that can be edited, a miner, and gems to dig for.
import { type Body, type Change, type Character, Mask, Shape, type Vec2, World } from "hitmask";

import { BEDROCK, generateRock, groundLevel, hash, HEIGHT } from "./landscape";

export const TICK = 1 / 60;
const HERO_HEIGHT = 20;
export type Tool = "dig" | "build";

const [ROCK, HERO, GEMS] = [0, 1, 2];
const [WALK_SPEED, JUMP_SPEED, GRAVITY] = [95, 310, 900];
const START = 44;

export class Cave {
    readonly rock: Mask;
    readonly hero: Character;
    readonly gems = new Set<Body>();
    readonly gemCount: number;
    private readonly world = new World();
    private readonly bedrock: Mask;

    /** The world keeps its own hold on gemMask. */
    constructor(width: number, seed: number, gemMask: Mask) {
        const { world } = this;
        const below = Shape.box(width, 2 * (HEIGHT - BEDROCK)).place({ x: width / 2, y: HEIGHT });
        this.bedrock = new Mask(width, HEIGHT);
        this.bedrock.add(below);
        this.rock = Mask.fromPixels(generateRock(width, seed), width, HEIGHT, { format: "alpha8" });
        world.createBody({ shape: this.rock, x: width / 2, y: HEIGHT / 2, layer: ROCK });
        // Walls just out of sight, at the sides and the top.
        for (const [x, y] of [[-0.5, 0.5], [1.5, 0.5], [0.5, -0.5]])
            world.createBody({ shape: Shape.box(width, HEIGHT), x: x * width, y: y * HEIGHT, layer: ROCK });

        const shape = Shape.box(10, HERO_HEIGHT, 3);
        const body = world.createBody({ shape, x: START, y: groundLevel(START, seed) - HERO_HEIGHT, layer: HERO });
        this.hero = body.setCharacter({ layers: ROCK, maxSlope: Math.PI / 3, stepHeight: 5 });

        world.addRule(HERO, GEMS);
        for (let x = 130; x < width - 20; x += 130) {
            const y = groundLevel(x, seed) + 30 + 46 * hash(x, 0, seed);
            this.gems.add(world.createBody({ shape: gemMask, x, y: Math.round(y), layer: GEMS }));
        }
        this.gemCount = this.gems.size;
    }

    /** Draws the brush from one point to another. The world sees the edit at once. */
    stroke(tool: Tool, from: Vec2, to: Vec2, radius: number): Change {
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        const middle = { x: from.x + dx / 2, y: from.y + dy / 2, angle: Math.atan2(dy, dx) };
        const brush = Shape.capsule(Math.hypot(dx, dy), radius).place(middle);
        if (tool === "dig") return this.rock.carve(brush, { protect: this.bedrock });
        const { count, bounds } = this.rock.add(brush);
        const spared = this.rock.carve(this.hero.body.collider, { protect: this.bedrock }); // Never bury the miner.
        return { count: count - spared.count, bounds };
    }

    /** stick is from -1 to 1. Returns where gems were taken. */
    tick(stick: number, jumps: boolean): Vec2[] {
        const { hero } = this;
        const fall = jumps && hero.onFloor ? -JUMP_SPEED : hero.velocity.y + GRAVITY * TICK;
        hero.move({ x: WALK_SPEED * stick, y: fall }, TICK);
        const taken: Vec2[] = [];
        for (const { b: gem } of this.world.step()) {
            if (!this.gems.delete(gem)) continue;
            taken.push(gem.position);
            gem.destroy();
        }
        return taken;
    }

    destroy(): void {
        this.world.destroy();
        this.rock.destroy();
        this.bedrock.destroy();
    }
}
