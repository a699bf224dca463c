import assert from "node:assert/strict";
import { test } from "node:test";
import { Canvas, Clock, init, LayerBuffer, Shape, World } from "../dist/index.js";

await init();

const RED = 0xff0000ff, BLUE = 0x0000ffff;
const AREA = { x: 0, y: 0, width: 64, height: 32 };
/** @param {number} x @param {number} y */
const at = (x, y) => ({ x, y });
const blank = () => ({ data: new Uint8ClampedArray(64 * 32 * 4), width: 64, height: 32 });
/** @param {Canvas} canvas @param {number} x @param {number} y */
const pixel = ({ target }, x, y) => new DataView(target.data.buffer).getUint32(4 * (y * target.width + x));

function makeBuffer() {
    const buffer = new LayerBuffer(at(64, 32), { coarseness: 0.5, layerCount: 3, sampling: "center" });
    for (const [layer, x] of [10, 16, 4].entries()) buffer.draw(layer, Shape.box(8, 8).place(at(x, 10)));
    return buffer;
}

test("a scan finds the most important layer", () => {
    const buffer = makeBuffer();
    assert.deepEqual([buffer.columnCount, buffer.rowCount, buffer.layerCount, buffer.cellSize], [32, 16, 3, 2]);
    assert.deepEqual(buffer.scan(AREA, 0, [2, 1]), { layer: 2, point: at(7, 7) });
    assert.deepEqual(buffer.scan(AREA, 0, 1), { layer: 1, point: at(13, 7) });
    assert.deepEqual([buffer.scan(AREA, 1, 2), buffer.scan(AREA, 0, 1, { step: 16 })], [null, null]);
    assert.throws(() => buffer.draw(3, Shape.point().place(at(0, 0))), /no such layer/);
    assert.throws(() => buffer.scan(AREA, 0, Array(9).fill(1)), /at most 8/);
    buffer.clear(at(5, 6));
    buffer.clear();
    assert.deepEqual([buffer.origin, buffer.get(0, 5, 5)], [at(5, 6), false]);
    buffer.destroy();
    assert.throws(() => buffer.origin, /destroyed/);
});

test("a buffer goes to pixels and back", () => {
    const pixels = makeBuffer().toPixels({ inverted: true }), copy = new LayerBuffer(at(64, 32), { coarseness: 0.5 });
    copy.loadPixels(pixels, { inverted: true, format: "bgra8" });
    assert.deepEqual([0, 1, 2].map((layer) => copy.get(layer, 0, 5)), [true, false, false]);
    assert.throws(() => copy.loadPixels(pixels.subarray(4)), /bytes/);
    assert.throws(() => copy.loadPixels(pixels, { minValue: 0 }), { name: "InvalidArgumentError" });
});

test("the clock carries what is left", () => {
    const clock = new Clock(8, 3);
    assert.deepEqual([clock.advance(0.3125), clock.fraction], [2, 0.5]);
    assert.deepEqual([clock.copy().advance(0.0625), clock.fraction], [1, 0.5]);
    assert.deepEqual([clock.advance(99), clock.advance(NaN)], [3, 0]);
    assert.throws(() => new Clock(0), /rate/);
});

test("figures blend over the target's own pixels, and leave the rest", () => {
    const canvas = new Canvas(blank(), { origin: at(100, 100), zoom: 2 });
    canvas.clear(BLUE);
    canvas.drawLine(at(101, 114), at(101, 102), RED);
    canvas.drawRect({ x: 104, y: 104, width: 4, height: 8 }, RED);
    canvas.drawCollider(Shape.box(4, 12).place(at(120, 108)), 0xff000080);
    const points = [[2, 5], [2, 27], [10, 8], [10, 23], [10, 12], [40, 4], [40, 27], [40, 28], [63, 0]];
    assert.deepEqual(points.map(([x, y]) => pixel(canvas, x, y)),
        [RED, RED, RED, RED, BLUE, 0x80007fff, 0x80007fff, BLUE, BLUE]);
    assert.throws(() => canvas.drawLine(at(0, NaN), at(0, 0), RED), /finite/);
    assert.throws(() => new Canvas({ ...blank(), height: 33 }), /bytes/);
    structuredClone(canvas.target.data, { transfer: [canvas.target.data.buffer] });
    assert.throws(() => canvas.clear(), /transferred/);
});

test("worlds and buffers take their layers' colors", () => {
    const canvas = new Canvas(blank()), world = new World();
    world.createBody({ shape: Shape.box(8, 8), x: 50, y: 20, layer: 40 });
    canvas.drawWorld(world, { bodies: false });
    assert.equal(pixel(canvas, 48, 18), 0);
    canvas.drawWorld(world, { layerColors: { 40: BLUE }, viewport: AREA, viewportColor: RED });
    canvas.drawBuffer(makeBuffer(), { layerColors: { 1: BLUE }, contactColor: RED });
    const points = [[48, 18], [63, 31], [18, 10], [13, 10]];
    assert.deepEqual(points.map(([x, y]) => pixel(canvas, x, y)), [BLUE, RED, BLUE, RED]);
});
