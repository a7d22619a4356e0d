local support = require("support")
local tallgrass = require("tallgrass")
local unit = require("luaunit")
local equals, map, press, refuses = unit.assertEquals, support.map, support.press, support.refuses

local tests = {}

local function place(x, y) return {map = "m", x = x, y = y, surface = 0} end

function tests.a_random_walk_gives_the_events_and_the_hash_that_the_tool_does()
    local world = tallgrass.new_world(support.example("fernvale"), {seed = 5})
    local directions = {"up", "left", "right", "down"}
    local picker, direction = tallgrass.new_picker({3, 3, 3, 2}, 1), "up"
    local replay, ours = {"tallgrass replay 1", "seed 5"}, {}
    for tick = 1, 10000 do
        local request = world:pending()
        if request then
            world:reply(request.kind == "battle" and "won" or request.choices and 1)
            replay[#replay + 1] = "reply 0"
        end
        if tick > 256 and tick % 32 == 0 then direction = directions[picker:draw()] end
        world:step(direction)
        replay[#replay + 1] = "step " .. direction
        for event in world:events() do
            if event.kind == "step" or event.kind == "spawn" then
                local at = event.at
                ours[#ours + 1] = table.concat({event.tick, event.kind, at.map, at.x, at.y}, " ")
            end
        end
    end
    support.write("walk.replay", table.concat(replay, "\n") .. "\n")
    local printed = support.tool(
        "run " .. support.example_path("fernvale") .. " --format json --replay walk.replay")
    local theirs = {}
    for tick, kind, rest in printed:gmatch('"tick":(%d+),"event":"(%a+)"([^\n]*)') do
        if kind == "step" or kind == "spawn" then
            theirs[#theirs + 1] =
                table.concat({tick, kind, rest:match('"map":"(.-)","x":(%d+),"y":(%d+)')}, " ")
        end
    end
    unit.assertStrContains(printed, '"event":"battle"')
    equals(ours, theirs)
    equals(world:hash(), printed:match('"hash":"(%x+)"'))
end

function tests.an_actor_moves_by_fractions_of_a_tile()
    local world = support.world_of(map("@.."))
    for _ = 1, 8 do world:step("right") end
    local player = world:player()
    equals({player.id, player.x, player.y, player.progress}, {tallgrass.PLAYER, 0.5, 0, 0.5})
    equals({player.facing, player.row, player.motion, player.travel},
        {"right", 2, "walk", "on_foot"})
    equals({player.from, player.at}, {place(0, 0), place(1, 0)})
end

function tests.inputs_combine_and_false_is_skipped()
    local world = support.world_of(map("@.."))
    press(world, false, "right", nil, "turn")
    equals({world:player().facing, world:player().x}, {"right", 0})
    world:step("right", "run")
    equals(world:player().motion, "run")
    refuses('one of down, left, right, up, action, run, turn; not "north"',
        world.step, world, "north")
end

function tests.events_name_their_actor_object_and_cause()
    local world = support.world_of("flag gone\n" .. map("@A", "A: character ann { when not gone }"))
    local events = press(world, "right")
    local id = world:actor_at(place(1, 0))
    equals(support.first(events, "bump").direction, "right")
    equals(world:actor(id).object, "m.ann")
    world.variables.gone = true
    local despawn = support.first(press(world), "despawn")
    equals({despawn.actor, despawn.object, despawn.reason}, {id, "m.ann", "hidden"})
    equals({despawn.direction, despawn.creature, despawn.text}, {})
    equals(world:actor(id), nil)
end

function tests.the_list_of_actors_grows_and_shrinks()
    local world = support.world_of("flag many\n" .. map("@AAAAAAAA", "A: character { when many }"))
    for _, crowd in ipairs({false, true, false, true}) do
        world.variables.many = crowd
        world:step()
        local columns = {}
        for actor in world:actors() do
            for _ in world:actors() do end -- A loop within a loop does not disturb it.
            columns[#columns + 1] = actor.x
        end
        equals(columns, crowd and {0, 1, 2, 3, 4, 5, 6, 7, 8} or {0})
    end
end

function tests.a_copy_stays_and_a_view_cannot_be_written()
    local world, kept = support.world_of(map("@..")), nil
    for actor in world:actors() do
        kept = actor:copy()
        refuses("use its :copy()", function() actor.x = 3 end)
    end
    press(world, "right")
    for actor in world:actors() do equals({kept.x, actor.x}, {0, 1}) end
end

function tests.a_full_table_is_reported()
    local world = tallgrass.new_world(support.pack_of(map("@AA", "A: character {}")), {actors = 2})
    equals(support.first(press(world), "full").capacity, "actors")
end

function tests.variables_have_lua_types()
    local variables = support.world_of("var badges = 2 in 0..8\nflag met\n" .. map("@")).variables
    equals({variables.badges, variables.met, variables.time}, {2, false, "day"})
    variables.badges, variables.met, variables.time = 8, true, "night"
    local function set(name, value) variables[name] = value end
    for _, wrong in ipairs({9, -1, 1.5, 2 ^ 32 + 1, 0 / 0, math.huge, "3", true}) do
        refuses("badges must be a whole number from 0 to 8", set, "badges", wrong)
    end
    refuses("met must be a boolean", set, "met", 0)
    refuses("time must be a string, not nil", set, "time", nil)
    refuses('no variable "bagdes"', set, "bagdes", 1)
    equals({variables.badges, variables.met, variables.time}, {8, true, "night"})
end

function tests.the_ground_can_be_asked_about()
    local world = support.world_of(map("@,#"))
    equals(world:ground(place(1, 0)),
        {terrain = "grass", height = 0, orientation = "floor", traits = {rustle = true}})
    equals(world:ground(place(-1, 0)), nil)
    equals(world:next_place(place(0, 0), "right"), place(1, 0))
    equals(world:next_place(place(1, 0), "right"), nil)
    equals(world:maps(), {{name = "m", x = 0, y = 0}})
    world:warp({map = "m", x = 1, y = 0}, "up")
    equals({world:player().at, world:player().facing}, {place(1, 0), "up"})
    press(world)
    refuses("cannot warp to m 2,0", world.warp, world, place(2, 0))
    refuses("x must be a whole number", world.warp, world, place(65537, 0))
    refuses('no map "n"', world.ground, world, {map = "n", x = 0, y = 0})
end

function tests.a_pushed_boulder_is_seen_to_move()
    local world = support.world_of(map("@B..", "B: boulder rock {}"))
    local function rock()
        for _, feature in ipairs(world:features("m")) do
            if feature.look == "boulder" then return {feature.kind, feature.x, feature.presence} end
        end
    end
    equals(rock(), {"piece", 1, 1})
    press(world, "right")
    equals(rock(), {"piece", 2, 1})
end

function tests.options_are_checked_and_a_seed_keeps_all_its_bits()
    local pack = support.pack_of(map("@"))
    local function hash(seed) return tallgrass.new_world(pack, {seed = seed}):hash() end
    equals(hash(2 ^ 40), hash(0x10000000000ULL))
    unit.assertNotEquals(hash(0xFFFFFFFFFFFFFFFFULL), hash(0xFFFFFFFFFFFFFFFEULL))
    equals(hash(nil), hash(1))
    refuses("the seed must be a whole number", hash, 0.5)
    refuses('no option "sead"', tallgrass.new_world, pack, {sead = 1})
    refuses("a world needs a pack", tallgrass.new_world, "world.pack")
end

function tests.a_dot_in_place_of_a_colon_is_an_error_and_no_crash()
    local world = tallgrass.new_world(support.example("fernvale"))
    local layer = assert(world.pack:scenery(assert(world:player()).at.map)).layers[1]
    local objects = {
        world = world, pack = world.pack, layer = layer, picker = tallgrass.new_picker({1}),
    }
    for noun, object in pairs(objects) do
        for name, method in pairs(getmetatable(object).__index) do
            refuses(("as in %s:%s()"):format(noun, name), method, "up")
        end
    end
    refuses("as in world:step()", world.step, "up")
    refuses("as in world:tick()", world.tick)
end

return tests
