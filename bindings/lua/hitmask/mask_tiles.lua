-- One seamless mask from rows of tiles.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local errors = require(here .. "errors")
local objects = require(here .. "objects")
local values = require(here .. "values")

local integer = arguments.integer
local hm_tile_grid = ffi.typeof("hm_tile_grid")
local tileArray, rowArray = ffi.typeof("hm_tile[?]"), ffi.typeof("hm_tile *[?]")
local origin = ffi.new("hm_texel")
local MAX_CELLS = 2 ^ 26 -- LuaJIT makes no array of 2 GiB.

---@alias hitmask.Tile hitmask.Mask|{[1]: hitmask.Mask, [2]: hitmask.Flip?, [3]: integer?, [4]: integer?}|false|nil

---@class hitmask.Mask
local Mask = objects.Mask

local function writeTile(to, cell)
    if type(cell) == "table" and not getmetatable(cell) then
        to.flip = values.toFlip(cell[2], "a tile's flip", "none")
        to.offset.x, to.offset.y = integer(cell[3], "a tile's dx", 0), integer(cell[4], "a tile's dy", 0)
        cell = cell[1]
    end
    to.mask = objects.toMask(cell, "a tile")
end

---Joins tiles into one mask, without seams. A tile stands on its cell's bottom-left corner, and may be of any size.
---@param rows hitmask.Tile[][] A cell is false or nil, a Mask, or {mask, flip, dx, dy}.
---@param cellWidth integer
---@param cellHeight integer
---@param options? {trim?: boolean} With trim, the mask spans only what is solid.
---@return hitmask.Mask
---@return integer x, integer y Where its top-left corner is in the map.
function Mask.fromTiles(rows, cellWidth, cellHeight, options)
    local grid, rowCount, columns = hm_tile_grid(), #arguments.table(rows, "rows"), 0
    grid.cell_width, grid.cell_height = integer(cellWidth, "cellWidth"), integer(cellHeight, "cellHeight")
    grid.trim = arguments.boolean(arguments.options(options).trim, "trim", false)
    for y = 1, rowCount do
        if getmetatable(rows[y]) == Mask then arguments.wrong(rows[y], "a row", "a list of tiles") end
        columns = math.max(columns, math.floor(table.maxn(arguments.table(rows[y], "a row"))))
    end
    if rowCount * columns > MAX_CELLS then
        errors.raise("%.0f x %d cells are over the limit of %d", columns, rowCount, MAX_CELLS)
    end
    local tiles, starts = tileArray(rowCount * columns), rowArray(rowCount)
    for y = 1, rowCount do
        starts[y - 1] = tiles + (y - 1) * columns
        for x = 1, columns do
            if rows[y][x] then writeTile(starts[y - 1][x - 1], rows[y][x]) end
        end
    end
    grid.tile_at, grid.context, grid.columns, grid.rows = C.hm_lua_tile_at, starts, columns, rowCount
    objects.hold(grid, {rows, tiles, starts})
    local mask = objects.newMask(C.hm_mask_create_from_tiles(grid, 1, nil, origin, errors.last))
    return mask, origin.x, origin.y
end
