-- Plays the example through LÖVE's callbacks, with a scripted keyboard and mouse.
-- With HITMASK_SCREENSHOT=FILE.png it saves the manual's picture.
describe("the example", function()
    local Game, game, callbacks, held, aim

    before_each(function()
        held, aim = {}, nil
        callbacks = setmetatable({
            keyboard = {isDown = function(key) return held[key] or false end},
            mouse = {
                isDown = function() return aim ~= nil end,
                getX = function() return aim and aim[1] or 0 end,
                getY = function() return aim and aim[2] or 0 end,
            },
        }, {__index = love})
        Game = dofile("example/game.lua")
        package.loaded.game = {RATE = Game.RATE, new = function()
            game = Game.new()
            return game
        end}
        setfenv(assert(loadfile("example/main.lua")), setmetatable({love = callbacks}, {__index = _G}))()
        love.math.setRandomSeed(1)
        callbacks.load()
    end)
    after_each(love.graphics.reset)

    local function playUntil(isDone, seconds, steer)
        for _ = 1, seconds * 60 do
            if steer then steer() end
            callbacks.update(1 / 60)
            if isDone() then return end
        end
        error(("not done after %d s, with the hero at %.0f, %.0f"):format(seconds, game.hero:getPosition()), 2)
    end

    local function screenshot()
        local canvas = love.graphics.newCanvas(640, 360, {dpiscale = 1})
        canvas:renderTo(callbacks.draw)
        return canvas:newImageData()
    end

    -- Heads for a point, digging toward it.
    local function digTo(x, y)
        return function()
            local dx = x - game.hero:getX()
            held, aim = {d = dx > 4, a = dx < -4, w = y < game.hero:getY() - 16}, {x, y}
        end
    end

    it("has a hero who lands and jumps", function()
        playUntil(function() return game.walker:isOnFloor() end, 2)
        local floor = game.hero:getY()
        held.w = true
        playUntil(function() return game.hero:getY() < floor - 50 end, 1)
    end)

    it("lets the hero dig out a gem, and draws the hole", function()
        local function isSkyAt(picture, x, y) return select(3, picture:getPixel(x, y)) < 0.13 end
        assert.is_false(isSkyAt(screenshot(), 165, 310))
        playUntil(function() return game.gemsLeft == 3 end, 10, digTo(175, 318))
        local ticks = game.ticks
        playUntil(function() return game.ticks > ticks + 12 and game.ticks % 8 == 2 end, 1, digTo(285, 325))
        local picture = screenshot()
        if os.getenv("HITMASK_SCREENSHOT") then
            local file = assert(io.open(os.getenv("HITMASK_SCREENSHOT"), "wb"))
            file:write(picture:encode("png"):getString())
            file:close()
        end
        assert.is_true(isSkyAt(picture, 165, 310))
        assert.equal(0, game.deaths)
        callbacks.keypressed("r")
        assert.equal(4, game.gemsLeft)
    end)

    it("can be won", function()
        for i, gem in ipairs{{175, 318}, {285, 338}, {430, 330}, {560, 318}} do
            playUntil(function() return game.gemsLeft == 4 - i end, 20, digTo(gem[1], gem[2]))
        end
    end)

    it("has a saw that stops shots and kills", function()
        playUntil(function() return game.parried > 0 end, 5, function() aim = {game.saw:getPosition()} end)
        aim = nil
        playUntil(function() return game.deaths > 0 end, 20, function()
            local dx = game.saw:getX() - game.hero:getX()
            held = {d = dx > 0, a = dx < 0, w = true}
        end)
        assert.equal(50, game.hero:getX())
    end)
end)
