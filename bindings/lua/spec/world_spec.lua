local ffi = require "ffi"
local hitmask = require "hitmask"
local fixtures = require "spec.world_fixtures"

local World, Shape, block, names = hitmask.World, hitmask.Shape, fixtures.block, fixtures.names

describe("a world", function()
    local world, wall, ball

    before_each(function()
        world = World.new()
        world:addRule(63, 33, 7)
        wall = world:createBody{shape = block(10, 100), x = 100, layer = 33, userData = "wall"}
        ball = world:createBody{shape = Shape.circle(5), y = 50, layer = 63, userData = "ball"}
    end)

    it("tells when bodies meet, stay and part", function()
        ball:moveTo(100, 50)
        local begin = world:step()[1]
        assert.same({"begin", 7, {"ball", "wall"}}, {begin.phase, begin.tag, names{begin.a, begin.b}})
        assert.same(begin, ball:getTopEvent())
        assert.same(begin, wall:getFirstEvent())
        assert.near(95, ball:getCollider(begin.impact.time):getBounds() + 5, 0.05)
        assert.same({100, 0, 0}, {ball:getMotion()})
        assert.equal("stay", world:step()[1].phase)
        ball:moveBy(-50, 0)
        assert.equal(world:step(), world:getEvents())
        assert.equal("end", world:getEvents()[1].phase)
        assert.is_nil(ball:getTopEvent())
        assert.near(100, begin.impact.point.x, 0.05)
        assert.near(-1, begin.impact.normal.x, 1e-9)
    end)

    it("finds a body's event after the game has emptied the list", function()
        ball:moveTo(100, 50)
        table.remove(world:step())
        assert.equal(wall, ball:getFirstEvent().b)
    end)

    it("answers queries, through filters", function()
        local probe = Shape.circle(2):place(-50, 50)
        assert.same({"wall", "ball"}, names(world:getBodies()))
        assert.same({"wall"}, names(world:pick(105, 5)))
        assert.same({"ball"}, names(world:overlap(Shape.box(400, 400):place(0, 0), {layers = 63})))
        assert.same({"ball", "wall"}, names(world:raycastAll(-50, 50, 200, 50, {layers = {33, 63}})))
        assert.same({"ball", "wall"}, names(world:sweepAll(probe, 300, 0)))
        assert.equal(wall, world:raycast(-50, 50, 200, 50, {ignore = ball}).body)
        assert.is_nil(world:raycast(-50, 50, 200, 50, {layers = {1, 31}}))
        assert.is_nil(world:raycast(-50, 50, 200, 50, {layers = {}}))
        ball:setGroup(2 ^ 40)
        assert.near(148 / 300, world:sweep(probe, 300, 0, 0, {ignoreGroup = 2 ^ 40}).impact.time, 1e-3)
        assert.same({"ball", "wall"}, names(world:nearest(probe, nil, {count = 2 ^ 31 - 1})))
        assert.near(43, world:nearest(probe)[1].distance, 0.05)
        assert.same({}, world:nearest(probe, 40))
        assert.near(-1, world:surfaceNormal(100, 50, 4), 1e-6)
    end)

    it("sees each layer of a list, however long", function()
        for count = 1, 7 do
            for place = 1, count do
                local layers = {}
                for i = 1, count do layers[i] = i == place and 33 or i end
                assert.same({"wall"}, names(world:raycastAll(-50, 50, 200, 50, {layers = layers})))
            end
        end
    end)

    it("lists more than it had room for", function()
        for i = 1, 1000 do world:createBody{shape = Shape.box(2, 2), x = -500, userData = i} end
        assert.equal(1000, names(world:pick(-500, 0))[1000])
        assert.equal(1000, #world:raycastAll(-600, 0, -400, 0))
        assert.equal(1000, #world:castBullets({-600, 0}, {-400, 0}, {pierce = 5000}))
    end)

    local kinds = {
        tables = function(list) return list end,
        floats = function(list) return ffi.new("float[?]", #list, list) end,
        doubles = function(list) return ffi.new("double[" .. #list .. "]", list) end,
        integers = function(list) return ffi.new("int64_t[?]", #list, list) end,
        ["fields of structs"] = function(list)
            local holder = ffi.new("struct { float items[" .. #list .. "]; }", {list})
            list.holder = holder
            return holder.items
        end,
        ByteData = love and function(list)
            return love.data.newByteData(love.data.pack("string", ("f"):rep(#list), unpack(list)))
        end,
    }
    for kind, arrayOf in pairs(kinds) do
        it("takes moves and bullets from " .. kind, function()
            local lists = {
                {200, 0, 10, 50}, {0, 1}, {0, 500, 50, 50, 0, 50}, {9, 500, 300, 50, 300, 50}, {0, 2, 0}, {0, 0, 4},
            }
            world:moveBodies({wall, ball}, arrayOf(lists[1]), arrayOf(lists[2]))
            world:step()
            assert.same({200, 10, 1}, {wall:getX(), ball:getX(), ball:getAngle()})
            world:step()
            ball:setGroup(4)
            local from, to = arrayOf(lists[3]), arrayOf(lists[4])
            local hits = world:castBullets(from, to, {radius = arrayOf(lists[5]), groups = arrayOf(lists[6])})
            assert.same({"wall", "wall"}, names(hits))
            assert.same({2, 3}, {hits[1].index, hits[2].index})
            assert.near(148 / 250, hits[1].impact.time, 1e-3)
            assert.equal(1, #world:castBullets(from, to, {count = 2}))
            assert.error_matches(function() world:castBullets(from, to, {count = 4}) end, "has 6 numbers, but needs 8")
        end)
    end

    it("needs a count for bullets behind a pointer", function()
        local ends = ffi.new("float[4]", 0, 50, 300, 50)
        assert.same({"ball"}, names(world:castBullets(ends + 0, ends + 2, {count = 1})))
        assert.error_matches(function() world:castBullets(ends + 0, ends + 2) end, "count")
        assert.error_matches(function() world:castBullets(ffi.cast("float *", 0), ends, {count = 1}) end, "NULL")
    end)

    it("lets bullets pierce, stop, and leave what they start in", function()
        local from, to = {0, 50}, {300, 50}
        assert.same({"ball", "wall"}, names(world:castBullets(from, to, {pierce = 1})))
        assert.same({"ball"}, names(world:castBullets(from, to, {pierce = 1, stopLayers = 63})))
        assert.same({"wall"}, names(world:castBullets(from, to, {skipStartedInside = true})))
        assert.same({}, world:castBullets({}, {}))
    end)

    it("moves no body if one cannot move, and keeps doubles", function()
        assert.error_matches(function() world:moveBodies({wall, ball}, {1, 1, 0 / 0, 1}) end, "finite")
        ball:setCharacter()
        assert.error_matches(function() world:moveBodies({wall, ball}, {1, 1, 1, 1}) end, "character")
        world:step()
        assert.equal(100, wall:getX())
        world:moveBodies({wall}, {1e6 + 0.1, 0})
        world:step()
        assert.equal(1e6 + 0.1, wall:getX())
    end)

    it("says what is wrong with an argument", function()
        local stranger = World.new():createBody{shape = Shape.point()}
        for _, case in ipairs{
            {"layer", world.addRule, world, 64, 0},
            {"already", world.addRule, world, 33, 63},
            {"layer", world.pick, world, 0, 0, {layers = {1.5}}},
            {"layers, not layer", world.pick, world, 0, 0, {layer = 1}},
            {"shape", world.createBody, world, {}},
            {"finite", world.createBody, world, {shape = Shape.point(), x = 1 / 0, kx = 1}},
            {"another world", world.pick, world, 0, 0, {ignore = stranger}},
            {"another world", ball.attach, ball, stranger},
            {"another world", world.restore, world, stranger:getWorld():snapshot()},
            {"Collider", world.overlap, world, ball},
            {"number", ball.moveTo, ball, 1},
            {"group", ball.setGroup, ball, -1},
            {"ByteData", world.castBullets, world, "text", {}},
            {"ByteData", world.castBullets, world, ffi.new("float[2][2]"), {}},
            {"needs 4", world.castBullets, world, {1, 2, 3}, {1, 2, 3}},
            {"radius", world.castBullets, world, {}, {}, {radius = -1}},
        } do
            assert.error_matches(function() case[2](unpack(case, 3)) end, case[1])
        end
        assert.equal(2, #world:getBodies())
    end)

    it("keeps its moves and events when a step fails", function()
        local small = World.new{maxEvents = 1, workerCount = 2}
        small:addRule(0, 0)
        for _ = 1, 3 do small:createBody{shape = Shape.circle(1)} end
        assert.error_matches(function() small:step() end, "maxEvents")
        small:getBodies()[1]:destroy()
        assert.equal(1, #small:step())
    end)
end)
