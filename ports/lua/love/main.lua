-- A game on tallgrass. Arrows walk, Shift runs, Space talks and chooses, F5 saves and F9 loads.
local Game = require("game")
local Screen = require("screen")
local tallgrass = require("tallgrass")

local game ---@type Game
local screen ---@type Screen

function love.load(arguments)
    local pack = tallgrass.read_pack("world.pack")
    game = Game.new(tallgrass.new_world(pack, {seed = tonumber(arguments[1]) or os.time()}))
    screen = Screen.new(game.world)
end

function love.keypressed(key) game:press(key) end
function love.keyreleased(key) game:release(key) end
function love.update(seconds) game:update(seconds) end
function love.draw() screen:draw(game.menu, game.notice) end
