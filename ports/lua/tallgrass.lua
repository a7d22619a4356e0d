-- The tallgrass runtime for LuaJIT and LÖVE. See docs/lua.md.
local root = ... -- Such as "lib.tallgrass": the module may sit in any folder.
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local Pack = require(root .. ".pack") ---@module "tallgrass.pack"
local Picker = require(root .. ".picker") ---@module "tallgrass.picker"
local World = require(root .. ".world") ---@module "tallgrass.world"

local tallgrass = {
    VERSION = library.version,
    TICKS_PER_SECOND = library.constants.TICKS_PER_SECOND,
    --- The player's actor id.
    PLAYER = library.constants.PLAYER_SERIAL,
    --- Every C function, to call with a pack's or a world's `handle`.
    C = library.C,
    open_pack = Pack.open,
    new_world = World.new,
    new_picker = Picker.new,
}

--- Opens a file that `tallgrass build` wrote. In LÖVE, the path is one of love.filesystem's.
---@param path string
---@return tallgrass.Pack
function tallgrass.read_pack(path)
    check.type(path, "string", "the path")
    local bytes, cause
    if love and love.filesystem then
        bytes, cause = love.filesystem.read(path)
    else
        local file, why = io.open(path, "rb")
        if not file then check.fail("cannot read %s", why) end
        ---@cast file -nil
        bytes, cause = file:read("*a")
        file:close()
    end
    if not bytes then check.fail("cannot read %s: %s", path, cause) end
    return Pack.open(bytes, path)
end

return tallgrass
