local Mask, Shape = require("hitmask").Mask, require("hitmask").Shape

describe("a bad call", function()
    local mask, dot = Mask.new(4, 4, true), Shape.point():place()

    -- Each raises at its own line, with these words.
    for words, call in pairs{
        ["a mask cannot be -1 x 2"] = function() Mask.new(-1, 2) end,
        ["65536"] = function() Mask.new(70000, 1) end,
        ["width must be a whole number"] = function() Mask.new(2 ^ 32 + 1, 1) end,
        ["height must be a whole number"] = function() mask:scaled(1, 1.5) end,
        ["call a method with a colon"] = function() mask.place(1, 2) end,
        ["y must be a number, not nil"] = function() mask:get(1) end,
        ["x must be within 2^31 of 0"] = function() mask:set(0 / 0, 0) end,
        ["x must be a number or a Transform"] = function() mask:place({x = 1}) end,
        ["other must be a Collider, from place(), not a Mask"] = function() dot:overlaps(mask) end,
        ["other must be a Mask, not a Collider"] = function() mask:overlaps(dot) end,
        ["radius must be finite"] = function() Shape.circle(-1) end,
        ["radius"] = function() mask:grown(-1) end,
        ["pixels has 15 bytes, but 2 x 2 needs 16"] = function() Mask.fromPixels(("x"):rep(15), 2, 2) end,
        ["bits has 3 bytes"] = function() Mask.fromBits("abc", 9, 2, {stride = -2}) end,
        ["a stride of 1 is less"] = function() Mask.fromBits("abcd", 9, 2, {stride = 1}) end,
        ["minAlpha must be from 0 to 1, not 128"] = function() Mask.fromPixels("", 0, 0, {minAlpha = 128}) end,
        ["love.image.newImageData"] = function() Mask.fromImageData("ship.png") end,
        ['flip must be one of "antidiagonal"'] = function() mask:flipped("X") end,
        ["neighbors must be one of 4, 8"] = function() mask:pieces{neighbors = 6} end,
        ["placed must be of this mask"] = function() mask:carve(dot, {placed = dot}) end,
        ["options must be a plain table"] = function() mask:carve(dot, mask:place()) end,
        ["pairs of x and y"] = function() mask:setTexels{1, 2, 3} end,
        ["a texel's y must be a number"] = function() mask:setTexels({0, 0, 1, "1"}, false) end,
        ["this one has 4 values"] = function() Mask.fromPolygons{0, 0, 1, 1} end,
        ["a point's y must be finite"] = function() Mask.fromPolygons{0, 0, 1, 1, 2, 1 / 0} end,
        ["a tile must be a Mask, not 7"] = function() Mask.fromTiles({{7}}, 1, 1) end,
        ["a row must be a list of tiles"] = function() Mask.fromTiles({mask}, 1, 1) end,
        ["over the limit"] = function() Mask.fromTiles({{[2 ^ 30] = mask}}, 1, 1) end,
    } do
        it("says: " .. words, function()
            local _, message = pcall(call)
            local source = debug.getinfo(call, "S")
            assert.matches(("%s:%d: hitmask: "):format(source.short_src, source.linedefined), message, 1, true)
            assert.matches(words, message, 1, true)
            assert.equal(16, mask:getCount())
        end)
    end
end)

describe("a mask's lifetime", function()
    it("lasts while a shape or a collider uses it, and no longer", function()
        for _, keep in ipairs{
            function(mask) return mask:place() end,
            function(mask) return Shape.new(Shape.new(mask), 1, 1) end,
            function(mask) return mask:place():getShape() end,
        } do
            local weak, users = setmetatable({}, {__mode = "v"}), {}
            coroutine.wrap(function()
                local mask = Mask.new(8, 8, true)
                weak[1], users[1] = mask, keep(mask)
            end)()
            collectgarbage()
            assert.equal(64, weak[1]:getCount())
            table.remove(users)
            collectgarbage()
            assert.is_nil(weak[1])
        end
    end)

    it("outlasts calls on temporaries, with the collector running all the time", function()
        local pause, rate = collectgarbage("setpause", 0), collectgarbage("setstepmul", 2000)
        finally(function()
            collectgarbage("setpause", pause)
            collectgarbage("setstepmul", rate)
        end)
        local area = 0
        for i = 1, 300 do
            local tiled = Mask.fromTiles({{Mask.new(4, 4, true), Mask.fromPolygons{0, 0, 4, 0, 4, 4, 0, 4}, nil}}, 4, 4)
            area = area + Mask.fromBits(("\255"):rep(i + 3), 8, 4):place():overlapArea(tiled:place())
        end
        assert.equal(300 * 32, area)
    end)

    it("ends soon for large garbage, which the collector cannot see", function()
        local weak = setmetatable({}, {__mode = "k"})
        for _ = 1, 100 do weak[Mask.new(4096, 4096)] = true end
        local alive = 0
        for _ in pairs(weak) do alive = alive + 1 end
        assert.is_true(alive < 50)
    end)

    it("ends at release(), after which every use raises", function()
        local mask, other = Mask.new(4, 4, true), Mask.new(4, 4)
        local shape, placed = Shape.new(mask), mask:place()
        assert.same({true, false}, {mask:release(), mask:release()})
        for _, use in ipairs{
            function() mask:getWidth() end,
            function() mask:place() end,
            function() shape:place() end,
            function() placed:getBounds() end,
            function() other:place():overlaps(placed) end,
            function() other:carve(placed) end,
            function() other:add(other:place(), {protect = mask}) end,
            function() Mask.fromTiles({{mask}}, 4, 4) end,
        } do
            assert.error_matches(use, "the Mask was released")
        end
        collectgarbage()
    end)
end)
