-- Questions about the ground and what lies on it. None changes the world.
local root = (...):match("^(.*)%.")
local bit = require("bit")
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local values = require(root .. ".values") ---@module "tallgrass.values"
local C, new = library.C, library.new

local traits = library.enum("tg_trait", "TG_TRAIT_")
local orientations = library.enum("tg_orientation", "TG_")
local feature_kinds = library.enum("tg_feature_kind", "TG_FEATURE_")

local terrain = {}

--- The player's map, then those that adjoin it, each with its corner in tiles from the first's.
---@param world tallgrass.World
---@return {name: string, x: integer, y: integer}[]
function terrain.maps(world)
    local count = C.tg_view_maps(world.handle, nil, 0)
    local views, maps = new("tg_map_view[?]", count), {}
    for i = 1, C.tg_view_maps(world.handle, views, count) do
        local view = views[i - 1]
        maps[i] = {name = world.pack:name("map", view.map), x = view.x, y = view.y}
    end
    return maps
end

---@class tallgrass.Ground
---@field terrain string
---@field zone string?
---@field height integer In sixteenths of a tile.
---@field orientation string "floor", "ceiling", "wall_north" and so on.
---@field traits table<string, true> Those that it has, such as `solid`, `water` and `rustle`.

--- Nil off the map, and where the tile has no such surface.
---@param world tallgrass.World
---@param place tallgrass.Place
---@return tallgrass.Ground?
function terrain.ground(world, place)
    local ground = C.tg_ground_at(world.handle, values.c_place(world.pack, place))
    local name = world.pack:name("terrain", ground.terrain)
    if not name then return nil end
    local present = {}
    for word, mask in pairs(traits.values) do
        present[word] = bit.band(ground.traits, mask) ~= 0 or nil
    end
    return {
        terrain = name,
        zone = world.pack:name("encounters", ground.zone),
        height = ground.height,
        orientation = orientations.words[ground.orientation],
        traits = present,
    }
end

--- Where a step would end, or nil if the ground forbids it. Actors are not counted.
---@param world tallgrass.World
---@param from tallgrass.Place
---@param direction tallgrass.Direction
---@return tallgrass.Place?
function terrain.next_place(world, from, direction)
    local to = new("tg_place")
    local open = C.tg_next_place(world.handle, values.c_place(world.pack, from),
        check.word(direction, values.directions, "the direction"), to)
    return open and values.place(world.pack, to) or nil
end

--- The id of whoever stands on a place or is moving to or from it, or nil.
---@param world tallgrass.World
---@param place tallgrass.Place
---@return integer?
function terrain.actor_at(world, place)
    return values.actor_id(C.tg_actor_at(world.handle, values.c_place(world.pack, place)))
end

---@class tallgrass.Feature
---@field object string
---@field kind "cell"|"region"|"carrier"|"piece"|"plane"|"host"
---@field look string? What to draw, such as "boulder".
---@field sprite string?
---@field terrain string? What it turns its tiles into.
---@field x number In tiles, with fractions, from the corner of the map.
---@field y number
---@field columns integer
---@field rows integer
---@field height integer
---@field surface integer
---@field pose number Its look gives it a meaning: an angle, a symbol, a darkness.
---@field reach integer In tiles.
---@field presence number 1 while its condition holds, 0 while not, and between as it fades.
---@field moving boolean
---@field directions table<tallgrass.Direction, true> Those that it answers to, or a rail's exits.

---@param pack tallgrass.Pack
---@param view any A tg_feature_view.
---@return tallgrass.Feature
local function feature(pack, view)
    local directions = {}
    for word, index in pairs(values.directions.values) do
        directions[word] = bit.band(view.directions, bit.lshift(1, index)) ~= 0 or nil
    end
    return {
        object = assert(pack:name("object", view.object)),
        kind = feature_kinds.words[view.kind],
        look = pack:name("word", view.look),
        sprite = pack:name("sprite", view.sprite),
        terrain = pack:name("terrain", view.terrain),
        x = view.x / library.constants.TILE,
        y = view.y / library.constants.TILE,
        columns = view.columns,
        rows = view.rows,
        height = view.height,
        surface = view.surface,
        pose = view.pose / 256,
        reach = view.reach,
        presence = view.presence / 255,
        moving = view.moving ~= 0,
        directions = directions,
    }
end

--- The lifts, boulders and the like of a map, as they look in this tick.
---@param world tallgrass.World
---@param map string
---@return tallgrass.Feature[]
function terrain.features(world, map)
    local id = world.pack:id("map", map)
    local count = C.tg_view_features(world.handle, id, nil, 0)
    local views, features = new("tg_feature_view[?]", count), {}
    for i = 1, C.tg_view_features(world.handle, id, views, count) do
        features[i] = feature(world.pack, views[i - 1])
    end
    return features
end

return terrain
