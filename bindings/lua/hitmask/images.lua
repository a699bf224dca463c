-- Finds the pixels in an ImageData, a Data or a string, and checks that they are all there.
local here = (...):match("^.*[./]")
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local raise = require(here .. "errors").raise
local hold = require(here .. "objects").hold

local floor, integer = math.floor, arguments.integer
local hm_image, bytes = ffi.typeof("hm_image"), ffi.typeof("uint8_t[?]")
local MAX_BYTES = 2 ^ 31 - 2 ^ 10 -- LuaJIT makes no larger string or array.

---@alias hitmask.Format "rgba8"|"bgra8"|"argb8"|"abgr8"|"rgb8"|"alpha8" The layout of a pixel, in byte order.

local images = {}

images.toFormat = arguments.enum{
    rgba8 = C.HM_RGBA8, bgra8 = C.HM_BGRA8, argb8 = C.HM_ARGB8, abgr8 = C.HM_ABGR8, rgb8 = C.HM_RGB8,
    alpha8 = C.HM_ALPHA8,
}

---@param format integer An hm_format.
---@return integer
function images.pixelSize(format)
    return format == C.HM_ALPHA8 and 1 or format == C.HM_RGB8 and 3 or 4
end

---@param size integer
---@return ffi.cdata* zeros
function images.newBytes(size)
    if size > MAX_BYTES then raise("%.0f bytes are more than LuaJIT can hold in one piece", size) end
    return (bytes(size))
end

local function view(owner, pixels, width, height, stride, format)
    return hold(hm_image(pixels, width, height, stride, format), owner), owner
end

local function bytesOf(data, name)
    if type(data) == "string" then return data, #data end
    if not arguments.isLove(data, "Data") then arguments.wrong(data, name, "a string or a Data") end
    return data:getFFIPointer(), data:getSize()
end

---A view of rows in a string or a Data. A stride of 0 means packed, and a negative one bottom-up.
---@param data string|love.Data
---@param rowSize fun(width: integer): integer
---@return ffi.cdata* hm_image It keeps data alive.
function images.readRows(data, name, width, height, stride, format, rowSize)
    local pointer, size = bytesOf(data, name)
    width, height = integer(width, "width", nil, 0), integer(height, "height", nil, 0)
    stride = integer(stride, "stride", 0)
    local row = rowSize(width)
    local step = stride == 0 and row or math.abs(stride)
    if step < row then raise("a stride of %d is less than a row's %.0f bytes", stride, row) end
    local lastRow = row > 0 and height > 0 and (height - 1) * step or 0
    local needed = height > 0 and lastRow + row or 0
    if size < needed then raise("%s has %.0f bytes, but %d x %d needs %.0f", name, size, width, height, needed) end
    local start = ffi.cast("const uint8_t *", pointer)
    return (view(data, stride < 0 and start + lastRow or start, width, height, stride, format))
end

---@return love.ImageData
function images.toImageData(value, name)
    if arguments.isLove(value, "ImageData") then return value end
    local expected = "an ImageData"
    if type(value) == "string" or arguments.isLove(value, "Texture") then
        expected = "an ImageData, as from love.image.newImageData"
    end
    return (arguments.wrong(value, name, expected))
end

local function toByte(value)
    return value >= 1 and 255 or value > 0 and floor(value * 255 + 0.5) or 0
end

-- Nearest-neighbor sampling to RGBA8. getPixel() knows every format.
local function resample(imageData, x, y, width, height, scaleX, scaleY, minAlpha)
    local lastX, lastY = imageData:getWidth() - 1, imageData:getHeight() - 1
    local pixels, at = images.newBytes(width * height * 4), 0
    for row = 0, height - 1 do
        local fromY = math.min(floor((y + row + 0.5) * scaleY), lastY)
        for column = 0, width - 1 do
            local r, g, b, a = imageData:getPixel(math.min(floor((x + column + 0.5) * scaleX), lastX), fromY)
            if minAlpha then a = a >= minAlpha and 1 or 0 end
            pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3] = toByte(r), toByte(g), toByte(b), toByte(a)
            at = at + 4
        end
    end
    return pixels
end

---A view of an ImageData as RGBA8. It is a copy only for another format, or an area that is not of whole pixels.
---@param imageData love.ImageData
---@param area? hitmask.Area A Quad counts in the units of its own reference size, as when it is drawn.
---@param minAlpha? number A copy is cut to opaque and clear here, before its alpha is rounded to 8 bits.
---@return ffi.cdata* hm_image
---@return any owner What holds the pixels. The hm_image keeps it alive.
function images.read(imageData, area, name, minAlpha)
    local fullWidth, fullHeight = images.toImageData(imageData, name or "imageData"):getDimensions()
    local x, y, width, height, unitsX, unitsY = 0, 0, fullWidth, fullHeight, fullWidth, fullHeight
    if area ~= nil then
        x, y, width, height = arguments.rectangle(area, "quad")
        x, y = arguments.finite(x, "a quad's x"), arguments.finite(y, "a quad's y")
        width, height = arguments.length(width, "a quad's width"), arguments.length(height, "a quad's height")
        if type(area) ~= "table" then unitsX, unitsY = area:getTextureDimensions() end
        -- A Quad holds floats, whose sum can pass the edge by a rounding error.
        if not (x >= 0 and y >= 0 and x + width <= unitsX * (1 + 2 ^ -22) and y + height <= unitsY * (1 + 2 ^ -22)) then
            raise("the quad of %g x %g at (%g, %g) does not lie within the picture of %g x %g", width, height, x, y,
                unitsX, unitsY)
        end
    end
    local whole = x % 1 == 0 and y % 1 == 0 and width % 1 == 0 and height % 1 == 0
    if whole and unitsX == fullWidth and unitsY == fullHeight and imageData:getFormat() == "rgba8" then
        local corner = ffi.cast("const uint8_t *", imageData:getFFIPointer()) + (y * fullWidth + x) * 4
        return view(imageData, corner, width, height, fullWidth * 4, C.HM_RGBA8)
    end
    width, height = floor(width + 0.5), floor(height + 0.5)
    local pixels = resample(imageData, x, y, width, height, fullWidth / unitsX, fullHeight / unitsY, minAlpha)
    return view(pixels, pixels, width, height, 0, C.HM_RGBA8)
end

return images
