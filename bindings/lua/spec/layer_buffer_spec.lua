local hitmask = require "hitmask"
local fixtures = require "spec.world_fixtures"

local LayerBuffer, Shape, newBuffer = hitmask.LayerBuffer, hitmask.Shape, fixtures.newBuffer

describe("a layer buffer", function()
    it("finds where layers meet, the most important first", function()
        local buffer = newBuffer()
        assert.same({16, 8}, {buffer:getDimensions()})
        assert.same({6, 4, 100, 0}, {buffer:getLayerCount(), buffer:getCellSize(), buffer:getOrigin()})
        assert.same({5, 114, 6}, {buffer:scan(100, 0, 64, 32, 0, {2, 5, 1})})
        assert.same({1, 102, 2}, {buffer:scan(100, 0, 64, 32, 0, 1)})
        assert.is_nil(buffer:scan(100, 0, 64, 32, 0, 5, {step = 2}))
        assert.is_true(buffer:get(5, 3, 1))
        buffer:clear()
        assert.same({false, 100, 0}, {buffer:get(5, 3, 1), buffer:getOrigin()})
    end)

    it("says what is wrong", function()
        local buffer = newBuffer()
        assert.error_matches(function() LayerBuffer.new(64, 32, {coarseness = 2}) end, "coarseness")
        assert.error_matches(function() buffer:draw(6, Shape.point():place()) end, "from 0 to 5")
        buffer:release()
        assert.error_matches(function() buffer:clear() end, "released")
    end)
end)

describe("a clock", function()
    it("gives ticks at its rate, and drops those of a stall", function()
        local clock = hitmask.Clock.new(8, 3)
        assert.same({2, 0.5}, {clock:advance(2.5 / 8), clock:getFraction()})
        local saved = clock:clone()
        assert.equal(3, clock:advance(100))
        saved:setRate(16)
        saved:setMaxTicks(9)
        assert.same({5, 16, 9, 8}, {saved:advance(4.5 / 16), saved:getRate(), saved:getMaxTicks(), clock:getRate()})
    end)
end)
