-- Shapes, and placing them.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local objects = require(here .. "objects")
local values = require(here .. "values")

local length, number, newShape, toShape = arguments.length, arguments.number, objects.newShape, objects.toShape
local hm_shape, hm_collider = ffi.typeof("hm_shape"), ffi.typeof("hm_collider")
local pivoted, transform = hm_shape(), ffi.new("hm_transform")
local SHAPE_BYTES = assert(ffi.sizeof(hm_shape))
local KINDS = {[C.HM_SHAPE_NONE] = "none", [C.HM_SHAPE_MASK] = "mask", [C.HM_SHAPE_ROUNDED_BOX] = "roundedbox"}

---Something to place: a mask with a pivot, or a box grown by a radius. It follows its mask's edits.
---@class hitmask.Shape
local Shape = objects.Shape

---A mask, or another shape, with a pivot: the point that is placed and turned about, as love.graphics.draw's ox and oy.
---@param source? hitmask.Mask|hitmask.Shape With none, it hits nothing.
---@param pivotX? number By default that of the source: a mask's top-left corner, or a box's center.
---@param pivotY? number
---@return hitmask.Shape
function Shape.new(source, pivotX, pivotY)
    local handle = hm_shape()
    if source == nil then return (newShape(handle)) end
    local from, mask = toShape(source, "source")
    ffi.copy(handle, from, SHAPE_BYTES)
    handle.pivot.x = arguments.finite(pivotX, "pivotX", from.pivot.x)
    handle.pivot.y = arguments.finite(pivotY, "pivotY", from.pivot.y)
    return (newShape(handle, mask))
end

---A point. Two points never hit each other.
---@return hitmask.Shape
function Shape.point()
    local handle = hm_shape()
    C.hm_shape_point(handle)
    return (newShape(handle))
end

---A centered circle.
---@param radius number
---@return hitmask.Shape
function Shape.circle(radius)
    local handle = hm_shape()
    C.hm_shape_circle(handle, length(radius, "radius"))
    return (newShape(handle))
end

---A centered box.
---@param width number
---@param height number
---@param radius? number Grows it on every side.
---@return hitmask.Shape
function Shape.box(width, height, radius)
    local handle = hm_shape()
    C.hm_shape_box(handle, length(width, "width"), length(height, "height"))
    handle.radius = length(radius, "radius", 0)
    return (newShape(handle))
end

---A centered capsule along x.
---@param span number The length between the centers of its ends.
---@param radius number
---@return hitmask.Shape
function Shape.capsule(span, radius)
    local handle = hm_shape()
    C.hm_shape_capsule(handle, length(span, "length"), length(radius, "radius"))
    return (newShape(handle))
end

---@return "none"|"mask"|"roundedbox"
function Shape:getKind()
    return KINDS[tonumber(toShape(self, "self").kind)]
end

---@return hitmask.Mask?
function Shape:getMask()
    local _, mask = toShape(self, "self")
    return mask or nil
end

---In texels from a mask's top-left corner, or from a box's center.
---@return number x, number y
function Shape:getPivot()
    local pivot = toShape(self, "self").pivot
    return pivot.x, pivot.y
end

---The size of the mask, or of the box before it is grown by the radius.
---@return number width, number height
function Shape:getDimensions()
    local handle, mask = toShape(self, "self")
    if mask then return C.hm_mask_width(mask.handle), C.hm_mask_height(mask.handle) end
    return handle.size.x, handle.size.y
end

---How far the box is grown. It scales by the longer axis of a placement.
---@return number
function Shape:getRadius()
    return toShape(self, "self").radius
end

local function placeTransform(shape, mask, matrix)
    local handle = hm_collider()
    C.hm_place_transform(handle, shape, matrix)
    return (objects.newCollider(handle, mask))
end

---Puts the shape where love.graphics.draw puts a picture, given the same arguments. ox and oy count from the pivot.
---@param x? number
---@param y? number
---@param r? number Radians, clockwise.
---@param sx? number
---@param sy? number By default sx.
---@param ox? number
---@param oy? number
---@param kx? number
---@param ky? number
---@return hitmask.Collider
---@overload fun(self: hitmask.Shape, transform: love.Transform): hitmask.Collider
function Shape:place(x, y, r, sx, sy, ox, oy, kx, ky)
    local shape, mask = toShape(self, "self")
    if x ~= nil and type(x) ~= "number" then
        return (placeTransform(shape, mask, values.writeTransform(transform, x, "x")))
    end
    x, y, r, sx = x or 0, number(y, "y", 0), number(r, "r", 0), number(sx, "sx", 1)
    sy, kx, ky = number(sy, "sy", sx), number(kx, "kx", 0), number(ky, "ky", 0)
    ox, oy = number(ox, "ox", 0), number(oy, "oy", 0)
    if kx == 0 and ky == 0 then return (objects.newLazyCollider(shape, mask, x, y, r, sx, sy, ox, oy)) end
    values.writeSheared(transform, x, y, r, sx, sy, kx, ky)
    return (placeTransform(objects.pivot(pivoted, shape, ox, oy), mask, transform))
end

local function enclose(shape, by)
    local handle = hm_shape()
    by(handle, (toShape(shape, "self")))
    return (newShape(handle))
end

---The least upright box around what is solid. Placed alike, it covers the shape.
---@return hitmask.Shape
function Shape:boundingBox()
    return (enclose(self, C.hm_shape_bounding_box))
end

---The least circle around what is solid. It reads the outline, so keep the result.
---@return hitmask.Shape
function Shape:boundingCircle()
    return (enclose(self, C.hm_shape_bounding_circle))
end

---The disc that the shape covers as it spins about its pivot. It reads the outline, so keep the result.
---@return hitmask.Shape
function Shape:spinCircle()
    return (enclose(self, C.hm_shape_spin_circle))
end

return Shape
