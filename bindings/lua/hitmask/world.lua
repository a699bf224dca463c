-- The world: its rules, bodies and steps. The world_* modules add queries, bullets and snapshots.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local arrays = require(here .. "arrays")
local errors = require(here .. "errors")
local shared = require(here .. "world_objects")

local at, finite, integer = arrays.at, arguments.finite, arguments.integer
local toBody, toLayer, toWorld = shared.toBody, shared.toLayer, shared.toWorld
local events = ffi.new("hm_events")

---Bodies on layers, and rules that say which layers collide. The same calls give the same results on every machine.
---@class hitmask.World
---@field handle ffi.cdata*|false
---@field bodies table<integer, hitmask.Body> By id.
---@field gone table<integer, hitmask.Body>|false Those destroyed since the last step, which events may yet name.
---@field events hitmask.Event[]
---@field stepCount integer
local World = shared.World

---@param options? {workerCount?: integer, maxEvents?: integer} A step's threads (1) and most events (2^20).
---@return hitmask.World
function World.new(options)
    options = arguments.options(options)
    local def = ffi.new("hm_world_def")
    C.hm_default_world_def(def)
    def.worker_count = integer(options.workerCount, "workerCount", def.worker_count, 1, C.HM_MAX_WORKERS)
    def.max_events = integer(options.maxEvents, "maxEvents", def.max_events, 1)
    local handle = errors.own(C.hm_world_create(def, errors.last), C.hm_world_destroy)
    return (setmetatable({handle = handle, bodies = {}, gone = false, events = {}, stepCount = 0}, World))
end

---Frees the world and destroys its bodies now, without waiting for the collector.
---@return boolean released False if it was released before.
function World:release()
    if getmetatable(self) == World and not self.handle then return false end
    local handle = toWorld(self, "self")
    for _, body in pairs(self.bodies) do body.handle, body.parent, body.parts = false, false, false end
    self.handle, self.bodies, self.gone, self.events = false, {}, false, {}
    C.hm_world_destroy(ffi.gc(handle, nil))
    return true
end

---From the next step, bodies on these layers collide. The layers may be the same. Earlier rules win ties in time.
---@param layerA integer From 0 to 63: that of each event's a.
---@param layerB integer
---@param tag? integer Comes back in the events. 0 by default.
function World:addRule(layerA, layerB, tag)
    layerA, layerB, tag = toLayer(layerA, "layerA"), toLayer(layerB, "layerB"), integer(tag, "tag", 0)
    errors.check(C.hm_world_add_rule(toWorld(self, "self"), layerA, layerB, tag), "these layers already have a rule")
end

---Body:moveTo() for each body in turn. If any would fail, none moves.
---@param bodies hitmask.Body[]
---@param positions hitmask.Numbers x1, y1, x2, y2...
---@param angles? hitmask.Numbers Without these, none turns.
function World:moveBodies(bodies, positions, angles)
    toWorld(self, "self")
    local count = #arguments.table(bodies, "bodies")
    local points, firstPoint = arrays.need(positions, "positions", 2 * count)
    local turns, firstTurn
    if angles ~= nil then turns, firstTurn = arrays.need(angles, "angles", count) end
    for i = 0, count - 1 do
        toBody(bodies[i + 1], "an item of bodies", self)
        if bodies[i + 1].character then errors.raise("a character moves only by Character:move()") end
        finite(at(points, firstPoint + 2 * i, "positions"), "a position")
        finite(at(points, firstPoint + 2 * i + 1, "positions"), "a position")
        if turns then finite(at(turns, firstTurn + i, "angles"), "an angle") end
    end
    for i = 0, count - 1 do
        local x, y = at(points, firstPoint + 2 * i, "positions"), at(points, firstPoint + 2 * i + 1, "positions")
        bodies[i + 1]:moveTo(x, y, turns and at(turns, firstTurn + i, "angles"))
    end
end

---Sweeps every pending move at once.
---@return hitmask.Event[] events By time and then by rule. They stay valid, whatever the world does next.
function World:step()
    local handle = toWorld(self, "self")
    local status = C.hm_world_step(handle)
    if status == C.HM_OVER_LIMIT then errors.raise("the step has more events than the World's maxEvents") end
    errors.check(status)
    C.hm_world_events(events, handle)
    self.events = shared.readList(self, events.items, events.count, shared.readEvent)
    self.gone, self.stepCount = false, self.stepCount + 1
    return self.events
end

---What the last step() gave.
---@return hitmask.Event[]
function World:getEvents()
    toWorld(self, "self")
    return self.events
end

return World
