-- Bodies: their lives, their properties and their parts. body_placement makes and moves them.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local errors = require(here .. "errors")
local objects = require(here .. "objects")
local shared = require(here .. "world_objects")

local check, number, toAnyBody, toBody = errors.check, arguments.number, shared.toAnyBody, shared.toBody
local hm_collider = ffi.typeof("hm_collider")
local pose, motion = ffi.new("hm_pose"), ffi.new("hm_motion")

---A shape and a place in a world, from World:createBody(). Every result names it by this same table.
---Once it is destroyed, all but its id, its world and its user data raise.
---@class hitmask.Body
---@field handle ffi.cdata*|false
---@field id integer
---@field world hitmask.World
---@field birthStep integer
---@field userData any
---@field shape hitmask.Mask|hitmask.Shape
---@field mask hitmask.Mask|false
---@field pivotX number The shape's own, from which the origin counts.
---@field pivotY number
---@field ox number
---@field oy number
---@field parent hitmask.Body|false
---@field parts table<hitmask.Body, true>|false
---@field character hitmask.Character|false
local Body = shared.Body

local function retire(body)
    local world, parts = body.world, body.parts
    body.handle, body.parent, body.parts, world.bodies[body.id] = false, false, false, nil
    -- No event names a body that has never seen a step.
    if body.birthStep ~= world.stepCount then
        world.gone = world.gone or {}
        world.gone[body.id] = body
    end
    if not parts then return end
    for part in pairs(parts) do retire(part) end
end

---Removes the body and its parts. Their overlapping pairs end at the next step. A second call does nothing.
function Body:destroy()
    if not toAnyBody(self, "self").handle then return end
    check(C.hm_body_destroy(self.handle, self.id))
    shared.setParent(self, false)
    retire(self)
end

---@return boolean
function Body:isDestroyed()
    return not toAnyBody(self, "self").handle
end

---The number that orders results. The same calls give the same ids on every machine.
---@return integer
function Body:getId()
    return toAnyBody(self, "self").id
end

---@return hitmask.World
function Body:getWorld()
    return toAnyBody(self, "self").world
end

---@return any
function Body:getUserData()
    return toAnyBody(self, "self").userData
end

---@param value any
function Body:setUserData(value)
    toAnyBody(self, "self").userData = value
end

---@return integer
function Body:getLayer()
    return (C.hm_body_layer(toBody(self, "self")))
end

---On a change, its overlapping pairs end and begin anew.
---@param layer integer From 0 to 63.
function Body:setLayer(layer)
    local handle, id = toBody(self, "self")
    check(C.hm_body_set_layer(handle, id, shared.toLayer(layer, "layer")))
end

---@return integer
function Body:getGroup()
    return (tonumber(C.hm_body_group(toBody(self, "self")))) --[[@as integer]]
end

---Bodies that share a group ignore one another.
---@param group integer 0 is no group.
function Body:setGroup(group)
    local handle, id = toBody(self, "self")
    check(C.hm_body_set_group(handle, id, shared.toGroup(group, "group")))
end

---@return boolean
function Body:isEnabled()
    return (C.hm_body_is_enabled(toBody(self, "self")))
end

---A disabled body still moves, but no rule, query or bullet sees it or its parts.
---@param enabled boolean
function Body:setEnabled(enabled)
    local handle, id = toBody(self, "self")
    check(C.hm_body_set_enabled(handle, id, arguments.boolean(enabled, "enabled")))
end

---Its shape where it is, for the queries on a pair.
---@param time? number From 0 to 1 in the last step, such as an impact's: where it was then.
---@return hitmask.Collider
function Body:getCollider(time)
    local handle, id = toBody(self, "self")
    local collider = hm_collider()
    if time == nil then
        C.hm_body_collider(collider, handle, id)
    else
        C.hm_body_collider_at(collider, handle, id, number(time, "time"))
    end
    return (objects.newCollider(collider, self.mask or nil))
end

---How it moved in the last step.
---@return number dx, number dy, number turn
function Body:getMotion()
    C.hm_body_motion(motion, toBody(self, "self"))
    return motion.shift.x, motion.shift.y, motion.turn
end

---Of its "begin" and "stay" events in the last step, the first under the earliest rule. It may be the a or the b.
---@return hitmask.Event?
function Body:getTopEvent()
    local event = C.hm_body_top_event(toBody(self, "self"))
    return event ~= nil and shared.readEvent(self.world, event) or nil
end

---As getTopEvent(), but the earliest in time: what stops a shot.
---@return hitmask.Event?
function Body:getFirstEvent()
    local event = C.hm_body_first_event(toBody(self, "self"))
    return event ~= nil and shared.readEvent(self.world, event) or nil
end

---Makes the body a part of parent, at a place in the parent's space, which counts from the parent's origin. With none
---it stays put. Its moves are from now on in that space too. The bodies of one tree ignore one another.
---@param parent hitmask.Body
---@param x? number
---@param y? number
---@param angle? number
---@param sx? number
---@param sy? number By default sx.
function Body:attach(parent, x, y, angle, sx, sy)
    local handle, id = toBody(self, "self")
    local _, parentId = toBody(parent, "parent", self.world)
    pose.position.x, pose.position.y, pose.angle = number(x, "x", 0), number(y, "y", 0), number(angle, "angle", 0)
    pose.scale.x, pose.scale.y = number(sx, "sx", 1), number(sy, "sy", sx or 1)
    local status = C.hm_body_attach(handle, id, parentId, (x or y or angle or sx or sy) and pose)
    if status == C.HM_OVER_LIMIT then errors.raise("a chain has at most %d attachments", C.HM_MAX_LINKS) end
    check(status, "a part cannot be a character or its own ancestor, and needs a finite place and a scale")
    shared.setParent(self, parent)
end

---Leaves a part where it is in the world, with no parent.
function Body:detach()
    check(C.hm_body_detach(toBody(self, "self")))
    shared.setParent(self, false)
end

---@return hitmask.Body?
function Body:getParent()
    toBody(self, "self")
    return self.parent or nil
end
