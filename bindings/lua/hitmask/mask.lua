-- Masks: making a blank one, measuring one, and comparing two at a whole offset. The mask_* modules add the rest.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local errors = require(here .. "errors")
local objects = require(here .. "objects")
local Shape = require(here .. "shape")

local coordinate, integer, toMask = arguments.coordinate, arguments.integer, objects.toMask
local vector, texel, rect = ffi.new("hm_vec2"), ffi.new("hm_texel"), ffi.new("hm_texel_rect")

---Which texels of a picture are solid. Texels count from 0, as an ImageData's pixels do.
---@class hitmask.Mask
---@field place fun(self: hitmask.Mask, x?: number|love.Transform, y?: number, r?: number, sx?: number, sy?: number,
---ox?: number, oy?: number, kx?: number, ky?: number): hitmask.Collider Takes the arguments of love.graphics.draw.
local Mask = objects.Mask

Mask.place = Shape.place

---@param width integer
---@param height integer
---@param solid? boolean Whether every texel is solid, instead of none.
---@return hitmask.Mask
function Mask.new(width, height, solid)
    width, height = integer(width, "width"), integer(height, "height")
    solid = arguments.boolean(solid, "solid", false)
    local mask = objects.newMask(C.hm_mask_create_empty(width, height, nil, errors.last))
    if solid then errors.check(C.hm_mask_fill(mask.handle)) end
    return mask
end

---Frees the mask now, without waiting for the collector. It, its shapes and its colliders raise from then on.
---A world that uses it keeps it.
---@return boolean released False if it was released before.
function Mask:release()
    if getmetatable(self) == Mask and not self.handle then return false end
    local handle = toMask(self, "self")
    if self.batched then errors.raise("a Mask cannot be released in its own batch") end
    self.handle = false
    C.hm_mask_destroy(ffi.gc(handle, nil))
    return true
end

---@return integer
function Mask:getWidth()
    return (C.hm_mask_width(toMask(self, "self")))
end

---@return integer
function Mask:getHeight()
    return (C.hm_mask_height(toMask(self, "self")))
end

---@return integer width, integer height
function Mask:getDimensions()
    local handle = toMask(self, "self")
    return C.hm_mask_width(handle), (C.hm_mask_height(handle))
end

---The least rectangle that holds every solid texel.
---@return integer x, integer y, integer width, integer height
function Mask:getBounds()
    C.hm_mask_bounds(rect, toMask(self, "self"))
    return rect.x, rect.y, rect.width, rect.height
end

---How many texels are solid.
---@return integer
function Mask:getCount()
    return (tonumber(C.hm_mask_count(toMask(self, "self"))) --[[@as integer]])
end

---How many bytes it holds.
---@return integer
function Mask:getMemory()
    return (tonumber(C.hm_mask_memory(toMask(self, "self"))) --[[@as integer]])
end

---Whether the texel that holds (x, y) is solid. False outside the mask.
---@param x number
---@param y number
---@return boolean
function Mask:get(x, y)
    return (C.hm_mask_get(toMask(self, "self"), coordinate(x, "x"), coordinate(y, "y")))
end

---The center of the solid area: the pivot about which the mask balances.
---@return number x, number y
function Mask:centroid()
    C.hm_mask_centroid(vector, toMask(self, "self"))
    return vector.x, vector.y
end

---The angle of the solid area's long axis, in radians.
---@return number
function Mask:orientation()
    return (C.hm_mask_orientation(toMask(self, "self")))
end

local function pair(mask, other, dx, dy)
    return toMask(mask, "self"), toMask(other, "other"), coordinate(dx, "dx", 0), (coordinate(dy, "dy", 0))
end

---Whether any texel is solid in both, with other's top-left corner at (dx, dy), rounded down.
---@param other hitmask.Mask
---@param dx? integer
---@param dy? integer
---@return boolean
function Mask:overlaps(other, dx, dy)
    return (C.hm_mask_overlap(pair(self, other, dx, dy)))
end

---How many texels are solid in both.
---@param other hitmask.Mask
---@param dx? integer
---@param dy? integer
---@return integer
function Mask:overlapCount(other, dx, dy)
    return (tonumber(C.hm_mask_overlap_count(pair(self, other, dx, dy))) --[[@as integer]])
end

---A texel of this mask that is solid in both, if there is one.
---@param other hitmask.Mask
---@param dx? integer
---@param dy? integer
---@return integer? x, integer? y
function Mask:overlapTexel(other, dx, dy)
    local a, b, x, y = pair(self, other, dx, dy)
    if not C.hm_mask_overlap_texel(a, b, x, y, texel) then return nil end
    return texel.x, texel.y
end

---The texels that are solid in both, as a mask of this one's size.
---@param other hitmask.Mask
---@param dx? integer
---@param dy? integer
---@return hitmask.Mask
function Mask:overlapMask(other, dx, dy)
    local a, b, x, y = pair(self, other, dx, dy)
    return (objects.newMask(C.hm_mask_create_overlap(a, b, x, y, nil, errors.last)))
end

return Mask
