-- Takes the place of the example's main.lua, which is now example.lua, and plays it by its keys.
-- With a display it also writes screenshots into the save folder.
local Game = require("game")

local game
local new_game = Game.new
function Game.new(world)
    game = new_game(world)
    return game
end
if not love.graphics then package.loaded.screen = {new = function() end} end
require("example")

local function wait(ticks)
    for _ = 1, ticks do love.update(1 / 60 + 1e-9) end
end

local function tap(key)
    love.keypressed(key)
    wait(1)
    love.keyreleased(key)
    wait(19)
end

local function screenshot(name)
    if not love.graphics then return end
    love.graphics.origin()
    love.graphics.clear(0, 0, 0)
    love.draw()
    love.graphics.captureScreenshot(name)
    love.graphics.present()
end

local function column() return game.world:player().at.x end

local function play()
    love.load({"1"})
    wait(1)
    screenshot("start.png")
    local start = column()
    tap("f5")
    assert(game.notice == "Saved.", game.notice)

    for key in ("right right right space"):gmatch("%a+") do tap(key) end
    assert(game.menu and game.menu.text:find("Wren"), "Wren did not speak")
    game.notice = nil
    screenshot("talk.png")
    tap("f9")
    assert(not game.menu and column() == start, "the save was not loaded")

    for i = 1, 400 do
        if game.menu and game.menu.text:find("^A wild") then break end
        tap(game.menu and "space" or i <= 16 and "up" or i % 14 < 7 and "left" or "right")
    end
    assert(game.world:pending().creatures, "no creature was met")
    tap("down")
    assert(game.menu.answers[game.menu.cursor] == "caught")
    tap("space")
    assert(not game.world:pending(), "the battle did not end")

    while not game.world:has_control() do tap("space") end
    game.world:warp({map = "boulders_room", x = 4, y = 5})
    wait(1)
    screenshot("room.png")
    love.filesystem.write("game.save", "no save")
    tap("f9")
    assert(game.notice == "The save is damaged.", game.notice)
end

function love.run()
    local played, why = xpcall(play, debug.traceback)
    print(played and "played" or why)
    return function() return played and 0 or 1 end
end
