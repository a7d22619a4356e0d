-- Events and actors are read every tick, so they are not copied into tables. A view is a reused
-- object that turns a field of a C struct into a Lua value at the moment that it is asked for.
local root = (...):match("^(.*)%.")
local check = require(root .. ".check") ---@module "tallgrass.check"

local views = {}

local STRUCT, PACK, NEXT = 1, 2, 3 -- A fourth slot keeps the struct's memory alive.

---@alias tallgrass.Fields table<string, fun(struct: any, pack: tallgrass.Pack): any>

--- Every field of a struct, as a plain table.
---@param fields tallgrass.Fields
---@param struct any
---@param pack tallgrass.Pack
---@return any
function views.copy(fields, struct, pack)
    local copy = {}
    for name, read in pairs(fields) do copy[name] = read(struct, pack) end
    return copy
end

--- The metatable of one sort of view.
---@param name string
---@param fields tallgrass.Fields
---@return metatable
function views.class(name, fields)
    local function copy(view) return views.copy(fields, view[STRUCT], view[PACK]) end
    return {
        __index = function(view, key)
            local read = fields[key]
            if read then return read(view[STRUCT], view[PACK]) end
            return key == "copy" and copy or nil
        end,
        __newindex = function(_, key)
            check.fail("cannot set %s of an %s, which is reused: use its :copy()", key, name)
        end,
    }
end

--- Views of a C array, made as they are first needed.
---@class tallgrass.ViewList
---@field array any
---@field owner any What keeps the array's memory alive.
---@field class metatable
---@field pack tallgrass.Pack
---@field made integer
---@field [integer] table

---@param class metatable
---@param pack tallgrass.Pack
---@param array any
---@param owner any
---@return tallgrass.ViewList
function views.list(class, pack, array, owner)
    -- Element 0 is no view; it only leads to the first.
    return {[0] = {}, class = class, pack = pack, array = array, owner = owner, made = 0}
end

---@param last table
---@param previous table
---@return table?
local function following(last, previous)
    if previous ~= last then return previous[NEXT] end
    return nil
end

--- What a `for` loop needs to go through the first `count`.
---@param list tallgrass.ViewList
---@param count integer
---@return function, table, table
function views.each(list, count)
    if count > list.made then
        for i = list.made + 1, count do
            list[i] = setmetatable({list.array + (i - 1), list.pack, false, list.owner}, list.class)
            list[i - 1][NEXT] = list[i]
        end
        list.made = count
    end
    return following, list[count], list[0]
end

return views
