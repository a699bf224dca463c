-- Debug pictures, drawn into an ImageData.
local here = (...):match("^.*[./]")
local bit = require "bit"
local ffi = require "ffi"
local C = require(here .. "library")
local arguments = require(here .. "arguments")
local check = require(here .. "errors").check
local images = require(here .. "images")
local objects = require(here .. "objects")
local shared = require(here .. "world_objects")

local finite, number, toColor = arguments.finite, arguments.number, arguments.color
local PARTS = {
    bodies = C.HM_DRAW_BODIES, bounds = C.HM_DRAW_BOUNDS, paths = C.HM_DRAW_PATHS, contacts = C.HM_DRAW_CONTACTS,
    normals = C.HM_DRAW_NORMALS,
}
local TRANSPARENT = {0, 0, 0, 0}
local def, rect = ffi.new("hm_draw_def"), ffi.new("hm_rect")

---@class hitmask.DrawOptions
---@field layerColors? table<integer, hitmask.Color> By layer, from 0. A color of alpha 0 hides its layer.
---@field contactColor? hitmask.Color For contacts, normals, and the cells that two layers share.
---@field viewport? hitmask.Rect|number[] What the game's camera sees, to outline.
---@field viewportColor? hitmask.Color

---@class hitmask.DrawWorldOptions: hitmask.DrawOptions Every part is drawn unless it is false.
---@field bodies? boolean
---@field bounds? boolean
---@field paths? boolean The way that each body came in the last step.
---@field contacts? boolean
---@field normals? boolean

---Pixels to draw into, and the part of the world that they show: pixel = (world - origin) * zoom.
---Colors are blended over what is there. Show the result with Image:replacePixels().
---@class hitmask.Canvas
---@field handle ffi.cdata*
---@field imageData love.ImageData
local Canvas = objects.class("Canvas")

local function viewOf(value)
    if getmetatable(value) ~= Canvas then arguments.wrong(value, "self", "a Canvas") end
    return value.handle
end

-- The pixels are asked for each time, since the game may have released them.
local function toCanvas(value)
    local handle = viewOf(value)
    handle.pixels, handle.width, handle.height = value.imageData:getFFIPointer(), value.imageData:getDimensions()
    return handle
end

local function writeRect(to, x, y, width, height)
    to.x, to.y, to.width, to.height = number(x, "x"), number(y, "y"), number(width, "width"), number(height, "height")
    return to
end

local function toDef(options)
    options = arguments.options(options)
    C.hm_default_draw_def(def)
    if options.layerColors ~= nil then
        for layer, color in pairs(arguments.table(options.layerColors, "layerColors")) do
            def.layer_colors[shared.toLayer(layer, "a key of layerColors")] = toColor(color, "a layer's color")
        end
    end
    if options.contactColor ~= nil then def.contact_color = toColor(options.contactColor, "contactColor") end
    if options.viewportColor ~= nil then def.viewport_color = toColor(options.viewportColor, "viewportColor") end
    if options.viewport ~= nil then writeRect(def.viewport, arguments.rectangle(options.viewport, "viewport")) end
    for name, part in pairs(PARTS) do
        if not arguments.boolean(options[name], name, true) then def.parts = bit.band(def.parts, bit.bnot(part)) end
    end
    return def
end

---@param imageData love.ImageData Of the format "rgba8".
---@param options? {x?: number, y?: number, zoom?: number} The origin, and the pixels in a world px.
---@return hitmask.Canvas
function Canvas.new(imageData, options)
    options = arguments.options(options)
    local format = images.toImageData(imageData, "imageData"):getFormat()
    if format ~= "rgba8" then arguments.wrong(format, "the format of a Canvas's ImageData", '"rgba8"') end
    local canvas = setmetatable({handle = ffi.new("hm_canvas"), imageData = imageData}, Canvas)
    canvas:setOrigin(options.x or 0, options.y or 0)
    canvas:setZoom(options.zoom or 1)
    return canvas
end

---@return love.ImageData
function Canvas:getImageData()
    viewOf(self)
    return self.imageData
end

---The world point at the top-left corner.
---@return number x, number y
function Canvas:getOrigin()
    local origin = viewOf(self).origin
    return origin.x, origin.y
end

---@param x number
---@param y number
function Canvas:setOrigin(x, y)
    local origin = viewOf(self).origin
    origin.x, origin.y = finite(x, "x"), finite(y, "y")
end

---@return number
function Canvas:getZoom()
    return viewOf(self).zoom
end

---@param zoom number The pixels in a world px.
function Canvas:setZoom(zoom)
    if finite(zoom, "zoom") <= 0 then arguments.wrong(zoom, "zoom", "over 0") end
    viewOf(self).zoom = zoom
end

---Sets every pixel, without blending.
---@param color? hitmask.Color Transparent by default.
function Canvas:clear(color)
    check(C.hm_canvas_clear(toCanvas(self), toColor(color, "color", TRANSPARENT)))
end

---Draws a line one pixel wide between two world points.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color hitmask.Color
function Canvas:drawLine(x1, y1, x2, y2, color)
    x1, y1, x2, y2 = finite(x1, "x1"), finite(y1, "y1"), finite(x2, "x2"), finite(y2, "y2")
    check(C.hm_canvas_draw_line(toCanvas(self), x1, y1, x2, y2, toColor(color, "color")))
end

---Outlines a world rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color hitmask.Color
function Canvas:drawRect(x, y, width, height, color)
    check(C.hm_canvas_draw_rect(toCanvas(self), writeRect(rect, x, y, width, height), toColor(color, "color")),
        "a rectangle must be finite, with no negative side")
end

---Fills a collider, with smoothed edges. Nothing solid vanishes, however thin.
---@param collider hitmask.Collider
---@param color hitmask.Color
function Canvas:drawCollider(collider, color)
    local handle, packed = toCanvas(self), toColor(color, "color")
    check(C.hm_canvas_draw_collider(handle, objects.toCollider(collider, "collider"), packed))
end

---Draws a buffer's cells where they lie in the world.
---@param buffer hitmask.LayerBuffer
---@param options? hitmask.DrawOptions
function Canvas:drawBuffer(buffer, options)
    check(C.hm_canvas_draw_buffer(toCanvas(self), shared.toBuffer(buffer, "buffer"), toDef(options)))
end

---Draws a world as its last step left it.
---@param world hitmask.World
---@param options? hitmask.DrawWorldOptions
function Canvas:drawWorld(world, options)
    check(C.hm_canvas_draw_world(toCanvas(self), shared.toWorld(world, "world"), toDef(options)))
end

return Canvas
