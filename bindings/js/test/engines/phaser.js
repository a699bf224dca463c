// Phaser, of the version that the page's import map names.
import { SpriteWorld } from "hitmask/phaser";
import * as Phaser from "phaser";
import { SIZE, block, equal, packedFrame, screenOf, speckles, throws } from "./rig.js";

/** @returns {Promise<import("./rig.js").Rig>} */
export async function start() {
    /** @type {Phaser.Scene} */
    const scene = await new Promise((resolve) => {
        new Phaser.Game({
            type: Phaser.WEBGL,
            width: SIZE,
            height: SIZE,
            banner: false,
            physics: { default: "arcade" },
            audio: { noAudio: true },
            render: { antialias: false, antialiasGL: false, roundPixels: false },
            scene: {
                create() {
                    resolve(this);
                },
            },
        });
    });
    const { game, textures } = scene;
    game.loop.sleep();
    const tick = () => game.step(0, 16);
    let keyCount = 0;
    const newKey = () => `texture${keyCount++}`;
    const addTexture = (/** @type {any} */ canvas) => /** @type {any} */ (textures.addImage(newKey(), canvas));
    const within = (/** @type {any} */ parent, /** @type {any} */ node) => (parent?.add(node), node);
    return {
        createWorld: (options) => /** @type {any} */ (new SpriteWorld(scene, options)),
        addTexture,
        destroyTexture: (texture) => textures.remove(texture),
        sprite: (texture, parent) => within(parent, scene.add.sprite(0, 0, texture.key)),
        container: (parent) => within(parent, scene.add.container(0, 0)),
        setTexture: (sprite, texture) => sprite.setTexture(texture.key),
        setScale: (node, x, y) => node.setScale(x, y),
        setPooled: (node, isPooled) => node.setActive(!isPooled),
        addAtlas(random) {
            const frames = Array.from({ length: 16 }, (_, i) => ({
                ...packedFrame(random),
                filename: `frame${i}`,
                pivot: i % 3 ? undefined : { x: random.between(0, 1), y: random.between(0, 1) },
            }));
            /** @type {any[]} */
            const [packed, grid, dense] = [speckles(random), speckles(random), speckles(random, 40, 30)];
            const sheets = [
                textures.addAtlas(newKey(), packed, { frames }),
                textures.addSpriteSheet(newKey(), grid, { frameWidth: 29, frameHeight: 27, margin: 1, spacing: 2 }),
            ].flatMap((texture) => texture?.getFramesFromTextureSource(0));
            const doubled = addTexture(dense);
            doubled.source[0].resolution = 2;
            return [...sheets, doubled.get(), textures.getFrame("__WHITE")];
        },
        dress(sprite, frame, random) {
            sprite.setCrop().setTexture(frame.texture.key, frame.name);
            if (!frame.customPivot) sprite.setOrigin(random.between(0, 1), random.between(0, 1));
            if (random.chance(0.25))
                sprite.setCrop(random.whole(0, 4), random.whole(0, 4), random.whole(8, 20), random.whole(8, 20));
            sprite.setFlip(random.chance(0.5), random.chance(0.5));
        },
        distort() {},
        render: () => (tick(), screenOf(game.canvas)),
        async restart() {
            scene.scene.restart();
            tick();
        },
        ownChecks: {
            "what cannot be followed is refused"() {
                const world = new SpriteWorld(scene), atlas = { frame: { x: 0, y: 0, w: 4, h: 6 }, rotated: true };
                textures.addAtlas("turned", /** @type {any} */ (block(8, 8)), { frames: { blade: atlas } });
                throws(() => world.add(scene.add.image(0, 0, "turned", "blade")), /"blade" of texture "turned" is rot/);
                textures.addDynamicTexture("drawn", 8, 8);
                throws(() => world.add(scene.add.image(0, 0, "drawn")), /"drawn" is only on the GPU/);
                /** @type {any[]} */
                const others = [scene.add.text(0, 0, "a"), scene.add.tileSprite(0, 0, 9, 9, "__WHITE"), undefined];
                for (const other of others) throws(() => world.add(other), /expected a Phaser Sprite or Image/);
                equal(world.bodies.length, 0, "bodies");
            },
            "a shot that a group reuses in the frame of its death is not swept"() {
                const world = new SpriteWorld(scene), { key } = addTexture(block(4, 4));
                const shots = scene.physics.add.group({ defaultKey: key }), shot = shots.get(400, 0);
                world.addRule(0, 0);
                for (const sprite of [shot, scene.add.image(200, 0, key)]) world.add(sprite);
                shots.killAndHide(shot);
                shots.get(0, 0).setActive(true).setVisible(true);
                equal([shot.x, world.step().length], [0, 0], "after killAndHide");
                shot.disableBody(true, true).enableBody(true, 400, 0, true, true);
                equal([shot.x, world.step().length], [400, 0], "after disableBody");
                shot.setActive(true).setX(0);
                equal(world.step().length, 2, "still active");
            },
            "an invisible sprite collides, and the camera does not matter"() {
                const world = new SpriteWorld(scene);
                world.add(scene.add.image(50, 50, addTexture(block(4, 4))).setVisible(false));
                scene.cameras.main.setScroll(300, 0).setZoom(2);
                world.step();
                equal(world.pick({ x: 50, y: 50 }).length, 1, "bodies there");
            },
        },
    };
}
