/**
 * Pixel-accurate collision for 2D games.
 *
 *     await init();
 *     const ship = Mask.fromImage(image);
 *     if (ship.place({ x, y, angle: 0.3 }).overlaps(rock.place({ x: 40, y: 0 }))) explode();
 *
 * Positions are in px. Angles are in radians, clockwise when y points down. A mask is placed by its center.
 */
export { init, type WasmSource } from "./runtime.js";
export { version } from "./version.js";
export { DestroyedError, HitmaskError, InvalidArgumentError, OutOfMemoryError } from "./errors.js";
export { OverLimitError, StaleBodyError } from "./errors.js";
export { Collider, type SweepOptions } from "./collider.js";
export { Mask, type MaskAt } from "./mask.js";
export { Shape, type ShapeLike } from "./shape.js";
export type { ImageDataLike, ImageLike } from "./images.js";
export type { BrushOptions, ProtectOptions } from "./mask_edits.js";
export type { ColorsOptions, ImageOptions, PixelsOptions, ToPixelsOptions, WriteImageOptions } from "./pictures.js";
export type { IslandsOptions, NeighborOptions, Piece, PiecesOptions } from "./pieces.js";
export type { Loops, Polygon } from "./polygons.js";
export type { Bytes } from "./rows.js";
export type { Tile, TileRows, TilesOptions } from "./tiles.js";
export type { Change, CombineMode, Contact, Edge, Flip, Format, Impact, Pose, PoseLike, Rect } from "./values.js";
export type { Region, Sampling, ShapeKind, Texel, TexelRect, Transform, Vec2 } from "./values.js";
export { World, type BodyOptions, type NearestOptions, type WorldOptions } from "./world.js";
export { Body } from "./body.js";
export { Hits, type Bullets } from "./bullets.js";
export { Character, type CharacterOptions } from "./character.js";
export { Snapshot } from "./snapshot.js";
export type { CharacterContact, CollisionEvent, Filter, Hit, Layers, Motion, Nearby } from "./world_values.js";
export type { Phase, Side, Surface } from "./world_values.js";
export { LayerBuffer, type LayerBufferOptions, type ScanHit } from "./layer_buffer.js";
export type { ChannelOptions, LoadPixelsOptions } from "./layer_buffer.js";
export { Clock } from "./clock.js";
export { Canvas, type CanvasOptions, type DrawOptions, type DrawWorldOptions } from "./canvas.js";
