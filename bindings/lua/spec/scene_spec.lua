-- Replays the scene that was recorded from C. Every result must be the same to the last bit.
local ffi = require "ffi"
local hitmask = require "hitmask"

local function split(text)
    local words = {}
    for word in text:gmatch("%S+") do words[#words + 1] = tonumber(word) or word end
    return words
end

local function newPlayer()
    local world, masks, bodies, snapshot = hitmask.World.new(), {}, {}, nil
    local play = {}

    local function add(shape, x, y, angle, layer, ox, oy)
        bodies[#bodies + 1] = world:createBody{
            shape = shape, x = x, y = y, angle = angle, ox = ox, oy = oy, layer = layer, userData = #bodies,
        }
    end

    function play.rule(...) world:addRule(...) end
    function play.circle(radius, ...) add(hitmask.Shape.circle(radius), ...) end
    function play.attach(child, parent, ...) bodies[child + 1]:attach(bodies[parent + 1], ...) end
    function play.character(body, layer) bodies[body + 1]:setCharacter{layers = layer} end
    function play.move(body, ...) bodies[body + 1]:moveTo(...) end
    function play.scale(body, ...) bodies[body + 1]:scaleTo(...) end
    function play.walk(body, ...) bodies[body + 1]:getCharacter():move(...) end
    function play.save() snapshot = world:snapshot() end
    function play.restore() world:restore(snapshot) end

    function play.mask(rows)
        local pixels, width = rows:gsub(".", {["#"] = "\255", ["."] = "\0", ["/"] = ""}), rows:find("/") - 1
        masks[#masks + 1] = hitmask.Mask.fromPixels(pixels, width, #pixels / width, {format = "alpha8"})
    end

    function play.sprite(number, x, y, angle, layer)
        local mask = masks[number + 1]
        add(mask, x, y, angle, layer, mask:getWidth() / 2, mask:getHeight() / 2)
    end

    function play.carve(mask, x, y, radius)
        return {{(masks[mask + 1]:carve(hitmask.Shape.circle(radius):place(x, y)))}}
    end

    function play.step()
        local results = {}
        for i, event in ipairs(world:step()) do
            local a, b, impact = event.a:getUserData(), event.b:getUserData(), event.impact
            results[i] = {event.phase, event.tag, a, b, impact.time, impact.point.x, impact.point.y}
        end
        return results
    end

    function play.where(number)
        local body = bodies[number + 1]
        return {{body:getX(), body:getY(), body:getCharacter():isOnFloor() and 1 or 0}}
    end

    function play.bullets(radius, layer, ...)
        local ends, from, to, results = {...}, {}, {}, {}
        for i, value in ipairs(ends) do table.insert((i - 1) % 4 < 2 and from or to, value) end
        from = ffi.new("float[?]", #from, from)
        for i, hit in ipairs(world:castBullets(from, to, {radius = radius, layers = layer})) do
            local impact = hit.impact
            results[i] = {hit.index - 1, hit.body:getUserData(), impact.time, impact.point.x, impact.point.y}
        end
        return results
    end

    return play
end

describe("the recorded scene", function()
    it("gives the results of C", function()
        local play, results, compared, number = newPlayer(), {}, 0, 0
        for line in io.lines("../scene.txt") do
            local words = split(line)
            local verb = table.remove(words, 1)
            number = number + 1
            if verb == "=" then
                assert.same(words, table.remove(results, 1), "line " .. number)
                compared = compared + 1
            elseif verb ~= "#" then
                assert.same({}, results, "more results than C had, before line " .. number)
                results = play[verb](unpack(words)) or {}
            end
        end
        assert.same({}, results)
        assert.is_true(compared > 50)
    end)
end)
