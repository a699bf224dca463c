-- Pixel-accurate collision for LÖVE and LuaJIT.
--
--     local ship = hitmask.Mask.fromImageData(love.image.newImageData("ship.png"))
--     if ship:place(x, y, angle):overlaps(rock:place(40, 0)) then explode() end
--
-- place() takes the arguments of love.graphics.draw, so that a mask lies where its picture does.
local here = (...):gsub("[./]init$", "") .. "."
if not jit then error("hitmask needs LuaJIT, as in LÖVE", 0) end
local declarations = require(here .. "declarations")

-- Required again under another name, it is the same module, so that objects from both go together.
local key = "hitmask " .. declarations.stamp
if package.loaded[key] then return package.loaded[key] end

local ffi = require "ffi"
local C = require(here .. "library")

---@class hitmask
local hitmask = {
    VERSION = ffi.string(C.hm_version()),
    ---The vector unit in use. All give identical results.
    SIMD_NAME = ffi.string(C.hm_simd_name()),
    ---@type hitmask.Mask
    Mask = require(here .. "mask"),
    ---@type hitmask.Shape
    Shape = require(here .. "shape"),
    ---@type hitmask.World
    World = require(here .. "world"),
    ---@type hitmask.LayerBuffer
    LayerBuffer = require(here .. "layer_buffer"),
    ---@type hitmask.Clock
    Clock = require(here .. "clock"),
    ---@type hitmask.Canvas
    Canvas = require(here .. "canvas"),
}
require(here .. "collider")
require(here .. "mask_derive")
require(here .. "mask_edits")
require(here .. "mask_images")
require(here .. "mask_pieces")
require(here .. "mask_polygons")
require(here .. "mask_tiles")
for _, name in ipairs{"body", "body_placement", "character", "world_bullets", "world_queries", "world_snapshot"} do
    require(here .. name)
end

package.loaded[key] = hitmask
return hitmask
