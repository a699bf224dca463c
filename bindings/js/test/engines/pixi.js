import { SpriteWorld } from "hitmask/pixi";
import { CanvasSource, Container, Graphics, Rectangle, Sprite, Spritesheet, Texture, WebGLRenderer } from "pixi.js";
import { SIZE, block, equal, packedFrame, screenOf, speckles, throws } from "./rig.js";

/** @param {HTMLCanvasElement} resource */
function textureOf(resource) {
    return new Texture({ source: new CanvasSource({ resource, scaleMode: "nearest" }) });
}

/** @returns {Promise<import("./rig.js").Rig>} */
export async function start() {
    const renderer = new WebGLRenderer();
    await renderer.init({ width: SIZE, height: SIZE, antialias: false });
    let root = new Container();
    return {
        createWorld: (options) => new SpriteWorld(root, { renderer, ...options }),
        addTexture: textureOf,
        destroyTexture: (texture) => texture.destroy(true),
        sprite: (texture, parent = root) => parent.addChild(new Sprite({ texture, anchor: 0.5 })),
        container: (parent = root) => parent.addChild(new Container()),
        setTexture: (sprite, texture) => (sprite.texture = texture),
        setScale: (node, x, y) => node.scale.set(x, y),
        setPooled: (node, isPooled) => (node.visible = !isPooled),
        addAtlas(random) {
            const sheets = [1, 2].flatMap((scale) => {
                const packed = Array.from({ length: 6 }, (_, i) => [i, { ...packedFrame(random), rotated: i < 3 }]);
                const data = { frames: Object.fromEntries(packed), meta: { scale } };
                const sheet = new Spritesheet(textureOf(speckles(random)), data);
                void sheet.parse(); // It is done at once for so few frames.
                return Object.values(sheet.textures);
            });
            const { source } = textureOf(speckles(random)), frame = new Rectangle(5, 7, 24, 17);
            const turned = [2, 4, 6, 8, 10, 12, 14].map((rotate) => new Texture({ source, frame, rotate }));
            const target = new Graphics().poly([0, 0, 30, 4, 9, 9, 3, 20]).fill("white");
            const drawn = renderer.generateTexture({ target, resolution: 2, antialias: false });
            drawn.source.scaleMode = "nearest";
            return [...sheets, ...turned, drawn, Texture.WHITE];
        },
        dress(sprite, frame, random) {
            sprite.texture = frame;
            sprite.anchor.set(random.between(0, 1), random.between(0, 1));
        },
        distort(node, random) {
            node.skew.set(random.between(-0.3, 0.3), random.between(-0.3, 0.3));
            node.pivot.set(random.between(-4, 4), random.between(-4, 4));
            node.origin.set(random.between(-4, 4), random.between(-4, 4));
        },
        render: () => (renderer.render(root), screenOf(renderer.canvas)),
        async restart() {
            root.destroy({ children: true });
            root = new Container();
        },
        ownChecks: {
            "what cannot be followed is refused"() {
                const world = new SpriteWorld(root), graphics = new Graphics().circle(0, 0, 4).fill("white");
                throws(() => world.add(/** @type {any} */ (graphics)), /expected a Pixi Sprite/);
                throws(() => world.add(root.addChild(new Sprite(renderer.generateTexture(graphics)))), /renderer/);
                equal(world.bodies.length, 0, "bodies");
            },
            "the root is a camera, and a sprite outside it is out of play"() {
                const world = new SpriteWorld(root), sprite = new Sprite(textureOf(block(4, 4)));
                const isThere = () => (world.step(), world.pick({ x: 1, y: 1 }).length === 1);
                world.add(sprite);
                equal(isThere(), false, "before addChild");
                root.position.set(300, 0);
                root.addChild(sprite);
                equal(isThere(), true, "after addChild");
                sprite.texture = Texture.EMPTY;
                equal(isThere(), false, "with no texture");
                sprite.texture = textureOf(block(4, 4));
                sprite.removeFromParent();
                equal(isThere(), false, "after removeFromParent");
            },
            "a sprite turns about its pivot during the step"() {
                const world = new SpriteWorld(root), texture = textureOf(block(4, 4));
                const [arm, post] = [0, 1].map(() => root.addChild(new Sprite({ texture, anchor: 0.5 })));
                arm.pivot.x = -100;
                post.y = 100;
                world.addRule(0, 0);
                for (const sprite of [arm, post]) world.add(sprite);
                arm.rotation = 3;
                equal(world.step().map(({ phase }) => phase), ["begin", "end"], "on its arc");
            },
        },
    };
}
