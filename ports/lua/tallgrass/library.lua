-- Declares the C interface from the text of its header, and loads the shared library.
local root = (...):match("^(.*)%.")
local ffi = require("ffi")
local built = require(root .. ".built") ---@type {header: string, library: string}

local header = built.header:gsub("/%*.-%*/", ""):gsub("//[^\n]*", "")
local declarations = header:gsub("\n#[^\n]*", ""):gsub("static inline[^{]*%b{}", "")
ffi.cdef((declarations:gsub("TG_API ", "")))

local library = {}

---@type string
library.version = header:match('#define TG_VERSION "(.-)"')

--- The header's numeric macros, without their `TG_`.
---@type table<string, integer>
library.constants = {}
for name, digits in header:gmatch("#define TG_([%w_]+) (%d[x%x]*)") do
    library.constants[name] = tonumber(digits)
end

---@return string[]
local function places_to_look()
    local chosen = os.getenv("TALLGRASS_LIBRARY")
    if chosen and chosen ~= "" then return {chosen} end
    local folders = {}
    local beside = debug.getinfo(1, "S").source:match("^@(.*)tallgrass[/\\]library%.lua$")
    if love and love.filesystem then
        -- The system cannot load a library from inside a .love file or a fused game.
        folders[1] = love.filesystem.getSource() .. "/" .. (beside or "")
        folders[2] = love.filesystem.getSourceBaseDirectory() .. "/"
    elseif beside then
        folders[1] = beside == "" and "./" or beside
    end
    folders[#folders + 1] = "" -- Wherever the system looks.
    local paths = {}
    for i, folder in ipairs(folders) do paths[i] = folder .. built.library end
    return paths
end

---@return any
local function open()
    local causes = {}
    for i, path in ipairs(places_to_look()) do
        local loaded, result = pcall(ffi.load, path)
        if loaded then return result end
        causes[i] = result
    end
    error(("tallgrass: cannot load %s. Put it beside tallgrass.lua, or name it in "
        .. "TALLGRASS_LIBRARY.\n\t%s"):format(built.library, table.concat(causes, "\n\t")), 0)
end

library.C = open()

--- A C enum as lower-case words: TG_EVENT_STEP is "step".
---@class tallgrass.Enum
---@field words table<integer, any> By value.
---@field values table<string, integer> By word.
---@field list string[] In the order declared.

---@param name string Such as "tg_event_kind".
---@param prefix string What to take off the front of its members.
---@return tallgrass.Enum
function library.enum(name, prefix)
    local enum = {words = {}, values = {}, list = {}}
    local members = declarations:match("enum " .. name .. " (%b{})")
    for member, word in members:gmatch("[{,]%s*(" .. prefix .. "([%w_]+))") do
        if not member:find("_COUNT$") then
            enum.words[library.C[member]] = word:lower()
            enum.values[word:lower()] = library.C[member]
            enum.list[#enum.list + 1] = word:lower()
        end
    end
    return enum
end

--- `ffi.new`, for C data whose fields the type checker cannot know.
---@type fun(type: string, ...): any
library.new = ffi.new

return library
