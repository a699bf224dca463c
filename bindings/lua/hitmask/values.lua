-- Plain values on their way between Lua and C.
local here = (...):match("^.*[./]")
local C = require(here .. "library")
local arguments = require(here .. "arguments")

local coordinate, integer = arguments.coordinate, arguments.integer

---@alias hitmask.Vec2 {x: number, y: number}
---@alias hitmask.Rect {x: number, y: number, width: number, height: number}
---@alias hitmask.Area hitmask.Rect|number[]|love.Quad A rectangle of texels, by its keys or as {x, y, width, height}.
---@alias hitmask.Color number[] {r, g, b, a} from 0 to 1, opaque without a.
---@alias hitmask.Sampling "any"|"center" The cells that a shape overlaps, or those whose center it holds.
---@alias hitmask.Flip "none"|"x"|"y"|"diagonal"|"antidiagonal"|"turn90"|"turn180"|"turn270" Turns are clockwise.
---@alias hitmask.CombineMode "or"|"and"|"xor"|"subtract"|"replace" "and" empties what the other does not reach.

---@class hitmask.Impact When and where two moving shapes first meet.
---@field time number From 0 to 1.
---@field point hitmask.Vec2
---@field normal hitmask.Vec2 From the second toward the first. Zero if they started inside each other.
---@field startedInside boolean
---@field texel? hitmask.Vec2 The one of the second that was hit, if that is a mask.

local values = {}

values.toSampling = arguments.enum{any = C.HM_SAMPLE_ANY, center = C.HM_SAMPLE_CENTER}
values.toNeighbors = arguments.enum{[8] = C.HM_NEIGHBORS_8, [4] = C.HM_NEIGHBORS_4}
values.toFlip = arguments.enum{
    none = C.HM_FLIP_NONE, x = C.HM_FLIP_X, y = C.HM_FLIP_Y, diagonal = C.HM_FLIP_DIAGONAL,
    antidiagonal = C.HM_FLIP_ANTIDIAGONAL, turn90 = C.HM_FLIP_TURN_90, turn180 = C.HM_FLIP_TURN_180,
    turn270 = C.HM_FLIP_TURN_270,
}
values.toCombineMode = arguments.enum{
    ["or"] = C.HM_COMBINE_OR, ["and"] = C.HM_COMBINE_AND, xor = C.HM_COMBINE_XOR, subtract = C.HM_COMBINE_SUBTRACT,
    replace = C.HM_COMBINE_REPLACE,
}

---@param from ffi.cdata* An hm_vec2 or an hm_texel.
---@return hitmask.Vec2
function values.readVec2(from)
    return {x = from.x, y = from.y}
end
local readVec2 = values.readVec2

---@param from ffi.cdata* An hm_rect or an hm_texel_rect.
---@return hitmask.Rect
function values.readRect(from)
    return {x = from.x, y = from.y, width = from.width, height = from.height}
end

---@param from ffi.cdata* An hm_impact.
---@return hitmask.Impact
function values.readImpact(from)
    return {
        time = from.time, point = readVec2(from.point), normal = readVec2(from.normal),
        startedInside = from.started_inside, texel = from.texel.x >= 0 and readVec2(from.texel) or nil,
    }
end

---@param from ffi.cdata* An hm_change.
---@return integer count, integer x, integer y, integer width, integer height
function values.readChange(from)
    local bounds = from.bounds
    return tonumber(from.count) --[[@as integer]], bounds.x, bounds.y, bounds.width, bounds.height
end

---@param to ffi.cdata* An hm_texel_rect, which is returned.
function values.writeTexelRect(to, x, y, width, height)
    to.x, to.y = coordinate(x, "an area's x"), coordinate(y, "an area's y")
    to.width, to.height = integer(width, "an area's width", nil, 0), integer(height, "an area's height", nil, 0)
    return to
end

---@param to ffi.cdata* An hm_texel_rect, which is returned.
---@param area hitmask.Area
function values.writeArea(to, area, name)
    return (values.writeTexelRect(to, arguments.rectangle(area, name)))
end

---@param to ffi.cdata* An hm_motion, which is returned.
function values.writeMotion(to, dx, dy, turn)
    local number = arguments.number
    to.shift.x, to.shift.y, to.turn = number(dx, "dx", 0), number(dy, "dy", 0), number(turn, "turn", 0)
    return to
end

---@param to ffi.cdata* An hm_transform, which is returned.
---@param transform love.Transform Or any object with its getMatrix().
function values.writeTransform(to, transform, name)
    if not (type(transform) == "table" and transform.getMatrix or arguments.isLove(transform, "Transform")) then
        arguments.wrong(transform, name, "a number or a Transform")
    end
    local xx, yx, _, x, xy, yy, _, y = transform:getMatrix()
    to.x_axis.x, to.x_axis.y, to.y_axis.x, to.y_axis.y, to.origin.x, to.origin.y = xx, xy, yx, yy, x, y
    return to
end

---Writes the matrix of love.graphics.draw, which shears, scales, turns and then moves. All must be numbers.
---@param to ffi.cdata* An hm_transform, which is returned.
function values.writeSheared(to, x, y, r, sx, sy, kx, ky)
    local cos, sin = math.cos(r), math.sin(r)
    to.x_axis.x, to.x_axis.y = cos * sx - sin * sy * ky, sin * sx + cos * sy * ky
    to.y_axis.x, to.y_axis.y = cos * sx * kx - sin * sy, sin * sx * kx + cos * sy
    to.origin.x, to.origin.y = x, y
    return to
end

return values
