-- Encounter and loot tables, for a game that moves its own player as well as for one with maps.
local root = (...):match("^(.*)%.")
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local values = require(root .. ".values") ---@module "tallgrass.values"
local C, new = library.C, library.new

local encounters = {}

---@param pack tallgrass.Pack
---@param area string
---@param method string?
---@return any tg_table
local function find_table(pack, area, method)
    check.type(area, "string", "the area")
    if method ~= nil then check.type(method, "string", "the method") end
    local found = new("tg_table")
    if C.tg_table_find(pack.handle, area, method, found) ~= C.TG_OK then
        check.fail("the world has no table %s%s", check.show(area),
            method and " for " .. method or "")
    end
    return found
end

--- Draws a creature or an item from a table; nil for a "nothing" row.
---@param world tallgrass.World
---@param area string
---@param method string? Default: the usual one there.
---@return tallgrass.Creature?
function encounters.draw(world, area, method)
    local creature = C.tg_table_draw(world.handle, find_table(world.pack, area, method))
    return values.creature(world.pack, creature)
end

--- Uses a method, such as "old_rod", where the player stands. False where it is of no use.
---@param world tallgrass.World
---@param method string
---@return boolean
function encounters.use(world, method)
    local result = C.tg_use_method(world.handle, world.pack:id("word", method))
    if result == C.TG_ERR_BLOCKED then return false end
    check.result(result, "use " .. method)
    return true
end

--- Your own player is now in another area.
---@param world tallgrass.World
---@param area string
---@param warped boolean?
function encounters.enter(world, area, warped)
    local id = world.pack:id("encounters", area)
    check.result(C.tg_encounter_enter(world.handle, id, not not warped), "enter " .. area)
end

---@class tallgrass.Meeting
---@field creatures tallgrass.Creature[]
---@field origin "table"|"roamer"|"hotspot"|"outbreak"|"radar"
---@field roamer string?

---@param pack tallgrass.Pack
---@param meeting any A tg_meeting.
---@return tallgrass.Meeting
local function met(pack, meeting)
    return {
        creatures = values.opponents(pack, meeting.creatures),
        origin = values.origins.words[meeting.origin],
        roamer = pack:name("roamer", meeting.roamer),
    }
end

---@param pack tallgrass.Pack
---@param area string
---@param ground string?
---@return any tg_table
local function underfoot(pack, area, ground)
    return new("tg_table", pack:id("encounters", area), ground and pack:id("word", ground) or 0)
end

--- Runs the step rule for one step of your own player. Nil if nobody is met.
---@param world tallgrass.World
---@param area string
---@param ground string? The method underfoot, such as "land"; nil for plain floor.
---@return tallgrass.Meeting?
function encounters.step(world, area, ground)
    local meeting = new("tg_meeting")
    return C.tg_encounter_step(world.handle, underfoot(world.pack, area, ground), meeting)
        and met(world.pack, meeting) or nil
end

--- Tries a rod or another method there.
---@param world tallgrass.World
---@param area string
---@param ground string?
---@param method string
---@return tallgrass.Meeting?
function encounters.try(world, area, ground, method)
    local pack, meeting = world.pack, new("tg_meeting")
    local id = pack:id("word", method)
    return C.tg_encounter_try(world.handle, underfoot(pack, area, ground), id, meeting)
        and met(pack, meeting) or nil
end

--- Call it after the battle of each meeting.
---@param world tallgrass.World
---@param outcome tallgrass.Outcome
function encounters.finish(world, outcome)
    local number = check.word(outcome, values.outcomes, "the outcome")
    check.result(C.tg_encounter_end(world.handle, number), "end the encounter")
end

return encounters
