-- Snapshots: the core's, with the bodies' tables and the user data that go with it.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local wrong = require(here .. "arguments").wrong
local errors = require(here .. "errors")
local objects = require(here .. "objects")
local shared = require(here .. "world_objects")

local toWorld = shared.toWorld
-- What a body's table holds that can change. Its parts follow from the parents.
local FIELDS = {"userData", "shape", "mask", "pivotX", "pivotY", "ox", "oy", "parent", "character"}

---A world's state. It refers to masks and user data, and copies neither.
---@class hitmask.Snapshot
---@field handle ffi.cdata*|false
---@field world hitmask.World
---@field state table|false
local Snapshot = objects.class("Snapshot")

---@class hitmask.World
local World = shared.World

local function toSnapshot(value, name)
    if getmetatable(value) ~= Snapshot then wrong(value, name, "a Snapshot") end
    if not value.handle then errors.raise("the Snapshot was released") end
    return value.handle
end

local function copy(map)
    if not map then return false end
    local result = {}
    for key, value in pairs(map) do result[key] = value end
    return result
end

local function save(world)
    local bodies, columns = world:getBodies(), {}
    for _, field in ipairs(FIELDS) do
        local column = {}
        for i = 1, #bodies do column[i] = bodies[i][field] end
        columns[field] = column
    end
    return {
        bodies = bodies, columns = columns, gone = copy(world.gone), events = world.events, stepCount = world.stepCount,
    }
end

---Copies the world's state: its rules, bodies, pending moves, overlapping pairs and events.
---@return hitmask.Snapshot
function World:snapshot()
    local handle = errors.own(C.hm_snapshot_create(toWorld(self, "self"), errors.last), C.hm_snapshot_destroy)
    return (setmetatable({handle = handle, world = self, state = save(self)}, Snapshot))
end

---Goes back to a snapshot of this world. Bodies destroyed since then come back as the same tables, each body has the
---user data that it had, and those made since are destroyed.
---@param snapshot hitmask.Snapshot
function World:restore(snapshot)
    local handle, saved = toWorld(self, "self"), toSnapshot(snapshot, "snapshot")
    if snapshot.world ~= self then errors.raise("the Snapshot is of another world") end
    errors.check(C.hm_world_restore(handle, saved))
    local state = snapshot.state --[[@as table]]
    local bodies = state.bodies
    for _, body in pairs(self.bodies) do body.handle, body.parent, body.parts = false, false, false end
    self.bodies, self.gone, self.events, self.stepCount = {}, copy(state.gone), state.events, state.stepCount
    for field, column in pairs(state.columns) do
        for i = 1, #bodies do bodies[i][field] = column[i] end
    end
    for _, body in ipairs(bodies) do
        body.handle, self.bodies[body.id] = handle, body
        shared.setParent(body, body.parent)
    end
end

---Replaces the snapshot with its world's present state, reusing its memory.
function Snapshot:update()
    errors.check(C.hm_snapshot_update(toSnapshot(self, "self"), toWorld(self.world, "world")))
    self.state = save(self.world)
end

---Frees the snapshot now, without waiting for the collector.
---@return boolean released False if it was released before.
function Snapshot:release()
    if getmetatable(self) == Snapshot and not self.handle then return false end
    local handle = toSnapshot(self, "self")
    self.handle, self.state = false, false
    C.hm_snapshot_destroy(ffi.gc(handle, nil))
    return true
end
