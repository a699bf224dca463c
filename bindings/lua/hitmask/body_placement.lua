-- Making, placing and moving bodies, in the terms of love.graphics.draw. A body's origin (ox, oy) is added to its
-- shape's pivot, so that a step turns the body about the same point as its picture.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local errors = require(here .. "errors")
local objects = require(here .. "objects")
local values = require(here .. "values")
local shared = require(here .. "world_objects")

local check, finite, number, toBody = errors.check, arguments.finite, arguments.number, shared.toBody
local pivot, toShape = objects.pivot, objects.toShape
local BAD_MOVE = "a move must be finite, and a character moves only by Character:move()"
local BAD_PLACE = "a place must be finite"
local def, pivoted, collider = ffi.new("hm_body_def"), ffi.new("hm_shape"), ffi.new("hm_collider")
local pose, matrix = ffi.new("hm_pose"), ffi.new("hm_transform")

---@class hitmask.BodyDef The body lies where shape:place(x, y, angle, sx, sy, ox, oy, kx, ky) does.
---@field shape hitmask.Mask|hitmask.Shape The world keeps its mask alive, and sees every edit to it.
---@field x? number
---@field y? number
---@field angle? number
---@field sx? number
---@field sy? number
---@field ox? number The origin, which the body turns and grows about.
---@field oy? number
---@field kx? number
---@field ky? number
---@field transform? love.Transform Instead: it lies where shape:place(transform) does, whatever its origin.
---@field layer? integer From 0, the default, to 63.
---@field userData? any
---@field group? integer Bodies that share a group ignore one another. 0, the default, is no group.
---@field enabled? boolean

---@class hitmask.World
local World = shared.World
---@class hitmask.Body
local Body = shared.Body

local function setOrigin(body, ox, oy)
    if ox == body.ox and oy == body.oy then return end
    C.hm_body_shape(pivoted, body.handle, body.id)
    pivoted.pivot.x, pivoted.pivot.y = body.pivotX + ox, body.pivotY + oy
    check(C.hm_body_set_shape(body.handle, body.id, pivoted))
    body.ox, body.oy = ox, oy
end

-- A Transform places the picture's corner, and the core's matrix the origin.
local function matrixOf(transform, name, ox, oy)
    values.writeTransform(matrix, transform, name)
    matrix.origin.x = matrix.origin.x + matrix.x_axis.x * ox + matrix.y_axis.x * oy
    matrix.origin.y = matrix.origin.y + matrix.x_axis.y * ox + matrix.y_axis.y * oy
    return matrix
end

local function worldPose(body)
    C.hm_body_pose(pose, toBody(body, "self"))
    return pose
end

local function localPose(body)
    C.hm_body_local_pose(pose, toBody(body, "self"))
    return pose
end

-- Fills in what a call leaves out with what the body has.
local function complete(body, angle, sx, sy, ox, oy)
    local old = localPose(body)
    angle, sy = number(angle, "angle", old.angle), number(sy, "sy", sx or old.scale.y)
    return angle, number(sx, "sx", old.scale.x), sy, finite(ox, "ox", body.ox), (finite(oy, "oy", ox and 0 or body.oy))
end

---Adds a body, which queries see at once.
---@param options hitmask.BodyDef
---@return hitmask.Body
function World:createBody(options)
    local handle = shared.toWorld(self, "self")
    options = arguments.options(options)
    local x, y, angle = finite(options.x, "x", 0), finite(options.y, "y", 0), finite(options.angle, "angle", 0)
    local sx, ox, oy = finite(options.sx, "sx", 1), finite(options.ox, "ox", 0), finite(options.oy, "oy", 0)
    local sy, kx, ky = finite(options.sy, "sy", sx), finite(options.kx, "kx", 0), finite(options.ky, "ky", 0)
    local placed = options.transform ~= nil and matrixOf(options.transform, "transform", ox, oy)
        or (kx ~= 0 or ky ~= 0) and values.writeSheared(matrix, x, y, angle, sx, sy, kx, ky)
    local shape, mask = toShape(options.shape, "shape")
    C.hm_default_body_def(def)
    pivot(def.shape, shape, ox, oy)
    def.pose.position.x, def.pose.position.y, def.pose.angle = x, y, angle
    def.layer, def.group = shared.toLayer(options.layer, "layer", 0), shared.toGroup(options.group, "group", 0)
    def.disabled = not arguments.boolean(options.enabled, "enabled", true)
    local id = tonumber(C.hm_body_create(handle, def, errors.last)) --[[@as integer]]
    if id == 0 then errors.raiseLast() end
    -- The scale is set apart, as a def cannot have 0: a body may grow from nothing.
    local status = placed and C.hm_body_teleport_transform(handle, id, placed)
        or C.hm_body_set_scale(handle, id, sx, sy)
    if status ~= C.HM_OK then C.hm_body_destroy(handle, id) end
    check(status, "a Transform must be finite")
    local body = setmetatable({
        handle = handle, id = id, world = self, birthStep = self.stepCount, userData = options.userData,
        shape = options.shape, mask = mask, pivotX = shape.pivot.x, pivotY = shape.pivot.y, ox = ox, oy = oy,
        parent = false, parts = false, character = false,
    }, Body)
    self.bodies[id] = body
    return body
end

---Has the next step sweep the body to where love.graphics.draw, given the same arguments, puts its picture. It turns
---the shorter way. An angle, scale or origin that is left out stays. A flip or a new origin applies at once.
---@param x number
---@param y number
---@param angle? number
---@param sx? number
---@param sy? number
---@param ox? number
---@param oy? number
---@param kx? number
---@param ky? number
---@overload fun(self: hitmask.Body, transform: love.Transform)
function Body:moveTo(x, y, angle, sx, sy, ox, oy, kx, ky)
    local handle, id = toBody(self, "self")
    if type(x) ~= "number" then
        check(C.hm_body_move_to_transform(handle, id, matrixOf(x, "x", self.ox, self.oy)), BAD_MOVE)
    elseif not (sx or sy or ox or oy or kx or ky) then
        angle = angle == nil and localPose(self).angle or number(angle, "angle")
        check(C.hm_body_move_to(handle, id, x, number(y, "y"), angle), BAD_MOVE)
    else
        angle, sx, sy, ox, oy = complete(self, angle, sx, sy, ox, oy)
        values.writeSheared(matrix, x, number(y, "y"), angle, sx, sy, number(kx, "kx", 0), number(ky, "ky", 0))
        check(C.hm_body_move_to_transform(handle, id, matrix), BAD_MOVE)
        setOrigin(self, ox, oy)
    end
end

---As moveTo(), but at once and with no sweep. It cancels a pending move.
---@param x number
---@param y number
---@param angle? number
---@param sx? number
---@param sy? number
---@param ox? number
---@param oy? number
---@param kx? number
---@param ky? number
---@overload fun(self: hitmask.Body, transform: love.Transform)
function Body:teleport(x, y, angle, sx, sy, ox, oy, kx, ky)
    local handle, id = toBody(self, "self")
    if type(x) ~= "number" then
        check(C.hm_body_teleport_transform(handle, id, matrixOf(x, "x", self.ox, self.oy)), BAD_PLACE)
        return
    end
    y, kx, ky = number(y, "y"), number(kx, "kx", 0), number(ky, "ky", 0)
    angle, sx, sy, ox, oy = complete(self, angle, sx, sy, ox, oy)
    if kx ~= 0 or ky ~= 0 or sx == 0 and sy == 0 then
        values.writeSheared(matrix, x, y, angle, sx, sy, kx, ky)
        check(C.hm_body_teleport_transform(handle, id, matrix), BAD_PLACE)
    else
        pose.position.x, pose.position.y, pose.angle, pose.scale.x, pose.scale.y = x, y, angle, sx, sy
        check(C.hm_body_teleport(handle, id, pose), BAD_PLACE)
    end
    setOrigin(self, ox, oy)
end

---Adds to the move that the next step sweeps.
---@param dx number
---@param dy number
---@param turn? number In radians.
function Body:moveBy(dx, dy, turn)
    local handle, id = toBody(self, "self")
    local status = C.hm_body_move_by(handle, id, number(dx, "dx"), number(dy, "dy"), number(turn, "turn", 0))
    if status == C.HM_OVER_LIMIT then errors.raise("a step allows at most 100 turns") end
    check(status, BAD_MOVE)
end

---Has the next step sweep the scale to this, and any shear to none. An axis may start or end at 0, but not change sign.
---@param sx number
---@param sy? number By default sx.
function Body:scaleTo(sx, sy)
    local handle, id = toBody(self, "self")
    check(C.hm_body_scale_to(handle, id, number(sx, "sx"), number(sy, "sy", sx)),
        "a swept scale must be finite and keep its signs, and a character cannot have one")
end

---Scales or flips the body at once. It drops any shear.
---@param sx number
---@param sy? number By default sx.
function Body:setScale(sx, sy)
    local handle, id = toBody(self, "self")
    check(C.hm_body_set_scale(handle, id, finite(sx, "sx"), finite(sy, "sy", sx)))
end

---Its own, apart from any parent's.
---@return number sx, number sy
function Body:getScale()
    local scale = localPose(self).scale
    return scale.x, scale.y
end

---Changes the shape at once, as for a new frame of animation. A pending move stays.
---@param shape hitmask.Mask|hitmask.Shape
---@param ox? number An origin that is left out stays.
---@param oy? number
function Body:setShape(shape, ox, oy)
    local handle, id = toBody(self, "self")
    ox, oy = finite(ox, "ox", self.ox), finite(oy, "oy", ox and 0 or self.oy)
    local source, mask = toShape(shape, "shape")
    check(C.hm_body_set_shape(handle, id, pivot(pivoted, source, ox, oy)))
    self.shape, self.mask, self.ox, self.oy = shape, mask, ox, oy
    self.pivotX, self.pivotY = source.pivot.x, source.pivot.y
end

---The mask or shape that it was given.
---@return hitmask.Mask|hitmask.Shape
function Body:getShape()
    toBody(self, "self")
    return self.shape
end

---@return number ox, number oy
function Body:getOrigin()
    toBody(self, "self")
    return self.ox, self.oy
end

---Where its origin is in the world, without its pending move.
---@return number x, number y
function Body:getPosition()
    local position = worldPose(self).position
    return position.x, position.y
end

---@return number
function Body:getX()
    return worldPose(self).position.x
end

---@return number
function Body:getY()
    return worldPose(self).position.y
end

---In the world, in radians. After a Transform or a shear, it is the angle of the body's x axis.
---@return number
function Body:getAngle()
    return worldPose(self).angle
end

---The arguments that draw its picture where it is: love.graphics.draw(image, body:getPose()).
---ox and oy include a Shape's own pivot.
---@return number x, number y, number angle, number sx, number sy, number ox, number oy, number kx, number ky
function Body:getPose()
    local at = worldPose(self)
    C.hm_body_collider(collider, self.handle, self.id)
    C.hm_collider_transform(matrix, collider)
    -- The pose follows the x axis, so all shear is in how far the y axis leans along that.
    local xAxis, yAxis = matrix.x_axis, matrix.y_axis
    local kx = (xAxis.x * yAxis.x + xAxis.y * yAxis.y) / (xAxis.x * xAxis.x + xAxis.y * xAxis.y)
    kx = math.abs(kx) > 1e-12 and kx or 0
    local ox, oy = self.pivotX + self.ox, self.pivotY + self.oy
    return at.position.x, at.position.y, at.angle, at.scale.x, at.scale.y, ox, oy, kx, 0
end

---Its place in its parent's space, or else in the world.
---@return number x, number y, number angle, number sx, number sy
function Body:getLocalPose()
    local at = localPose(self)
    return at.position.x, at.position.y, at.angle, at.scale.x, at.scale.y
end
