-- Turns mistakes into Lua errors. Unchecked, the FFI would round a number, or hand C a NULL.
local root = (...):match("^(.*)%.")
local ffi = require("ffi")
local C = (require(root .. ".library") --[[@as {C: any}]]).C

local check = {}

local own_files = debug.getinfo(1, "S").source:match("^(.*)[/\\.]check") or "@"

--- Raises an error that names the line which called the module.
---@param format string
function check.fail(format, ...)
    local level = 2
    while true do
        local caller = debug.getinfo(level, "S")
        local rest = caller and caller.source:sub(1, #own_files) == own_files
            and caller.source:sub(#own_files + 1)
        if not (rest and (rest == ".lua" or rest:find("^[/\\]"))) then break end
        level = level + 1
    end
    error("tallgrass: " .. format:format(...), level)
end

---@param value any
---@return string
function check.show(value)
    return type(value) == "string" and '"' .. value .. '"' or tostring(value)
end

---@param value any
---@param wanted type
---@param what string
function check.type(value, wanted, what)
    if type(value) ~= wanted then
        check.fail("%s must be a %s, not %s", what, wanted, check.show(value))
    end
end

---@param value any
---@param lowest integer
---@param highest integer
---@param what string
---@return integer
function check.integer(value, lowest, highest, what)
    if type(value) ~= "number" or value % 1 ~= 0 or value < lowest or value > highest then
        check.fail("%s must be a whole number from %.0f to %.0f, not %s", what, lowest, highest,
            check.show(value))
    end
    return value
end

--- Lua's numbers are exact up to 2^53; a larger seed comes as a uint64_t, such as 5ULL.
---@param seed any
---@return integer|ffi.cdata*
function check.seed(seed)
    if ffi.istype("uint64_t", seed) then return seed end
    return check.integer(seed or 1, 0, 9007199254740992, "the seed")
end

---@param word any
---@param enum tallgrass.Enum
---@param what string
---@return integer
function check.word(word, enum, what)
    local value = enum.values[word]
    if not value then
        check.fail("%s must be one of %s; not %s", what, table.concat(enum.list, ", "),
            check.show(word))
    end
    return value
end

---@param result any A tg_result.
---@param action string What was tried, such as "save".
---@param fault any? A tg_fault, for the calls that fill one.
function check.result(result, action, fault)
    if result == C.TG_OK then return end
    if fault and fault.cause ~= nil then
        check.fail("cannot %s: %s (%s, byte %d)", action, ffi.string(fault.cause),
            ffi.string(fault.part), fault.offset)
    end
    check.fail("cannot %s: %s", action, ffi.string(C.tg_result_text(result)))
end

--- What a class's objects index, once it has all its methods. Each first looks at its `self`, since
--- `world.step("up")` would hand C a NULL.
---@param class table
---@param noun string Such as "world".
---@return table
function check.methods(class, noun)
    local methods = {}
    for name, method in pairs(class) do
        methods[name] = function(self, a, b, c, d)
            if getmetatable(self) ~= class then
                check.fail("call it with a colon, as in %s:%s()", noun, name)
            end
            return method(self, a, b, c, d)
        end
    end
    return methods
end

return check
