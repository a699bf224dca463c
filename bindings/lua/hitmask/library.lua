-- Finds and loads the shared library, and gives its namespace. generate.py says how structs are passed.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local declarations = require(here .. "declarations")

local SUFFIXES = {Windows = "dll", OSX = "dylib"}
local NAME = ("hitmask-%s-%s.%s"):format(ffi.os:lower(), ffi.arch, SUFFIXES[ffi.os] or "so")

-- No system loads a library out of an archive, so a packed game has it beside the .love file or the executable.
local function places()
    local file = debug.getinfo(1, "S").source:gsub("^@", "")
    local folder = file:match("^.*[/\\]") or "./"
    local filesystem = package.loaded["love.filesystem"]
    if not filesystem then return {folder .. NAME} end
    local root = not file:find("^%.?/") and filesystem.getRealDirectory(file)
    return {(root and root .. "/" or "") .. folder .. NAME, filesystem.getSourceBaseDirectory() .. "/" .. NAME}
end

local function open()
    local failures = {}
    for _, path in ipairs(places()) do
        local loaded, library = pcall(ffi.load, path)
        if loaded then return library, path end
        failures[#failures + 1] = library:find(path, 1, true) and library or path .. ": " .. library
    end
    error(("hitmask cannot load %s. It belongs in the module's folder, or beside a .love file or a fused game.\n%s")
        :format(NAME, table.concat(failures, "\n")), 0)
end

local C, path = open()
ffi.cdef "const char *hm_lua_stamp(void);"
local found, stamp = pcall(function() return ffi.string(C.hm_lua_stamp()) end)
if stamp ~= declarations.stamp then
    error(("%s is %s, but the Lua files are hitmask %s: take both from one build")
        :format(path, found and "hitmask " .. stamp or "another library", declarations.stamp), 0)
end

-- C declarations last as long as the Lua state and cannot be repeated, even when a game reloads its modules.
local marker = "hm_lua_" .. stamp:gsub("%W", "_")
if not pcall(ffi.typeof, marker) then
    if pcall(ffi.typeof, "hm_error") then
        error(("hitmask %s cannot be loaded beside another version of it"):format(stamp), 0)
    end
    ffi.cdef(declarations.text .. "typedef int " .. marker .. ";")
end

return C
