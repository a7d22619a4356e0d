-- A pack's pictures. Lengths are in the map's own pixels, and colours are 0xAARRGGBB.
local root = (...):match("^(.*)%.")
local bit = require("bit")
local ffi = require("ffi")
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local values = require(root .. ".values") ---@module "tallgrass.values"
local C, constants = library.C, library.constants

local scenery = {}

---@class tallgrass.Image
---@field path string From the world's folder.
---@field transparent integer? A colour to draw as clear.

---@param pack tallgrass.Pack
---@param id integer
---@return tallgrass.Image?
local function image(pack, id)
    if id == 0 then return nil end
    local info = C.tg_image_get_info(pack.handle, id)
    local transparent = info.transparent ~= 0 and info.transparent or nil
    return {path = ffi.string(info.path), transparent = transparent}
end

--- The diagonal flip comes first.
---@class tallgrass.Tile
---@field id integer Tiled's global id.
---@field flip_x boolean
---@field flip_y boolean
---@field flip_diagonal boolean

---@param bits integer
---@return tallgrass.Tile?
local function tile(bits)
    local id = bit.band(bits, constants.TILE_ID)
    if id == 0 then return nil end
    return {
        id = id,
        flip_x = bit.band(bits, constants.FLIP_X) ~= 0,
        flip_y = bit.band(bits, constants.FLIP_Y) ~= 0,
        flip_diagonal = bit.band(bits, constants.FLIP_DIAGONAL) ~= 0,
    }
end

--- A tile placed freely, stretched to a rectangle and then turned clockwise about its centre.
---@class tallgrass.Stamp
---@field tile tallgrass.Tile?
---@field x integer
---@field y integer
---@field width integer
---@field height integer
---@field degrees integer

---@class tallgrass.Layer
---@field name string
---@field cover integer Draw it over the actors whose `height` is less than this.
---@field visible boolean
---@field opacity number From 0 to 1.
---@field tint integer
---@field offset_x integer
---@field offset_y integer
---@field parallax_x number 1 moves with the map.
---@field parallax_y number
---@field stamps tallgrass.Stamp[] From back to front.
---@field image tallgrass.Image?
---@field repeat_x boolean
---@field repeat_y boolean
---@field properties table<string, string>
---@field package source {layer: any, pack: tallgrass.Pack} The tiles stay in the pack's memory.
local Layer = {}

--- The tile on a cell of the map, or nil.
---@param x integer
---@param y integer
---@return tallgrass.Tile?
function Layer:tile(x, y)
    local layer = self.source.layer
    local column = check.integer(x, -2147483648, 2147483647, "x") - layer.x
    local row = check.integer(y, -2147483648, 2147483647, "y") - layer.y
    if column < 0 or row < 0 or column >= layer.width or row >= layer.height then return nil end
    return tile(layer.tiles[row * layer.width + column])
end

Layer.__index = check.methods(Layer, "layer")

---@param pack tallgrass.Pack
---@param layer any A tg_layer.
---@return tallgrass.Layer
local function new_layer(pack, layer)
    local stamps = {}
    for i = 1, layer.stamp_count do
        local stamp = layer.stamps[i - 1]
        stamps[i] = {
            tile = tile(stamp.tile),
            x = stamp.x,
            y = stamp.y,
            width = stamp.width,
            height = stamp.height,
            degrees = stamp.degrees,
        }
    end
    return setmetatable({
        name = ffi.string(layer.name),
        cover = layer.cover,
        visible = layer.visible,
        opacity = layer.opacity / 255,
        tint = layer.tint,
        offset_x = layer.offset_x,
        offset_y = layer.offset_y,
        parallax_x = layer.parallax_x / constants.PARALLAX_ONE,
        parallax_y = layer.parallax_y / constants.PARALLAX_ONE,
        stamps = stamps,
        image = image(pack, layer.image),
        repeat_x = layer.repeat_x,
        repeat_y = layer.repeat_y,
        properties = values.properties(pack, layer.properties),
        source = {layer = layer, pack = pack},
    }, Layer)
end

---@class tallgrass.Scenery
---@field tile_width integer
---@field tile_height integer
---@field background integer
---@field layers tallgrass.Layer[] From back to front.

--- Nil for a text map, which has no pictures: draw what `world:ground` says.
---@param pack tallgrass.Pack
---@param map string
---@return tallgrass.Scenery?
function scenery.of_map(pack, map)
    local id = pack:id("map", map)
    local info = C.tg_scenery_get_info(pack.handle, id)
    if info.tile_width == 0 then return nil end
    local layers = {}
    for i = 1, info.layer_count do
        layers[i] = new_layer(pack, C.tg_layer_at(pack.handle, id, i - 1))
    end
    return {
        tile_width = info.tile_width,
        tile_height = info.tile_height,
        background = info.background,
        layers = layers,
    }
end

--- A part of an image. Its bottom-left corner goes on that of its cell, moved by the offset.
---@class tallgrass.Picture
---@field image tallgrass.Image
---@field x integer
---@field y integer
---@field width integer
---@field height integer
---@field offset_x integer
---@field offset_y integer

--- What a tile of a map shows at a tick, or nil.
---@param pack tallgrass.Pack
---@param map string
---@param id integer
---@param tick integer? Default: 0.
---@return tallgrass.Picture?
function scenery.tile_picture(pack, map, id, tick)
    local picture = C.tg_tile_get_picture(pack.handle, pack:id("map", map),
        check.integer(id, 0, constants.TILE_ID, "the tile's id"),
        check.integer(tick or 0, 0, 4294967295, "the tick"))
    local source = image(pack, picture.image)
    return source and {
        image = source,
        x = picture.x,
        y = picture.y,
        width = picture.width,
        height = picture.height,
        offset_x = picture.offset_x,
        offset_y = picture.offset_y,
    }
end

--- The image of four rows and four columns for an actor's `sprite`, or nil if it has none.
---@param pack tallgrass.Pack
---@param sprite string
---@return tallgrass.Image?
function scenery.sprite_sheet(pack, sprite)
    return image(pack, C.tg_sprite_image(pack.handle, pack:find("sprite", sprite) or 0))
end

return scenery
