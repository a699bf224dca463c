local hitmask = require "hitmask"
local fixtures = require "spec.world_fixtures"

local World, Shape, block, collect = hitmask.World, hitmask.Shape, fixtures.block, fixtures.collect

describe("lifetimes in a world", function()
    local world

    before_each(function()
        world = World.new()
        world:addRule(0, 0)
    end)

    local function add(userData) return world:createBody{shape = Shape.circle(4), userData = userData} end

    it("raises for every use of a destroyed body, but names it in its last event", function()
        local body = add("gone")
        add("other")
        world:step()
        body:destroy()
        body:destroy()
        local allowed = {destroy = true, isDestroyed = true, getId = true, getWorld = true, getUserData = true,
            setUserData = true, type = true, typeOf = true}
        for name, method in pairs(getmetatable(body).__index) do
            if name:match("^%l") and not allowed[name] then
                assert.error_matches(function() method(body, 1, 1) end, "the Body was destroyed")
            end
        end
        assert.equal(1, #world:pick(0, 0, {ignore = body}))
        local event = world:step()[1]
        assert.same({"end", "gone", true}, {event.phase, event.a:getUserData(), event.a:isDestroyed()})
    end)

    it("raises once the world or a snapshot is released", function()
        local body, snapshot = add(), world:snapshot()
        snapshot:release()
        assert.error_matches(function() world:restore(snapshot) end, "released")
        world:release()
        world:release()
        assert.is_true(body:isDestroyed())
        assert.error_matches(function() body:getX() end, "destroyed")
        assert.error_matches(function() world:step() end, "released")
    end)

    it("keeps what a body needs from the collector", function()
        local body = World.new():createBody{shape = block(64, 64)}
        local collider = World.new():createBody{shape = block(64, 64)}:getCollider()
        local mask = block(64, 64)
        world:createBody{shape = mask}
        mask:release()
        collect()
        for _ = 1, 20 do hitmask.Mask.new(64, 64) end
        assert.equal(body, body:getWorld():pick(60, 60)[1])
        assert.equal(1, #world:overlap(collider))
    end)

    it("brings back bodies, parts, characters and user data from a snapshot", function()
        local parent, part = add({"parent"}), world:createBody{shape = block(4, 4), userData = "part", ox = 1}
        add("other")
        part:attach(parent)
        local character, events = parent:setCharacter{layers = {}}, world:step()
        local snapshot = world:snapshot()
        for _ = 1, 2 do
            world:restore(snapshot)
            local later = add("later")
            part:setUserData("changed")
            part:setShape(Shape.point())
            parent:clearCharacter()
            parent:destroy()
            assert.is_true(part:isDestroyed())
            world:step()
            collect()
            world:restore(snapshot)
            assert.same({{"parent"}, "part", "other"}, fixtures.names(world:getBodies()))
            assert.same({false, true}, {part:isDestroyed(), later:isDestroyed()})
            assert.equal(parent, part:getParent())
            assert.equal(4, part:getShape():getWidth())
            assert.equal(1, part:getOrigin())
            assert.equal(character, parent:getCharacter())
            assert.equal(events, world:getEvents())
            assert.equal(later:getId(), add("heir"):getId())
            assert.error_matches(function() later:moveTo(1, 1) end, "destroyed")
        end
    end)

    it("names a body that was destroyed just before a snapshot", function()
        local body, snapshot = add("gone"), world:snapshot()
        add("other")
        world:step()
        body:destroy()
        snapshot:update()
        world:step()
        world:restore(snapshot)
        assert.equal(body, world:step()[1].a)
        assert.is_true(body:isDestroyed())
    end)

    it("lets go of destroyed bodies, whether or not the world steps", function()
        local seen, anchor = setmetatable({}, {__mode = "k"}), add()
        local function play(steps)
            for i = 1, 3000 do
                local body = add()
                seen[body] = true
                if i % 2 == 0 then body:attach(anchor) end
                if steps then world:step() end
                body:destroy()
            end
        end
        play(true)
        world:step()
        world:step()
        play(false)
        jit.flush() -- Traces hold the objects that they were recorded with.
        collect()
        assert.is_nil(next(seen))
    end)

    it("frees a world whose user data refers to it", function()
        local seen = setmetatable({}, {__mode = "k"})
        local function play()
            local other = World.new()
            other:createBody{shape = Shape.point(), userData = {other, other:snapshot()}}
            seen[other] = true
        end
        play()
        collect()
        assert.is_nil(next(seen))
    end)
end)
