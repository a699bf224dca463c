-- Colliders, and queries on a pair.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local objects = require(here .. "objects")
local values = require(here .. "values")

local number, toCollider, readVec2 = arguments.number, objects.toCollider, values.readVec2
local hm_shape = ffi.typeof("hm_shape")
local vector, rect, transform = ffi.new("hm_vec2"), ffi.new("hm_rect"), ffi.new("hm_transform")
local contact, region, impact = ffi.new("hm_contact"), ffi.new("hm_region"), ffi.new("hm_impact")
local motion, otherMotion = ffi.new("hm_motion"), ffi.new("hm_motion")

---@class hitmask.Contact
---@field point hitmask.Vec2 A point in both shapes.
---@field normal hitmask.Vec2 Moving the first by normal * depth frees it.
---@field depth number

---@class hitmask.Region What two shapes share.
---@field area number
---@field centroid hitmask.Vec2
---@field normal hitmask.Vec2 The direction in which moving the first loses area fastest.
---@field width number The area lost for each px of that move.

---A shape placed in the world, by place(). To move it, place it again. It follows its mask's edits.
---With a NaN, an infinity or a scale of 0, it hits nothing.
---@class hitmask.Collider
---@field package mask hitmask.Mask|false
local Collider = objects.Collider

---The shape that was placed, with ox and oy in its pivot.
---@return hitmask.Shape
function Collider:getShape()
    local handle = hm_shape()
    C.hm_collider_shape(handle, toCollider(self, "self"))
    return (objects.newShape(handle, handle.mask ~= nil and self.mask))
end

---The matrix that places it: (x, y) from the pivot goes to (a * x + c * y + tx, b * x + d * y + ty).
---@return number a, number b, number c, number d, number tx, number ty
function Collider:getTransform()
    C.hm_collider_transform(transform, toCollider(self, "self"))
    local xAxis, yAxis, origin = transform.x_axis, transform.y_axis, transform.origin
    return xAxis.x, xAxis.y, yAxis.x, yAxis.y, origin.x, origin.y
end

---The least upright rectangle around what is solid, in the world.
---@return number x, number y, number width, number height
function Collider:getBounds()
    C.hm_collider_bounds(rect, toCollider(self, "self"))
    return rect.x, rect.y, rect.width, rect.height
end

local function pair(collider, other)
    local a, b = objects.toColliders(collider, "self", other, "other")
    return a, b
end

---Whether the two share area. Touching is not enough.
---@param other hitmask.Collider
---@return boolean
function Collider:overlaps(other)
    return (C.hm_overlap(pair(self, other)))
end

---The area that the two share, in square px.
---@param other hitmask.Collider
---@return number
function Collider:overlapArea(other)
    return (C.hm_overlap_area(pair(self, other)))
end

---What the two share, if they overlap.
---@param other hitmask.Collider
---@return hitmask.Region?
function Collider:overlapRegion(other)
    local a, b = pair(self, other)
    if not C.hm_overlap_region(a, b, region) then return nil end
    local centroid, normal = readVec2(region.centroid), readVec2(region.normal)
    return {area = region.area, centroid = centroid, normal = normal, width = region.width}
end

---This collider's way out of the other, if they overlap.
---@param other hitmask.Collider
---@return hitmask.Contact?
function Collider:collide(other)
    local a, b = pair(self, other)
    if not C.hm_collide(a, b, contact) then return nil end
    return {point = readVec2(contact.point), normal = readVec2(contact.normal), depth = contact.depth}
end

---The gap between the two in px, or limit if that is less.
---@param other hitmask.Collider
---@param limit? number A small one is quicker.
---@return number
function Collider:distance(other, limit)
    local a, b = pair(self, other)
    return (C.hm_distance(a, b, number(limit, "limit", math.huge)))
end

---The first impact, however brief, as this moves by (dx, dy) and turns about its pivot.
---@param other hitmask.Collider
---@param dx? number
---@param dy? number
---@param turn? number In radians.
---@param options? {otherDx?: number, otherDy?: number, otherTurn?: number} How the other moves meanwhile.
---@return hitmask.Impact?
function Collider:sweep(other, dx, dy, turn, options)
    options = arguments.options(options)
    values.writeMotion(motion, dx, dy, turn)
    values.writeMotion(otherMotion, options.otherDx, options.otherDy, options.otherTurn)
    local a, b = pair(self, other)
    if not C.hm_sweep(a, motion, b, otherMotion, impact) then
        return nil
    end
    return (values.readImpact(impact))
end

---Where a ray from (x1, y1) to (x2, y2) first hits this collider.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return hitmask.Impact?
function Collider:raycast(x1, y1, x2, y2)
    x1, y1, x2, y2 = number(x1, "x1"), number(y1, "y1"), number(x2, "x2"), number(y2, "y2")
    if not C.hm_raycast(x1, y1, x2, y2, toCollider(self, "self"), impact) then return nil end
    return (values.readImpact(impact))
end

---The outward direction of the surface within radius of (x, y): a slope's, not its stair steps'. Zero if there is none.
---@param x number
---@param y number
---@param radius number
---@return number x, number y
function Collider:surfaceNormal(x, y, radius)
    C.hm_surface_normal(vector, toCollider(self, "self"), number(x, "x"), number(y, "y"), number(radius, "radius"))
    return vector.x, vector.y
end

---A world point in the shape's texels. Its floor names the texel.
---@param x number
---@param y number
---@return number x, number y
function Collider:toTexel(x, y)
    C.hm_collider_to_texel(vector, toCollider(self, "self"), number(x, "x"), number(y, "y"))
    return vector.x, vector.y
end

---The world position of a point given in texels.
---@param x number
---@param y number
---@return number x, number y
function Collider:toWorld(x, y)
    C.hm_collider_to_world(vector, toCollider(self, "self"), number(x, "x"), number(y, "y"))
    return vector.x, vector.y
end

return Collider
