-- Checks arguments. The FFI would take nil for NULL, wrap a number that is too large, and blame a line of ours.
-- Each function takes the value, its name, and the default for nil if it has one.
local here = (...):match("^.*[./]")
local raise = require(here .. "errors").raise

local floor, huge = math.floor, math.huge
local INT_MAX = 2 ^ 31 - 1
local NO_OPTIONS = {}

local arguments = {}

local function describe(value)
    local kind = type(value)
    if kind == "string" then return ("%q"):format(value) end
    if kind == "number" or kind == "boolean" or kind == "nil" then return tostring(value) end
    local class = getmetatable(value)
    if type(class) == "table" and type(class.type) == "function" then return "a " .. value:type() end
    return "a " .. kind
end

---@param expected string As in "a number".
function arguments.wrong(value, name, expected)
    local hint = name == "self" and ": call a method with a colon" or ""
    raise("%s must be %s, not %s%s", name, expected, describe(value), hint)
end
local wrong = arguments.wrong

---@return number
function arguments.number(value, name, default)
    if value == nil then value = default end
    if type(value) ~= "number" then wrong(value, name, "a number") end
    return value
end
local number = arguments.number

---@return number
function arguments.finite(value, name, default)
    value = number(value, name, default)
    if not (value > -huge and value < huge) then wrong(value, name, "finite") end
    return value
end

---@return number
function arguments.length(value, name, default)
    value = number(value, name, default)
    if not (value >= 0 and value < huge) then wrong(value, name, "finite, and not negative") end
    return value
end

---A whole number from low to high, which are those of a C int by default.
---@return integer
function arguments.integer(value, name, default, low, high)
    value, low, high = number(value, name, default), low or -INT_MAX - 1, high or INT_MAX
    if not (value >= low and value <= high and floor(value) == value) then
        wrong(value, name, ("a whole number from %.0f to %.0f"):format(low, high))
    end
    return value
end

---A texel's coordinate. A fraction is rounded down, to the texel that holds it.
---@return integer
function arguments.coordinate(value, name, default)
    value = floor(number(value, name, default))
    if not (value >= -INT_MAX - 1 and value <= INT_MAX) then wrong(value, name, "within 2^31 of 0") end
    return value
end

---@return boolean
function arguments.boolean(value, name, default)
    if value == nil then value = default end
    if type(value) ~= "boolean" then wrong(value, name, "true or false") end
    return value
end

---@return table
function arguments.table(value, name, default)
    if value == nil then value = default end
    if type(value) ~= "table" then wrong(value, name, "a table") end
    return value
end

---A trailing table of options, which may be nil. Do not write to the result.
---@return table
function arguments.options(value)
    if value == nil then return NO_OPTIONS end
    if type(value) ~= "table" or getmetatable(value) and value.typeOf then wrong(value, "options", "a plain table") end
    return value
end

---Makes the check for an enum.
---@param values table<string|integer, integer> The C value of each name.
---@return fun(value: any, name: string, default?: string|integer): integer
function arguments.enum(values)
    local names = {}
    for name in pairs(values) do names[#names + 1] = describe(name) end
    table.sort(names)
    local expected = "one of " .. table.concat(names, ", ")
    return function(value, name, default)
        if value == nil then value = default end
        local found = values[value]
        if not found then wrong(value, name, expected) end
        return found
    end
end

local function channel(value, name, default)
    return floor(math.min(math.max(arguments.finite(value, name, default), 0), 1) * 255 + 0.5)
end

---{r, g, b, a} from 0 to 1, opaque without a.
---@return integer 0xRRGGBBAA
function arguments.color(value, name, default)
    value = arguments.table(value, name, default)
    return channel(value[1], "a color's red") * 0x1000000 + channel(value[2], "a color's green") * 0x10000
        + channel(value[3], "a color's blue") * 0x100 + channel(value[4], "a color's alpha", 1)
end

---Whether a value is an object of LÖVE's, of a type such as "Quad".
---@return boolean
function arguments.isLove(value, kind)
    local class = type(value) == "userdata" and getmetatable(value)
    return type(class) == "table" and class.typeOf ~= nil and value:typeOf(kind)
end

---A Quad, {x, y, width, height} or a table with those keys.
---@return number x, number y, number width, number height Not yet checked.
function arguments.rectangle(value, name)
    if type(value) == "table" then
        if value.x then return value.x, value.y, value.width, value.height end
        return value[1], value[2], value[3], value[4]
    end
    if not arguments.isLove(value, "Quad") then wrong(value, name, "a Quad or {x, y, width, height}") end
    local x, y, width, height = value:getViewport()
    return x, y, width, height
end

return arguments
