-- The calls that a game makes every frame stay within the JIT's traces.
local ffi = require "ffi"
local jit = require "jit"
local traceinfo = require("jit.util").traceinfo
local traceErrors = require("jit.vmdef").traceerr
local hitmask = require "hitmask"
local Mask, Shape = hitmask.Mask, hitmask.Shape
local pcall, time = pcall, os.time -- Busted looks globals up in Lua, which would be traced too.

-- These aborts only put a trace off: until an inner loop is compiled, or a C function has been called once.
local HARMLESS = {
    ["leaving loop in root trace"] = true, ["inner loop in root trace"] = true, ["loop unroll limit reached"] = true,
    ["down-recursion, restarting"] = true, ["symbol not in cache"] = true,
}

-- Calls `call(i)` in a hot loop. Gives the first reason that the JIT had to leave it to the interpreter, or nil.
local function traceProblem(call)
    local abort, stitched, compiled
    local function onTrace(what, trace, _, _, code, detail)
        if what == "abort" and not HARMLESS[traceErrors[code]] then
            abort = abort or ("%s (%s)"):format(traceErrors[code] or code, detail)
        elseif what == "stop" then
            compiled = true
            -- A trace that meets a function of Lua's C API is cut there, with no abort.
            stitched = stitched or traceinfo(trace).linktype == "stitch"
        end
    end
    -- A new loop each time, since the JIT remembers one that it gave up on.
    local loop = assert(loadstring("local call = ... for i = 1, 600 do call(i) end"))
    collectgarbage()
    jit.flush()
    jit.attach(onTrace, "trace")
    local ran, message = pcall(loop, call)
    jit.attach(onTrace)
    assert(ran, message)
    return abort or stitched and "stitched" or not compiled and "never compiled" or nil
end

-- The bytes that `call(i)` allocates once it is compiled. The JIT picks its traces partly at random, and they take
-- memory too, so this is the least of several compilations and passes.
local function steadyBytes(call)
    local least = math.huge
    for _ = 1, 4 do
        local loop = assert(loadstring("local call = ... for i = 1, 2000 do call(i) end"))
        jit.flush()
        collectgarbage("stop")
        for _ = 1, 3 do
            local before = collectgarbage("count")
            loop(call)
            least = math.min(least, (collectgarbage("count") - before) * 1024 / 2000)
        end
        collectgarbage("restart")
    end
    return least
end

describe("the JIT", function()
    it("is seen to abort on a struct that is passed by value", function()
        ffi.cdef "typedef struct {int quot, rem;} jit_spec_div_t; jit_spec_div_t div(int, int);"
        assert.matches("NYI: unsupported C function type", traceProblem(function(i) return ffi.C.div(i, 3).rem end))
    end)

    it("is seen to stitch around a function of the C API", function()
        assert.equal("stitched", traceProblem(function() return time() + 1 end))
    end)

    local mask, ground = Mask.new(20, 12, true), Mask.new(700, 40, true)
    local circle = Shape.circle(6)
    local target = mask:place(30, 0, 0.3)
    local function at(i) return mask:place(i % 80, 2, i / 50, 1, 1, 10, 6) end -- Hits and misses by turns.

    local world = hitmask.World.new()
    world:addRule(0, 0)
    local body = world:createBody{shape = mask}
    local other = world:createBody{shape = circle, x = 40}
    world:createBody{shape = ground, y = 100, layer = 1}
    local character = world:createBody{shape = circle, x = 50, y = 90, layer = 2}:setCharacter{layers = 1}
    local filter, bodies = {layers = {0, 1}, ignore = body}, {body, other}
    local from, to = {0, 0, 0, 50}, {100, 0, 100, 50}
    local buffer, clock = hitmask.LayerBuffer.new(128, 64), hitmask.Clock.new(60)

    it("allocates nothing for a pair that is placed and tested at once", function()
        local bytes = steadyBytes(function(i) return at(i):overlaps(circle:place(30, 0)) end)
        assert.is_true(bytes < 16, bytes)
    end)

    it("is seen to allocate for a collider that is kept", function()
        local kept = {}
        assert.is_true(steadyBytes(function(i) kept[1] = at(i) end) >= 16 and kept[1] ~= nil)
    end)

    if love then
        it("only stitches around a Transform, whose matrix comes through the C API", function()
            local transform = love.math.newTransform(30, 0, 1)
            assert.equal("stitched", traceProblem(function() return mask:place(transform):overlaps(target) end))
            assert.equal("stitched", traceProblem(function() body:moveTo(transform) end))
        end)
    end

    local calls = {
        ["Mask:get"] = function(i) return mask:get(i % 20, 3) end,
        ["Mask:set"] = function(i) ground:set(i, 39, i % 3 == 0) end,
        ["Mask:getDimensions"] = function() return mask:getDimensions() end,
        ["Mask:overlaps"] = function(i) return mask:overlaps(ground, i % 40 - 10, 0) end,
        ["Mask:overlapCount"] = function(i) return mask:overlapCount(ground, i % 40 - 10, 0) end,
        ["Mask:overlapTexel"] = function(i) return mask:overlapTexel(ground, i % 40 - 10, 0) end,
        ["Mask:carve"] = function(i) return ground:carve(circle:place(i, 38)) end,
        ["Mask:place"] = function(i) return mask:place(i, 0, i, 2, -1, 3, 4, 0.1, 0.2) end,
        ["Shape:place"] = function(i) return circle:place(i, 0) end,
        ["Collider:overlaps"] = function(i) return at(i):overlaps(target) end,
        ["Collider:overlapArea"] = function(i) return at(i):overlapArea(target) end,
        ["Collider:overlapRegion"] = function(i) return at(i):overlapRegion(target) end,
        ["Collider:collide"] = function(i) return at(i):collide(target) end,
        ["Collider:distance"] = function(i) return at(i):distance(target) end,
        ["Collider:sweep"] = function(i) return at(i):sweep(target, 10, 0, 0.2) end,
        ["Collider:raycast"] = function(i) return target:raycast(i % 80, -20, i % 80, 20) end,
        ["Collider:surfaceNormal"] = function(i) return target:surfaceNormal(i % 80, 0, 4) end,
        ["Collider:getBounds"] = function(i) return at(i):getBounds() end,
        ["Collider:toTexel"] = function(i) return target:toTexel(i, 0) end,
        ["Collider:toWorld"] = function(i) return target:toWorld(i, 0) end,
        ["Body:moveTo"] = function(i) body:moveTo(i % 80, 0, i / 50) end,
        ["Body:moveBy"] = function() body:moveBy(0.01, 0, 0.01) end,
        ["Body:scaleTo"] = function(i) body:scaleTo(1 + i / 600) end,
        ["Body:setScale"] = function(i) body:setScale(i % 2 * 2 - 1, 1) end,
        ["Body:setShape"] = function() body:setShape(mask) end,
        ["Body:teleport"] = function(i) body:teleport(i % 80, 0) end,
        ["Body:getPosition"] = function() return body:getPosition() end,
        ["Body:getPose"] = function() return body:getPose() end,
        ["Body:getCollider"] = function() return body:getCollider() end,
        ["Body:getUserData and getLayer"] = function() return body:getUserData(), body:getLayer() end,
        ["World:step"] = function(i)
            body:moveTo(i % 80, 0)
            return world:step(), body:getFirstEvent()
        end,
        ["World:moveBodies"] = function() world:moveBodies(bodies, from) end,
        ["World:pick"] = function(i) return world:pick(i % 80, 0, filter) end,
        ["World:overlap"] = function(i) return world:overlap(at(i), filter) end,
        ["World:raycast"] = function(i) return world:raycast(i % 80, -20, i % 80, 20, filter) end,
        ["World:raycastAll"] = function(i) return world:raycastAll(i % 80, -20, i % 80, 200) end,
        ["World:sweep"] = function(i) return world:sweep(at(i), 10, 0, 0, filter) end,
        ["World:sweepAll"] = function(i) return world:sweepAll(at(i), 10, 0, 0) end,
        ["World:nearest"] = function(i) return world:nearest(at(i), 20) end,
        ["World:castBullets"] = function() return world:castBullets(from, to) end,
        ["Character:move and its state"] = function(i)
            character:move(20, 100, 1 / 60)
            if i % 4 == 0 then world:step() end
            return character:isOnFloor(), character:getFloor(), character:getContacts(), character:getVelocity()
        end,
        ["LayerBuffer:draw and scan"] = function(i)
            buffer:clear(0, 0)
            buffer:draw(0, target)
            buffer:draw(1, at(i))
            return buffer:scan(0, 0, 128, 64, 0, 1)
        end,
        ["Clock:advance"] = function() return clock:advance(0.01), clock:getFraction() end,
    }
    local names = {}
    for name in pairs(calls) do
        table.insert(names, name)
    end
    table.sort(names)
    for _, name in ipairs(names) do
        it("compiles " .. name, function() assert.is_nil(traceProblem(calls[name])) end)
    end
end)
