-- Bullets, from the game's own arrays.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local arrays = require(here .. "arrays")
local raise = require(here .. "errors").raise
local readImpact = require(here .. "values").readImpact
local shared = require(here .. "world_objects")

local FLOAT_SIZE = ffi.sizeof("float")
local bullets, extras, seen = ffi.new("hm_bullets"), ffi.new("hm_bullet_options"), ffi.new("hm_filter")
local starts, ends, radii = arrays.scratch("float"), arrays.scratch("float"), arrays.scratch("float")
local groups, hits = arrays.scratch("uint64_t"), arrays.scratch("hm_hit")
bullets.from_stride, bullets.to_stride = 2 * FLOAT_SIZE, 2 * FLOAT_SIZE

---@class hitmask.BulletOptions: hitmask.Filter
---@field count? integer How many are in use. By default all that `from` holds; a pointer needs it.
---@field radius? number|hitmask.Numbers One for all, or one for each. With 0, the default, they are points.
---@field pierce? integer How many bodies a bullet passes through after its first.
---@field groups? hitmask.Numbers For each bullet, a group that it misses, or 0.
---@field stopLayers? hitmask.Layers Those that no bullet pierces.
---@field skipStartedInside? boolean Leaves out the bodies that a bullet starts in, so that it hits once for each entry.

---@class hitmask.BulletHit: hitmask.Hit
---@field index integer Which bullet, from 1.

---@class hitmask.World
local World = shared.World

-- Even floats are copied: that costs little beside the cast, and leaves no C struct pointing into the game's memory.
local function copyFloats(scratch, array, name, count)
    local items, first, isFloat = arrays.need(array, name, count)
    scratch:reserve(count)
    local floats = scratch.items
    if isFloat then
        ffi.copy(floats, items, count * FLOAT_SIZE)
    else
        for i = 0, count - 1 do floats[i] = arrays.at(items, first + i, name) end
    end
    return floats
end

local function copyGroups(array, count)
    local items, first = arrays.need(array, "groups", count)
    groups:reserve(count)
    for i = 0, count - 1 do groups.items[i] = shared.toGroup(arrays.at(items, first + i, "groups"), "a group") end
    return groups.items
end

local function countOf(from, count)
    if count ~= nil then return (arguments.integer(count, "count", nil, 0, 2 ^ 29)) end
    local _, _, length = arrays.open(from, "from")
    if length == math.huge then raise("bullets behind a pointer need a count") end
    return (math.ceil(length / 2))
end

local function readHit(world, from)
    return {index = from.index + 1, body = shared.readBody(world, from.body), impact = readImpact(from.impact)}
end

---Sweeps bullets against the bodies as those moved in the last step. Their numbers are rounded to floats, and a bullet
---with a NaN or an infinity hits nothing.
---@param from hitmask.Numbers Where each was at the start of the step: x1, y1, x2, y2...
---@param to hitmask.Numbers Where each is at its end.
---@param options? hitmask.BulletOptions
---@return hitmask.BulletHit[] hits By bullet and then by time.
function World:castBullets(from, to, options)
    local handle = shared.toWorld(self, "self")
    options = arguments.options(options)
    local count, radius = countOf(from, options.count), options.radius or 0
    local first, last = copyFloats(starts, from, "from", 2 * count), copyFloats(ends, to, "to", 2 * count)
    bullets.from_x, bullets.from_y, bullets.to_x, bullets.to_y = first, first + 1, last, last + 1
    bullets.count, bullets.pierce = count, arguments.integer(options.pierce, "pierce", 0, 0)
    if type(radius) == "number" then
        bullets.radius, extras.radii = arguments.length(radius, "radius"), nil
    else
        bullets.radius, extras.radii = 0, copyFloats(radii, radius, "radius", count)
    end
    extras.groups = options.groups and copyGroups(options.groups, count) or nil
    extras.stop_layers = shared.toLayers(options.stopLayers, "stopLayers")
    extras.skip_started_inside = arguments.boolean(options.skipStartedInside, "skipStartedInside", false)
    shared.writeFilter(seen, options, self)
    local found = C.hm_world_cast_bullets_with(handle, bullets, extras, seen, hits.items, hits.capacity)
    if hits:reserve(found) then return (self:castBullets(from, to, options)) end
    return (shared.readList(self, hits.items, found, readHit))
end
