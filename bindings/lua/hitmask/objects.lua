-- The classes that every module shares, and the way from their objects to C.
--
-- An object is a table, with its C side in `handle`. The collector cannot see a pointer in a C struct, so a shape or a
-- collider also holds its `mask`. Take such a handle last, with no allocation between that and the C call.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local errors = require(here .. "errors")
local wrong = require(here .. "arguments").wrong

local getmetatable, setmetatable = getmetatable, setmetatable
local hm_shape, hm_collider = ffi.typeof("hm_shape"), ffi.typeof("hm_collider")
local SHAPE_BYTES = assert(ffi.sizeof(hm_shape))

local objects = {}

---Makes a metatable, with type() and typeOf() as on LÖVE's objects.
---@param name string
---@return table
function objects.class(name)
    local class = {}
    class.__index = class
    function class.type() return name end
    function class.typeOf(_, other) return other == name end
    function class.__tostring(object) return ("%s: %p"):format(name, object) end
    return class
end

local Mask, Shape, Collider = objects.class("Mask"), objects.class("Shape"), objects.class("Collider")
objects.Mask, objects.Shape, objects.Collider = Mask, Shape, Collider

---Tells the collector of memory that it cannot see, so that it keeps pace with garbage that is large in C alone.
---@param bytes number|ffi.cdata*
function objects.account(bytes)
    collectgarbage("step", math.ceil(tonumber(bytes) / 1024))
end

local held = setmetatable({}, {__mode = "k"})

---Keeps what a C struct or array points to alive, for as long as that is.
---@param pointers ffi.cdata* It is returned.
---@return ffi.cdata*
function objects.hold(pointers, targets)
    held[pointers] = targets
    return pointers
end

---Takes over what an hm_mask_create call gave, or raises the message in errors.last.
---@return hitmask.Mask
function objects.newMask(pointer)
    local handle, shape = errors.own(pointer, C.hm_mask_destroy), hm_shape()
    C.hm_shape_mask(shape, handle, 0, 0)
    objects.account(C.hm_mask_memory(handle))
    return (setmetatable({handle = handle, shape = shape}, Mask))
end

---@param handle ffi.cdata* An hm_shape, which it keeps.
---@param mask? hitmask.Mask The one that it points to.
---@return hitmask.Shape
function objects.newShape(handle, mask)
    return (setmetatable({handle = handle, mask = mask or false}, Shape))
end

---@param handle ffi.cdata* An hm_collider, which it keeps.
---@param mask? hitmask.Mask The one that it points to.
---@return hitmask.Collider
function objects.newCollider(handle, mask)
    return (setmetatable({handle = handle, mask = mask or false}, Collider))
end

---A collider that is only its arguments until its second use. Most are used once, at once: the JIT then allocates
---nothing for them, where an hm_collider would cost as much as the query.
---@param shape ffi.cdata* An hm_shape, which it keeps.
---@param mask hitmask.Mask|false The one that it points to.
---@return hitmask.Collider
function objects.newLazyCollider(shape, mask, x, y, r, sx, sy, ox, oy)
    return (setmetatable({shape, x, y, r, sx, sy, ox, oy, handle = false, mask = mask, used = false}, Collider))
end

---Copies an hm_shape, and adds an origin to its pivot.
---@return ffi.cdata* to
function objects.pivot(to, shape, ox, oy)
    ffi.copy(to, shape, SHAPE_BYTES)
    to.pivot.x, to.pivot.y = shape.pivot.x + ox, shape.pivot.y + oy
    return to
end

local pivoted, pose = hm_shape(), ffi.new("hm_pose")

local function place(handle, lazy)
    local shape = objects.pivot(pivoted, lazy[1], lazy[7], lazy[8])
    if lazy[5] == 1 and lazy[6] == 1 then
        C.hm_place(handle, shape, lazy[2], lazy[3], lazy[4])
    else
        pose.position.x, pose.position.y, pose.angle = lazy[2], lazy[3], lazy[4]
        pose.scale.x, pose.scale.y = lazy[5], lazy[6]
        C.hm_place_pose(handle, shape, pose)
    end
    return handle
end

local function checkAlive(mask)
    if mask and not mask.handle then errors.raise("the Mask was released") end
end

---@return ffi.cdata* hm_mask
function objects.toMask(value, name)
    if getmetatable(value) ~= Mask then wrong(value, name, "a Mask") end
    checkAlive(value)
    return value.handle
end

---@return ffi.cdata*? hm_mask
function objects.toOptionalMask(value, name)
    if value == nil then return nil end
    return (objects.toMask(value, name))
end

---A Shape, or a Mask with its pivot at its top-left corner.
---@return ffi.cdata* hm_shape Do not write to it.
---@return hitmask.Mask|false mask The one that it points to.
function objects.toShape(value, name)
    local class = getmetatable(value)
    if class == Mask then
        checkAlive(value)
        return value.shape, value
    end
    if class ~= Shape then wrong(value, name, "a Mask or a Shape") end
    checkAlive(value.mask)
    return value.handle, value.mask
end

local function useCollider(value, name)
    if getmetatable(value) ~= Collider then wrong(value, name, "a Collider, from place()") end
    checkAlive(value.mask)
    if value.handle then return end
    if value.used then value.handle = place(hm_collider(), value) end
    value.used = true
end

local first, second = hm_collider(), hm_collider()

---@return ffi.cdata* hm_collider Valid until the next call of this or of toColliders().
function objects.toCollider(value, name)
    useCollider(value, name)
    return value.handle or place(first, value)
end

---@return ffi.cdata* hm_collider, ffi.cdata* hm_collider As from toCollider().
function objects.toColliders(a, aName, b, bName)
    useCollider(a, aName)
    useCollider(b, bName)
    return a.handle or place(first, a), b.handle or place(second, b)
end

return objects
