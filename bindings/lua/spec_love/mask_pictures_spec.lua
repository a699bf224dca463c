-- Masks from parts and colors of ImageData, and into it.
local Mask = require("hitmask").Mask
local fixtures = require "spec.mask_fixtures"
local parse, show = fixtures.parse, fixtures.show

for _, format in ipairs{"rgba8", "rgba16", "rgba32f"} do
    describe("a picture of format " .. format, function()
        local function picture(text, color)
            local mask = parse(text)
            local imageData = love.image.newImageData(mask:getWidth(), mask:getHeight(), format)
            mask:writeImageData(imageData, {solidColor = color or {1, 1, 1}})
            return imageData
        end

        it("is painted only within an area, and only in the colors given", function()
            local imageData = picture "####"
            parse(".#.."):writeImageData(imageData, {emptyColor = {0, 0, 0, 0}, area = {-5, 0, 8, 9}})
            assert.equal(".#.#", show(Mask.fromImageData(imageData)))
            assert.error_matches(function() parse("#"):writeImageData(imageData, {solidColor = {1, 1, 1}}) end,
                "the picture is 4 x 1, but the mask is 1 x 1")
        end)

        it("gives the area of a table, or of a Quad in its own units", function()
            local imageData = picture "##..## ##..## ..##.. ..##.."
            assert.equal("#. .#", show(Mask.fromImageData(imageData, {1, 1, 2, 2})))
            assert.equal(".#", show(Mask.fromImageData(imageData, {x = 3, y = 0, width = 2, height = 1})))
            assert.equal(".# #.", show(Mask.fromImageData(imageData, love.graphics.newQuad(1, 0, 2, 2, 3, 2))))
        end)

        it("gives the pixels within a range of colors, or of differences", function()
            local imageData = picture("##.", {1, 0, 0})
            imageData:setPixel(1, 0, 0, 0, 1, 1)
            assert.equal("#..", show(Mask.fromColors(imageData, {0.9, 0, 0}, {1, 0.1, 0.1})))
            local baseline = picture("###", {0, 0, 1})
            assert.equal(".#.", show(Mask.fromColors(imageData, {0, 0, 0}, {0, 0, 0}, {baseline = baseline})))
        end)
    end)
end

describe("a Mask", function()
    it("goes to a new ImageData, and comes from any Data", function()
        local imageData = parse("#. .#"):toImageData{solidColor = {1, 0, 0}}
        assert.same({1, 0, 0, 1}, {imageData:getPixel(1, 1)})
        assert.equal("#. .#", show(Mask.fromPixels(love.data.newByteData(imageData), 2, 2)))
        assert.error_matches(function() Mask.fromPixels(imageData, 2, 3) end, "has 16 bytes")
    end)
end)
