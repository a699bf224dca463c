-- Times a turned pair, in hitmask and in a plain Lua loop by turns. It fails if they disagree, or if a ratio is under
-- the target. With --quick it only checks that they agree.
local hitmask = require "hitmask"
local PixelLoop = require "pixel_loop"

local POSES, ROUNDS, TARGET = 2000, 11, 10
local TOLERANCE = 0.03 -- The loop samples the centers of texels, so it misses shallow overlaps.

local function loadSprite(name)
    local pixels = love.image.newImageData("assets/" .. name .. ".png")
    local sprite = PixelLoop.newSprite(pixels)
    sprite.mask = hitmask.Mask.fromImageData(pixels)
    return sprite
end

local function placeAndTest(a, ax, ay, aAngle, b, bx, by, bAngle)
    return a.mask:place(ax, ay, aAngle, 1, 1, a.ox, a.oy):overlaps(b.mask:place(bx, by, bAngle, 1, 1, b.ox, b.oy))
end

-- Pairs such as a broad phase hands on: their pictures' boxes overlap before they are turned.
local function randomPoses(a, b)
    local random, poses = love.math.newRandomGenerator(1), {}
    local function within(reach) return reach * (2 * random:random() - 1) end
    for i = 1, POSES do
        local x, y = within(a.ox + b.ox), within(a.oy + b.oy)
        poses[i] = {x = x, y = y, aAngle = within(math.pi), bAngle = within(math.pi)}
    end
    return poses
end

-- Gives the CPU time of one pair in µs.
local function time(overlaps, a, b, poses, repeats)
    local start = os.clock()
    for _ = 1, repeats do
        for _, pose in ipairs(poses) do
            pose.hit = overlaps(a, 0, 0, pose.aAngle, b, pose.x, pose.y, pose.bAngle)
        end
    end
    return (os.clock() - start) * 1e6 / (repeats * #poses)
end

local function countHits(a, b, poses)
    local hits, missed = 0, 0
    for _, pose in ipairs(poses) do
        local ours = placeAndTest(a, 0, 0, pose.aAngle, b, pose.x, pose.y, pose.bAngle)
        local theirs = PixelLoop.overlaps(a, 0, 0, pose.aAngle, b, pose.x, pose.y, pose.bAngle)
        assert(ours or not theirs, "hitmask missed a hit that the loop found")
        hits, missed = hits + (ours and 1 or 0), missed + (ours ~= theirs and 1 or 0)
    end
    assert(hits > 0 and missed <= TOLERANCE * #poses, ("the loop missed %d of %d hits"):format(missed, hits))
    return hits
end

local function median(values)
    table.sort(values)
    return values[math.ceil(#values / 2)]
end

local function race(a, b, poses)
    local ours, theirs, ratios = {}, {}, {}
    for round = 1, ROUNDS do
        ours[round], theirs[round] = time(placeAndTest, a, b, poses, 10), time(PixelLoop.overlaps, a, b, poses, 1)
        ratios[round] = theirs[round] / ours[round]
    end
    return median(ours), median(theirs), median(ratios)
end

function love.load(arguments)
    local status = 0
    for _, names in ipairs {{"ship", "rock"}, {"ship", "saw"}, {"drone", "rock"}} do
        local a, b = loadSprite(names[1]), loadSprite(names[2])
        local poses = randomPoses(a, b)
        io.write(("%-5s and %-4s  %2.0f%% hit"):format(names[1], names[2], 100 * countHits(a, b, poses) / POSES))
        if arguments[1] ~= "--quick" then
            jit.flush() -- So that no pair runs on traces that were tuned to another.
            local ours, theirs, ratio = race(a, b, poses)
            io.write(("  hitmask %.2f µs  Lua loop %5.1f µs  %4.1f times as fast"):format(ours, theirs, ratio))
            if ratio < TARGET then
                io.write(", under the target of ", TARGET)
                status = 1
            end
        end
        io.write("\n")
    end
    love.event.quit(status)
end
