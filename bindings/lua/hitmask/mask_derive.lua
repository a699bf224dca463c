-- New masks from a mask or a collider, which is left as it is.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local last = require(here .. "errors").last
local objects = require(here .. "objects")
local values = require(here .. "values")

local integer, number, newMask, toMask = arguments.integer, arguments.number, objects.newMask, objects.toMask
local area, origin = ffi.new("hm_texel_rect"), ffi.new("hm_texel")

---@class hitmask.Mask
local Mask = objects.Mask

---Resamples a collider onto the world's whole px.
---@param collider hitmask.Collider
---@param sampling? hitmask.Sampling "any" by default.
---@return hitmask.Mask
---@return integer x, integer y Where its top-left corner is in the world.
function Mask.fromCollider(collider, sampling)
    local rule = values.toSampling(sampling, "sampling", "any")
    local mask = newMask(C.hm_mask_create_from_collider(objects.toCollider(collider, "collider"), rule, nil, origin,
        last))
    return mask, origin.x, origin.y
end

---A copy, which later edits do not share.
---@return hitmask.Mask
function Mask:clone()
    return (newMask(C.hm_mask_create_copy(toMask(self, "self"), nil, last)))
end

---Solid within radius of a solid texel. It is larger by floor(radius) on each side, so add that to ox and oy.
---@param radius number
---@return hitmask.Mask
function Mask:grown(radius)
    return (newMask(C.hm_mask_create_grown(toMask(self, "self"), number(radius, "radius"), nil, last)))
end

---A forgiving hitbox of the same size: solid where everything within radius is.
---@param radius number
---@return hitmask.Mask
function Mask:shrunk(radius)
    return (newMask(C.hm_mask_create_shrunk(toMask(self, "self"), number(radius, "radius"), nil, last)))
end

---The texels in a rectangle. Where it reaches outside the mask, they are empty.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return hitmask.Mask
function Mask:cropped(x, y, width, height)
    values.writeTexelRect(area, x, y, width, height)
    return (newMask(C.hm_mask_create_cropped(toMask(self, "self"), area, nil, last)))
end

---The mask flipped, or turned by quarter turns.
---@param flip hitmask.Flip
---@return hitmask.Mask
function Mask:flipped(flip)
    return (newMask(C.hm_mask_create_flipped(toMask(self, "self"), values.toFlip(flip, "flip"), nil, last)))
end

---The mask stretched to a size.
---@param width integer
---@param height integer
---@return hitmask.Mask
function Mask:scaled(width, height)
    width, height = integer(width, "width"), integer(height, "height")
    return (newMask(C.hm_mask_create_scaled(toMask(self, "self"), width, height, nil, last)))
end

---Every offset at which the two overlap: (x, y) is solid if they do with other's bottom-right texel on (x, y).
---@param other hitmask.Mask
---@return hitmask.Mask
function Mask:convolved(other)
    return (newMask(C.hm_mask_create_convolved(toMask(self, "self"), toMask(other, "other"), nil, last)))
end
