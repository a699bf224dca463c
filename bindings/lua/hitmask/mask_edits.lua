-- Changing a mask in place. Its colliders and bodies follow.
--
-- An edit gives how many texels changed, and the least rectangle that holds them: the part of a picture to update.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local errors = require(here .. "errors")
local objects = require(here .. "objects")
local values = require(here .. "values")

local coordinate, check, toMask = arguments.coordinate, errors.check, objects.toMask
local texelArray = ffi.typeof("hm_texel[?]")
local change = ffi.new("hm_change")

---@class hitmask.BrushOptions
---@field placed? hitmask.Collider This mask, where it is in the world. Without it, the brush is in the mask's texels.
---@field protect? hitmask.Mask Texels that are solid in it are spared.

---@class hitmask.Mask
local Mask = objects.Mask

---Makes one texel solid or empty. One outside the mask is ignored. For many, use setTexels() or batch().
---@param x number
---@param y number
---@param solid? boolean True by default.
function Mask:set(x, y, solid)
    solid = arguments.boolean(solid, "solid", true)
    check(C.hm_mask_set(toMask(self, "self"), coordinate(x, "x"), coordinate(y, "y"), solid))
end

---Sets many texels as one edit.
---@param texels number[] {x1, y1, x2, y2, ...}
---@param solid? boolean True by default.
---@return integer count, integer x, integer y, integer width, integer height
function Mask:setTexels(texels, solid)
    local count = #arguments.table(texels, "texels") / 2
    if count % 1 ~= 0 then errors.raise("texels must hold pairs of x and y, not %d values", #texels) end
    local array = texelArray(count)
    for i = 1, count do
        local texel = array[i - 1]
        texel.x, texel.y = coordinate(texels[2 * i - 1], "a texel's x"), coordinate(texels[2 * i], "a texel's y")
    end
    check(C.hm_mask_set_texels(toMask(self, "self"), array, count, arguments.boolean(solid, "solid", true), change))
    return values.readChange(change)
end

---Makes every texel solid.
function Mask:fill()
    check(C.hm_mask_fill(toMask(self, "self")))
end

---Makes every texel empty.
function Mask:clear()
    check(C.hm_mask_clear(toMask(self, "self")))
end

---Makes every solid texel empty, and every empty one solid.
function Mask:invert()
    check(C.hm_mask_invert(toMask(self, "self")))
end

---Combines other into this mask, with its top-left corner at (dx, dy).
---@param other hitmask.Mask
---@param dx? integer
---@param dy? integer
---@param mode? hitmask.CombineMode "or" by default.
---@return integer count, integer x, integer y, integer width, integer height
function Mask:combine(other, dx, dy, mode)
    check(C.hm_mask_combine(toMask(self, "self"), toMask(other, "other"), coordinate(dx, "dx", 0),
        coordinate(dy, "dy", 0), values.toCombineMode(mode, "mode", "or"), change))
    return values.readChange(change)
end

local function paint(edit, mask, brush, options)
    options = arguments.options(options)
    local protect, placed = objects.toOptionalMask(options.protect, "protect"), options.placed
    if placed == nil then
        brush = objects.toCollider(brush, "brush")
    else
        brush, placed = objects.toColliders(brush, "brush", placed, "placed")
    end
    check(edit(toMask(mask, "self"), placed, brush, protect, change),
        "brush and placed need finite places and scales other than 0, and placed must be of this mask")
end

---Empties every texel that a collider overlaps.
---@param brush hitmask.Collider
---@param options? hitmask.BrushOptions
---@return integer count, integer x, integer y, integer width, integer height
function Mask:carve(brush, options)
    paint(C.hm_mask_carve, self, brush, options)
    return values.readChange(change)
end

---As carve(), but makes the texels solid.
---@param brush hitmask.Collider
---@param options? hitmask.BrushOptions
---@return integer count, integer x, integer y, integer width, integer height
function Mask:add(brush, options)
    paint(C.hm_mask_add, self, brush, options)
    return values.readChange(change)
end

---Calls edit(mask), within which many small edits are far quicker. get(), toBits() and further edits see them at once.
---Until it returns or raises, other calls see the mask as empty, and a world that uses it refuses to step.
---@param edit fun(mask: hitmask.Mask)
function Mask:batch(edit)
    local handle = toMask(self, "self")
    if type(edit) ~= "function" then arguments.wrong(edit, "edit", "a function") end
    check(C.hm_mask_begin_edits(handle), "the mask is in a batch already")
    self.batched = true
    local worked, failure = pcall(edit, self)
    self.batched = false
    check(C.hm_mask_end_edits(handle))
    if not worked then error(failure, 0) end
end
