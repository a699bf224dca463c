-- Queries on a world. They see each enabled body where it now is, without its pending move.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local arrays = require(here .. "arrays")
local toCollider = require(here .. "objects").toCollider
local values = require(here .. "values")
local shared = require(here .. "world_objects")

local number = arguments.number
local readBody, readList, toWorld, writeFilter = shared.readBody, shared.readList, shared.toWorld, shared.writeFilter
local seen, motion, vector = ffi.new("hm_filter"), ffi.new("hm_motion"), ffi.new("hm_vec2")
-- A call that finds more than one of these holds grows it, and starts again.
local ids, hits, nearby = arrays.scratch("hm_body"), arrays.scratch("hm_hit"), arrays.scratch("hm_nearby")

---@class hitmask.Hit A body that a ray or a moving shape meets.
---@field body hitmask.Body
---@field impact hitmask.Impact

---@class hitmask.Nearby
---@field body hitmask.Body
---@field distance number
---@field point hitmask.Vec2 The body's nearest point.

---@class hitmask.NearestOptions: hitmask.Filter
---@field count? integer The most bodies to give. 1 by default.

---@class hitmask.World
local World = shared.World

local function readHit(world, from)
    return {body = readBody(world, from.body), impact = values.readImpact(from.impact)}
end

local function readNearby(world, from)
    return {body = readBody(world, from.body), distance = from.distance, point = values.readVec2(from.point)}
end

---Every body, enabled or not.
---@return hitmask.Body[]
function World:getBodies()
    local count = C.hm_world_bodies(toWorld(self, "self"), ids.items, ids.capacity)
    if ids:reserve(count) then return (self:getBodies()) end
    return (readList(self, ids.items, count, readBody))
end

---The bodies under a point, by id.
---@param x number
---@param y number
---@param filter? hitmask.Filter
---@return hitmask.Body[]
function World:pick(x, y, filter)
    local handle = toWorld(self, "self")
    writeFilter(seen, filter, self)
    local count = C.hm_world_pick(handle, number(x, "x"), number(y, "y"), seen, ids.items, ids.capacity)
    if ids:reserve(count) then return (self:pick(x, y, filter)) end
    return (readList(self, ids.items, count, readBody))
end

---The bodies that overlap a collider, by id.
---@param collider hitmask.Collider
---@param filter? hitmask.Filter
---@return hitmask.Body[]
function World:overlap(collider, filter)
    local handle = toWorld(self, "self")
    writeFilter(seen, filter, self)
    local count = C.hm_world_overlap(handle, toCollider(collider, "collider"), seen, ids.items, ids.capacity)
    if ids:reserve(count) then return (self:overlap(collider, filter)) end
    return (readList(self, ids.items, count, readBody))
end

---The first body that a ray from (x1, y1) to (x2, y2) meets.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param filter? hitmask.Filter
---@return hitmask.Hit?
function World:raycast(x1, y1, x2, y2, filter)
    local handle = toWorld(self, "self")
    x1, y1, x2, y2 = number(x1, "x1"), number(y1, "y1"), number(x2, "x2"), number(y2, "y2")
    if not C.hm_world_raycast(handle, x1, y1, x2, y2, writeFilter(seen, filter, self), hits.items) then return nil end
    return (readHit(self, hits.items[0]))
end

---Where a ray first meets each body, by time.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param filter? hitmask.Filter
---@return hitmask.Hit[]
function World:raycastAll(x1, y1, x2, y2, filter)
    local handle = toWorld(self, "self")
    x1, y1, x2, y2 = number(x1, "x1"), number(y1, "y1"), number(x2, "x2"), number(y2, "y2")
    writeFilter(seen, filter, self)
    local count = C.hm_world_raycast_all(handle, x1, y1, x2, y2, seen, hits.items, hits.capacity)
    if hits:reserve(count) then return (self:raycastAll(x1, y1, x2, y2, filter)) end
    return (readList(self, hits.items, count, readHit))
end

---The first body that a collider meets as it moves by (dx, dy) and turns about its pivot.
---@param collider hitmask.Collider
---@param dx? number
---@param dy? number
---@param turn? number In radians.
---@param filter? hitmask.Filter
---@return hitmask.Hit?
function World:sweep(collider, dx, dy, turn, filter)
    local handle = toWorld(self, "self")
    values.writeMotion(motion, dx, dy, turn)
    writeFilter(seen, filter, self)
    if not C.hm_world_sweep(handle, toCollider(collider, "collider"), motion, seen, hits.items) then return nil end
    return (readHit(self, hits.items[0]))
end

---Where a moving collider first meets each body, by time.
---@param collider hitmask.Collider
---@param dx? number
---@param dy? number
---@param turn? number In radians.
---@param filter? hitmask.Filter
---@return hitmask.Hit[]
function World:sweepAll(collider, dx, dy, turn, filter)
    local handle = toWorld(self, "self")
    values.writeMotion(motion, dx, dy, turn)
    writeFilter(seen, filter, self)
    local placed = toCollider(collider, "collider")
    local count = C.hm_world_sweep_all(handle, placed, motion, seen, hits.items, hits.capacity)
    if hits:reserve(count) then return (self:sweepAll(collider, dx, dy, turn, filter)) end
    return (readList(self, hits.items, count, readHit))
end

---The bodies nearest to a collider, nearest first.
---@param collider hitmask.Collider
---@param limit? number Only those nearer than this.
---@param options? hitmask.NearestOptions
---@return hitmask.Nearby[]
function World:nearest(collider, limit, options)
    local handle = toWorld(self, "self")
    limit = number(limit, "limit", math.huge)
    local wanted = arguments.integer(arguments.options(options).count, "count", 1, 0)
    if wanted > nearby.capacity then
        wanted = math.min(wanted, C.hm_world_bodies(handle, nil, 0))
        nearby:reserve(wanted)
    end
    writeFilter(seen, options, self)
    local count = C.hm_world_nearest(handle, toCollider(collider, "collider"), limit, seen, nearby.items, wanted)
    return (readList(self, nearby.items, count, readNearby))
end

---As Collider:surfaceNormal(), for all the bodies seen as one surface.
---@param x number
---@param y number
---@param radius number
---@param filter? hitmask.Filter
---@return number x, number y
function World:surfaceNormal(x, y, radius, filter)
    local handle = toWorld(self, "self")
    writeFilter(seen, filter, self)
    C.hm_world_surface_normal(vector, handle, number(x, "x"), number(y, "y"), number(radius, "radius"), seen)
    return vector.x, vector.y
end
