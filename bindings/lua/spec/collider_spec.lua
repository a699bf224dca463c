local Mask, Shape = require("hitmask").Mask, require("hitmask").Shape

local function assertNear(expected, actual, tolerance)
    assert.equal(#expected, #actual)
    for i = 1, #expected do assert.near(expected[i], actual[i], tolerance or 1e-9) end
end

describe("a Shape", function()
    it("says what it is", function()
        local mask, box = Mask.new(4, 2, true), Shape.box(6, 4, 1)
        assert.same({"roundedbox", 1, 6, 4}, {box:getKind(), box:getRadius(), box:getDimensions()})
        local pivoted = Shape.new(mask, 2, 1)
        assert.same({"mask", 2, 1}, {pivoted:getKind(), Shape.new(pivoted):getPivot()})
        assert.equal(mask, pivoted:place():getShape():getMask())
        assert.same({3, 3}, {pivoted:place(0, 0, 0, 1, 1, 1, 2):getShape():getPivot()})
        assert.same({"none", nil}, {Shape.new():getKind(), box:getMask()})
        assert.same({-7, -2, 14, 4}, {Shape.capsule(10, 2):place():getBounds()})
    end)

    it("is enclosed by simpler ones", function()
        local shape = Shape.new(Mask.new(6, 8, true))
        assert.same({1, 2, 6, 8}, {shape:boundingBox():place(1, 2):getBounds()})
        assertNear({5, 10}, {shape:boundingCircle():getRadius(), shape:spinCircle():getRadius()}, 1e-3)
    end)

    it("is placed by an offset, a shear, a scale, a turn and a move, in that order", function()
        math.randomseed(19)
        local mask = Mask.new(5, 5, true)
        for count = 0, 9 do
            local given = {}
            for i = 1, count do given[i] = math.random() * 6 - 3 end
            local x, y, r, sx, sy, ox, oy, kx, ky = unpack(given)
            local u, v = 2 - (ox or 0), 3 - (oy or 0)
            u, v = (u + (kx or 0) * v) * (sx or 1), (v + (ky or 0) * u) * (sy or sx or 1)
            local cos, sin = math.cos(r or 0), math.sin(r or 0)
            local expected = {(x or 0) + cos * u - sin * v, (y or 0) + sin * u + cos * v}
            local placed = mask:place(unpack(given))
            assertNear(expected, {placed:toWorld(2, 3)})
            assertNear({2, 3}, {placed:toTexel(unpack(expected))})
        end
    end)

    it("is placed by anything with a Transform's getMatrix", function()
        local transform = {getMatrix = function() return 1, 3, 0, 5, 2, 4, 0, 6 end}
        assert.same({1, 2, 3, 4, 5, 6}, {Mask.new(1, 1):place(transform):getTransform()})
    end)
end)

describe("a Collider", function()
    local block = Mask.new(10, 10, true)
    local wall, near, far = block:place(), block:place(8, 0), block:place(15, 0)

    it("overlaps, but not by touching or with a NaN", function()
        assert.same({true, false}, {wall:overlaps(near), wall:overlaps(block:place(10, 0))})
        assert.is_false(wall:overlaps(block:place(0 / 0, 0)) or wall:overlaps(block:place(0, 0, 0, 0)))
        assert.same({5, 2}, {wall:distance(far), wall:distance(far, 2)})
    end)

    it("gives a contact and a region, or nil", function()
        local contact, region = near:collide(wall), near:overlapRegion(wall)
        assertNear({2, 1, 0}, {contact.depth, contact.normal.x, contact.normal.y}, 0.1)
        assertNear({9, 5, 1}, {region.centroid.x, region.centroid.y, region.normal.x}, 1e-3)
        assertNear({20, 10}, {region.area, region.width}, 1e-3)
        assert.is_nil(far:collide(wall) or far:overlapRegion(wall))
    end)

    it("sweeps and casts rays", function()
        assert.near(0.5, far:sweep(wall, -10, 0).time, 0.01)
        assert.near(0.25, far:sweep(wall, -10, 0, 0, {otherDx = 10}).time, 0.01)
        assert.is_not_nil(far:sweep(wall, 0, 0, math.pi / 2))
        assert.is_true(near:sweep(wall).startedInside)
        assert.is_nil(far:sweep(wall, 10, 0) or wall:raycast(-5, -1, 20, -1))
        local impact = wall:raycast(3.5, -10, 3.5, 10)
        assert.same({{x = 3, y = 0}, {x = 0, y = -1}, false}, {impact.texel, impact.normal, impact.startedInside})
        assert.is_nil(Shape.circle(2):place():raycast(-5, 0, 5, 0).texel)
        assertNear({0, -1}, {wall:surfaceNormal(5, 0, 3)})
    end)
end)
