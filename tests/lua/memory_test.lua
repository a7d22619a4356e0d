-- What points into C memory must keep that memory alive, and nothing else may.
local support = require("support")
local tallgrass = require("tallgrass")
local unit = require("luaunit")
local equals = unit.assertEquals

local tests = {}

local function fernvale() return tallgrass.new_world(support.example("fernvale"), {seed = 1}) end

function tests.a_world_outlives_the_variable_of_its_pack()
    local calm, churned = fernvale(), fernvale()
    for tick = 1, 200 do
        if tick % 50 == 1 then support.churn() end
        calm:step("up")
        churned:step("up")
    end
    equals(churned:hash(), calm:hash())
    equals(churned:player(), calm:player())
end

function tests.views_layers_and_variables_outlive_their_world()
    local function last(...)
        local view
        for each in ... do view = each end
        return view
    end
    local function stepped()
        local world = fernvale()
        world:step()
        return world
    end
    local event, actor = last(stepped():events()), last(stepped():actors())
    local layer, variables = fernvale().pack:scenery("town").layers[1], fernvale().variables
    local function read() return {event:copy(), actor:copy(), layer:tile(5, 5), variables.time} end
    local before = read()
    support.churn()
    equals(read(), before)
    equals(#before, 4)
end

function tests.a_picker_keeps_its_table()
    local weights = {}
    for i = 1, 50000 do weights[i] = i == 777 and 1 or 0 end
    local picker = tallgrass.new_picker(weights)
    support.churn()
    equals(picker:draw(), 777)
end

function tests.a_world_that_is_let_go_is_freed()
    local weak = setmetatable({}, {__mode = "v"})
    local function play()
        local world = fernvale()
        world:step()
        for _ in world:actors() do weak.world, weak.pack = world, world.pack end
    end
    play()
    jit.flush() -- Compiled code holds on to what it was specialised for.
    support.churn()
    equals({weak.world, weak.pack}, {})
end

function tests.a_compiled_tick_allocates_nothing()
    local world, steps = support.world_of(support.map("@.A..A..", "A: character { wander }")), 0
    local function play(ticks)
        for _ = 1, ticks do
            world:step()
            for event in world:events() do steps = steps + (event.kind == "step" and 1 or 0) end
            for actor in world:actors() do assert(actor.x >= 0 and actor.y == 0) end
        end
    end
    jit.flush()
    play(100000)
    collectgarbage("stop")
    local before = collectgarbage("count")
    play(100000)
    local bytes = (collectgarbage("count") - before) * 1024
    collectgarbage("restart")
    unit.assertTrue(steps > 0)
    unit.assertTrue(bytes < 100000, bytes .. " bytes")
end

return tests
