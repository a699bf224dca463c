// Mistakes throw, and neither they nor a long game harm the core's memory.
import { deepEqual, equal, ok, rejects, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { DestroyedError, init, InvalidArgumentError, Mask, OverLimitError, Shape, version } from "../dist/index.js";
import { maskOf, rowsOf } from "./support/masks.js";

const ORIGIN = { x: 0, y: 0 };
const AREA = { x: 0, y: 0, width: 2, height: 2 };
const TRIANGLE = [ORIGIN, { x: 4, y: 0 }, { x: 0, y: 4 }];
/** Hides a wrong value from the type checker. */
const wrong = (/** @type {unknown} */ value) => /** @type {never} */ (value);
const imageOf = (side = 2) => ({ data: new Uint8ClampedArray(side * side * 4).fill(255), width: side, height: side });

async function memorySize() {
    const { wasm } = /** @type {{wasm: {memory: {buffer: ArrayBuffer}}}} */ (wrong(await import("../dist/runtime.js")));
    return wasm.memory.buffer.byteLength;
}

test("init explains a failure, may be tried again, and loads once", async () => {
    throws(() => new Mask(1, 1), /await init\(\)/);
    await rejects(init(new URL("missing.wasm", import.meta.url)), /could not load .*missing\.wasm: ENOENT/);
    await rejects(init(new Response("", { status: 404 })), /answered 404/);
    await rejects(init(new Response("<!doctype html>")), /could not load/);
    await rejects(init(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)), /another program/);
    const code = readFileSync(new URL("../dist/hitmask.wasm", import.meta.url));
    await init(code);
    const mask = maskOf("#.");
    await init();
    deepEqual(rowsOf(mask), ["#."]);
    ok(readFileSync(new URL("../package.json", import.meta.url), "utf8").includes(`"version": "${version()}"`));
});

/** Every way in which a mask reaches the core. Each gives what it made. */
function usesOf(/** @type {Mask} */ mask) {
    const [other, shape, placed] = [maskOf("##", "##"), new Shape(mask), mask.place(ORIGIN)];
    const dot = Shape.circle(1).place(ORIGIN);
    const pair = /** @type {const} */ (["overlaps", "overlapArea", "overlapRegion", "collide", "distance", "sweep"]);
    const offset =
        /** @type {const} */ (["overlaps", "overlapCount", "overlapTexel", "overlapMask", "convolved", "combine"]);
    const plain =
        /** @type {const} */ (["centroid", "orientation", "toBits", "toPixels", "copy", "clear", "invert", "fill", "outlines"]);
    return [
        ...(/** @type {const} */ (["width", "height", "bounds", "count", "memory"])).map((name) => () => mask[name]),
        ...plain.map((name) => () => mask[name]()),
        ...pair.flatMap((name) => [() => placed[name](dot), () => dot[name](placed)]),
        ...offset.flatMap((name) => [() => mask[name](other), () => other[name](mask)]),
        ...(/** @type {const} */ (["boundingBox", "boundingCircle", "spinCircle"])).map((name) => () => shape[name]()),
        ...[() => mask.get(0, 0), () => mask.setTexels([ORIGIN]), () => mask.batch(() => 0), () => mask.carve(dot)],
        ...[() => mask.add(dot), () => other.carve(placed), () => other.add(dot, { protect: mask })],
        ...[() => mask.grown(1), () => mask.shrunk(1), () => mask.cropped(AREA), () => mask.flipped("x")],
        ...[() => mask.scaled(3, 3), () => mask.pieces()[0].toMask(), () => mask.islands(AREA, { anchorEdges: [] })],
        ...[() => other.islands(AREA, { anchorMask: mask }), () => mask.combinePolygons([TRIANGLE])],
        ...[() => Mask.fromCollider(placed).mask, () => Mask.fromTiles([[mask]], 2, 2).mask],
        ...[() => mask.place(ORIGIN), () => shape.place(ORIGIN), () => new Shape(mask), () => new Shape(shape)],
        ...[() => placed.bounds, () => placed.transform, () => placed.raycast(ORIGIN, ORIGIN)],
        ...[() => placed.surfaceNormal(ORIGIN, 1), () => placed.toTexel(ORIGIN), () => placed.toWorld(ORIGIN)],
        () => {
            mask.set(0, 0);
        },
        () => {
            mask.writeImage(imageOf(), { solidColor: 0 });
        },
    ];
}

/** Calls with a bad argument, and what each throws. */
function mistakesWith(/** @type {Mask} */ mask) {
    const placed = mask.place(ORIGIN);
    /** @type {[() => unknown, new () => Error, RegExp][]} */
    const mistakes = [
        [() => new Mask(-1, 1), InvalidArgumentError, /./],
        [() => new Mask(70000, 1), OverLimitError, /65536/],
        [() => new Mask(2 ** 32 + 1, 1), InvalidArgumentError, /width must be from/],
        [() => new Mask(1, 1, wrong(true)), TypeError, /options must be an object/],
        [() => Mask.fromPixels(new Uint8Array(15), 2, 2), InvalidArgumentError, /15 bytes.*needs 16/],
        [() => Mask.fromPixels(new Uint8Array(16), 2, 2, { format: "alpha8" }), InvalidArgumentError, /needs 4/],
        [() => Mask.fromPixels(new Uint8Array(16), 2, 2, { stride: 4 }), InvalidArgumentError, /stride/],
        [() => Mask.fromPixels(new Uint8Array(16), 2, 2, { stride: -9 }), InvalidArgumentError, /needs 17/],
        [() => Mask.fromPixels(new Uint8Array(0), 32768, 32768), InvalidArgumentError, /needs 4294967296/],
        [() => Mask.fromPixels(wrong([1, 2, 3, 4]), 1, 1), TypeError, /Uint8Array/],
        [() => Mask.fromPixels(wrong(new Float32Array(1)), 1, 1), TypeError, /Uint8Array/],
        [() => Mask.fromBits(new Uint8Array(1), 9, 1), InvalidArgumentError, /needs 2/],
        [() => Mask.fromImage(wrong("ship.png")), TypeError, /image must be/],
        [() => Mask.fromImage(wrong({ width: 1, height: 1 })), TypeError, /ImageData/],
        [() => Mask.fromImage(imageOf(), { area: { ...AREA, x: 1 } }), InvalidArgumentError, /within the picture/],
        [() => Mask.fromImage(imageOf(), { minAlpha: 256 }), InvalidArgumentError, /minAlpha/],
        [() => Mask.fromImage(imageOf(), { minAlpha: 0.5 }), TypeError, /whole number, not 0.5/],
        [() => Mask.fromColors(imageOf(), 0, 1, { baseline: imageOf(3) }), InvalidArgumentError, /./],
        [() => Mask.fromPolygons([[ORIGIN, ORIGIN]]), InvalidArgumentError, /./],
        [() => Mask.fromTiles([[mask]], 0, 2), InvalidArgumentError, /./],
        [() => Mask.fromTiles([[wrong(1)]], 2, 2), TypeError, /a tile/],
        [() => mask.get(wrong("1"), 0), TypeError, /x must be a whole number, not a string/],
        [() => mask.place(wrong(10)), TypeError, /pose must be/],
        [() => mask.place(wrong({ x: 1 })), TypeError, /y must be a number, not undefined/],
        [() => mask.placeTransform(wrong({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 })), TypeError, /transform.tx/],
        [() => mask.overlaps(wrong(placed)), TypeError, /a Mask/],
        [() => placed.overlaps(wrong(mask)), TypeError, /a Collider/],
        [() => mask.flipped(wrong("sideways")), InvalidArgumentError, /"turn-90"/],
        [() => mask.grown(NaN), InvalidArgumentError, /radius/],
        [() => mask.outlines(-1), InvalidArgumentError, /tolerance/],
        [() => mask.pieces({ neighbors: wrong(6) }), InvalidArgumentError, /8, 4/],
        [() => mask.setTexels([ORIGIN, wrong([1, 1])], false), TypeError, /texel.x/],
        [() => mask.carve(mask.place({ x: NaN, y: 0 })), InvalidArgumentError, /finite/],
        [() => Shape.circle(-1), InvalidArgumentError, /radius/],
        [() => new Shape(mask, { x: Infinity, y: 0 }), InvalidArgumentError, /pivot/],
    ];
    return mistakes;
}

test("a destroyed mask throws wherever it is used, even once its memory is another's", () => {
    const mask = maskOf("##", "##");
    const uses = usesOf(mask);
    mask[Symbol.dispose]();
    const successor = maskOf("##", "##");
    mask.destroy();
    for (const use of uses) throws(use, DestroyedError, String(use));
    equal(successor.count, 4);
});

test("wrong sizes and types are refused, and change nothing", () => {
    const mask = maskOf("##", "#.");
    for (const [call, type, message] of mistakesWith(mask)) {
        throws(call, (error) => error instanceof type && message.test(error.message), String(call));
    }
    throws(() => {
        mask.writeImage(imageOf(3), { solidColor: 0 });
    }, /size of the mask/);
    deepEqual(rowsOf(mask), ["##", "#."]);
});

test("a getter may call the library, or destroy the mask", () => {
    /** @type {(mask: Mask, spy: <T extends object>(value: T) => T) => (() => unknown)[]} */
    const callsWith = (mask, spy) => {
        const [placed, far] = [mask.place(ORIGIN), { x: 9, y: 0.5 }];
        const dot = Shape.circle(0.5).place(far);
        return [
            () => mask.place(spy({ x: 3, y: 4, scale: spy({ x: 2, y: 3 }) })).bounds,
            () => dot.sweep(placed, spy({ x: -9, y: 0 }), 1, spy({ otherShift: spy({ x: 1, y: 0 }) })),
            () => placed.raycast(spy(far), spy(ORIGIN)),
            () => placed.toWorld(spy(far)),
            () => rowsOf(mask.cropped(spy(AREA))),
            () => mask.toPixels(spy({ solidColor: 7 })),
            () => mask.pieces(spy({ area: spy(AREA) })).length,
            () => mask.islands(spy(AREA), spy({ anchorEdges: spy([]) })).length,
            () => mask.outlines(0, spy({})),
            () => mask.setTexels(spy([spy(ORIGIN)])),
            () => mask.combinePolygons([TRIANGLE.map(spy)], "any", "or", spy({})),
            () => mask.carve(Shape.point().place(ORIGIN), spy({ placed })),
            () => rowsOf(Mask.fromTiles([[mask, spy({ mask, offset: spy(ORIGIN) })]], 2, 2, spy({})).mask),
            () => Mask.fromColors(spy(imageOf()), 0, 9, spy({ baseline: spy(imageOf()), minAlpha: 9 }))
                .overlapCount(mask),
            () => {
                const image = imageOf();
                mask.writeImage(spy(image), spy({ emptyColor: 0, area: spy(AREA) }));
                return image;
            },
        ];
    };
    /** @type {(action: () => void) => <T extends object>(value: T) => T} */
    const onRead = (action) => (value) =>
        new Proxy(value, { get: (target, key) => (action(), Reflect.get(target, key)) });
    const others = [...usesOf(maskOf(".#", "#.")), () => Mask.fromColors(imageOf(3), 5, 5, { colorKey: 0xffffff })];
    const meddle = onRead(() => others.map((use) => use()));
    callsWith(maskOf("#.", "##"), (value) => value).forEach((call, index) => {
        const expected = callsWith(maskOf("#.", "##"), (value) => value)[index]();
        deepEqual(callsWith(maskOf("#.", "##"), meddle)[index](), expected, String(call));
        const doomed = maskOf("#.", "##");
        const destroy = onRead(() => {
            doomed.destroy();
        });
        throws(callsWith(doomed, destroy)[index], DestroyedError, String(call));
    });
});

test("a long game leaks nothing, mistakes included", async () => {
    const [mask, image] = [new Mask(32, 32, { solid: true }), imageOf(32)];
    const calls = [
        ...usesOf(mask).slice(0, -1),
        () => Mask.fromColors(image, 0, 0xffffff, { baseline: image }),
        () => Mask.fromPolygons(mask.outlines()).mask,
        () => {
            mask.writeImage(image, { solidColor: 0xffffffff });
        },
    ];
    const mistakes = mistakesWith(mask);
    const { wasm } = /** @type {{wasm: {malloc(size: number): number, free(address: number): void}}} */ (
        wrong(await import("../dist/runtime.js"))
    );
    /** How many small blocks fit below the end of memory: exact to a block, unlike the size of memory. */
    const room = (/** @type {number} */ end) => {
        const blocks = [];
        do blocks.push(wasm.malloc(8));
        while (blocks[blocks.length - 1] < end);
        for (const block of blocks) wasm.free(block);
        return blocks.length;
    };
    const play = () => {
        for (const call of calls) {
            mask.fill();
            const result = call();
            if (result instanceof Mask) result.destroy();
        }
        for (const [call] of mistakes) throws(call);
    };
    play();
    const end = await memorySize();
    room(end);
    const before = room(end);
    for (let i = 0; i < 20; i++) play();
    ok(before - room(end) < 10, `${before - room(end)} blocks were lost`);
});

test("masks that are dropped without destroy() are freed after a collection", async () => {
    setFlagsFromString("--expose-gc");
    const collect = /** @type {() => void} */ (wrong(runInNewContext("gc")));
    const kept = maskOf("#").place(ORIGIN);
    const [start, { memory }] = [await memorySize(), new Mask(2048, 2048)];
    for (let round = 0; round < 12; round++) {
        for (let i = 0; i < 4; i++) new Mask(2048, 2048).place(ORIGIN);
        collect();
        await setTimeout(1);
    }
    ok((await memorySize()) - start < 20 * memory);
    ok(kept.overlaps(Shape.point().place(ORIGIN)));
});

test("memory growth breaks nothing, within a call or between calls", async () => {
    const mask = maskOf("#.", "##");
    const [placed, bits, pixels] = [mask.place(ORIGIN), mask.toBits(), mask.toPixels()];
    const size = await memorySize();
    const side = Math.ceil(Math.sqrt(size / 4));
    const large = Mask.fromImage(imageOf(side));
    ok((await memorySize()) > size);
    deepEqual(large.bounds, { ...ORIGIN, width: side, height: side });
    equal(large.place(ORIGIN).overlapArea(placed), 3);
    deepEqual([mask.toBits(), mask.toPixels(), [...bits]], [bits, pixels, [0x80, 0xc0]]);
});

test("a wrong argument is named for what it is", () => {
    const mask = maskOf("#");
    throws(() => mask.place(ORIGIN).overlaps(wrong(mask)), /must be a Collider.* not an instance of Mask/);
    throws(() => mask.place(ORIGIN).raycast(wrong([0, 0]), ORIGIN), /from\.x must be a number/);
    throws(() => mask.pieces(wrong([4])), /options must be an object, not an instance of Array/);
    throws(() => Mask.fromImage(wrong("ship.png")), /a loaded image.* not a string/);
    throws(() => Mask.fromImage(wrong(Promise.resolve())), /not an instance of Promise/);
});
