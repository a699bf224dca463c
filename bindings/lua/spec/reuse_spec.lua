-- A collider is placed in scratch memory on its first use, and in its own from its second.
local hitmask = require "hitmask"

describe("a collider", function()
    local mask = hitmask.Mask.new(10, 4, true)
    local function a() return mask:place(0, 0, 0.3, 2, -1, 5, 2) end
    local function b() return mask:place(3, -1, -0.4) end

    it("gives the same answers on each use, beside a new collider or a used one", function()
        local area, keptA, keptB = a():overlapArea(b()), a(), b()
        assert.is_true(area > 1 and area < 39)
        for _ = 1, 3 do
            assert.equal(area, keptA:overlapArea(b()))
            assert.equal(area, a():overlapArea(keptB))
            assert.equal(area, keptA:overlapArea(keptB))
        end
    end)

    it("can be on both sides of its first query", function()
        local collider = b()
        assert.near(40, collider:overlapArea(collider), 1e-9)
    end)
end)
