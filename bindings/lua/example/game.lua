local hitmask = require "hitmask"

local Game = {RATE = 60}
Game.__index = Game

local WIDTH, HEIGHT, DT = 640, 360, 1 / Game.RATE
local GROUND, WALLS, HERO, SAW, GEMS = 0, 1, 2, 3, 4
local HOME_X, HOME_Y = 50, 200
local GEM_POSITIONS = {{175, 318}, {285, 338}, {430, 330}, {560, 318}}
local CRATER = hitmask.Shape.circle(22)

-- The mask is made once, however the picture is turned, scaled or flipped later.
local function loadSprite(name)
    local pixels = love.image.newImageData("assets/" .. name .. ".png")
    return {pixels = pixels, image = love.graphics.newImage(pixels), mask = hitmask.Mask.fromImageData(pixels)}
end

function Game.new()
    local self = setmetatable({world = hitmask.World.new(), sparks = {}, ticks = 0, deaths = 0, parried = 0}, Game)
    self.world:addRule(HERO, SAW)
    self.world:addRule(HERO, GEMS)

    for _, side in ipairs{{-1, 0}, {1, 0}, {0, 1}} do -- Just off the screen.
        local x, y = (side[1] + 0.5) * WIDTH, (side[2] + 0.5) * HEIGHT
        self.world:createBody{shape = hitmask.Shape.box(WIDTH, HEIGHT), x = x, y = y, layer = WALLS}
    end
    self.cliff = self:spawn(loadSprite("cliff"), GROUND, WIDTH / 2, HEIGHT - 64)
    local gem = loadSprite("gem")
    for _, position in ipairs(GEM_POSITIONS) do
        self:spawn(gem, GEMS, position[1], position[2])
    end
    self.gemsLeft = #GEM_POSITIONS
    self.saw = self:spawn(loadSprite("saw"), SAW, 380, 130)
    self.hero = self:spawn(loadSprite("red_hero"), HERO, HOME_X, HOME_Y)
    self.walker = self.hero:setCharacter{layers = {GROUND, WALLS}, maxSlope = math.rad(60), stepHeight = 6}
    return self
end

function Game:spawn(sprite, layer, x, y)
    local width, height = sprite.image:getDimensions()
    return self.world:createBody{
        shape = sprite.mask, x = x, y = y, ox = width / 2, oy = height / 2, layer = layer, userData = sprite,
    }
end

function Game:tick(controls)
    self.ticks = self.ticks + 1
    local time = self.ticks * DT
    self.saw:moveTo(380 + 190 * math.sin(0.6 * time), 165 - 35 * math.cos(1.3 * time), 5 * time)
    self:walk(controls)

    for _, event in ipairs(self.world:step()) do
        if event.phase == "begin" then
            self:burst(event.impact.point, 24)
            if event.b == self.saw then
                self.deaths = self.deaths + 1
                self.hero:teleport(HOME_X, HOME_Y)
            else
                event.b:destroy()
                self.gemsLeft = self.gemsLeft - 1
            end
        end
    end

    self:dig(self.saw:getCollider())
    if controls.fire and self.ticks % 8 == 0 then self:shoot(controls.aimX, controls.aimY) end
    while self.sparks[1] and self.ticks - self.sparks[1].born > 16 do
        table.remove(self.sparks, 1)
    end
end

function Game:walk(controls)
    local _, vy = self.walker:getVelocity()
    vy = controls.jump and self.walker:isOnFloor() and -380 or vy + 1000 * DT
    self.walker:move(120 * controls.walk, vy, DT)
    if controls.walk ~= 0 then self.hero:setScale(controls.walk, 1) end
end

-- A ray stops at the first solid pixel, so it passes between the saw's blades.
function Game:shoot(aimX, aimY)
    local x, y = self.hero:getPosition()
    local angle = math.atan2(aimY - y, aimX - x)
    local endX, endY = x + WIDTH * math.cos(angle), y + WIDTH * math.sin(angle)
    local hit = self.world:raycast(x, y, endX, endY, {layers = {GROUND, SAW}})
    if hit then
        endX, endY = hit.impact.point.x, hit.impact.point.y
        self:burst(hit.impact.point, 8)
        if hit.body == self.cliff then
            self:dig(CRATER:place(endX, endY))
        else
            self.parried = self.parried + 1
        end
    end
    self.beam = {born = self.ticks, x, y, endX, endY}
end

-- Takes the brush out of the cliff's mask, and clears the same pixels of its picture.
function Game:dig(brush)
    local cliff = self.cliff:getUserData()
    local count, x, y, width, height = cliff.mask:carve(brush, {placed = self.cliff:getCollider()})
    if count > 0 then
        cliff.mask:writeImageData(cliff.pixels, {area = {x, y, width, height}, emptyColor = {0, 0, 0, 0}})
        cliff.image:replacePixels(cliff.pixels)
    end
end

function Game:burst(point, count)
    for _ = 1, count do
        local vx, vy = love.math.randomNormal(1.2), love.math.randomNormal(1.2)
        table.insert(self.sparks, {x = point.x, y = point.y, vx = vx, vy = vy, born = self.ticks})
    end
end

function Game:draw()
    love.graphics.clear(0.055, 0.063, 0.118)
    love.graphics.setColor(1, 1, 1)
    for _, body in ipairs(self.world:getBodies()) do
        local sprite = body:getUserData()
        if sprite then love.graphics.draw(sprite.image, body:getPose()) end
    end
    local goal = self.gemsLeft > 0 and "Gems left: " .. self.gemsLeft or "You have them all!"
    love.graphics.print(goal .. "    Deaths: " .. self.deaths, 10, 8)
    love.graphics.printf("A and D walk, W jumps, the mouse digs, R restarts", 0, 8, WIDTH - 10, "right")

    love.graphics.setColor(1, 0.75, 0.2)
    if self.beam and self.ticks - self.beam.born < 4 then love.graphics.line(self.beam) end
    for _, spark in ipairs(self.sparks) do
        local age = self.ticks - spark.born
        love.graphics.circle("fill", spark.x + age * spark.vx, spark.y + age * spark.vy, 1.5)
    end
end

return Game
