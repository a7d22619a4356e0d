-- The small C values that many calls share, as Lua values and back.
local root = (...):match("^(.*)%.")
local ffi = require("ffi")
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local C, new = library.C, library.new

local values = {}

---@alias tallgrass.Direction "down"|"left"|"right"|"up"
---@alias tallgrass.Outcome "won"|"lost"|"caught"|"fled"
---@alias tallgrass.Value integer|boolean|string|nil

values.directions = library.enum("tg_direction", "TG_")
values.outcomes = library.enum("tg_outcome", "TG_")
values.origins = library.enum("tg_origin", "TG_ORIGIN_")
values.event_kinds = library.enum("tg_event_kind", "TG_EVENT_")
local genders = library.enum("tg_gender", "TG_")

local SERIALS = 4294967296

--- One number, so that it can key a table. It is never given out twice.
---@param actor any A tg_actor.
---@return integer?
function values.actor_id(actor)
    if actor.serial == 0 then return nil end
    return actor.slot * SERIALS + actor.serial
end

---@param id integer
---@return any tg_actor
function values.c_actor(id)
    check.integer(id, 0, SERIALS * library.constants.MAX_ACTORS, "the actor's id")
    return new("tg_actor", math.floor(id / SERIALS), id % SERIALS)
end

---@class tallgrass.Place
---@field map string
---@field x integer In tiles, from 0 at the top left.
---@field y integer
---@field surface integer? 0 is the ground, and the default.

---@param pack tallgrass.Pack
---@param place any A tg_place.
---@return tallgrass.Place?
function values.place(pack, place)
    if place.map == 0 then return nil end
    return {map = pack:name("map", place.map), x = place.x, y = place.y, surface = place.surface}
end

---@param pack tallgrass.Pack
---@param place tallgrass.Place
---@return any tg_place
function values.c_place(pack, place)
    check.type(place, "table", "the place")
    local result = new("tg_place")
    result.map = pack:id("map", place.map)
    result.x = check.integer(place.x, -32768, 32767, "x")
    result.y = check.integer(place.y, -32768, 32767, "y")
    result.surface = check.integer(place.surface or 0, 0, 65535, "the surface")
    return result
end

---@class tallgrass.Creature
---@field species string
---@field level integer Of an item, its quantity.
---@field gender "genderless"|"male"|"female"
---@field rare boolean

---@param pack tallgrass.Pack
---@param creature any A tg_creature.
---@return tallgrass.Creature?
function values.creature(pack, creature)
    if creature.species == 0 then return nil end
    return {
        species = pack:name("species", creature.species),
        level = creature.level,
        gender = genders.words[creature.gender],
        rare = creature.rare ~= 0,
    }
end

---@param pack tallgrass.Pack
---@param pair any Two tg_creature, of which any may be empty.
---@return tallgrass.Creature[]
function values.opponents(pack, pair)
    return {values.creature(pack, pair[0]), (values.creature(pack, pair[1]))}
end

---@param pack tallgrass.Pack
---@param text integer A `text` or `name` field.
---@return string?
function values.text(pack, text)
    local result = ffi.string(C.tg_text(pack.handle, text))
    return result ~= "" and result or nil
end

---@param pack tallgrass.Pack
---@param variable_type integer A tg_variable_type.
---@param value integer
---@return tallgrass.Value
function values.typed(pack, variable_type, value)
    if variable_type == C.TG_FLAG then return value ~= 0 end
    if variable_type == C.TG_WORD then return pack:name("word", value) end
    return value
end

---@param pack tallgrass.Pack
---@param properties any A tg_properties.
---@return table<string, string>
function values.properties(pack, properties)
    local result = {}
    for i = 0, properties.count - 1 do
        local property = C.tg_property_at(pack.handle, properties, i)
        result[ffi.string(property.name)] = ffi.string(property.value)
    end
    return result
end

return values
