-- Turned pixel collision in plain Lua, as well as it is commonly done: a flat table cropped to the solid pixels, one
-- matrix from a's texels to b's, a loop over only the part of a that b's box covers, and an exit at the first hit.
local abs, ceil, floor, max, min = math.abs, math.ceil, math.floor, math.max, math.min

local PixelLoop = {}

function PixelLoop.newSprite(pixels)
    local width, height = pixels:getDimensions()
    local sprite = {solid = {}, stride = width, ox = width / 2, oy = height / 2}
    local left, top, right, bottom = width, height, 0, 0
    for y = 0, height - 1 do
        for x = 0, width - 1 do
            local solid = select(4, pixels:getPixel(x, y)) >= 0.5
            sprite.solid[y * width + x + 1] = solid
            if solid then
                left, top, right, bottom = min(left, x), min(top, y), max(right, x + 1), max(bottom, y + 1)
            end
        end
    end
    sprite.left, sprite.top, sprite.right, sprite.bottom = left, top, right, bottom
    return sprite
end

function PixelLoop.overlaps(a, ax, ay, aAngle, b, bx, by, bAngle)
    local cos, sin = math.cos(aAngle - bAngle), math.sin(aAngle - bAngle)
    local bCos, bSin = math.cos(bAngle), math.sin(bAngle)
    -- Where the corner (0, 0) of a lies in b.
    local u0 = b.ox + bCos * (ax - bx) + bSin * (ay - by) - cos * a.ox + sin * a.oy
    local v0 = b.oy - bSin * (ax - bx) + bCos * (ay - by) - sin * a.ox - cos * a.oy

    local left, top, right, bottom = b.left, b.top, b.right, b.bottom
    local du, dv = (left + right) / 2 - u0, (top + bottom) / 2 - v0
    local centerX, centerY = cos * du + sin * dv, cos * dv - sin * du
    local reachX = (abs(cos) * (right - left) + abs(sin) * (bottom - top)) / 2
    local reachY = (abs(sin) * (right - left) + abs(cos) * (bottom - top)) / 2
    local firstX, lastX = max(a.left, floor(centerX - reachX)), min(a.right, ceil(centerX + reachX)) - 1

    local aSolid, bSolid, bStride = a.solid, b.solid, b.stride
    for y = max(a.top, floor(centerY - reachY)), min(a.bottom, ceil(centerY + reachY)) - 1 do
        local row = y * a.stride + 1
        local u, v = u0 + cos * (firstX + 0.5) - sin * (y + 0.5), v0 + sin * (firstX + 0.5) + cos * (y + 0.5)
        for x = firstX, lastX do
            if aSolid[row + x] and u >= left and u < right and v >= top and v < bottom
                    and bSolid[floor(v) * bStride + floor(u) + 1] then
                return true
            end
            u, v = u + cos, v + sin
        end
    end
    return false
end

return PixelLoop
