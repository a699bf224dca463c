// What both adapters must do.
import { Mask } from "hitmask";
import { Random, SIZE, block, contextOf, equal, throws } from "./rig.js";

/** @typedef {import("./rig.js").Rig} Rig */

/** The GPU snaps corners to 1/16 px, so a pixel's center may fall on either side of an edge this near. */
const SNAP = 1 / 8;
const NEARBY = Array.from({ length: 16 }, (_, i) => [Math.cos((i * Math.PI) / 8), Math.sin((i * Math.PI) / 8)]);

/**
 * Counts the pixels that are lit, and those about which the world, with its one body, disagrees.
 * @param {Uint8ClampedArray} screen @param {import("hitmask").World} world
 */
function compare(screen, world) {
    let lit = 0, near = 0, wrong = 0;
    const { x: left, y: top, width, height } = world.bodies[0].collider.bounds;
    for (let i = 0; i < SIZE * SIZE; i++) {
        const x = (i % SIZE) + 0.5, y = Math.floor(i / SIZE) + 0.5, isLit = screen[4 * i] > 127;
        if (!isLit && (x < left || y < top || x > left + width || y > top + height)) continue;
        const agreesAt = (dx = 0, dy = 0) => world.pick({ x: x + dx, y: y + dy }).length > 0 === isLit;
        if (isLit) lit++;
        if (agreesAt()) continue;
        if (NEARBY.some(([dx, dy]) => [1, 0.25].some((k) => agreesAt(dx * k * SNAP, dy * k * SNAP)))) near++;
        else wrong++;
    }
    return { lit, near, wrong };
}

/** A shot 4 px square at x = 0, and a wall 1 px thick at x = 200. @param {Rig} rig @param {any} [gun] */
function range(rig, gun) {
    const world = rig.createWorld(), texture = rig.addTexture(block(4, 4));
    const shot = rig.sprite(texture, gun), wall = rig.sprite(rig.addTexture(block(1, 60)));
    wall.x = 200;
    world.addRule(0, 1);
    const body = world.add(shot);
    world.add(wall, { layer: 1 });
    /** Steps with the shot at x. @param {number} x */
    const phasesAt = (x) => ((shot.x = x), world.step().map(({ phase }) => phase));
    return { world, texture, shot, wall, body, phasesAt };
}

/** @type {Record<string, (rig: Rig) => void | Promise<void>>} */
export const checks = {
    "a body covers the pixels that the engine draws"(rig) {
        const random = new Random(18), frames = rig.addAtlas(random), world = rig.createWorld();
        const stretch = () => random.between(0.8, 1.5) * (random.chance(0.25) ? -1 : 1);
        let litCount = 0, nearCount = 0;
        for (let depth = 0; depth < 3; depth++) {
            /** @type {any[]} */
            const nodes = [];
            while (nodes.length < depth) nodes.push(rig.container(nodes.at(-1)));
            const sprite = rig.sprite(rig.addTexture(block(1, 1)), nodes.at(-1));
            nodes.push(sprite);
            world.add(sprite);
            frames.forEach((frame, index) => {
                rig.dress(sprite, frame, random);
                for (const node of nodes) {
                    const center = node === nodes[0] ? SIZE / 2 : 0;
                    node.x = center + random.between(-8, 8);
                    node.y = center + random.between(-8, 8);
                    node.rotation = random.chance(0.2) ? 0 : random.between(-3, 3);
                    rig.setScale(node, stretch(), stretch());
                    rig.distort(node, random);
                }
                world.step();
                const { lit, near, wrong } = compare(rig.render(), world);
                equal(wrong, 0, `wrong pixels of ${lit}, for frame ${index} in ${depth} containers`);
                litCount += lit;
                nearCount += near;
            });
            nodes[0].destroy({ children: true });
        }
        equal(litCount > 200 * frames.length, true, `enough is drawn (${litCount} pixels)`);
        equal(nearCount < litCount / 25, true, `few pixels are on edges (${nearCount} of ${litCount})`);
    },

    "a shot is swept through a thin wall, and the events give the sprites"(rig) {
        const { world, shot, wall } = range(rig);
        shot.x = 400;
        const [begin, end, ...more] = world.step();
        equal([begin.phase, end.phase, more], ["begin", "end", []], "phases");
        equal([begin.a.userData === shot, begin.b.userData === wall], [true, true], "the sprites");
        equal(Math.abs(begin.impact.time * 400 - 197.5) < 1 / 16, true, `the time (${begin.impact.time})`);
        equal(world.step(), [], "at rest");
    },

    "a container's move is swept, and its teleport is not"(rig) {
        const gun = rig.container(), { world, phasesAt } = range(rig, gun);
        gun.x = 400;
        equal(phasesAt(0), ["begin", "end"], "moved");
        gun.x = 0;
        world.teleport(gun);
        equal(phasesAt(0), [], "teleported");
    },

    "what a sprite moves after a teleport is swept"(rig) {
        const { world, shot, phasesAt } = range(rig);
        shot.x = 400;
        world.teleport(shot);
        equal(phasesAt(390), [], "beyond the wall");
        shot.x = 190;
        world.teleport(shot);
        equal(phasesAt(210), ["begin", "end"], "from before the wall");
    },

    "a flip is not motion, and loses none"(rig) {
        const gun = rig.container(), { world, shot, body, phasesAt } = range(rig, gun);
        gun.x = 200;
        shot.x = -50;
        world.teleport(gun);
        rig.setScale(gun, -1, 1);
        equal(phasesAt(-50), [], "its container flips it across the wall");
        rig.setScale(shot, -1, -1);
        equal(phasesAt(50), ["begin", "end"], "it flips both ways while it crosses");
        equal(Math.abs(body.motion.turn) < 1e-9, true, `no turn (${body.motion.turn})`);
    },

    "a sprite grows from nothing, and is out of play at a NaN"(rig) {
        const { world, shot, phasesAt } = range(rig);
        rig.setScale(shot, 0, 0);
        world.teleport(shot);
        rig.setScale(shot, 150, 1);
        equal(phasesAt(0), ["begin"], "grown");
        equal(phasesAt(NaN), ["end"], "at a NaN");
        equal(phasesAt(0), ["begin"], "back");
    },

    "a pooled sprite hits nothing, and comes back without a sweep"(rig) {
        const gun = rig.container(), { shot, phasesAt } = range(rig, gun);
        for (const node of [shot, gun]) {
            equal(phasesAt(200), ["begin"], "in the wall");
            rig.setPooled(node, true);
            equal(phasesAt(200), ["end"], "pooled");
            equal(phasesAt(400), [], "moved in the pool");
            rig.setPooled(node, false);
            equal(phasesAt(0), [], "reused");
        }
    },

    "a sprite that is pooled and reused between two steps starts anew"(rig) {
        const gun = rig.container(), { shot, phasesAt } = range(rig, gun);
        for (const node of [shot, gun]) {
            const reuse = () => [true, false].forEach((isPooled) => rig.setPooled(node, isPooled));
            reuse();
            equal(phasesAt(400), [], "beyond the wall");
            equal(phasesAt(200), ["begin"], "in the wall");
            reuse();
            equal(phasesAt(200), ["end", "begin"], "in the wall again");
            equal(phasesAt(0), ["end"], "out");
        }
    },

    "a body that the game disables stays so"(rig) {
        const { body, phasesAt } = range(rig);
        body.enabled = false;
        equal([phasesAt(200), phasesAt(400)], [[], []], "events");
    },

    "a destroyed sprite's body goes at once, and its last event names it"(rig) {
        const { world, shot, body, phasesAt } = range(rig);
        phasesAt(200);
        shot.destroy();
        equal([body.valid, world.bodyOf(shot), world.bodies.length], [false, null, 1], "the body");
        equal(world.step().map(({ phase, a }) => [phase, a.userData === shot]), [["end", true]], "events");
        throws(() => world.add(shot), /sprite was destroyed/);
    },

    "a sprite has one body, which can be destroyed and made again"(rig) {
        const { world, shot, body, phasesAt } = range(rig);
        equal(world.bodyOf(shot) === body, true, "bodyOf");
        throws(() => world.add(shot), /already has a body/);
        body.destroy();
        equal(phasesAt(400), [], "without a body");
        world.add(shot).destroy();
        throws(() => world.add(shot, { layer: 64 }), /layer|invalid/i);
        throws(() => world.add(shot, /** @type {never} */ (1)), /options must be an object/);
        world.add(shot);
        equal(phasesAt(0), ["begin", "end"], "with a new one");
    },

    "place() needs no body and no step"(rig) {
        const { world, texture, wall } = range(rig), ghost = rig.sprite(texture);
        const hitsAt = (/** @type {number} */ x) => ((ghost.x = x), world.place(ghost).overlaps(world.place(wall)));
        equal([197.5, 197.6, 202.4, 202.5].map(hitsAt), [false, true, true, false], "overlaps");
        rig.setPooled(ghost, true);
        wall.x = 0;
        equal(hitsAt(0), false, "pooled");
    },

    "minAlpha and refresh() decide what is solid"(rig) {
        const canvas = block(4, 4, "#ffffff40"), sprite = rig.sprite(rig.addTexture(canvas));
        const worlds = [rig.createWorld(), rig.createWorld({ minAlpha: 32 })];
        const counts = () => worlds.map((world) => (world.step(), world.pick({ x: 0, y: 0 }).length));
        for (const world of worlds) world.add(sprite);
        equal(counts(), [0, 1], "faint");
        contextOf(canvas).drawImage(block(4, 4), 0, 0);
        worlds[0].refresh(sprite);
        equal(counts(), [1, 1], "painted over");
    },

    "after a restore, bodies go on from their sprites"(rig) {
        const { world, shot, phasesAt } = range(rig), snapshot = world.snapshot();
        const first = phasesAt(400);
        shot.x = 0;
        world.restore(snapshot);
        snapshot.destroy();
        equal([first, phasesAt(400)], [["begin", "end"], ["begin", "end"]], "both times");
    },

    async "each frame has one mask, freed with its texture or with the scene"(rig) {
        const fromImage = Mask.fromImage;
        /** @type {Mask[]} */
        const masks = [];
        Mask.fromImage = (...all) => masks[masks.push(fromImage.apply(Mask, all)) - 1];
        try {
            const { world, texture, shot, body, phasesAt } = range(rig), wide = rig.addTexture(block(500, 4));
            const twin = rig.sprite(texture);
            world.add(twin);
            const phases = [wide, texture, wide].map((each) => (rig.setTexture(shot, each), phasesAt(0)));
            equal(phases, [["begin"], ["end"], ["begin"]], "animated");
            rig.destroyTexture(wide);
            equal([phasesAt(0), body.enabled], [["end"], false], "without its texture");
            equal(masks.map((mask) => mask.destroyed), [false, false, true], "masks freed");
            shot.destroy();
            await rig.restart();
            equal([world, ...masks].map((each) => each.destroyed), [true, true, true, true], "all freed");
            throws(() => world.add(rig.sprite(texture)), /destroyed/);
        } finally {
            Mask.fromImage = fromImage;
        }
    },
};
