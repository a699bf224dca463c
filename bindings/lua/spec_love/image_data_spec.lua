-- A mask has the texels whose alpha, as LÖVE itself reads it, is high enough.
local Mask = require("hitmask").Mask

local FORMATS = {
    "r8", "rg8", "rgba8", "r16", "rg16", "rgba16", "r16f", "rg16f", "rgba16f", "r32f", "rg32f", "rgba32f",
    "rgba4", "rgb5a1", "rgb565", "rgb10a2", "rg11b10f",
}
local WIDTH, HEIGHT = 71, 13

local function alpha(pixels, x, y) return (select(4, pixels:getPixel(x, y))) end

local function assertTexels(mask, width, height, isSolid)
    assert.same({width, height}, {mask:getDimensions()})
    for y = 0, height - 1 do
        for x = 0, width - 1 do
            if mask:get(x, y) ~= isSolid(x, y) then error(("texel %d, %d is wrong"):format(x, y), 2) end
        end
    end
end

for _, format in ipairs(FORMATS) do
    describe("ImageData of format " .. format, function()
        local random, pixels

        before_each(function()
            random = love.math.newRandomGenerator(19)
            pixels = love.image.newImageData(WIDTH, HEIGHT, format)
            pixels:mapPixel(function() return random:random(), random:random(), random:random(), random:random() end)
        end)

        it("is solid where it is at least half opaque", function()
            for x, edge in ipairs{0, 0.499, 0.5, 0.501, 1} do
                pixels:setPixel(x, 0, 1, 1, 1, edge)
            end
            assertTexels(Mask.fromImageData(pixels), WIDTH, HEIGHT, function(x, y)
                return alpha(pixels, x, y) >= 0.5
            end)
        end)

        it("takes another least alpha", function()
            pixels:mapPixel(function() return 1, 1, 1, random:random(0, 10) / 10 end)
            for _, minAlpha in ipairs{0, 0.15, 0.85, 1} do
                assertTexels(Mask.fromImageData(pixels, {minAlpha = minAlpha}), WIDTH, HEIGHT, function(x, y)
                    return alpha(pixels, x, y) >= minAlpha
                end)
            end
        end)

        it("takes a color key, as getPixel gives it", function()
            pixels:mapPixel(function() return random:random(0, 1) * 0.6, 0.2, 0.8, 1 end)
            local key = {pixels:getPixel(0, 0)}
            assertTexels(Mask.fromImageData(pixels, {colorKey = key}), WIDTH, HEIGHT, function(x, y)
                return pixels:getPixel(x, y) ~= key[1]
            end)
        end)

        it("gives the frame of a Quad", function()
            for _ = 1, 10 do
                local left, top = random:random(0, WIDTH - 1), random:random(0, HEIGHT - 1)
                local width, height = random:random(WIDTH - left), random:random(HEIGHT - top)
                local quad = love.graphics.newQuad(left, top, width, height, WIDTH, HEIGHT)
                assertTexels(Mask.fromImageData(pixels, quad), width, height, function(x, y)
                    return alpha(pixels, left + x, top + y) >= 0.5
                end)
            end
        end)
    end)
end

describe("Mask.fromImageData", function()
    local pixels = love.image.newImageData(8, 8)

    it("reads a PNG of 16 bits a channel", function()
        local deep = love.image.newImageData(3, 1, "rgba16")
        deep:setPixel(1, 0, 0, 0, 0, 0.5001)
        local decoded = love.image.newImageData(deep:encode("png"))
        assert.equal("rgba16", decoded:getFormat())
        assertTexels(Mask.fromImageData(decoded), 3, 1, function(x) return x == 1 end)
    end)

    it("says that it needs ImageData when it is given an Image", function()
        assert.error_matches(function() Mask.fromImageData(love.graphics.newImage(pixels)) end, "ImageData")
    end)

    it("refuses a Quad that reaches outside the picture", function()
        local quad = love.graphics.newQuad(4, 4, 8, 8, 8, 8)
        assert.error_matches(function() Mask.fromImageData(pixels, quad) end, "does not lie within the picture")
    end)

    it("raises on ImageData that was released", function()
        local released = pixels:clone()
        released:release()
        assert.error_matches(function() Mask.fromImageData(released) end, "released")
    end)
end)
