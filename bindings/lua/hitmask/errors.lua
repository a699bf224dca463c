-- Raises errors, as strings, at the line of the game that made the call.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")

local FOLDER = debug.getinfo(1, "S").source:match("^.*[/\\]")

local errors = {}

---The hm_error to pass to a call that takes one.
errors.last = ffi.new("hm_error")

local function isOurs(frame)
    return frame and (frame.what == "C" or frame.source:match("^.*[/\\]") == FOLDER)
end

---@param message string A format for the other arguments.
function errors.raise(message, ...)
    local level = 2
    while isOurs(debug.getinfo(level, "S")) do level = level + 1 end
    error("hitmask: " .. message:format(...), level)
end

---Raises the message in errors.last.
function errors.raiseLast()
    errors.raise("%s", ffi.string(errors.last.message))
end

---Raises unless a call worked.
---@param status ffi.cdata* An hm_status.
---@param cause? string What an invalid argument means for this call.
function errors.check(status, cause)
    if status == C.HM_OK then return end
    local words = ffi.string(C.hm_status_string(status))
    errors.raise("%s", cause and status == C.HM_INVALID_ARGUMENT and words .. ": " .. cause or words)
end

---Gives the collector what a call made with errors.last, or raises its message.
---@param pointer any
---@param destroy function
---@return ffi.cdata*
function errors.own(pointer, destroy)
    if pointer == nil then errors.raiseLast() end
    return (ffi.gc(pointer, destroy))
end

return errors
