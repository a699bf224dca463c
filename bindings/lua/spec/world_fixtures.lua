-- What the specs of the world share.
local hitmask = require "hitmask"

local fixtures = {}

function fixtures.block(width, height)
    return hitmask.Mask.new(width, height, true)
end

---Layers 1 and 5 each meet layer 0 in one cell.
function fixtures.newBuffer()
    local buffer, box = hitmask.LayerBuffer.new(64, 32, {layerCount = 6}), hitmask.Shape.box
    buffer:clear(100, 0)
    buffer:draw(0, box(16, 8):place(108, 4))
    buffer:draw(1, box(4, 4):place(102, 2))
    buffer:draw(5, box(4, 4):place(114, 6))
    return buffer
end

---The user data of some bodies, or of the bodies in some hits.
function fixtures.names(list)
    local names = {}
    for i, item in ipairs(list) do names[i] = (item.body or item):getUserData() end
    return names
end

function fixtures.collect()
    for _ = 1, 3 do collectgarbage() end
end

return fixtures
