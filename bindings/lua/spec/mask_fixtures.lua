-- Masks as pictures in text, and seeded random ones.
local Mask = require("hitmask").Mask

local fixtures = {}

function fixtures.build(width, height, isSolid)
    local mask = Mask.new(width, height)
    for y = 0, height - 1 do
        for x = 0, width - 1 do mask:set(x, y, isSolid(x, y)) end
    end
    return mask
end

-- Rows of "#" and ".", with spaces between them.
function fixtures.parse(text)
    local width = #text:match("%S+")
    return fixtures.build(width, (#text + 1) / (width + 1), function(x, y)
        return text:byte(y * (width + 1) + x + 1) == ("#"):byte()
    end)
end

function fixtures.show(mask)
    local rows = {}
    for y = 0, mask:getHeight() - 1 do
        local row = {}
        for x = 0, mask:getWidth() - 1 do row[x + 1] = mask:get(x, y) and "#" or "." end
        rows[y + 1] = table.concat(row)
    end
    return table.concat(rows, " ")
end

function fixtures.random(density)
    return fixtures.build(math.random(70), math.random(20), function() return math.random() < density end)
end

return fixtures
