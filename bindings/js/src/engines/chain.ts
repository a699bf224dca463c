// A sprite's path up the scene graph at one moment, and the matrix that it gives.
import type { Transform } from "../index.js";
import { type Engine, Placement } from "./engine.js";

/** How often a node has been pooled. One that is put away and reused between two steps shows no other trace. */
interface Uses {
    count: number;
}

const usesByNode = new WeakMap<object, Uses>();

function usesOf<N extends object>(engine: Engine<N>, node: N): Uses {
    const known = usesByNode.get(node);
    if (known) return known;
    const uses = { count: 0 };
    usesByNode.set(node, uses);
    engine.onPool(node, () => uses.count++);
    return uses;
}

class Link extends Placement {
    /** Also the node's identity. */
    uses: Uses | null = null;
    useCount = 0;
}

const isFlipped = (scale: number): boolean => scale < 0;

export class Chain {
    /** From the sprite up to, but without, the root. */
    readonly links: Link[] = [];
    /** The size of a texel in the sprite's local space. */
    texelWidth = 1;
    texelHeight = 1;

    /** Returns false if the sprite or a container of it is pooled, or if it is not under the root. */
    read<N extends object>(engine: Engine<N>, sprite: N): boolean {
        let depth = 0;
        for (let node: N | null = sprite; node !== engine.root; node = engine.parentOf(node)) {
            if (!node || engine.isPooled(node)) return false;
            const link = (this.links[depth++] ??= new Link());
            link.uses = usesOf(engine, node);
            link.useCount = link.uses.count;
            engine.readPlacement(node, link);
        }
        if (this.links.length > depth) this.links.length = depth;
        return depth > 0;
    }

    /** Whether it has the same nodes as an earlier chain, none of which was pooled in between. */
    continues(earlier: Chain): boolean {
        if (this.links.length !== earlier.links.length) return false;
        for (let i = 0; i < this.links.length; i++) {
            const now = this.links[i], then = earlier.links[i];
            if (now.uses !== then.uses || now.useCount !== then.useCount) return false;
        }
        return true;
    }

    /** Whether it differs from a chain that it continues in what is not motion: a flip, or the size of a texel. */
    jumpsFrom(earlier: Chain): boolean {
        for (let i = 0; i < this.links.length; i++) {
            const now = this.links[i], then = earlier.links[i];
            if (isFlipped(now.scaleX) !== isFlipped(then.scaleX)) return true;
            if (isFlipped(now.scaleY) !== isFlipped(then.scaleY)) return true;
        }
        return this.texelWidth !== earlier.texelWidth || this.texelHeight !== earlier.texelHeight;
    }

    /**
     * Writes the matrix from texels, counted from the sprite's pivot, to the world. Flips and the size of a texel are
     * those of `later`. Returns whether it is finite.
     */
    compose(matrix: Transform, later: Chain = this): boolean {
        let a = later.texelWidth, b = 0, c = 0, d = later.texelHeight, tx = 0, ty = 0;
        for (let i = 0; i < this.links.length; i++) {
            const link = this.links[i], flips = later.links[i];
            const scaleX = Math.abs(link.scaleX) * (isFlipped(flips.scaleX) ? -1 : 1);
            const scaleY = Math.abs(link.scaleY) * (isFlipped(flips.scaleY) ? -1 : 1);
            const xx = Math.cos(link.angleX) * scaleX, xy = Math.sin(link.angleX) * scaleX;
            const yx = -Math.sin(link.angleY) * scaleY, yy = Math.cos(link.angleY) * scaleY;
            // The sprite's own pivot goes into its shape, so that a sweep turns about it.
            const x = i ? tx - link.pivotX : 0, y = i ? ty - link.pivotY : 0;
            const nextA = xx * a + yx * b, nextC = xx * c + yx * d;
            b = xy * a + yy * b;
            d = xy * c + yy * d;
            a = nextA;
            c = nextC;
            tx = link.x + xx * x + yx * y;
            ty = link.y + xy * x + yy * y;
        }
        matrix.a = a;
        matrix.b = b;
        matrix.c = c;
        matrix.d = d;
        matrix.tx = tx;
        matrix.ty = ty;
        return Number.isFinite(a + b + c + d + tx + ty);
    }
}
