-- The layer buffer.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local arrays = require(here .. "arrays")
local errors = require(here .. "errors")
local images = require(here .. "images")
local objects = require(here .. "objects")
local values = require(here .. "values")
local shared = require(here .. "world_objects")

local coordinate, finite, integer, number = arguments.coordinate, arguments.finite, arguments.integer, arguments.number
local toBuffer = shared.toBuffer
local vector, scan, hit = ffi.new("hm_vec2"), ffi.new("hm_scan"), ffi.new("hm_scan_hit")
local channels, others = ffi.new("hm_channel_def"), arrays.scratch("int")

---@class hitmask.LayerBufferOptions
---@field coarseness? number Cells per px, up to 1: 0.25 by default.
---@field layerCount? integer From 1 to 8: 4 by default.
---@field sampling? hitmask.Sampling Which cells draw() sets: "any" by default.

---@class hitmask.ChannelOptions How an image's channels stand for layers.
---@field firstLayer? integer The layer of red, 0 by default. Green, blue and alpha are the next three.
---@field minValue? number A cell is set where its channel is at least this: 0.5 by default.
---@field inverted? boolean Whether the image has dark marks on white.

---A coarse picture of the scene, with one bit a cell for each layer. Where two layers are set in one cell, they touch.
---@class hitmask.LayerBuffer
---@field handle ffi.cdata*|false
local LayerBuffer = shared.LayerBuffer

local function toLayer(handle, value, name, default)
    return (integer(value, name, default, 0, C.hm_buffer_layer_count(handle) - 1))
end

---@param width number How much of the world it covers, in px.
---@param height number
---@param options? hitmask.LayerBufferOptions
---@return hitmask.LayerBuffer
function LayerBuffer.new(width, height, options)
    options = arguments.options(options)
    local def = ffi.new("hm_buffer_def")
    C.hm_default_buffer_def(def)
    def.size.x, def.size.y = number(width, "width"), number(height, "height")
    def.coarseness = number(options.coarseness, "coarseness", def.coarseness)
    def.layer_count = integer(options.layerCount, "layerCount", def.layer_count)
    def.sampling = values.toSampling(options.sampling, "sampling", "any")
    local handle = errors.own(C.hm_buffer_create(def, errors.last), C.hm_buffer_destroy)
    objects.account(C.hm_buffer_column_count(handle) * C.hm_buffer_row_count(handle) * def.layer_count / 8)
    return (setmetatable({handle = handle}, LayerBuffer))
end

---Frees the buffer now, without waiting for the collector.
---@return boolean released False if it was released before.
function LayerBuffer:release()
    if getmetatable(self) == LayerBuffer and not self.handle then return false end
    local handle = toBuffer(self, "self")
    self.handle = false
    C.hm_buffer_destroy(ffi.gc(handle, nil))
    return true
end

---@return integer columns, integer rows
function LayerBuffer:getDimensions()
    local handle = toBuffer(self, "self")
    return C.hm_buffer_column_count(handle), (C.hm_buffer_row_count(handle))
end

---@return integer
function LayerBuffer:getLayerCount()
    return (C.hm_buffer_layer_count(toBuffer(self, "self")))
end

---The side of a cell, in px.
---@return number
function LayerBuffer:getCellSize()
    return (C.hm_buffer_cell_size(toBuffer(self, "self")))
end

---The world point at the top-left corner.
---@return number x, number y
function LayerBuffer:getOrigin()
    C.hm_buffer_origin(vector, toBuffer(self, "self"))
    return vector.x, vector.y
end

---Empties every layer.
---@param x? number Moves the origin, as to a camera's corner.
---@param y? number
function LayerBuffer:clear(x, y)
    local oldX, oldY = LayerBuffer.getOrigin(self)
    C.hm_buffer_clear(self.handle, finite(x, "x", oldX), finite(y, "y", oldY))
end

---Sets the cells of a layer that a collider covers.
---@param layer integer From 0.
---@param collider hitmask.Collider
function LayerBuffer:draw(layer, collider)
    local handle = toBuffer(self, "self")
    errors.check(C.hm_buffer_draw(handle, toLayer(handle, layer, "layer"), objects.toCollider(collider, "collider")))
end

---Whether a cell of a layer is set. False outside.
---@param layer integer
---@param column integer From 0.
---@param row integer
---@return boolean
function LayerBuffer:get(layer, column, row)
    local handle = toBuffer(self, "self")
    layer = toLayer(handle, layer, "layer")
    return (C.hm_buffer_get(handle, layer, coordinate(column, "column"), coordinate(row, "row")))
end

---Searches a world rectangle for a cell that is set both in layer and in one of against.
---@param x number
---@param y number
---@param width number
---@param height number
---@param layer integer
---@param against integer|integer[] The most important first.
---@param options? {step?: integer} Searches only every step-th column and row.
---@return integer? layer The earliest of against that is met.
---@return number? x, number? y The center of a shared cell, in the world.
function LayerBuffer:scan(x, y, width, height, layer, against, options)
    local handle, area = toBuffer(self, "self"), scan.area
    area.x, area.y = number(x, "x"), number(y, "y")
    area.width, area.height = number(width, "width"), number(height, "height")
    scan.layer, scan.step = toLayer(handle, layer, "layer"), integer(arguments.options(options).step, "step", 1, 1)
    if type(against) == "table" then
        others:reserve(#against)
        for i = 1, #against do others.items[i - 1] = toLayer(handle, against[i], "against") end
        scan.against_count = #against
    else
        others.items[0], scan.against_count = toLayer(handle, against, "against"), 1
    end
    scan.against = others.items
    if not C.hm_buffer_scan(handle, scan, hit) then return nil end
    return hit.layer, hit.point.x, hit.point.y
end

local function toChannels(handle, options)
    options = arguments.options(options)
    C.hm_default_channel_def(channels)
    channels.first_layer = toLayer(handle, options.firstLayer, "firstLayer", 0)
    channels.inverted = arguments.boolean(options.inverted, "inverted", false)
    local minValue = number(options.minValue, "minValue", 0.5)
    if not (minValue > 0 and minValue <= 1) then arguments.wrong(minValue, "minValue", "over 0, and at most 1") end
    channels.min_value = math.max(math.ceil(minValue * 255 - 1e-4), 1)
    return channels
end

---Replaces up to four layers with the channels of an image that has a pixel for each cell.
---@param imageData love.ImageData
---@param options? hitmask.ChannelOptions
function LayerBuffer:loadImageData(imageData, options)
    local handle = toBuffer(self, "self")
    local def = toChannels(handle, options)
    if C.hm_buffer_from_image(handle, (images.read(imageData)), def, errors.last) ~= C.HM_OK then errors.raiseLast() end
end

---The image that loadImageData() reads.
---@param options? hitmask.ChannelOptions
---@return love.ImageData
function LayerBuffer:toImageData(options)
    local handle = toBuffer(self, "self")
    local def = toChannels(handle, options)
    if not (love and love.image) then errors.raise("toImageData needs love.image") end
    local imageData = love.image.newImageData(self:getDimensions())
    local status = C.hm_buffer_to_image(handle, def, imageData:getFFIPointer(), 0, errors.last)
    if status ~= C.HM_OK then errors.raiseLast() end
    return imageData
end

return LayerBuffer
