-- The classes of worlds and layer buffers, and the checks and results that their modules share.
--
-- A world holds its bodies by id, so every result names a body by the same table. A body's `handle` is its world's,
-- or false while it does not exist. The core keeps the masks of its bodies alive by itself.
local here = (...):match("^.*[./]")
local bit = require "bit"
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local raise = require(here .. "errors").raise
local objects = require(here .. "objects")
local readImpact = require(here .. "values").readImpact

local getmetatable, tonumber = getmetatable, tonumber
local integer, wrong = arguments.integer, arguments.wrong
local PHASES = {[C.HM_PHASE_BEGIN] = "begin", [C.HM_PHASE_STAY] = "stay", [C.HM_PHASE_END] = "end"}
local LAST_LAYER, LAST_GROUP = C.HM_LAYER_COUNT - 1, 2 ^ 53
local everything = ffi.new("hm_filter")
C.hm_default_filter(everything)

---@alias hitmask.Layers integer|integer[] A layer from 0 to 63, or a list of them.

---@class hitmask.Filter Which bodies a query sees.
---@field layers? hitmask.Layers By default all.
---@field ignore? hitmask.Body
---@field ignoreGroup? integer

---@class hitmask.Event News of two bodies whose layers have a rule.
---@field phase "begin"|"stay"|"end"
---@field tag integer The rule's.
---@field a hitmask.Body The one on the rule's first layer. In an "end" either may be destroyed.
---@field b hitmask.Body
---@field impact hitmask.Impact In an "end" it has only the time.

local World, Body, LayerBuffer = objects.class("World"), objects.class("Body"), objects.class("LayerBuffer")
local shared = {World = World, Body = Body, LayerBuffer = LayerBuffer}

---@return ffi.cdata* hm_buffer
function shared.toBuffer(value, name)
    if getmetatable(value) ~= LayerBuffer then wrong(value, name, "a LayerBuffer") end
    if not value.handle then raise("the LayerBuffer was released") end
    return value.handle
end

---@return ffi.cdata* hm_world
function shared.toWorld(value, name)
    if getmetatable(value) ~= World then wrong(value, name, "a World") end
    if not value.handle then raise("the World was released") end
    return value.handle
end

---A body, which may be destroyed.
---@param world? hitmask.World The one that it must belong to.
---@return hitmask.Body
function shared.toAnyBody(value, name, world)
    if getmetatable(value) ~= Body then wrong(value, name, "a Body") end
    if world and value.world ~= world then raise("%s is of another world", name) end
    return value
end
local toAnyBody = shared.toAnyBody

---@param world? hitmask.World The one that it must belong to.
---@return ffi.cdata* hm_world
---@return integer id
function shared.toBody(value, name, world)
    local handle = toAnyBody(value, name, world).handle
    if not handle then raise("the Body was destroyed") end
    return handle --[[@as ffi.cdata*]], value.id
end

---@return integer
function shared.toLayer(value, name, default)
    return (integer(value, name, default, 0, LAST_LAYER))
end
local toLayer = shared.toLayer

---@return integer
function shared.toGroup(value, name, default)
    return (integer(value, name, default, 0, LAST_GROUP))
end

local function addLayer(bits, layer, name)
    return (bit.bor(bits, bit.lshift(1ULL, toLayer(layer, name))))
end

---A bit for each layer, in 64 bits. None for nil.
function shared.toLayers(value, name)
    if value == nil then return 0ULL end
    if type(value) ~= "table" then return (addLayer(0ULL, value, name)) end
    -- A short list takes no loop, which would keep the JIT from compiling the game's own loop around a query.
    local bits, count = 0ULL, #value
    if count >= 1 then bits = addLayer(bits, value[1], name) end
    if count >= 2 then bits = addLayer(bits, value[2], name) end
    if count >= 3 then bits = addLayer(bits, value[3], name) end
    if count >= 4 then bits = addLayer(bits, value[4], name) end
    for i = 5, count do bits = addLayer(bits, value[i], name) end
    return bits
end

---@param to ffi.cdata* An hm_filter, which is returned.
---@param filter? hitmask.Filter|table
---@param world hitmask.World
function shared.writeFilter(to, filter, world)
    filter = arguments.options(filter)
    if filter.layer ~= nil then raise("a filter's key is layers, not layer") end
    to.layers = filter.layers == nil and everything.layers or shared.toLayers(filter.layers, "layers")
    -- A shot may outlive the body that fired it, whose id a restore may then give to another.
    local ignore = filter.ignore ~= nil and toAnyBody(filter.ignore, "ignore", world)
    to.ignore.id = ignore and ignore.handle and ignore.id or 0
    to.group = shared.toGroup(filter.ignoreGroup, "ignoreGroup", 0)
    return to
end

---Mirrors the core's tree, so that destroying a body finds its parts.
---@param body hitmask.Body
---@param parent hitmask.Body|false
function shared.setParent(body, parent)
    local old = body.parent
    if old and old.parts then old.parts[body] = nil end
    body.parent = parent
    if not parent then return end
    parent.parts = parent.parts or {}
    parent.parts[body] = true
end

---@param from ffi.cdata* An hm_body that exists, or did at the last step.
---@return hitmask.Body
function shared.readBody(world, from)
    local id = tonumber(from.id)
    return world.bodies[id] or world.gone[id]
end
local readBody = shared.readBody

---@param from ffi.cdata* An hm_event.
---@return hitmask.Event
function shared.readEvent(world, from)
    return {
        phase = PHASES[tonumber(from.phase)], tag = from.tag, a = readBody(world, from.a), b = readBody(world, from.b),
        impact = readImpact(from.impact),
    }
end

---Reads each of a C array's items into a new list.
---@generic Item
---@param read fun(world: hitmask.World, from: ffi.cdata*): Item
---@return Item[]
function shared.readList(world, items, count, read)
    local list = {}
    for i = 1, count do list[i] = read(world, items[i - 1]) end
    return list
end

return shared
