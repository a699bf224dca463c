-- Masks from and to pictures and packed bits.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local errors = require(here .. "errors")
local images = require(here .. "images")
local objects = require(here .. "objects")
local values = require(here .. "values")

local newMask, toMask = objects.newMask, objects.toMask
local maskDef, pixelsDef = ffi.new("hm_mask_def"), ffi.new("hm_pixels_def")
local range, area = ffi.new("hm_color_range"), ffi.new("hm_texel_rect")
local WHITE, CLEAR = {1, 1, 1, 1}, {0, 0, 0, 0}

---@class hitmask.Solidity Which pixels are solid.
---@field minAlpha? number The least alpha that is: 0.5 by default.
---@field colorKey? hitmask.Color A color that is not.

---@class hitmask.PixelsOptions: hitmask.Solidity
---@field format? hitmask.Format "rgba8" by default.
---@field stride? integer The bytes from one row to the next. Negative means bottom-up.

---@class hitmask.ColorsOptions: hitmask.Solidity
---@field baseline? love.ImageData A picture of the same size. The range then applies to the difference from it.

---@class hitmask.Mask
local Mask = objects.Mask

local function toRgb(color, name)
    return (math.floor(arguments.color(color, name) / 0x100))
end

local function writeSolidity(options)
    local minAlpha = arguments.number(options.minAlpha, "minAlpha", 0.5)
    if not (minAlpha >= 0 and minAlpha <= 1) then arguments.wrong(minAlpha, "minAlpha", "from 0 to 1") end
    C.hm_default_mask_def(maskDef)
    minAlpha = minAlpha * (1 - 2 ^ -22) -- An equal alpha is solid, even if one of the two has been through a float.
    maskDef.min_alpha = math.ceil(minAlpha * 255)
    if options.colorKey ~= nil then
        maskDef.use_color_key, maskDef.color_key = true, toRgb(options.colorKey, "colorKey")
    end
    return maskDef, minAlpha
end

local function bitRowSize(width)
    return (math.ceil(width / 8))
end

---The mask of a picture in any format, or of one sprite on a sheet. A format without alpha is opaque.
---@param imageData love.ImageData
---@param quad? hitmask.Area
---@param options? hitmask.Solidity
---@return hitmask.Mask
---@overload fun(imageData: love.ImageData, options: hitmask.Solidity): hitmask.Mask
function Mask.fromImageData(imageData, quad, options)
    if options == nil and type(quad) == "table" and not (quad[1] or quad.x or quad.width) then
        quad, options = nil, quad --[[@as hitmask.Solidity]]
    end
    local def, minAlpha = writeSolidity(arguments.options(options))
    local image = images.read(imageData, quad, "imageData", minAlpha)
    return (newMask(C.hm_mask_create(image, def, errors.last)))
end

---As fromImageData(), but solid only where red, green and blue each lie from low's to high's.
---@param imageData love.ImageData
---@param low hitmask.Color
---@param high hitmask.Color
---@param options? hitmask.ColorsOptions
---@return hitmask.Mask
function Mask.fromColors(imageData, low, high, options)
    options = arguments.options(options)
    local def, minAlpha = writeSolidity(options)
    local image = images.read(imageData, nil, "imageData", minAlpha)
    range.low, range.high = toRgb(low, "low"), toRgb(high, "high")
    range.baseline = options.baseline ~= nil and images.read(options.baseline, nil, "baseline") or nil
    return (newMask(C.hm_mask_create_from_colors(image, range, def, errors.last)))
end

---The mask of raw pixels.
---@param pixels string|love.Data
---@param width integer
---@param height integer
---@param options? hitmask.PixelsOptions
---@return hitmask.Mask
function Mask.fromPixels(pixels, width, height, options)
    options = arguments.options(options)
    local def, format = writeSolidity(options), images.toFormat(options.format, "format", "rgba8")
    local function rowSize(columns) return columns * images.pixelSize(format) end
    local image = images.readRows(pixels, "pixels", width, height, options.stride, format, rowSize)
    return (newMask(C.hm_mask_create(image, def, errors.last)))
end

---The mask of rows as from toBits().
---@param bits string|love.Data
---@param width integer
---@param height integer
---@param options? {stride?: integer} The bytes from one row to the next. Negative means bottom-up.
---@return hitmask.Mask
function Mask.fromBits(bits, width, height, options)
    local stride = arguments.options(options).stride or 0
    local rows = images.readRows(bits, "bits", width, height, stride, 0, bitRowSize)
    local mask = newMask(C.hm_mask_create_from_bits(rows.pixels, width, height, stride, nil, errors.last))
    assert(rows.width == width) -- Reading rows here also keeps the bits alive during the call.
    return mask
end

---Rows of one bit a texel, padded to whole bytes, with the highest bit leftmost.
---@return string
function Mask:toBits()
    local width, height = Mask.getDimensions(self)
    local size = bitRowSize(width) * height
    local bits = images.newBytes(size)
    errors.check(C.hm_mask_to_bits(toMask(self, "self"), bits, 0))
    return (ffi.string(bits, size))
end

local function writeColors(solidColor, emptyColor)
    C.hm_default_pixels_def(pixelsDef)
    pixelsDef.skip_solid, pixelsDef.skip_empty = solidColor == nil, emptyColor == nil
    pixelsDef.solid_color = arguments.color(solidColor, "solidColor", WHITE)
    pixelsDef.empty_color = arguments.color(emptyColor, "emptyColor", CLEAR)
    return pixelsDef
end

---A picture of the mask, as packed rows: "rgba8", and opaque white on transparent black, by default.
---@param options? {format?: hitmask.Format, solidColor?: hitmask.Color, emptyColor?: hitmask.Color}
---@return string
function Mask:toPixels(options)
    options = arguments.options(options)
    local width, height = Mask.getDimensions(self)
    local format = images.toFormat(options.format, "format", "rgba8")
    local def = writeColors(options.solidColor or WHITE, options.emptyColor or CLEAR)
    def.format = format
    local size = width * height * images.pixelSize(format)
    local pixels = images.newBytes(size)
    errors.check(C.hm_mask_to_pixels(toMask(self, "self"), def, pixels, 0))
    return (ffi.string(pixels, size))
end

-- For the formats that the library does not write.
local function setPixels(mask, imageData, solidColor, emptyColor)
    local width, height = imageData:getDimensions()
    for y = math.max(area.y, 0), math.min(area.y + area.height, height) - 1 do
        for x = math.max(area.x, 0), math.min(area.x + area.width, width) - 1 do
            local color = emptyColor
            if mask:get(x, y) then color = solidColor end
            if color then imageData:setPixel(x, y, color[1], color[2], color[3], color[4] or 1) end
        end
    end
end

---Paints the mask into a picture of its size. A color that is left out paints nothing.
---To show a crater, pass a transparent emptyColor, and the edit's bounds as the area.
---@param imageData love.ImageData
---@param options {solidColor?: hitmask.Color, emptyColor?: hitmask.Color, area?: hitmask.Area}
function Mask:writeImageData(imageData, options)
    options = arguments.options(options)
    local width, height = Mask.getDimensions(self)
    local imageWidth, imageHeight = images.toImageData(imageData, "imageData"):getDimensions()
    if imageWidth ~= width or imageHeight ~= height then
        errors.raise("the picture is %d x %d, but the mask is %d x %d", imageWidth, imageHeight, width, height)
    end
    if options.solidColor == nil and options.emptyColor == nil then
        errors.raise("writeImageData needs a solidColor, an emptyColor or both")
    end
    local def = writeColors(options.solidColor, options.emptyColor)
    def.area = values.writeArea(area, options.area or {0, 0, width, height}, "area")
    if imageData:getFormat() == "rgba8" then
        errors.check(C.hm_mask_to_pixels(toMask(self, "self"), def, imageData:getFFIPointer(), 0))
    else
        setPixels(self, imageData, options.solidColor, options.emptyColor)
    end
end

---A new picture of the mask: opaque white on transparent black by default.
---@param options? {solidColor?: hitmask.Color, emptyColor?: hitmask.Color}
---@return love.ImageData
function Mask:toImageData(options)
    options = arguments.options(options)
    local width, height = Mask.getDimensions(self)
    if not (love and love.image) then errors.raise("toImageData needs love.image") end
    if width == 0 or height == 0 then errors.raise("an ImageData cannot be %d x %d", width, height) end
    local imageData = love.image.newImageData(width, height)
    self:writeImageData(imageData, {solidColor = options.solidColor or WHITE, emptyColor = options.emptyColor})
    return imageData
end
