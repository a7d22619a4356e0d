-- A world's variables as a table: numbers, booleans for flags, and strings for words.
local root = (...):match("^(.*)%.")
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local values = require(root .. ".values") ---@module "tallgrass.values"
local C = library.C

---@param world tallgrass.World
---@return table<string, tallgrass.Value>
return function(world)
    local pack, known = world.pack, {}

    -- Kept, because LuaJIT cannot compile a call that returns a struct.
    local function look_up(name)
        if not known[name] then
            local id = pack:id("variable", name)
            known[name] = {id = id, info = C.tg_variable_get_info(pack.handle, id)}
        end
        return known[name].id, known[name].info
    end

    local function get(_, name)
        local id, info = look_up(name)
        return values.typed(pack, info.type, C.tg_get(world.handle, id))
    end

    local function set(_, name, value)
        local id, info = look_up(name)
        local result
        if info.type == C.TG_WORD then
            check.type(value, "string", name)
            result = C.tg_set_text(world.handle, name, value)
        elseif info.type == C.TG_FLAG then
            check.type(value, "boolean", name)
            result = C.tg_set(world.handle, id, value and 1 or 0)
        else
            result = C.tg_set(world.handle, id, check.integer(value, info.min, info.max, name))
        end
        if result ~= C.TG_OK then check.fail("%s cannot be %s", name, check.show(value)) end
    end

    return setmetatable({}, {__index = get, __newindex = set})
end
