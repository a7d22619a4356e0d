-- The host's side of the game: keys, the clock, answers to requests, and saves. It draws nothing.
local tallgrass = require("tallgrass")

local SAVE = "game.save"
local DIRECTIONS = {up = true, down = true, left = true, right = true}
local NOTICE_TICKS = 120

--- A request as the player sees it.
---@class Menu
---@field text string
---@field choices string[]
---@field answers any[] One for each choice.
---@field cursor integer

---@class Game
---@field world tallgrass.World
---@field menu Menu?
---@field notice string? A line that shows for a moment.
---@field private notice_ticks integer
---@field private held tallgrass.Direction[] The latest last.
---@field private running boolean
---@field private acting boolean
---@field private ticks_owed number
local Game = {}
Game.__index = Game

---@param world tallgrass.World
---@return Game
function Game.new(world)
    return setmetatable({
        world = world,
        notice_ticks = 0,
        held = {},
        running = false,
        acting = false,
        ticks_owed = 0,
    }, Game)
end

--- Battles are the game's own business; here the player just says how each one ends.
---@param request tallgrass.Request
---@return Menu?
local function menu_for(request)
    if request.trainers then
        local text = "A battle with " .. table.concat(request.trainers, " and ") .. "!"
        return {text = text, choices = {"Win", "Lose"}, answers = {"won", "lost"}, cursor = 1}
    elseif request.creatures then
        local wild = request.creatures[1]
        return {
            text = ("A wild %s, level %d!"):format(wild.species, wild.level),
            choices = {"Win", "Catch", "Flee"},
            answers = {"won", "caught", "fled"},
            cursor = 1,
        }
    elseif request.text then
        local answers = {}
        for i in ipairs(request.choices or {}) do answers[i] = i end
        return {text = request.text, choices = request.choices or {}, answers = answers, cursor = 1}
    end
    return nil
end

---@private
---@param text string
function Game:notify(text)
    self.notice, self.notice_ticks = text, NOTICE_TICKS
end

---@private
function Game:tick()
    local world = self.world
    world:step(self.held[#self.held], self.running and "run", self.acting and "action")
    self.acting = false
    self.notice_ticks = self.notice_ticks - 1
    if self.notice_ticks == 0 then self.notice = nil end
    for event in world:events() do
        if event.kind == "warp" or event.kind == "cross" then self:notify(event.at.map) end
    end
    local request = not self.menu and world:pending()
    if request then
        self.menu = menu_for(request)
        if not self.menu then world:reply() end -- Such as `heal`: this game has no party.
    end
end

--- The world runs at its own rate, whatever the display's.
---@param seconds number
function Game:update(seconds)
    self.ticks_owed = self.ticks_owed + math.min(seconds, 0.25) * tallgrass.TICKS_PER_SECOND
    while self.ticks_owed >= 1 do
        self.ticks_owed = self.ticks_owed - 1
        self:tick()
    end
end

---@private
function Game:save()
    if not self.world:has_control() then return self:notify("Stand still to save.") end
    local written, cause = love.filesystem.write(SAVE, self.world:save())
    self:notify(written and "Saved." or cause)
end

---@private
function Game:load()
    local bytes = love.filesystem.read(SAVE)
    if not bytes then return self:notify("There is no save.") end
    local loaded = pcall(self.world.load, self.world, bytes)
    if loaded then self.menu = nil end
    self:notify(loaded and "Loaded." or "The save is damaged.")
end

---@param key string
function Game:press(key)
    local menu = self.menu
    if key == "f5" then
        self:save()
    elseif key == "f9" then
        self:load()
    elseif key == "lshift" or key == "rshift" then
        self.running = true
    elseif menu and key == "space" then
        self.world:reply(menu.answers[menu.cursor])
        self.menu = nil
    elseif menu and (key == "up" or key == "down") then
        menu.cursor = math.max(1, math.min(menu.cursor + (key == "up" and -1 or 1), #menu.choices))
    elseif key == "space" then
        self.acting = true
    elseif DIRECTIONS[key] then
        table.insert(self.held, key)
    end
end

---@param key string
function Game:release(key)
    if key == "lshift" or key == "rshift" then self.running = false end
    for i = #self.held, 1, -1 do
        if self.held[i] == key then table.remove(self.held, i) end
    end
end

return Game
