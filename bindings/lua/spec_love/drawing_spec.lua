-- A placed mask lies on the pixels that love.graphics.draw paints with the same arguments.
local hitmask = require "hitmask"
local Mask, World = hitmask.Mask, hitmask.World

local SIZE, CASES = 72, 40
local SNAP = 1 / 32 -- In px. A rasterizer rounds its corners, so a pixel center this near an edge may go either way.
local POINT = hitmask.Shape.point()

describe("what LÖVE draws", function()
    local canvas = love.graphics.newCanvas(SIZE, SIZE, {dpiscale = 1})
    local random, pixels, image, mask

    local function between(low, high) return low + (high - low) * random:random() end
    local function scale() return between(0.6, 2.2) * (random:random() < 0.3 and -1 or 1) end

    -- The first `count` of x, y, r, sx, sy, ox, oy, kx, ky.
    local function drawArguments(count)
        local all = {between(28, 44), between(28, 44), between(-7, 7), scale(), scale(),
            between(0, 16), between(0, 12), between(-0.6, 0.6), between(-0.6, 0.6)}
        return unpack(all, 1, count)
    end

    local function nestedTransform()
        local parent = love.math.newTransform(drawArguments(9))
        return parent:rotate(between(-3, 3)):scale(between(0.7, 1.3), 1):translate(-3, 2)
    end

    local function draw(...)
        love.graphics.push("all")
        love.graphics.setCanvas(canvas)
        love.graphics.clear(0, 0, 0, 0)
        love.graphics.draw(image, ...)
        love.graphics.pop()
        return canvas:newImageData()
    end

    local function countWrongPixels(collider, drawn)
        local wrong, painted = 0, 0
        for i = 0, SIZE * SIZE - 1 do
            local x, y = i % SIZE, math.floor(i / SIZE)
            local solid = select(4, drawn:getPixel(x, y)) > 0.5
            local function agrees(dx, dy) return POINT:place(x + 0.5 + dx, y + 0.5 + dy):overlaps(collider) == solid end
            if not (agrees(0, 0) or agrees(SNAP, SNAP) or agrees(-SNAP, SNAP) or agrees(SNAP, -SNAP)
                    or agrees(-SNAP, -SNAP)) then
                wrong = wrong + 1
            end
            painted = painted + (solid and 1 or 0)
        end
        assert(painted > 10, "the picture is off the canvas")
        return wrong
    end

    local function assertLiesOn(collider, ...) assert.equal(0, countWrongPixels(collider, draw(...))) end

    before_each(function()
        random = love.math.newRandomGenerator(19)
        pixels = love.image.newImageData(23, 17) -- Noise has no symmetry to hide a mistake.
        pixels:mapPixel(function() return 1, 1, 1, random:random(0, 1) end)
        image, mask = love.graphics.newImage(pixels), Mask.fromImageData(pixels)
        image:setFilter("nearest")
    end)

    it("is told from a mask that is a quarter of a pixel off", function()
        assert.is_true(countWrongPixels(mask:place(30.25, 30, 0.4), draw(30, 30, 0.4)) > 10)
    end)

    it("is where place() puts a mask, however many arguments are left out", function()
        for count = 0, 9 do
            for _ = 1, count == 9 and CASES or 5 do
                local arguments = {drawArguments(count)}
                assertLiesOn(mask:place(unpack(arguments)), unpack(arguments))
            end
        end
    end)

    it("is where place() puts a mask, with nil among the arguments", function()
        assertLiesOn(mask:place(30, 30, nil, 2, nil, nil, 5), 30, 30, nil, 2, nil, nil, 5)
    end)

    it("is where a Transform puts a mask", function()
        for _ = 1, CASES do
            local transform = nestedTransform()
            assertLiesOn(mask:place(transform), transform)
        end
    end)

    it("is where the mask of a Quad lies", function()
        for _ = 1, CASES do
            local quad = love.graphics.newQuad(random:random(0, 8), random:random(0, 5), 15, 12, image)
            local arguments = {drawArguments(9)}
            assertLiesOn(Mask.fromImageData(pixels, quad):place(unpack(arguments)), quad, unpack(arguments))
        end
    end)

    it("is where the mask of a Quad lies, when the Quad counts in other units than pixels", function()
        local quad = love.graphics.newQuad(6, 4, 30, 22, 46, 34)
        assertLiesOn(Mask.fromImageData(pixels, quad):place(30, 20, 0.5), quad, 30, 20, 0.5)
    end)

    describe("is where a body lies", function()
        local world
        before_each(function() world = World.new() end)

        local function createBody(count)
            local x, y, angle, sx, sy, ox, oy, kx, ky = drawArguments(count)
            local body = world:createBody{
                shape = mask, x = x, y = y, angle = angle, sx = sx, sy = sy, ox = ox, oy = oy, kx = kx, ky = ky,
            }
            return body, {x, y, angle, sx, sy, ox, oy, kx, ky}
        end

        it("when it is made", function()
            for case = 0, CASES do
                local body, arguments = createBody(case % 10)
                assertLiesOn(body:getCollider(), unpack(arguments, 1, 9))
                assertLiesOn(body:getCollider(), body:getPose())
            end
        end)

        it("when it has moved, turned and grown", function()
            for _ = 1, CASES do
                local body, arguments = createBody(7)
                local x, y, angle, sx, sy = drawArguments(5)
                sx, sy = math.abs(sx / arguments[4]) * arguments[4], math.abs(sy / arguments[5]) * arguments[5]
                body:moveTo(x, y, angle)
                body:scaleTo(sx, sy)
                world:step()
                assertLiesOn(body:getCollider(), x, y, angle, sx, sy, unpack(arguments, 6, 9))
                assertLiesOn(body:getCollider(), body:getPose())
            end
        end)

        it("when it is teleported or moved with all of draw's arguments", function()
            local body = createBody(2)
            for _ = 1, CASES do
                local first, second = {drawArguments(9)}, {drawArguments(9)}
                body:teleport(unpack(first))
                assertLiesOn(body:getCollider(), unpack(first))
                body:moveTo(unpack(second))
                world:step()
                assertLiesOn(body:getCollider(), unpack(second))
            end
        end)

        it("when it follows a Transform", function()
            for _ = 1, CASES / 2 do
                local first, second, third = nestedTransform(), nestedTransform(), nestedTransform()
                local body = world:createBody{shape = mask, transform = first}
                assertLiesOn(body:getCollider(), first)
                body:teleport(second)
                assertLiesOn(body:getCollider(), second)
                body:moveTo(third)
                world:step()
                assertLiesOn(body:getCollider(), third)
                assertLiesOn(body:getCollider(), body:getPose())
            end
        end)

        it("when it is a part of another", function()
            for _ = 1, CASES / 2 do
                local parent, part = createBody(4), createBody(7)
                part:attach(parent, between(-4, 4), between(-4, 4), between(-3, 3))
                parent:moveBy(2, -1, 0.7)
                world:step()
                assertLiesOn(part:getCollider(), part:getPose())
            end
        end)
    end)
end)
