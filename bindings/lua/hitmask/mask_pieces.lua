-- A mask's connected pieces, and the islands that an edit cut loose.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local errors = require(here .. "errors")
local objects = require(here .. "objects")
local values = require(here .. "values")

local def, area, anchors = ffi.new("hm_pieces_def"), ffi.new("hm_texel_rect"), ffi.new("hm_anchors")
local toEdge = arguments.enum{
    left = C.HM_EDGE_LEFT, top = C.HM_EDGE_TOP, right = C.HM_EDGE_RIGHT, bottom = C.HM_EDGE_BOTTOM,
}
local ALL_EDGES = {"left", "top", "right", "bottom"}

---@class hitmask.PiecesOptions
---@field neighbors? 4|8 With 8, the default, texels that share only a corner are joined too.
---@field minCount? integer Pieces with fewer texels are left out.
---@field area? hitmask.Area Only pieces with a texel in it are found.

---@class hitmask.IslandsOptions What holds a piece in place. Any one anchor is enough.
---@field anchorEdges? ("left"|"top"|"right"|"bottom")[] A texel on one of these edges of the mask: all by default.
---@field anchorMask? hitmask.Mask A texel that is solid in this mask too.
---@field anchorCount? integer At least this many texels, as for land that floats.
---@field neighbors? 4|8
---@field minCount? integer

---Solid texels that are joined to one another and to no others. Later edits do not change it.
---@class hitmask.Piece
---@field package list ffi.cdata*
---@field package index integer
local Piece = objects.class("Piece")

local function toPiece(value)
    if getmetatable(value) ~= Piece then arguments.wrong(value, "self", "a Piece") end
    return value.list.items[value.index]
end

---The least rectangle that holds it, in the mask that it came from.
---@return integer x, integer y, integer width, integer height
function Piece:getBounds()
    local bounds = toPiece(self).bounds
    return bounds.x, bounds.y, bounds.width, bounds.height
end

---How many texels it has.
---@return integer
function Piece:getCount()
    return (tonumber(toPiece(self).count) --[[@as integer]])
end

---The leftmost texel in its top row.
---@return integer x, integer y
function Piece:getFirst()
    local first = toPiece(self).first
    return first.x, first.y
end

---A mask of this piece alone, the size of its bounds.
---@return hitmask.Mask
function Piece:toMask()
    toPiece(self)
    return (objects.newMask(C.hm_mask_create_from_piece(self.list, self.index, nil, errors.last)))
end

local function toCount(value, name)
    return (arguments.integer(value, name, 0, 0, 2 ^ 53))
end

local function writeDef(options)
    C.hm_default_pieces_def(def)
    def.neighbors = values.toNeighbors(options.neighbors, "neighbors", 8)
    def.min_count = toCount(options.minCount, "minCount")
end

local function readPieces(pointer)
    local list, pieces, rows = errors.own(pointer, C.hm_pieces_destroy), {}, 0
    for index = 0, list.count - 1 do
        pieces[index + 1] = setmetatable({list = list, index = index}, Piece)
        rows = rows + list.items[index].bounds.height
    end
    objects.account(rows * 16) -- The list holds at least one run of texels for each row.
    return pieces
end

---@class hitmask.Mask
local Mask = objects.Mask

---The connected pieces, in the order in which reading the rows from the top left meets them.
---@param options? hitmask.PiecesOptions
---@return hitmask.Piece[]
function Mask:pieces(options)
    options = arguments.options(options)
    writeDef(options)
    if options.area ~= nil then def.area = values.writeArea(area, options.area, "area") end
    return (readPieces(C.hm_pieces_create(objects.toMask(self, "self"), def, errors.last)))
end

---The pieces that nothing holds, among those in or next to the rectangle that an edit gave.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param options? hitmask.IslandsOptions
---@return hitmask.Piece[]
function Mask:islands(x, y, width, height, options)
    options = arguments.options(options)
    writeDef(options)
    values.writeTexelRect(area, x, y, width, height)
    local edges = 0
    for _, edge in ipairs(arguments.table(options.anchorEdges, "anchorEdges", ALL_EDGES)) do
        edges = bit.bor(edges, toEdge(edge, "an edge"))
    end
    anchors.edges, anchors.min_count = edges, toCount(options.anchorCount, "anchorCount")
    anchors.mask = objects.toOptionalMask(options.anchorMask, "anchorMask")
    return (readPieces(C.hm_pieces_create_islands(objects.toMask(self, "self"), area, anchors, def, errors.last)))
end
