local support = require("support")
local tallgrass = require("tallgrass")
local unit = require("luaunit")
local equals, map, press, refuses = unit.assertEquals, support.map, support.press, support.refuses

local tests = {}

local MEADOW = [[
encounters meadow {
  land 100% { 1 Burrowl 3 }
  old_rod 100% { 1 Minnoo 5 }
}
]]

local function talk_to_hana(language)
    local world = tallgrass.new_world(support.example("teahouse"))
    equals(world:use_language(language), language and "ja")
    press(world, "up")
    press(world, "action")
    return world
end

function tests.choices_count_from_one_and_texts_are_filled_in()
    local world = talk_to_hana()
    local ask = world:pending()
    equals({ask.kind, ask.object, ask.text}, {"ask", "teahouse.hana", "Would you like some tea?"})
    equals(ask.choices, {"Yes, please", "No, thank you"})
    refuses("the choice must be a whole number from 1 to 2, not 0", world.reply, world, 0)
    world:reply(1)
    press(world)
    equals(world:pending().name, "heal")
    world:reply()
    press(world)
    local say = world:pending()
    equals({say.kind, say.text, say.arguments}, {"say", "That was cup number 1.", {cups = 1}})
    unit.assertStrContains(say.key, "count")
    world:reply()
    refuses("cannot reply", world.reply, world)
end

function tests.texts_come_in_the_chosen_language()
    local text = talk_to_hana("ja_JP.UTF-8"):pending().text
    unit.assertStrContains(support.read(support.source .. "/examples/teahouse/ja.po"),
        'msgstr "' .. text .. '"')
end

function tests.a_long_text_is_not_cut()
    local long = ("草"):rep(600)
    local world = support.world_of('script s { say "' .. long .. '" }\n' .. map("@"))
    world:start_script("s")
    press(world)
    equals(world:pending().text, long)
end

function tests.a_named_request_has_its_arguments_and_takes_an_answer()
    local world = support.world_of([[
flag has_lamp
request give {
  takes item (lamp, rope)
  takes count 1..99 = 1
  answers 0..1
  effect { if answer == 1 { set has_lamp } }
}
script s { request give lamp 3 }
]] .. map("@"))
    world:start_script("s")
    press(world)
    local request = world:pending()
    equals({request.name, request.arguments}, {"give", {item = "lamp", count = 3}})
    refuses("from 0 to 1, not 2", world.reply, world, 2)
    world:reply(true)
    press(world)
    equals(world.variables.has_lamp, true)
end

function tests.a_wild_battle_says_who_and_why()
    local world = support.world_of(MEADOW .. map("@,~", "encounters meadow"))
    equals(world:use("old_rod"), false)
    press(world, "right")
    local battle = world:pending()
    equals({battle.source, battle.origin, battle.double}, {"step", "table", false})
    equals({#battle.creatures, battle.creatures[1].species, battle.creatures[1].level},
        {1, "Burrowl", 3})
    refuses("one of won, lost, caught, fled; not nil", world.reply, world)
    world:reply("caught")
    press(world)
    equals(world:use("old_rod"), true)
    press(world)
    battle = world:pending()
    equals({battle.source, battle.method, battle.creatures[1].species},
        {"method", "old_rod", "Minnoo"})
end

function tests.a_trainer_cannot_be_caught()
    local world = tallgrass.new_world(support.example("teahouse"))
    press(world, "right")
    while world:pending().kind ~= "battle" do
        world:reply()
        press(world)
    end
    equals(world:pending().trainers, {"taro"})
    refuses('cannot reply "caught"', world.reply, world, "caught")
    world:reply("won")
end

function tests.tables_work_without_a_map()
    local world = support.world_of(MEADOW)
    equals(world:player(), nil)
    equals(world:draw("meadow", "old_rod").species, "Minnoo")
    refuses('no table "meadow" for surf', world.draw, world, "meadow", "surf")
    world:encounter_enter("meadow")
    equals(world:encounter_step("meadow"), nil)
    equals(world:encounter_step("meadow", "land").creatures[1].species, "Burrowl")
    world:encounter_end("won")
    equals(world:encounter_try("meadow", "water", "old_rod").creatures[1].level, 5)
end

function tests.a_picker_follows_its_weights()
    local picker, counts = tallgrass.new_picker({30, 0, 10}, 1), {0, 0, 0}
    for _ = 1, 40000 do
        local index = picker:draw()
        counts[index] = counts[index] + 1
    end
    unit.assertAlmostEquals(counts[1], 30000, 400)
    equals(counts[2], 0)
    refuses("a sum from 1", tallgrass.new_picker, {})
    refuses("a weight must be a whole number", tallgrass.new_picker, {0.5})
end

return tests
