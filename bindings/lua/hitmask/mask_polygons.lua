-- Outlines as polygons, and polygons drawn into masks. Points are flat lists, as for love.graphics.polygon.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local errors = require(here .. "errors")
local objects = require(here .. "objects")
local values = require(here .. "values")

local toMask, finite = objects.toMask, arguments.finite
local polygonArray, vec2Array = ffi.typeof("hm_polygon[?]"), ffi.typeof("hm_vec2[?]")
local def, origin, change = ffi.new("hm_outlines_def"), ffi.new("hm_texel"), ffi.new("hm_change")

---@class hitmask.Polygon A closed loop in texels, with solid on its right.
---@field points number[] {x1, y1, x2, y2, ...}
---@field parent? integer For a hole, the index of its outer loop.

---@alias hitmask.Loops number[]|(number[]|hitmask.Polygon)[] One loop {x1, y1, x2, y2, ...}, or a list of them.

---@class hitmask.Mask
local Mask = objects.Mask

local function pointsOf(loop)
    local points = arguments.table(arguments.table(loop, "a loop").points, "a loop's points", loop)
    if #points < 6 or #points % 2 ~= 0 then
        errors.raise("a loop must be {x1, y1, x2, y2, x3, y3, ...}, but this one has %d values", #points)
    end
    return points
end

local function writeLoops(loops)
    if type(arguments.table(loops, "loops")[1]) == "number" or loops.points then loops = {loops} end
    local polygons, arrays = polygonArray(#loops), {}
    for i = 1, #loops do
        local points = pointsOf(loops[i])
        local array = vec2Array(#points / 2)
        for k = 1, #points / 2 do
            local to = array[k - 1]
            to.x, to.y = finite(points[2 * k - 1], "a point's x"), finite(points[2 * k], "a point's y")
        end
        arrays[i], polygons[i - 1].points, polygons[i - 1].count = array, array, #points / 2
    end
    return objects.hold(polygons, arrays), #loops
end

---Fills loops by the even-odd rule onto whole px. They may be concave, cross, and wind either way.
---@param loops hitmask.Loops
---@param sampling? hitmask.Sampling "any" by default.
---@return hitmask.Mask
---@return integer x, integer y Where its top-left corner is.
function Mask.fromPolygons(loops, sampling)
    local rule = values.toSampling(sampling, "sampling", "any")
    local polygons, count = writeLoops(loops)
    local mask = objects.newMask(C.hm_mask_create_from_polygons(polygons, count, rule, nil, origin, errors.last))
    return mask, origin.x, origin.y
end

---As combine() with the mask of loops, which are in this mask's texels.
---@param loops hitmask.Loops
---@param sampling? hitmask.Sampling "any" by default.
---@param mode? hitmask.CombineMode "or" by default.
---@param options? {protect?: hitmask.Mask} What is solid in protect is spared.
---@return integer count, integer x, integer y, integer width, integer height
function Mask:combinePolygons(loops, sampling, mode, options)
    options = arguments.options(options)
    local rule, how = values.toSampling(sampling, "sampling", "any"), values.toCombineMode(mode, "mode", "or")
    local polygons, count = writeLoops(loops)
    errors.check(C.hm_mask_combine_polygons(toMask(self, "self"), polygons, count, rule, how,
        objects.toOptionalMask(options.protect, "protect"), change), "points must lie within 2^30 px of the origin")
    return values.readChange(change)
end

---A loop for each piece and each hole.
---@param tolerance? number 0, the default, follows texel edges. More simplifies the loops, by up to so many texels.
---@param options? {neighbors?: 4|8}
---@return hitmask.Polygon[]
function Mask:outlines(tolerance, options)
    C.hm_default_outlines_def(def)
    def.tolerance = arguments.number(tolerance, "tolerance", 0)
    def.neighbors = values.toNeighbors(arguments.options(options).neighbors, "neighbors", 8)
    local outlines = errors.own(C.hm_outlines_create(toMask(self, "self"), def, errors.last), C.hm_outlines_destroy)
    local loops = {}
    for i = 1, outlines.count do
        local polygon, points = outlines.items[i - 1], {}
        for k = 1, polygon.count do
            points[2 * k - 1], points[2 * k] = polygon.points[k - 1].x, polygon.points[k - 1].y
        end
        loops[i] = {points = points, parent = polygon.parent >= 0 and polygon.parent + 1 or nil}
    end
    C.hm_outlines_destroy(ffi.gc(outlines, nil))
    return loops
end
