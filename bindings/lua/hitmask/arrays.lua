-- The game's own arrays of numbers: plain tables, FFI arrays and pointers, and LÖVE's ByteData.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local arguments = require(here .. "arguments")
local raise = require(here .. "errors").raise

---A flat run of numbers: a table from 1, an FFI array or pointer from 0, or a ByteData of floats.
---@alias hitmask.Numbers number[]|ffi.cdata*|love.ByteData

local FloatPointer, DoublePointer = ffi.typeof("const float *"), ffi.typeof("const double *")
local FLOAT_SIZE = 4
local NUMBER_TYPES = {
    float = true, double = true, char = true, short = true, int = true, int64_t = true, uint64_t = true,
}

-- The JIT can compile neither the size of a variable-length array nor Data:getSize(), so each is asked once.
local layouts = setmetatable({}, {__mode = "k"})

-- The last ByteData opened under each name. A pointer into one does not keep it from the collector.
local held = {} -- luacheck: ignore 241

local function measure(array, name)
    if type(array) == "cdata" then
        local item, suffix = tostring(ffi.typeof(array)):match("^ctype<([%w_ ]-) *([^%w_ ].*)>$")
        if item and NUMBER_TYPES[item:match("[%w_]+$")] then
            if suffix == "*" then return {length = math.huge} end
            if suffix:gsub("^%(&%)", ""):match("^%[[%d?]+%]$") then
                return {length = ffi.sizeof(array) / ffi.sizeof(item), isFloat = item:match("float$") ~= nil}
            end
        end
    elseif arguments.isLove(array, "ByteData") then
        return {length = math.floor(array:getSize() / FLOAT_SIZE), isFloat = true, isData = true}
    end
    arguments.wrong(array, name, "a table, an FFI array or a ByteData of numbers")
end

local arrays = {}

---@param array hitmask.Numbers
---@param name string For errors.
---@return any items To index.
---@return integer first The index of the first number.
---@return number length Infinite for a pointer.
---@return boolean isFloat Whether items is C memory that holds floats.
function arrays.open(array, name)
    if type(array) == "table" then return array, 1, #array, false end
    local isFloat = ffi.istype(FloatPointer, array)
    local length = math.huge
    if not (isFloat or ffi.istype(DoublePointer, array)) then
        local layout = layouts[array] or measure(array, name)
        layouts[array] = layout
        length, isFloat = layout.length, layout.isFloat == true
        if layout.isData then held[name], array = array, ffi.cast(FloatPointer, array:getFFIPointer()) end
    end
    if length > 0 and array == nil then raise("%s is NULL, or was released", name) end
    return array, 0, length, isFloat
end

---As open(), for an array that must hold some numbers.
---@param array hitmask.Numbers
---@param name string
---@param needed integer
---@return any items
---@return integer first
---@return boolean isFloat
function arrays.need(array, name, needed)
    local items, first, length, isFloat = arrays.open(array, name)
    if length < needed then raise("%s has %d numbers, but needs %d", name, length, needed) end
    return items, first, isFloat
end

---Memory for a C type, shared by all calls, which grows to the most that one of them needed.
---@class hitmask.Scratch
---@field items any
---@field capacity integer
---@field private arrayType any
local Scratch = {}
Scratch.__index = Scratch

---@param itemType string
---@return hitmask.Scratch
function arrays.scratch(itemType)
    local arrayType = ffi.typeof(itemType .. "[?]")
    return setmetatable({arrayType = arrayType, items = arrayType(64), capacity = 64}, Scratch)
end

---Makes room for count items.
---@param count integer
---@return boolean grew Then what it held is lost.
function Scratch:reserve(count)
    if count <= self.capacity then return false end
    local capacity = math.max(count, 2 * self.capacity)
    self.items, self.capacity = self.arrayType(capacity), capacity
    return true
end

---The number at an index of the items that open() gave.
---@param items any
---@param index integer
---@param name string
---@return number
function arrays.at(items, index, name)
    local value = items[index]
    if type(value) == "cdata" then value = tonumber(value) end
    if type(value) ~= "number" then arguments.wrong(value, "each item of " .. name, "a number") end
    return value --[[@as number]]
end

return arrays
