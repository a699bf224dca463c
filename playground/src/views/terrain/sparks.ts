import type { Vec2 } from "hitmask";

const MAX_SPARKS = 400;

/** Chips that fly and fall, for show: they hit nothing. */
export class Sparks {
    private sparks: { x: number; y: number; dx: number; dy: number; life: number; color: string }[] = [];

    get isEmpty(): boolean {
        return this.sparks.length === 0;
    }

    burst({ x, y }: Vec2, radius: number, count: number, colors: string[]): void {
        for (let i = 0; i < count && this.sparks.length < MAX_SPARKS; i++) {
            const [angle, reach] = [2 * Math.PI * Math.random(), Math.random()];
            const [dx, dy] = [reach * Math.cos(angle), reach * Math.sin(angle)];
            const [life, color] = [0.25 + 0.4 * Math.random(), colors[i % colors.length]];
            this.sparks.push({ x: x + dx * radius, y: y + dy * radius, dx: 70 * dx, dy: 70 * dy - 70, life, color });
        }
    }

    update(seconds: number): void {
        for (const spark of this.sparks) {
            spark.dy += 500 * seconds;
            spark.x += spark.dx * seconds;
            spark.y += spark.dy * seconds;
            spark.life -= seconds;
        }
        this.sparks = this.sparks.filter(({ life }) => life > 0);
    }

    draw(context: CanvasRenderingContext2D): void {
        for (const { x, y, life, color } of this.sparks) {
            const side = life > 0.2 ? 2 : 1;
            context.fillStyle = color;
            context.fillRect(Math.round(x), Math.round(y), side, side);
        }
    }
}
