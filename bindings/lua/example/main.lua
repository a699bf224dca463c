-- Dig the gems out of the cliff, and keep clear of the saw. `scripts/run love` plays it.
local hitmask = require "hitmask"
local Game = require "game"

local game, clock

function love.load()
    game, clock = Game.new(), hitmask.Clock.new(Game.RATE)
end

function love.update(dt)
    local isDown = love.keyboard.isDown
    local controls = {
        walk = (isDown("d", "right") and 1 or 0) - (isDown("a", "left") and 1 or 0),
        jump = isDown("w", "up", "space"),
        fire = love.mouse.isDown(1),
        aimX = love.mouse.getX(),
        aimY = love.mouse.getY(),
    }
    for _ = 1, clock:advance(dt) do
        game:tick(controls)
    end
end

function love.draw()
    game:draw()
end

function love.keypressed(key)
    if key == "escape" then
        love.event.quit()
    elseif key == "r" then
        game = Game.new()
    end
end
