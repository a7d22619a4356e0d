-- A compiled world: its names, maps and objects.
local root = (...):match("^(.*)%.")
local ffi = require("ffi")
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local values = require(root .. ".values") ---@module "tallgrass.values"
local C, new = library.C, library.new

local kinds = library.enum("tg_kind", "TG_KIND_")

---@alias tallgrass.Kind tallgrass.WorldKind|tallgrass.StoryKind
---@alias tallgrass.WorldKind "map"|"object"|"terrain"|"sprite"|"species"|"encounters"|"roamer"
---@alias tallgrass.StoryKind "variable"|"word"|"script"|"message"|"request"|"trainer"|"language"

---@class tallgrass.Pack
---@field handle any The `const tg_pack *`, valid while this object is reachable.
---@field private memory any
---@field private known table<string, table<integer, string>> The names read so far.
local Pack = {}

--- Opens the bytes that `tallgrass build` wrote.
---@param bytes string
---@param name string? What errors call it.
---@return tallgrass.Pack
function Pack.open(bytes, name)
    check.type(bytes, "string", "the pack's bytes")
    local memory = new("uint32_t[?]", #bytes / 4 + 1)
    ffi.copy(memory, bytes, #bytes)
    local handle, fault = new("const tg_pack *[1]"), new("tg_fault")
    local result = C.tg_pack_open(memory, #bytes, handle, fault)
    check.result(result, "open " .. (name or "the pack"), fault)
    local known = {}
    for _, kind in ipairs(kinds.list) do known[kind] = {} end
    return setmetatable({handle = handle[0], memory = memory, known = known}, Pack)
end

--- The C id of a name, or nil.
---@param kind tallgrass.Kind
---@param name string
---@return integer?
function Pack:find(kind, name)
    check.type(name, "string", "the name")
    local id = C.tg_find(self.handle, check.word(kind, kinds, "the kind"), name)
    return id ~= 0 and id or nil
end

--- The C id of a name that must exist.
---@param kind tallgrass.Kind
---@param name string
---@return integer
function Pack:id(kind, name)
    local id = self:find(kind, name)
    if not id then check.fail("the world has no %s %s", kind, check.show(name)) end
    return id --[[@as integer]]
end

--- The name of a C id, or nil.
---@param kind tallgrass.Kind
---@param id integer
---@return string?
function Pack:name(kind, id)
    local c_kind = check.word(kind, kinds, "the kind")
    if id == 0 then return nil end
    local known = self.known[kind]
    if not known[id] then
        local name = ffi.string(C.tg_name(self.handle, c_kind, id))
        known[id] = name ~= "" and name or nil
    end
    return known[id]
end

--- Every name of a kind.
---@param kind tallgrass.Kind
---@return string[]
function Pack:names(kind)
    local names = {}
    for id = 1, C.tg_count(self.handle, check.word(kind, kinds, "the kind")) do
        names[id] = self:name(kind, id)
    end
    return names
end

---@class tallgrass.Map
---@field width integer In tiles.
---@field height integer
---@field surfaces integer
---@field objects string[] Names for `pack:object`.
---@field properties table<string, string>

---@param name string
---@return tallgrass.Map
function Pack:map(name)
    local info = C.tg_map_get_info(self.handle, self:id("map", name))
    local objects = {}
    for i = 1, info.object_count do objects[i] = self:name("object", info.first_object + i - 1) end
    return {
        width = info.width,
        height = info.height,
        surfaces = info.surface_count,
        objects = objects,
        properties = values.properties(self, info.properties),
    }
end

---@class tallgrass.Object
---@field name string As its author wrote it; may be "".
---@field class string
---@field at tallgrass.Place Its top-left tile.
---@field width integer In tiles.
---@field height integer
---@field sprite string?
---@field properties table<string, string>

---@param name string Such as "town.wren".
---@return tallgrass.Object
function Pack:object(name)
    local info = C.tg_object_get_info(self.handle, self:id("object", name))
    return {
        name = ffi.string(info.name),
        class = ffi.string(info.class_name),
        at = assert(values.place(self, info.at)),
        width = info.width,
        height = info.height,
        sprite = self:name("sprite", info.sprite),
        properties = values.properties(self, info.properties),
    }
end

local scenery = require(root .. ".scenery") ---@module "tallgrass.scenery"
Pack.scenery = scenery.of_map
Pack.tile_picture = scenery.tile_picture
Pack.sprite_sheet = scenery.sprite_sheet

Pack.__index = check.methods(Pack, "pack")

return Pack
