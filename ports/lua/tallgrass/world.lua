-- A running game. It owns its memory and holds its pack, so there is nothing to close.
local root = (...):match("^(.*)%.")
local bit = require("bit")
local check = require(root .. ".check") ---@module "tallgrass.check"
local encounters = require(root .. ".encounters") ---@module "tallgrass.encounters"
local fields = require(root .. ".fields") ---@module "tallgrass.fields"
local library = require(root .. ".library") ---@module "tallgrass.library"
local Pack = require(root .. ".pack") ---@module "tallgrass.pack"
local requests = require(root .. ".requests") ---@module "tallgrass.requests"
local saves = require(root .. ".saves") ---@module "tallgrass.saves"
local terrain = require(root .. ".terrain") ---@module "tallgrass.terrain"
local values = require(root .. ".values") ---@module "tallgrass.values"
local variables_of = require(root .. ".variables") ---@module "tallgrass.variables"
local views = require(root .. ".views") ---@module "tallgrass.views"
local C, new, constants = library.C, library.new, library.constants

local inputs = library.enum("tg_input", "TG_INPUT_")
local Event, Actor = views.class("event", fields.event), views.class("actor", fields.actor)

---@class tallgrass.World
---@field pack tallgrass.Pack
---@field variables table<string, tallgrass.Value> Read and write them by name.
---@field handle any The `tg_world *`, valid while this object is reachable.
---@field state any The state block.
---@field private scratch any
---@field private event_list tallgrass.ViewList
---@field private actor_list tallgrass.ViewList
---@field private actor_capacity integer
local World = {
    pending = requests.pending,
    reply = requests.reply,
    maps = terrain.maps,
    ground = terrain.ground,
    next_place = terrain.next_place,
    actor_at = terrain.actor_at,
    features = terrain.features,
    draw = encounters.draw,
    use = encounters.use,
    encounter_enter = encounters.enter,
    encounter_step = encounters.step,
    encounter_try = encounters.try,
    encounter_end = encounters.finish,
    save = saves.save,
    load = saves.load,
    snapshot = saves.snapshot,
    restore = saves.restore,
}

---@class tallgrass.WorldOptions
---@field seed integer|ffi.cdata*|nil Default: 1, as for the tool.
---@field actors integer? At once, the player included. Default: all that the pack can need.
---@field events integer? In one tick. Default: enough for every actor.

---@param options tallgrass.WorldOptions
---@return any tg_world_opts
local function c_options(options)
    check.type(options, "table", "the options")
    for key in pairs(options) do
        if key ~= "seed" and key ~= "actors" and key ~= "events" then
            check.fail("there is no option %s, only seed, actors and events", check.show(key))
        end
    end
    return new("tg_world_opts", {
        seed = check.seed(options.seed),
        actors = check.integer(options.actors or 0, 0, constants.MAX_ACTORS, "actors"),
        events = check.integer(options.events or 0, 0, constants.MAX_EVENTS, "events"),
    })
end

--- Starts a new game.
---@param pack tallgrass.Pack
---@param options tallgrass.WorldOptions?
---@return tallgrass.World
function World.new(pack, options)
    if getmetatable(pack) ~= Pack then
        check.fail("a world needs a pack from read_pack or open_pack, not a %s", type(pack))
    end
    local opts = c_options(options or {})
    local memory = C.tg_world_needs(pack.handle, opts)
    -- LuaJIT aligns what it allocates to 8.
    local state = new("uint8_t[?]", memory.state_size)
    local scratch = new("uint8_t[?]", memory.scratch_size)
    memory.state, memory.scratch = state, scratch
    local handle = new("tg_world *[1]")
    check.result(C.tg_world_init(pack.handle, opts, memory, handle), "make a world")
    local world = setmetatable({
        pack = pack,
        handle = handle[0],
        state = state,
        scratch = scratch,
        event_list = views.list(Event, pack),
        actor_list = views.list(Actor, pack),
        actor_capacity = 0,
    }, World)
    world.variables = variables_of(world)
    return world
end

---@alias tallgrass.Input tallgrass.Direction|"action"|"run"|"turn"|false|nil

---@param input tallgrass.Input
---@return integer
local function bit_of(input)
    return input and check.word(input, inputs, "an input") or 0
end

--- Advances one tick. Nil and false are skipped: `world:step(direction, shift_held and "run")`.
--- Send "action" for one tick a press.
---@param a tallgrass.Input
---@param b tallgrass.Input
---@param c tallgrass.Input
---@param d tallgrass.Input
function World:step(a, b, c, d)
    C.tg_step(self.handle, bit.bor(bit_of(a), bit_of(b), bit_of(c), bit_of(d)))
end

local event_count = new("uint32_t[1]")

--- The events of the last step, for a `for` loop. The next step reuses them: see their `copy`.
---@return (fun(last: any, previous: any): tallgrass.Event), any, any
function World:events()
    local array = C.tg_events(self.handle, event_count)
    if array ~= self.event_list.array then
        self.event_list = views.list(Event, self.pack, array, self.scratch)
    end
    return views.each(self.event_list, event_count[0])
end

--- Every actor, the player first, for a `for` loop. The next call reuses them: see their `copy`.
---@return (fun(last: any, previous: any): tallgrass.Actor), any, any
function World:actors()
    local count = C.tg_view_actors(self.handle, self.actor_list.array, self.actor_capacity)
    if count > self.actor_capacity then
        local array = new("tg_actor_view[?]", 2 * count)
        self.actor_list, self.actor_capacity = views.list(Actor, self.pack, array, array), 2 * count
        C.tg_view_actors(self.handle, array, count)
    end
    return views.each(self.actor_list, count)
end

--- One actor as a plain table, or nil once it is gone.
---@param id integer
---@return tallgrass.Actor?
function World:actor(id)
    local view = new("tg_actor_view")
    if C.tg_view_actor(self.handle, values.c_actor(id), view) ~= C.TG_OK then return nil end
    return views.copy(fields.actor, view, self.pack)
end

--- Nil in a world without a `start`, until `warp`.
---@return tallgrass.Actor?
function World:player()
    return self:actor(constants.PLAYER_SERIAL)
end

--- The ticks that have passed in this game.
---@return integer
function World:tick()
    return C.tg_tick(self.handle)
end

--- Whether the next step heeds input.
---@return boolean
function World:has_control()
    return C.tg_has_control(self.handle)
end

--- A digest of the state, as `tallgrass run` prints it.
---@return string
function World:hash()
    return bit.tohex(C.tg_hash(self.handle))
end

--- Moves the player as a warp would.
---@param to tallgrass.Place
---@param facing tallgrass.Direction? Default: "down".
function World:warp(to, facing)
    local result = C.tg_warp(self.handle, values.c_place(self.pack, to),
        check.word(facing or "down", values.directions, "the direction"))
    check.result(result, ("warp to %s %d,%d"):format(to.map, to.x, to.y))
end

--- Runs a named script from the next step on.
---@param name string
function World:start_script(name)
    check.result(C.tg_start_script(self.handle, self.pack:id("script", name)), "start " .. name)
end

--- Chooses the translation that best fits a name such as "ja" or "pt-BR", and gives its own name.
--- With none that fits, texts are as their author wrote them.
---@param language string?
---@return string?
function World:use_language(language)
    check.type(language or "", "string", "the language")
    local id = C.tg_find_language(self.pack.handle, language or "")
    C.tg_use_language(self.handle, id)
    return self.pack:name("language", id)
end

World.__index = check.methods(World, "world")

return World
