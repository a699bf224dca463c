local Mask, Shape = require("hitmask").Mask, require("hitmask").Shape
local fixtures = require "spec.mask_fixtures"
local parse, show = fixtures.parse, fixtures.show

describe("a Mask", function()
    before_each(function() math.randomseed(19) end)

    it("measures itself", function()
        local mask = parse ".... .### ...."
        assert.same({4, 3, 4, 3}, {mask:getWidth(), mask:getHeight(), mask:getDimensions()})
        assert.same({3, 1, 1, 3, 1}, {mask:getCount(), mask:getBounds()})
        assert.same({0, 2.5, 1.5}, {mask:orientation(), mask:centroid()})
        assert.is_true(mask:getMemory() > 0 and mask:typeOf("Mask"))
        assert.same({true, false, false}, {mask:get(1.9, 1.9), mask:get(0.9, 1), Mask.new(1, 1, true):get(-0.5, 0)})
    end)

    it("overlaps as a loop over its texels does", function()
        for _ = 1, 60 do
            local a, b, dx, dy = fixtures.random(0.2), fixtures.random(0.2), math.random(-30, 30), math.random(-9, 9)
            local both = fixtures.build(a:getWidth(), a:getHeight(), function(x, y)
                return a:get(x, y) and b:get(x - dx, y - dy)
            end)
            local hit, x, y = both:getCount() > 0, a:overlapTexel(b, dx, dy)
            assert.equal(show(both), show(a:overlapMask(b, dx, dy)))
            assert.equal(both:getCount(), a:overlapCount(b, dx, dy))
            assert.same({hit, hit}, {a:overlaps(b, dx, dy), x ~= nil and both:get(x, y)})
            assert.equal(both:getCount(), a:place():overlapArea(b:place(dx, dy)))
        end
    end)

    it("goes to bits and pixels, and back", function()
        for _, format in ipairs{"rgba8", "bgra8", "argb8", "abgr8", "rgb8", "alpha8"} do
            local mask = fixtures.random(0.5)
            local width, height = mask:getDimensions()
            local options = {format = format, colorKey = format == "rgb8" and {0, 0, 0} or nil}
            assert.equal(show(mask), show(Mask.fromPixels(mask:toPixels(options), width, height, options)))
            assert.equal(show(mask), show(Mask.fromBits(mask:toBits(), width, height)))
        end
        local colors = {format = "bgra8", solidColor = {1, 0.2, 0}, emptyColor = {0, 0, 1, 0.4}}
        assert.equal("\0\51\255\255\255\0\0\102", parse("#."):toPixels(colors))
        assert.equal("", Mask.fromPixels("", 0, 5):toBits())
    end)

    it("takes a stride and a least alpha", function()
        assert.equal("#. .#", show(Mask.fromBits("\128x\64", 2, 2, {stride = 2})))
        assert.equal(".# #.", show(Mask.fromBits("\128x\64", 2, 2, {stride = -2})))
        assert.equal(".#", show(Mask.fromPixels("\127\128", 2, 1, {format = "alpha8"})))
        for alpha = 1, 255 do
            local options = {format = "alpha8", minAlpha = alpha / 255}
            assert.equal(".#", show(Mask.fromPixels(string.char(alpha - 1, alpha), 2, 1, options)))
        end
    end)

    it("derives others", function()
        local mask = parse "##. #.."
        for flip, expected in pairs{
            none = "##. #..", x = ".## ..#", y = "#.. ##.", turn180 = "..# .##", diagonal = "## #. ..",
            turn90 = "## .# ..", turn270 = ".. #. ##", antidiagonal = ".. .# ##",
        } do
            assert.equal(expected, show(mask:flipped(flip)))
        end
        assert.equal(".#. ### .#.", show(parse("#"):grown(1)))
        assert.equal("... .#. ...", show(Mask.new(3, 3, true):shrunk(1)))
        assert.equal(".#. ...", show(mask:cropped(-1, 1, 3, 2)))
        assert.equal("####.. ##....", show(mask:scaled(6, 2)))
        assert.equal("###. ##..", show(mask:convolved(parse "##")))
        local turned, x, y = Mask.fromCollider(mask:place(10, 20, math.pi / 2), "center")
        assert.same({"## .#", 8, 20}, {show(turned), x, y})
        mask:clone():clear()
        assert.equal(3, mask:getCount())
    end)

    it("joins tiles", function()
        local tile = parse "#. ##"
        local rows = {{tile, false, {tile, "x"}}, {nil, {tile, nil, 0, 1}}}
        assert.equal("#....# ##..## ...... ..#... ..##..", show(Mask.fromTiles(rows, 2, 2)))
        local trimmed, x, y = Mask.fromTiles({{}, {false, tile}}, 3, 3, {trim = true})
        assert.same({"#. ##", 3, 4}, {show(trimmed), x, y})
    end)
end)

describe("an edit", function()
    it("sets texels, and says what changed", function()
        local mask = Mask.new(4, 2)
        assert.same({2, 1, 0, 3, 2}, {mask:setTexels{1, 0, 3, 1, 9, 9}})
        assert.same({1, 1, 0, 1, 1}, {mask:setTexels({1, 0, 0, 0}, false)})
        assert.same({0, 0, 0, 0, 0}, {mask:setTexels{}})
        mask:set(0, 0)
        mask:invert()
        assert.equal(".### ###.", show(mask))
        mask:fill()
        assert.equal(8, mask:getCount())
    end)

    it("combines in each mode", function()
        for mode, expected in pairs{
            ["or"] = "####.", ["and"] = ".#...", xor = "#.##.", subtract = "#.#..", replace = "##.#.",
        } do
            local mask = parse "###.."
            mask:combine(parse "#.#.", 1, 0, mode)
            assert.equal(expected, show(mask))
        end
    end)

    it("carves and adds in the world, sparing what is protected", function()
        local mask = Mask.new(5, 1, true)
        local placed, brush = mask:place(100, 0, 0, 2), Shape.box(6, 2):place(105, 1)
        assert.same({2, 1, 0, 3, 1}, {mask:carve(brush, {placed = placed, protect = parse "..#"})})
        assert.equal("#.#.#", show(mask))
        assert.is_false(placed:overlaps(Shape.point():place(103, 1)))
        assert.same({1, 3, 0, 1, 1}, {mask:add(Shape.point():place(3.5, 0.5))})
    end)

    it("is batched until the function returns or raises", function()
        local mask, failure = Mask.new(3, 1), {}
        mask:batch(function(same)
            same:set(0, 0)
            assert.same({true, false}, {mask:get(0, 0), mask:overlaps(parse "#")})
            assert.error_matches(function() mask:batch(print) end, "in a batch already")
            assert.error_matches(function() mask:release() end, "batch")
        end)
        local _, raised = pcall(mask.batch, mask, function()
            mask:set(2, 0)
            error(failure)
        end)
        assert.equal(failure, raised)
        assert.equal(2, mask:overlapCount(parse "###"))
    end)
end)

describe("a mask's structure", function()
    it("has pieces", function()
        local mask = parse ".#... ##... ..#.#"
        local piece = mask:pieces()[1]
        assert.same({4, 0, 0, 3, 3}, {piece:getCount(), piece:getBounds()})
        assert.same({1, 0}, {piece:getFirst()})
        assert.same({2, 3, 1}, {#mask:pieces(), #mask:pieces{neighbors = 4}, #mask:pieces{minCount = 2}})
        assert.same({4, 2}, {mask:pieces{area = {4, 0, 1, 3}}[1]:getFirst()})
        mask:release()
        collectgarbage()
        assert.equal(".#. ##. ..#", show(piece:toMask()))
    end)

    it("has islands where an edit cut it", function()
        local mask = parse ".#. .#. .#. ###"
        local _, x, y, width, height = mask:carve(Shape.point():place(1.5, 2.5))
        local function count(options) return #mask:islands(x, y, width, height, options) end
        assert.same({0, 1, 2}, {count(), count{anchorEdges = {"bottom", "left"}}, count{anchorEdges = {}}})
        assert.equal(1, count{anchorEdges = {}, anchorCount = 3})
        assert.equal(0, count{anchorEdges = {"bottom"}, anchorMask = parse ".#"})
    end)

    it("has outlines, which give back its texels", function()
        local loops = parse("### #.# ###"):outlines()
        assert.same({2, 8, nil, 1}, {#loops, #loops[1].points, loops[1].parent, loops[2].parent})
        math.randomseed(19)
        for _ = 1, 20 do
            local mask = fixtures.random(0.6)
            local filled, x, y = Mask.fromPolygons(mask:outlines())
            assert.equal(show(mask), show(filled:cropped(-x, -y, mask:getDimensions())))
            assert.equal(mask:getCount(), (mask:combinePolygons(mask:outlines(), "center", "xor")))
            assert.equal(0, mask:getCount())
        end
        local disc = Mask.fromCollider(Shape.circle(30):place())
        assert.is_true(#disc:outlines(1)[1].points < #disc:outlines()[1].points / 4)
    end)

    it("fills one flat polygon", function()
        assert.equal("### ##. #..", show(Mask.fromPolygons{0, 0, 3, 0, 0, 2.9}))
        assert.equal("##. #.. ...", show(Mask.fromPolygons({0, 0, 3, 0, 0, 2.9}, "center")))
        local mask = Mask.new(3, 1)
        mask:combinePolygons({0, 0, 3, 0, 3, 1, 0, 1}, nil, nil, {protect = parse ".#"})
        assert.equal("#.#", show(mask))
    end)
end)
