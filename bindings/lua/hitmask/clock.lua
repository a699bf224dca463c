-- A fixed-rate clock.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local objects = require(here .. "objects")

local hm_clock = ffi.typeof("hm_clock")

---Keeps collision to its own schedule, whatever the frame rate.
---@class hitmask.Clock
---@field handle ffi.cdata*
local Clock = objects.class("Clock")

local function toClock(value)
    if getmetatable(value) ~= Clock then arguments.wrong(value, "self", "a Clock") end
    return value.handle
end

---@param rate? number Ticks in a second: 60 by default.
---@param maxTicks? integer The most that one advance() gives: 5. After a longer stall, the rest are dropped.
---@return hitmask.Clock
function Clock.new(rate, maxTicks)
    local clock = setmetatable({handle = hm_clock()}, Clock)
    C.hm_default_clock(clock.handle)
    if rate ~= nil then clock:setRate(rate) end
    if maxTicks ~= nil then clock:setMaxTicks(maxTicks) end
    return clock
end

---@return hitmask.Clock
function Clock:clone()
    return (setmetatable({handle = hm_clock(toClock(self))}, Clock))
end

---Adds the time since the last call. What is left of a tick is carried over.
---@param dt number In seconds.
---@return integer ticks How many are now due.
function Clock:advance(dt)
    return (C.hm_clock_advance(toClock(self), arguments.number(dt, "dt")))
end

---How far the time is from the last tick to the next, from 0 to under 1: for drawing between two poses.
---@return number
function Clock:getFraction()
    return (C.hm_clock_fraction(toClock(self)))
end

---@return number
function Clock:getRate()
    return toClock(self).rate
end

---@param rate number Ticks in a second. With 0 the clock stands still.
function Clock:setRate(rate)
    toClock(self).rate = arguments.length(rate, "rate")
end

---@return integer
function Clock:getMaxTicks()
    return toClock(self).max_ticks
end

---@param maxTicks integer
function Clock:setMaxTicks(maxTicks)
    toClock(self).max_ticks = arguments.integer(maxTicks, "maxTicks", nil, 1)
end

return Clock
