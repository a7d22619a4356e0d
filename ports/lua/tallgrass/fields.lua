-- What events and actors look like from Lua.
local root = (...):match("^(.*)%.")
local library = require(root .. ".library") ---@module "tallgrass.library"
local values = require(root .. ".values") ---@module "tallgrass.values"
local C = library.C

local TILES = 1 / library.constants.TILE
local event_kinds, directions = values.event_kinds.words, values.directions.words
local motions = library.enum("tg_motion", "TG_MOTION_").words
local travels = library.enum("tg_travel", "TG_").words
local ridings = library.enum("tg_riding", "TG_").words

local fields = {}

local function creature(struct, pack) return values.creature(pack, struct.creature) end
local function object(struct, pack) return pack:name("object", struct.object) end
local function at(struct, pack) return values.place(pack, struct.at) end
local function actor_id(struct) return values.actor_id(struct.actor) end

--- Reads `value` as a word, in the one kind of event where it is that.
---@param kind string
---@param words table<integer, string>
local function word_of(kind, words)
    return function(event) return event_kinds[event.kind] == kind and words[event.value] or nil end
end

--- tallgrass/event.h says what each kind means. Fields that it does not mention are nil.
---@class tallgrass.Event
---@field kind string Such as "step", "spawn" or "battle".
---@field tick integer
---@field actor integer?
---@field object string?
---@field at tallgrass.Place?
---@field value integer
---@field text string?
---@field name string?
---@field creature tallgrass.Creature?
---@field direction tallgrass.Direction? Of a "bump".
---@field reason string? Of a "despawn".
---@field capacity string? What is "full".
---@field patch string? Of a "rustle".
---@field variable string? What reached 0, in an "expire".
---@field copy fun(self: tallgrass.Event): tallgrass.Event A plain table, to keep.

---@type tallgrass.Fields
fields.event = {
    kind = function(event) return event_kinds[event.kind] end,
    tick = function(event) return event.tick end,
    actor = actor_id,
    object = object,
    at = at,
    value = function(event) return event.value end,
    text = function(event, pack) return values.text(pack, event.text) end,
    name = function(event, pack) return values.text(pack, event.name) end,
    creature = creature,
    direction = word_of("bump", directions),
    reason = word_of("despawn", library.enum("tg_despawn_reason", "TG_DESPAWN_").words),
    capacity = word_of("full", library.enum("tg_capacity", "TG_FULL_").words),
    patch = word_of("rustle", library.enum("tg_patch_kind", "TG_PATCH_").words),
    variable = function(event, pack)
        return event.kind == C.TG_EVENT_EXPIRE and pack:name("variable", event.value) or nil
    end,
}

---@class tallgrass.Actor
---@field id integer
---@field object string? What placed it.
---@field sprite string? Its own, or else its species' name.
---@field at tallgrass.Place Where its motion ends.
---@field from tallgrass.Place Where its motion began.
---@field x number In tiles, with fractions, from the corner of the player's map.
---@field y number
---@field hop number How many tiles above its shadow to draw it.
---@field height integer Of the surface under it, to compare with a layer's `cover`.
---@field facing tallgrass.Direction
---@field motion "none"|"turn"|"walk"|"run"|"jump"|"slide"
---@field progress number Through the motion, from 0 to 1.
---@field travel "on_foot"|"cycling"|"surfing"
---@field riding "not_riding"|"riding_on_top"|"riding_inside"|"leaping"
---@field row integer Of its sprite sheet, from 0.
---@field frame integer The column of its sprite sheet, from 0.
---@field buried boolean
---@field sparkles boolean
---@field emote string?
---@field emote_progress number From 0 to 1.
---@field creature tallgrass.Creature?
---@field copy fun(self: tallgrass.Actor): tallgrass.Actor A plain table, to keep.

---@type tallgrass.Fields
fields.actor = {
    id = actor_id,
    object = object,
    sprite = function(actor, pack)
        return pack:name("sprite", actor.sprite) or pack:name("species", actor.creature.species)
    end,
    at = at,
    from = function(actor, pack) return values.place(pack, actor.from) end,
    x = function(actor) return actor.x * TILES end,
    y = function(actor) return actor.y * TILES end,
    hop = function(actor) return actor.hop * TILES end,
    height = function(actor) return actor.height end,
    facing = function(actor) return directions[actor.facing] end,
    motion = function(actor) return motions[actor.motion] end,
    progress = function(actor) return actor.progress / 256 end,
    travel = function(actor) return travels[actor.travel] end,
    riding = function(actor) return ridings[actor.riding] end,
    row = function(actor) return actor.facing end,
    frame = function(actor) return actor.frame end,
    buried = function(actor) return actor.buried ~= 0 end,
    sparkles = function(actor) return actor.sparkles ~= 0 end,
    emote = function(actor, pack) return pack:name("word", actor.emote) end,
    emote_progress = function(actor) return actor.emote_progress / 256 end,
    creature = creature,
}

return fields
