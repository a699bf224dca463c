local hitmask = require "hitmask"
local fixtures = require "spec.world_fixtures"

local Canvas, LayerBuffer, Shape, newBuffer = hitmask.Canvas, hitmask.LayerBuffer, hitmask.Shape, fixtures.newBuffer
local RED, GREEN, CLEAR = {255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 0, 0}

local function pixelOf(image, x, y)
    local at = 4 * (y * image:getWidth() + x)
    return {image:getString():byte(at + 1, at + 4)}
end

describe("a layer buffer", function()
    it("reads the channels of an image", function()
        local buffer, image = LayerBuffer.new(4, 4, {coarseness = 1, layerCount = 8}), love.image.newImageData(4, 4)
        Canvas.new(image):clear{0.4, 0.6, 0, 1}
        local function cells() return {buffer:get(4, 1, 1), buffer:get(5, 1, 1), buffer:get(6, 1, 1)} end
        buffer:loadImageData(image, {firstLayer = 4})
        assert.same({false, true, false}, cells())
        buffer:loadImageData(image, {firstLayer = 4, minValue = 0.4})
        assert.same({true, true, false}, cells())
        buffer:loadImageData(image, {firstLayer = 4, inverted = true})
        assert.same({true, false, true}, cells())
    end)

    it("writes the image that it reads, and refuses one of another size", function()
        assert.same({0, 255, 0, 0}, pixelOf(newBuffer():toImageData{firstLayer = 4}, 3, 1))
        assert.error_matches(function() newBuffer():loadImageData(love.image.newImageData(3, 3)) end, "16")
    end)
end)

describe("a canvas", function()
    local image, canvas

    before_each(function()
        canvas = Canvas.new(love.image.newImageData(64, 32), {x = 100, zoom = 2})
        fixtures.collect()
        image = canvas:getImageData()
    end)

    it("draws lines, rectangles and colliders through its view", function()
        canvas:drawLine(100, 1.25, 132, 1.25, {1, 0, 0})
        canvas:drawRect(110, 5, 5, 5, {0, 1, 0})
        canvas:drawCollider(Shape.circle(3):place(125, 10), {1, 0, 0})
        assert.same({RED, GREEN, CLEAR, RED},
            {pixelOf(image, 9, 2), pixelOf(image, 20, 14), pixelOf(image, 25, 14), pixelOf(image, 50, 20)})
        canvas:clear()
        assert.same(CLEAR, pixelOf(image, 9, 2))
    end)

    it("draws a buffer", function()
        canvas:drawBuffer(newBuffer(), {layerColors = {[0] = {1, 0, 0}}, contactColor = {0, 1, 0}})
        assert.same({GREEN, RED, CLEAR}, {pixelOf(image, 2, 2), pixelOf(image, 12, 2), pixelOf(image, 40, 2)})
    end)

    it("draws the parts of a world that are asked for", function()
        local world = hitmask.World.new()
        world:createBody{shape = Shape.circle(6), x = 110, y = 8, layer = 40}
        local options = {layerColors = {[40] = {1, 0, 0}}, viewport = {120, 2, 8, 8}, viewportColor = {0, 1, 0}}
        options.bounds = false
        canvas:drawWorld(world, options)
        assert.same({RED, CLEAR, GREEN}, {pixelOf(image, 17, 16), pixelOf(image, 8, 4), pixelOf(image, 40, 10)})
        canvas:clear()
        options.bounds, options.bodies = true, false
        canvas:drawWorld(world, options)
        assert.same({0, 255}, {pixelOf(image, 17, 16)[4], pixelOf(image, 8, 4)[1]})
    end)

    it("refuses pixels that it cannot draw into", function()
        assert.error_matches(function() Canvas.new(love.image.newImageData(4, 4, "rgba16")) end, "rgba8")
        assert.error_matches(function() Canvas.new("picture.png") end, "ImageData")
        assert.error_matches(function() canvas:setZoom(0) end, "zoom")
        image:release()
        assert.error_matches(function() canvas:clear() end, "released")
    end)
end)
