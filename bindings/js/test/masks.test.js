// Masks, shapes and colliders give the right answers through the binding.
import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { test } from "node:test";
import { init, Mask, Shape } from "../dist/index.js";
import { maskOf, randomInts, randomMask, rowsOf } from "./support/masks.js";

await init();

/** @type {(x: number, y: number, width: number, height: number) => import("../dist/index.js").Rect} */
const rect = (x, y, width, height) => ({ x, y, width, height });
/** @type {(actual: number | undefined, expected: number, within?: number) => void} */
const near = (actual, expected, within = 1e-6) => {
    ok(Math.abs(Number(actual) - expected) <= within, `${actual} is not ${expected}`);
};

test("every format, stride and area reads the pixels that a plain loop does", () => {
    const random = randomInts(1);
    const formats =
        /** @type {const} */ ([["rgba8", 4, 3], ["bgra8", 4, 3], ["argb8", 4, 0], ["abgr8", 4, 0], ["alpha8", 1, 0]]);
    for (let i = 0; i < 100; i++) {
        const [format, size, alphaAt] = formats[i % formats.length];
        const [width, height, minAlpha] = [1 + random(70), 1 + random(9), random(256)];
        const step = width * size + random(5);
        const bottomUp = random(2) === 1;
        const pixels = Uint8Array.from({ length: 3 + step * height }, () => random(256)).subarray(3);
        const expected = Array.from({ length: height }, (_, y) => {
            const start = (bottomUp ? height - 1 - y : y) * step + alphaAt;
            return Array.from({ length: width }, (_, x) => (pixels[start + x * size] >= minAlpha ? "#" : ".")).join("");
        });
        const mask = Mask.fromPixels(pixels, width, height, { format, minAlpha, stride: bottomUp ? -step : step });
        deepEqual(rowsOf(mask), expected);
        deepEqual(rowsOf(Mask.fromBits(mask.toBits(), width, height)), expected);
        const [x, y] = [random(width), random(height)];
        const area = rect(x, y, random(width - x + 1), random(height - y + 1));
        const part = Mask.fromImage({ data: mask.toPixels(), width, height }, { area });
        deepEqual(rowsOf(part), expected.slice(y, y + area.height).map((row) => row.slice(x, x + area.width)));
    }
});

test("colors: keys, ranges, baselines and painting", () => {
    const image = { data: Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 255, 250, 9, 0, 127), width: 3, height: 1 };
    deepEqual(rowsOf(Mask.fromImage(image)), ["##."]);
    deepEqual(rowsOf(Mask.fromImage(image, { colorKey: 0xff0000 })), [".#."]);
    deepEqual(rowsOf(Mask.fromPixels(Uint8Array.of(1, 2, 3, 3, 2, 1), 2, 1,
        { format: "rgb8", colorKey: 0x010203 })), [".#"]);
    deepEqual(rowsOf(Mask.fromColors(image, 0xf00000, 0xff1010, { minAlpha: 1 })), ["#.#"]);
    const baseline = { ...image, data: image.data.map((value, i) => (i === 0 ? 0 : value)) };
    deepEqual(rowsOf(Mask.fromColors(image, 0, 0x101010, { baseline, minAlpha: 0 })), [".##"]);
    const pixels = maskOf("#.").toPixels({ format: "bgra8", solidColor: 0xff020304, emptyColor: 0x05060708 });
    deepEqual([...pixels], [3, 2, 255, 4, 7, 6, 5, 8]);
});

test("writeImage paints only its area, and only the colors given", () => {
    const image = { data: new Uint8ClampedArray(24).fill(9), width: 3, height: 2 };
    const reds = () => [...image.data.filter((_, i) => i % 4 === 0)];
    const mask = maskOf(".#.", "#..");
    mask.writeImage(image, { emptyColor: 0, area: rect(1, -5, 50, 50) });
    deepEqual(reds(), [9, 9, 0, 9, 0, 0]);
    mask.writeImage(image, { solidColor: 0x070000ff, area: rect(0, 0, 0, 0) });
    deepEqual(reds(), [9, 9, 0, 9, 0, 0]);
    mask.writeImage(image, { solidColor: 0x070000ff });
    deepEqual(reds(), [9, 7, 0, 7, 0, 0]);
});

test("a mask of no size works", () => {
    for (const mask of [new Mask(0, 3), Mask.fromPixels(new ArrayBuffer(0), 3, 0), Mask.fromTiles([], 4, 4).mask]) {
        deepEqual([mask.count, mask.toBits().length, mask.toPixels().length], [0, 0, 0]);
        deepEqual([mask.pieces(), mask.outlines(), mask.setTexels([]).count], [[], [], 0]);
    }
});

test("overlap at an offset agrees with a plain loop", () => {
    const random = randomInts(2);
    for (let i = 0; i < 60; i++) {
        const [a, b, dx, dy] = [randomMask(random), randomMask(random), random(80) - 40, random(30) - 15];
        const shared = rowsOf(a).map((row, y) => row.replace(/#/g, (_, x) => (b.get(x - dx, y - dy) ? "#" : ".")));
        const count = shared.join("").replaceAll(".", "").length;
        deepEqual(rowsOf(a.overlapMask(b, dx, dy)), shared);
        deepEqual([a.overlapCount(b, dx, dy), a.overlaps(b, dx, dy)], [count, count > 0]);
        const texel = a.overlapTexel(b, dx, dy);
        equal(texel && shared[texel.y][texel.x], count ? "#" : null);
        const other = new Shape(b, { x: 0, y: 0 }).place({ x: dx, y: dy });
        near(a.place({ x: a.width / 2, y: a.height / 2 }).overlapArea(other), count);
    }
});

test("shapes describe themselves, and share no state with the caller", () => {
    const mask = maskOf("....", ".###");
    const pivot = { x: 1, y: 2 };
    const shape = new Shape(mask, pivot);
    pivot.x = shape.pivot.y = 9;
    deepEqual([shape.kind, shape.pivot, shape.size], ["mask", { x: 1, y: 2 }, { x: 4, y: 2 }]);
    equal(shape.mask, mask);
    deepEqual(new Shape(mask).pivot, { x: 2, y: 1 });
    deepEqual(shape.boundingBox().place({ x: 0, y: 0 }).bounds, rect(0, -1, 3, 1));
    near(shape.boundingCircle().radius, Math.hypot(3, 1) / 2, 0.01);
    near(shape.spinCircle().radius, Math.hypot(3, 1), 0.01);
    const capsule = new Shape(Shape.capsule(6, 2), { x: 1, y: 0 });
    deepEqual([capsule.kind, capsule.mask], ["rounded-box", null]);
    deepEqual(capsule.place({ x: 0, y: 0 }).bounds, rect(-6, -2, 10, 4));
    deepEqual(Shape.box(2, 4, 1).place({ x: 0, y: 0, scale: 2 }).bounds, rect(-4, -6, 8, 12));
    equal(new Shape().place({ x: 0, y: 0 }).overlaps(Shape.circle(9).place({ x: 0, y: 0 })), false);
});

test("poses and matrices", () => {
    const mask = maskOf("#...", "....");
    deepEqual(mask.place({ x: 10, y: 20, scale: { x: -2, y: 1 } }).bounds, rect(12, 19, 2, 1));
    deepEqual(mask.place({ x: 10, y: 20, angle: Math.PI / 2 }).bounds, rect(10, 18, 1, 1));
    const matrix = { a: 1, b: 2, c: -3, d: 4, tx: 5, ty: 6 };
    const collider = mask.placeTransform(matrix);
    deepEqual(collider.transform, matrix);
    deepEqual(collider.toWorld({ x: 3, y: 3 }), { x: 0, y: 16 });
    near(collider.toTexel({ x: 0, y: 16 }).x, 3);
    equal(collider.shape.mask, mask);
    equal(mask.place({ x: NaN, y: 0 }).overlaps(collider), false);
});

test("queries on a pair", () => {
    const wall = new Mask(10, 10, { solid: true }).place({ x: 5, y: 5 });
    const [inside, apart] = [10, 15].map((x) => Shape.box(2, 2).place({ x, y: 5.5 }));
    deepEqual([inside.overlaps(wall), apart.overlaps(wall)], [true, false]);
    deepEqual([apart.collide(wall), apart.overlapRegion(wall), apart.sweep(wall)], [null, null, null]);
    near(inside.collide(wall)?.depth, 1, 0.1);
    near(inside.collide(wall)?.normal.x, 1, 0.01);
    const region = inside.overlapRegion(wall);
    near(region?.area, 2);
    near(region?.centroid.x, 9.5);
    near(region?.normal.x, 1);
    near(region?.width, 2);
    near(apart.distance(wall), 4, 0.05);
    equal(apart.distance(wall, 3), 3);
    near(apart.sweep(wall, { x: -8, y: 0 })?.time, 0.5, 0.01);
    near(apart.sweep(wall, { x: -8, y: 0 }, 0, { otherShift: { x: 8, y: 0 } })?.time, 0.25, 0.01);
    equal(inside.sweep(wall)?.startedInside, true);
    const bar = Shape.box(1, 20).place({ x: 15, y: 5 });
    ok(bar.sweep(wall, undefined, Math.PI));
    equal(wall.sweep(bar, undefined, 0, { otherTurn: Math.PI })?.texel, null);
    const hit = wall.raycast({ x: 20, y: 2.5 }, { x: 0, y: 2.5 });
    deepEqual([hit?.texel, hit?.startedInside], [{ x: 9, y: 2 }, false]);
    near(hit?.point.x, 10, 0.05);
    near(hit?.normal.x, 1);
    near(wall.surfaceNormal({ x: 5, y: 0 }, 3).y, -1);
});

test("edits, which colliders follow", () => {
    const mask = new Mask(4, 2, { solid: true });
    const [placed, probe] = [mask.place({ x: 102, y: 1 }), Shape.point().place({ x: 101.5, y: 0.5 })];
    ok(placed.overlaps(probe));
    const brush = Shape.box(2, 2).place({ x: 102, y: 1 });
    deepEqual(mask.carve(brush, { placed, protect: maskOf("....", "####") }), { count: 2, bounds: rect(1, 0, 2, 1) });
    equal(placed.overlaps(probe), false);
    equal(mask.add(Shape.point().place({ x: 2.5, y: 0.5 })).count, 1);
    mask.invert();
    mask.set(3, 1);
    deepEqual(rowsOf(mask), [".#..", "...#"]);
    equal(mask.setTexels([{ x: 3, y: 1 }, { x: 9, y: 9 }], false).count, 1);
    const modes = /** @type {const} */ (["or", "and", "xor", "subtract", "replace"]);
    const combined = modes.map((mode) => {
        const target = maskOf("###..");
        target.combine(maskOf("#.#."), 1, 0, mode);
        return rowsOf(target)[0];
    });
    deepEqual(combined, ["####.", ".#...", "#.##.", "#.#..", "##.#."]);
    mask.clear();
    equal(mask.count, 0);
});

test("a batch ends however its function does", () => {
    const mask = new Mask(4, 4);
    equal(mask.batch((edited) => (edited.set(1, 1), edited.get(1, 1))), true);
    throws(() => mask.batch(() => (mask.set(2, 2), mask.batch(() => 0))), /in a batch already/);
    deepEqual([mask.count, mask.bounds], [2, rect(1, 1, 2, 2)]);
    mask.batch(() => {
        mask.destroy();
    });
    ok(mask.destroyed);
});

test("derived masks and measurements", () => {
    const mask = maskOf("##.", "...");
    const flips =
        /** @type {const} */ (["none", "x", "y", "turn-180", "diagonal", "turn-90", "turn-270", "antidiagonal"]);
    deepEqual(
        flips.map((flip) => rowsOf(mask.flipped(flip)).join("/")),
        ["##./...", ".##/...", ".../##.", ".../.##", "#./#./..", ".#/.#/..", "../#./#.", "../.#/.#"],
    );
    deepEqual(rowsOf(maskOf("#").grown(1)), [".#.", "###", ".#."]);
    deepEqual(rowsOf(maskOf("###", "###", "###").shrunk(1)), ["...", ".#.", "..."]);
    deepEqual(rowsOf(mask.cropped(rect(-1, 0, 2, 1))), [".#"]);
    deepEqual(rowsOf(mask.scaled(6, 2)), ["####..", "......"]);
    deepEqual(rowsOf(maskOf("#..#").convolved(maskOf("##"))), ["##.##"]);
    deepEqual(rowsOf(mask.copy()), rowsOf(mask));
    deepEqual(mask.centroid(), { x: 1, y: 0.5 });
    near(maskOf("#.", ".#").orientation(), Math.PI / 4);
    ok(new Mask(512, 512).memory >= (512 * 512) / 8);
    const box = Shape.box(2, 2).place({ x: -5.25, y: 7.25 });
    deepEqual([Mask.fromCollider(box).mask.count, Mask.fromCollider(box, "center").mask.count], [9, 4]);
    deepEqual(Mask.fromCollider(box).origin, { x: -7, y: 6 });
});

test("tiles", () => {
    const tile = maskOf("#.", "##");
    const { mask, origin } =
        Mask.fromTiles([[{ mask: tile, offset: { x: -1, y: 0 } }], [null, { mask: tile, flip: "x" }]], 2, 2);
    deepEqual([rowsOf(mask), origin], [["#....", "##...", "....#", "...##"], { x: -1, y: 0 }]);
    deepEqual(Mask.fromTiles([[null, tile]], 2, 3, { trim: true }).origin, { x: 2, y: 1 });
});

test("pieces add up to their mask, even after it is gone", () => {
    const random = randomInts(3);
    for (let i = 0; i < 30; i++) {
        const mask = randomMask(random, 5 + i * 2);
        const [expected, rebuilt] = [rowsOf(mask), new Mask(mask.width, mask.height)];
        const pieces = mask.pieces({ neighbors: i % 2 ? 4 : 8 });
        mask.destroy();
        for (const piece of pieces) {
            const { x, y, width, height } = piece.bounds;
            const alone = piece.toMask();
            deepEqual([alone.width, alone.height, alone.get(piece.first.x - x, piece.first.y - y)],
                [width, height, true]);
            equal(rebuilt.combine(alone, x, y).count, piece.count);
        }
        deepEqual(rowsOf(rebuilt), expected);
    }
    const counts = (/** @type {import("../dist/index.js").PiecesOptions} */ options) =>
        maskOf("#...#", ".##..").pieces(options).map((piece) => piece.count);
    deepEqual([counts({}), counts({ neighbors: 4 }), counts({ minCount: 2 })], [[3, 1], [1, 1, 2], [3]]);
    deepEqual(counts({ area: rect(4, 0, 1, 1) }), [1]);
});

test("islands, and what anchors them", () => {
    const mask = maskOf(".....", ".###.", "..#..", "#####");
    const { bounds } = mask.setTexels([{ x: 2, y: 2 }], false);
    const counts = (/** @type {import("../dist/index.js").IslandsOptions} */ options) =>
        mask.islands(bounds, options).map((piece) => piece.toMask().count);
    deepEqual([counts({}), counts({ anchorEdges: ["bottom"] }), counts({ anchorEdges: ["top"] })], [[3], [3], [3, 5]]);
    deepEqual([counts({ anchorCount: 3 }), counts({ anchorMask: maskOf("..", ".#") }), counts({ minCount: 4 })],
        [[], [], []]);
});

test("outlines and polygons are each other's inverse", () => {
    deepEqual(maskOf("###", "#.#", "###").outlines().map(({ points, parent }) => [points.length, parent]),
        [[4, null], [4, 0]]);
    equal(maskOf("#.", ".#").outlines(0, { neighbors: 4 }).length, 2);
    const disc = Mask.fromCollider(Shape.circle(30).place({ x: 0, y: 0 })).mask;
    ok(disc.outlines(1)[0].points.length < disc.outlines()[0].points.length / 4);
    const random = randomInts(4);
    for (let i = 0; i < 10; i++) {
        const mask = randomMask(random);
        const { mask: filled, origin } = Mask.fromPolygons(mask.outlines(), "center");
        deepEqual([filled.count, mask.overlapCount(filled, origin.x, origin.y)], [mask.count, mask.count]);
        const loops = mask.outlines().map((polygon) => polygon.points);
        equal(mask.combinePolygons(loops, "center", "subtract", { protect: mask.copy() }).count, 0);
        equal(mask.combinePolygons(loops, "center", "subtract").count, filled.count);
    }
});
