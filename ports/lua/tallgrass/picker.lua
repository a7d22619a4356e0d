-- Weighted choice on its own: no pack and no world.
local root = (...):match("^(.*)%.")
local check = require(root .. ".check") ---@module "tallgrass.check"
local library = require(root .. ".library") ---@module "tallgrass.library"
local C, new = library.C, library.new

---@class tallgrass.Picker
---@field private handle any
---@field private memory any
---@field private random any
local Picker = {}

---@param weights integer[] Any may be 0, but not all.
---@param seed integer|ffi.cdata*|nil
---@return tallgrass.Picker
function Picker.new(weights, seed)
    check.type(weights, "table", "the weights")
    local array = new("uint32_t[?]", #weights)
    for i = 1, #weights do array[i - 1] = check.integer(weights[i], 0, 4294967295, "a weight") end
    local size = C.tg_picker_size(#weights)
    local memory, handle = new("uint32_t[?]", size / 4 + 1), new("tg_picker *[1]")
    if C.tg_picker_init(memory, size, array, #weights, handle) ~= C.TG_OK then
        check.fail("there must be at most 16 million weights, with a sum from 1 to 4294967295")
    end
    local random = new("tg_random")
    C.tg_random_seed(random, check.seed(seed), 0)
    return setmetatable({handle = handle[0], memory = memory, random = random}, Picker)
end

--- The index of a weight, from 1, in constant time.
---@return integer
function Picker:draw()
    return C.tg_draw(self.handle, self.random) + 1
end

Picker.__index = check.methods(Picker, "picker")

return Picker
