-- Saves and snapshots, as strings.
local root = (...):match("^(.*)%.")
local ffi = require("ffi")
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local C, new = library.C, library.new

local changes = library.enum("tg_load_change", "TG_LOAD_")
local Note = ffi.typeof(new("tg_load_report").note)

local saves = {}

--- Bytes that open in every later release, and after the world is edited. It raises an error
--- unless the player has control.
---@param world tallgrass.World
---@return string
function saves.save(world)
    local limit = C.tg_save_limit(world.handle)
    local buffer, size = new("uint8_t[?]", limit), new("size_t[1]")
    check.result(C.tg_save(world.handle, buffer, limit, size), "save")
    return ffi.string(buffer, size[0])
end

---@class tallgrass.LoadChange
---@field change "dropped"|"reset"|"moved"
---@field what string Such as "variable" or "map".
---@field name string

--- Replaces the game with a save, and lists what did not come back as it was. A damaged save
--- raises an error, and leaves the game as it was.
---@param world tallgrass.World
---@param bytes string
---@return tallgrass.LoadChange[]
function saves.load(world, bytes)
    check.type(bytes, "string", "the save")
    local noted, report = {}, new("tg_load_report")
    ---@type any
    local callback = ffi.cast(Note, function(_, change, what, name)
        noted[#noted + 1] = {
            change = changes.words[tonumber(change)],
            what = ffi.string(what),
            name = ffi.string(name),
        }
    end)
    report.note = callback
    local result = C.tg_load(world.handle, bytes, #bytes, report)
    callback:free() -- LuaJIT has few slots for callbacks, and never collects one.
    check.result(result, "load the save", report.fault)
    return noted
end
jit.off(saves.load) -- C may not call back into Lua from compiled code.

--- A copy of the state at any moment, for a world of the same pack and capacities.
---@param world tallgrass.World
---@return string
function saves.snapshot(world)
    return ffi.string(world.state, ffi.sizeof(world.state))
end

---@param world tallgrass.World
---@param snapshot string
function saves.restore(world, snapshot)
    check.type(snapshot, "string", "the snapshot")
    check.result(C.tg_restore(world.handle, snapshot, #snapshot), "restore the snapshot")
end

return saves
