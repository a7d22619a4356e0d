local support = require("support")
local tallgrass = require("tallgrass")
local unit = require("luaunit")
local equals, map, press, refuses = unit.assertEquals, support.map, support.press, support.refuses

local tests = {}

function tests.saves_pass_between_the_tool_and_lua()
    local path = support.example_path("fernvale")
    support.tool("run " .. path .. " --input 'up*3' --save tool.save")
    local world = tallgrass.new_world(support.example("fernvale"), {seed = 1})
    for _ = 1, 3 do press(world, "up") end
    equals(world:save(), (support.read("tool.save")))

    local other = tallgrass.new_world(world.pack)
    equals(other:load((support.read("tool.save"))), {})
    equals(other:player().at, world:player().at)
end

function tests.loading_lists_what_an_edit_dropped_however_often_it_is_called()
    local before = support.world_of("var old = 0\n" .. map("@"))
    before.variables.old = 3
    local save, after = before:save(), support.world_of(map("@"))
    for _ = 1, 5000 do -- More than LuaJIT has callbacks, and enough for it to compile the loop.
        local changes = after:load(save)
        equals({#changes, changes[1].change, changes[1].what, changes[1].name},
            {1, "dropped", "variable", "old"})
    end
end

function tests.a_damaged_save_is_refused_and_changes_nothing()
    local world = support.world_of(map("@."))
    local save = world:save()
    press(world, "right")
    local hash = world:hash()
    for length = 0, #save - 1 do
        refuses("cannot load the save: ", world.load, world, save:sub(1, length))
    end
    refuses("the save must be a string, not nil", world.load, world, nil)
    equals(world:hash(), hash)
end

function tests.in_the_middle_of_a_step_there_is_a_snapshot_and_no_save()
    local world = support.world_of(map("@."))
    world:step("right")
    refuses("cannot save", world.save, world)
    local snapshot, hash = world:snapshot(), world:hash()
    press(world)
    world:restore(snapshot)
    equals({world:hash(), world:tick()}, {hash, 1})
    refuses("cannot restore", world.restore, support.world_of(map("@..")), snapshot)
end

return tests
