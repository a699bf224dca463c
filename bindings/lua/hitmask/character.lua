-- Characters: bodies that the world's step moves, and slides along solid ones.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local arrays = require(here .. "arrays")
local errors = require(here .. "errors")
local objects = require(here .. "objects")
local readVec2 = require(here .. "values").readVec2
local shared = require(here .. "world_objects")

local check, finite, length, toBody = errors.check, arguments.finite, arguments.length, shared.toBody
local SIDES = {[C.HM_SIDE_FLOOR] = "floor", [C.HM_SIDE_WALL] = "wall", [C.HM_SIDE_CEILING] = "ceiling"}
local def, state = ffi.new("hm_character_def"), ffi.new("hm_mover")
local contacts = arrays.scratch("hm_character_contact")

---@class hitmask.CharacterOptions: hitmask.Filter The filter says which bodies are solid: leave coins out of it.
---@field upX? number Against gravity: (0, -1) by default, and (0, 0) for a top-down game.
---@field upY? number
---@field maxSlope? number The steepest floor, in radians: 50 degrees by default.
---@field stepHeight? number The highest ledge that it walks up: 4 px.
---@field snapDistance? number The deepest drop that it walks down without leaving the floor: 4 px.
---@field roughness? number The size of one texel of the terrain: 1 px.
---@field maxPush? number The furthest that it is pushed out of bodies that bury it: 32 px.
---@field cornerCorrection? number The furthest that it is nudged round a corner that it meets head on: 0 px.
---@field oneWayLayers? hitmask.Layers Those of the filter's layers that only hold it up.

---@class hitmask.Surface A floor, wall or ceiling.
---@field body hitmask.Body
---@field point hitmask.Vec2
---@field normal hitmask.Vec2 Toward the character: a slope's, not its stair steps'.

---@class hitmask.CharacterContact: hitmask.Surface
---@field side "floor"|"wall"|"ceiling"
---@field texel? hitmask.Vec2 The one that it touches, if the body is a mask.

---From Body:setCharacter(). Its getters tell of the last step.
---@class hitmask.Character
---@field body hitmask.Body
local Character = objects.class("Character")

---@class hitmask.Body
local Body = shared.Body

---Has the world's step move the body. A second call replaces every setting.
---@param options? hitmask.CharacterOptions
---@return hitmask.Character
function Body:setCharacter(options)
    local handle, id = toBody(self, "self")
    options = arguments.options(options)
    C.hm_default_character_def(def)
    local mover = def.mover
    if options.upX or options.upY then
        mover.up.x, mover.up.y = finite(options.upX, "upX", 0), finite(options.upY, "upY", 0)
    end
    mover.max_slope = length(options.maxSlope, "maxSlope", mover.max_slope)
    mover.step_height = length(options.stepHeight, "stepHeight", mover.step_height)
    mover.snap_distance = length(options.snapDistance, "snapDistance", mover.snap_distance)
    mover.roughness = length(options.roughness, "roughness", mover.roughness)
    mover.max_push = length(options.maxPush, "maxPush", mover.max_push)
    mover.one_way_layers = shared.toLayers(options.oneWayLayers, "oneWayLayers")
    def.corner_correction = length(options.cornerCorrection, "cornerCorrection", def.corner_correction)
    shared.writeFilter(mover.filter, options, self.world)
    check(C.hm_body_set_character(handle, id, def), "a part cannot be a character, and maxSlope must be under pi / 2")
    local character = self.character or setmetatable({body = self}, Character)
    self.character = character
    return character
end

---@return hitmask.Character?
function Body:getCharacter()
    toBody(self, "self")
    return self.character or nil
end

---Makes a character a plain body again, where it is.
function Body:clearCharacter()
    check(C.hm_body_clear_character(toBody(self, "self")))
    self.character = false
end

local function bodyOf(character)
    if getmetatable(character) ~= Character then arguments.wrong(character, "self", "a Character") end
    return character.body
end

local function toCharacter(character)
    local body = bodyOf(character)
    local handle, id = toBody(body, "self")
    if not body.character then errors.raise("the Body is no longer a character") end
    return handle, id
end

local function stateOf(character)
    C.hm_character_state(state, toCharacter(character))
    return state
end

local function readSurface(world, from)
    local body = world.bodies[tonumber(from.body.id)]
    return body and {body = body, point = readVec2(from.point), normal = readVec2(from.normal)}
end

local function readContact(world, from)
    local surface = from.surface
    return {
        side = SIDES[tonumber(from.side)], body = shared.readBody(world, surface.body), point = readVec2(surface.point),
        normal = readVec2(surface.normal), texel = from.texel.x >= 0 and readVec2(from.texel) or nil,
    }
end

---@return hitmask.Body
function Character:getBody()
    return (bodyOf(self))
end

---Has the next step move it by its velocity times dt. A second call replaces the first.
---@param vx number
---@param vy number
---@param dt number
function Character:move(vx, vy, dt)
    local handle, id = toCharacter(self)
    check(C.hm_character_move(handle, id, finite(vx, "vx"), finite(vy, "vy"), length(dt, "dt")))
end

---Lets it fall through the one-way bodies that it stands on.
function Character:drop()
    check(C.hm_character_drop(toCharacter(self)))
end

---What surfaces left of its velocity. Add gravity to this for the next move.
---@return number vx, number vy
function Character:getVelocity()
    local velocity = stateOf(self).velocity
    return velocity.x, velocity.y
end

---How far moving bodies carried and pushed it.
---@return number dx, number dy
function Character:getCarried()
    local carried = stateOf(self).carried
    return carried.x, carried.y
end

---@return boolean
function Character:isOnFloor()
    return stateOf(self).on_floor
end

---@return boolean
function Character:isOnWall()
    return stateOf(self).on_wall
end

---@return boolean
function Character:isOnCeiling()
    return stateOf(self).on_ceiling
end

---Whether it is crushed, or buried with no way out within maxPush.
---@return boolean
function Character:isStuck()
    return stateOf(self).stuck
end

---@return hitmask.Surface?
function Character:getFloor()
    return stateOf(self).on_floor and readSurface(self.body.world, state.floor) or nil
end

---@return hitmask.Surface?
function Character:getWall()
    return stateOf(self).on_wall and readSurface(self.body.world, state.wall) or nil
end

---@return hitmask.Surface?
function Character:getCeiling()
    return stateOf(self).on_ceiling and readSurface(self.body.world, state.ceiling) or nil
end

---Each solid body that it met or lies against, pressing or not: how spikes hurt and wall jumps start.
---@return hitmask.CharacterContact[]
function Character:getContacts()
    local handle, id = toCharacter(self)
    local count = C.hm_character_contacts(handle, id, contacts.items, contacts.capacity)
    if contacts:reserve(count) then return (self:getContacts()) end
    return (shared.readList(self.body.world, contacts.items, count, readContact))
end
