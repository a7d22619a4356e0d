-- What a world waits for, and the answers to it.
local root = (...):match("^(.*)%.")
local ffi = require("ffi")
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local values = require(root .. ".values") ---@module "tallgrass.values"
local C, new = library.C, library.new

local sources = library.enum("tg_battle_source", "TG_SOURCE_")

local requests = {}

---@param world tallgrass.World
---@param message integer
---@return string
local function fill_in(world, message)
    local length = tonumber(C.tg_fill_in(world.handle, message, nil, nil, 0))
    local buffer = new("char[?]", length + 1)
    C.tg_fill_in(world.handle, message, nil, buffer, length + 1)
    return ffi.string(buffer, length)
end

---@param pack tallgrass.Pack
---@param read fun(index: integer, out: any): boolean
---@return table<string, tallgrass.Value>
local function arguments(pack, read)
    local result, argument, index = {}, new("tg_argument"), 0
    while read(index, argument) do
        result[ffi.string(argument.name)] = argument.type == C.TG_MESSAGE
            and ffi.string(argument.text) or values.typed(pack, argument.type, argument.value)
        index = index + 1
    end
    return result
end

---@class tallgrass.Request
---@field kind "say"|"ask"|"request"|"battle"
---@field actor integer?
---@field object string? Who speaks.
---@field text string? Filled in, and in the world's language.
---@field key string? The text's name in translations.
---@field choices string[]?
---@field name string? Which "request".
---@field arguments table<string, tallgrass.Value>? Of the text or the "request", by name.
---@field lowest integer? The answers that a "request" takes.
---@field highest integer?
---@field creatures tallgrass.Creature[]? Of a wild battle.
---@field source "step"|"method"|"script"|"visible"|nil What started a wild battle.
---@field method string? Such as "old_rod", where that is the source.
---@field origin string? Where the wild creature came from.
---@field roamer string?
---@field trainers string[]? Of a trainer battle.
---@field double boolean?

---@param world tallgrass.World
---@param pending any
---@param request tallgrass.Request
local function add_text(world, pending, request)
    request.text = fill_in(world, pending.message)
    request.key = world.pack:name("message", pending.message)
    request.arguments = arguments(world.pack, function(index, out)
        return C.tg_message_argument(world.handle, pending.message, index, out)
    end)
    if request.kind ~= "ask" then return end
    request.choices = {}
    for index = 0, pending.highest do
        request.choices[index + 1] = fill_in(world, C.tg_choice_message(world.handle, index))
    end
end

---@param world tallgrass.World
---@param pending any
---@param request tallgrass.Request
local function add_battle(world, pending, request)
    local pack = world.pack
    if pending.trainers[0] ~= 0 then
        request.trainers =
            {pack:name("trainer", pending.trainers[0]), (pack:name("trainer", pending.trainers[1]))}
        request.double = pending.is_double ~= 0
        return
    end
    local roamer = new("tg_id[1]")
    request.creatures = values.opponents(pack, pending.creatures)
    request.double = #request.creatures == 2
    request.source = sources.words[pending.source]
    request.method = request.source == "method" and values.text(pack, pending.text) or nil
    request.origin = values.origins.words[tonumber(C.tg_battle_origin(world.handle, roamer))]
    request.roamer = pack:name("roamer", roamer[0])
end

--- The request that the world waits on, as a plain table; or nil.
---@param world tallgrass.World
---@return tallgrass.Request?
function requests.pending(world)
    local pending = C.tg_pending(world.handle)
    if pending == nil then return nil end
    ---@type tallgrass.Request
    local request = {
        kind = values.event_kinds.words[pending.kind],
        actor = values.actor_id(pending.actor),
        object = world.pack:name("object", pending.object),
    }
    if request.kind == "battle" then
        add_battle(world, pending, request)
    elseif request.kind == "request" then
        request.name = world.pack:name("request", pending.name)
        request.lowest, request.highest = pending.lowest, pending.highest
        request.arguments = arguments(world.pack, function(index, out)
            return C.tg_request_argument(world.handle, index, out)
        end)
    else
        add_text(world, pending, request)
    end
    return request
end

--- Answers a "say" with nothing, an "ask" with the number of a choice from 1, a "battle" with its
--- outcome, and a "request" with a number or a boolean, or nothing for 0.
---@param world tallgrass.World
---@param answer integer|boolean|tallgrass.Outcome|nil
function requests.reply(world, answer)
    local pending, number = C.tg_pending(world.handle), 0
    local kind = pending ~= nil and values.event_kinds.words[pending.kind]
    if kind == "ask" then
        number = check.integer(answer, 1, pending.highest + 1, "the choice") - 1
    elseif kind == "battle" then
        number = check.word(answer, values.outcomes, "the outcome")
    elseif kind == "request" then
        number = check.integer(answer == true and 1 or answer or 0, pending.lowest, pending.highest,
            "the answer")
    end
    check.result(C.tg_reply(world.handle, number), "reply " .. check.show(answer))
end

return requests
