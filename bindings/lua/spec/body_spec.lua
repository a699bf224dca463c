local hitmask = require "hitmask"
local fixtures = require "spec.world_fixtures"

local World, Shape, block, names = hitmask.World, hitmask.Shape, fixtures.block, fixtures.names

local function assertSamePlace(expected, actual)
    for _, corner in ipairs{{0, 0}, {8, 0}, {0, 4}} do
        local x, y = expected:toWorld(unpack(corner))
        local actualX, actualY = actual:toWorld(unpack(corner))
        assert.near(x, actualX, 1e-3)
        assert.near(y, actualY, 1e-3)
    end
end

describe("a body", function()
    local world, mask

    before_each(function() world, mask = World.new(), block(8, 4) end)

    it("lies where the arguments of love.graphics.draw put it", function()
        local body = world:createBody{shape = mask}
        math.randomseed(1)
        for count = 2, 9 do
            for _ = 1, 20 do
                local at = {}
                for i = 1, count do at[i] = math.random() * 6 - 3 end
                local expected = mask:place(unpack(at))
                local def = {shape = mask}
                for i, key in ipairs{"x", "y", "angle", "sx", "sy", "ox", "oy", "kx", "ky"} do def[key] = at[i] end
                local made = world:createBody(def)
                assertSamePlace(expected, made:getCollider())
                assertSamePlace(expected, mask:place(made:getPose()))
                body:teleport(0, 0, 0, 1, 1, 0, 0)
                body:teleport(unpack(at))
                assertSamePlace(expected, body:getCollider())
                body:teleport(0, 0, 0, 1, 1, 0, 0)
                body:moveTo(unpack(at))
                world:step()
                assertSamePlace(expected, body:getCollider())
            end
        end
    end)

    if love then
        it("follows a Transform, whatever its own origin", function()
            local transform = love.math.newTransform(30, 40, 1, -2, 3, 4, 2, 0.25, 0.5)
            local body = world:createBody{shape = mask, transform = transform, ox = 4, oy = 2}
            assertSamePlace(mask:place(transform), body:getCollider())
            assert.near(30, body:getX(), 1e-4)
            body:moveTo(transform:rotate(0.5))
            world:step()
            assertSamePlace(mask:place(transform), body:getCollider())
            body:teleport(transform:translate(9, 9))
            assertSamePlace(mask:place(transform), body:getCollider())
        end)
    end

    it("counts its origin from a shape's pivot", function()
        local shape = Shape.new(mask, 4, 2)
        local body = world:createBody{shape = shape, x = 9, angle = 1, ox = 1}
        assertSamePlace(shape:place(9, 0, 1, 1, 1, 1), body:getCollider())
        assertSamePlace(mask:place(body:getPose()), body:getCollider())
    end)

    it("keeps the angle, scale and origin that a call leaves out", function()
        local body = world:createBody{shape = mask, angle = 1, sx = -2, sy = 3, ox = 4, oy = 2}
        body:teleport(5, 6)
        body:moveTo(7, 8)
        body:setShape(block(3, 3))
        world:step()
        assert.same({7, 8, 1, -2, 3, 4, 2, 0, 0}, {body:getPose()})
        body:setShape(mask, 1, 1)
        assert.error_matches(function() body:teleport(0 / 0, 0, 0, 1, 1, 9, 9) end, "finite")
        assert.same({1, 1}, {body:getOrigin()})
        assert.equal(mask, body:getShape())
    end)

    it("holds any value, and its settings", function()
        local body = world:createBody{shape = mask, userData = false, enabled = false, group = 3, layer = 40}
        assert.same({false, false, 3, 40}, {body:getUserData(), body:isEnabled(), body:getGroup(), body:getLayer()})
        assert.same({}, world:pick(1, 1))
        body:setUserData(print)
        body:setEnabled(true)
        body:setLayer(50)
        body:setScale(2)
        assert.same({print}, names(world:pick(15, 7, {layers = 50})))
    end)

    it("grows into another", function()
        world:addRule(0, 0)
        local blast = world:createBody{shape = Shape.circle(10)}
        world:createBody{shape = mask, x = 20}
        blast:scaleTo(3)
        assert.near(0.5, world:step()[1].impact.time, 0.01)
        assert.same({3, 3}, {blast:getScale()})
        assert.error_matches(function() blast:scaleTo(-1) end, "sign")
    end)

    it("carries its parts, and takes them with it when destroyed", function()
        local function add() return world:createBody{shape = mask} end
        local tank, turret, gun, hat = add(), add(), add(), add()
        turret:attach(tank, 10, 0)
        gun:attach(turret, 5, 0)
        hat:attach(tank)
        tank:moveTo(100, 0, math.pi / 2)
        world:step()
        assert.same({100, 15}, {gun:getPosition()})
        assert.same({5, 0, 0, 1, 1}, {gun:getLocalPose()})
        assert.equal(turret, gun:getParent())
        assert.error_matches(function() tank:attach(gun) end, "ancestor")
        hat:detach()
        tank:destroy()
        assert.same({true, true, false}, {turret:isDestroyed(), gun:isDestroyed(), hat:isDestroyed()})
    end)

    it("walks as a character", function()
        local floor = world:createBody{shape = block(200, 10), y = 100, layer = 40, userData = "floor"}
        local wall = world:createBody{shape = block(10, 100), x = 60, userData = "wall"}
        local body = world:createBody{shape = mask, x = 20, y = 90, layer = 1}
        local character = body:setCharacter{layers = {0, 40}, oneWayLayers = 40, stepHeight = 2}
        for _ = 1, 30 do
            character:move(120, select(2, character:getVelocity()) + 20, 1 / 60)
            world:step()
        end
        assert.same({true, true, false, false},
            {character:isOnFloor(), character:isOnWall(), character:isOnCeiling(), character:isStuck()})
        assert.near(52, body:getX(), 0.1)
        assert.equal(floor, character:getFloor().body)
        assert.near(-1, character:getWall().normal.x, 1e-6)
        assert.is_nil(character:getCeiling())
        assert.same({"floor", "wall"}, names(character:getContacts()))
        assert.equal("wall", character:getContacts()[2].side)
        assert.error_matches(function() body:moveTo(0, 0) end, "character")
        wall:destroy()
        assert.is_nil(character:getWall())
        floor:moveBy(-3, 0)
        world:step()
        assert.near(-3, character:getCarried(), 1e-6)
        character:drop()
        character:move(0, 300, 1 / 60)
        world:step()
        assert.is_false(character:isOnFloor())
        assert.equal(character, body:setCharacter())
        body:clearCharacter()
        assert.is_nil(body:getCharacter())
        assert.error_matches(function() character:isOnFloor() end, "no longer a character")
    end)
end)
