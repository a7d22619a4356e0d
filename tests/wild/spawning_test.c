// Generated creatures: when and where they appear, who they are, and why they go.
#include "analysis/play/liberties.h"
#include "runtime/wild/wild.h"
#include "wild/creatures.h"

#define STILL "visible { behavior statue }\nbehavior statue { movement still }\n"
#define TABLE                                                                                      \
    "encounters e {\nland 0% {\n75 Burrowl 3\n25 Dewmoth 9\n}\nwater 0% { 1 Minnoo 5 }\n}\n"

/// 41 by 13 tiles of one kind, with the player in the middle.
static const char *field_text(char tile, const char *keys, const char *rest) {
    char rows[13 * 42 + 1] = {0};
    for (size_t i = 0; i + 1 < sizeof rows; i++) rows[i] = (char)(i % 42 == 41 ? '\n' : tile);
    return format_text(STILL "%s\n" TEXT_MAP("%s", "encounters e\nstart 20 6\n%s"), rest, rows,
                       keys);
}

static tg_world *meadow(const char *keys) {
    return world_of(field_text(',', keys, TABLE));
}

static uint32_t next_spawn(tg_world *world) {
    return await_event(world, TG_EVENT_SPAWN, 1000).tick;
}

TEST(a_world_that_never_asks_has_none_and_keeps_no_state_for_them) {
    tg_world *world = world_of(TABLE TEXT_MAP("@,,,,\n", "encounters e"));
    assert_lacks(press(world, "wait*500"), "spawn");
    assert_null(world->wild.life);
}

TEST(each_waits_longer_than_the_last_up_to_the_cap) {
    tg_world *world = meadow("visible 4");
    static const uint32_t ticks[] = {30, 90, 180, 300};
    for (size_t i = 0; i < 4; i++) assert_int_equal(next_spawn(world), ticks[i]);
    assert_lacks(press(world, "wait*1000"), "spawn");
}

TEST(a_lure_takes_the_wait_away_but_not_the_cap) {
    tg_world *world = meadow("visible 4");
    set(world, "lure", "100");
    for (uint32_t i = 0; i < 4; i++) assert_int_equal(next_spawn(world), 30 + i);
    assert_lacks(press(world, "wait*300"), "spawn");
}

TEST(the_wait_stands_still_during_a_script_and_an_attempt_waits_for_the_step_to_end) {
    tg_world *held = meadow("visible 4\non_enter { wait 100 }");
    assert_in_range(next_spawn(held), 130, 131);
    assert_contains(press(meadow("visible 4"), "right*2"), "'tick':32,'event':'spawn'");
}

TEST(the_wait_stands_still_while_the_map_has_no_table_for_where_the_player_is) {
    tg_world *world = world_of(STILL "encounters e { water 0% { 1 Minnoo 5 } }\n" TEXT_MAP(
        "@~~~~~~\n", "encounters e\nvisible 1"));
    set(world, "can_surf", "true");
    press(world, "wait*50 right");
    assert_int_equal(next_spawn(world), 50 + 30);
}

TEST(one_that_goes_in_mid_step_is_reported_where_it_was_last_seen) {
    tg_world *world = meadow("visible 1 { behavior ignore }");
    const tg_place last = await_event(world, TG_EVENT_STEP, 1000).at;
    while (the_one(world, TG_GENERATED).motion != TG_MOTION_WALK) tg_step(world, 0);
    set(world, "no_visible_creatures", "true");
    assert_contains(press(world, "wait"), format_text("'x':%d,'y':%d,", last.x, last.y));
}

static void assert_spawn_area(char tile, int clearance, uint32_t tiles) {
    tg_world *world = world_of(field_text(tile, "visible 1 {\nreplace\nreplace_delay 0\n}", TABLE));
    bool used[9][15] = {0};
    for (int i = 0; i < 3000; i++) {
        const tg_place at = await_event(world, TG_EVENT_SPAWN, 100).at;
        assert_true(abs(at.x - 20) <= 7 && abs(at.y - 6) <= 4);
        assert_true(abs(at.x - 20) > clearance || abs(at.y - 6) > clearance);
        tiles -= !used[at.y - 2][at.x - 13];
        used[at.y - 2][at.x - 13] = true;
    }
    assert_int_equal(tiles, 0);
}

TEST(they_appear_on_every_tile_around_the_player_but_the_nearest) {
    assert_spawn_area(',', 1, 15 * 9 - 3 * 3);
    assert_spawn_area('~', 3, 15 * 9 - 7 * 7);
}

TEST(one_tile_of_grass_is_found_at_once_and_water_only_if_asked_for) {
#define POND(keys) STILL TABLE TEXT_MAP("@..,.~\n", "encounters e\nvisible 4 " keys)
    tg_world *world = world_of(POND(""));
    assert_int_equal(next_spawn(world), 30);
    assert_lacks(press(world, "wait*500"), "spawn");
    assert_contains(press(world_of(POND("{ land_and_water }")), "wait*500"), "Minnoo");
}

TEST(they_follow_the_odds_of_the_table_or_zone) {
    tg_world *world = meadow("visible 1 {\nreplace\nreplace_delay 0\n}");
    uint32_t moths = 0;
    for (int i = 0; i < 4000; i++)
        moths += await_event(world, TG_EVENT_SPAWN, 99).creature.level == 9;
    assert_in_range(moths, 900, 1100);
    world = world_of(STILL TABLE "encounters z { land { 1 Padlet 7 } }\n" TEXT_MAP(
        "@..,\n", "encounters e\nvisible 1\nzone {\nat 3 0\nencounters z\n}"));
    assert_contains(press(world, "wait*30"), "'species':'Padlet','level':7");
}

TEST(they_leave_the_steps_own_draws_alone_and_steps_can_be_turned_off) {
#define PATH(keys)                                                                                 \
    "encounters e { land 30% { 1 Burrowl 1..99 } }\n" TEXT_MAP("@,,#,,,\n", "encounters e\n" keys)
    const char *keys = "right right left right left right left right left right left right left";
    const char *alone = story_of(world_of(PATH("")), keys, "");
    tg_world *both = world_of(PATH("visible 2")), *plain = world_of(PATH(""));
    press(both, keys);
    press(plain, keys);
    assert_int_equal(generated_in(both), 2);
    assert_memory_equal(&both->state->streams[TG_STREAM_STEPS],
                        &plain->state->streams[TG_STREAM_STEPS], sizeof(tg_random));
    assert_contains(alone, "(");
    assert_lacks(press(world_of(PATH("visible 2 { step_encounters false }")), keys), "battle");
}

TEST(turning_them_off_removes_them_but_not_those_that_are_placed) {
    static const char *const flags[] = {"no_encounters", "no_visible_creatures"};
    for (size_t i = 0; i < 2; i++) {
        tg_world *world = meadow("visible 2\ncreature { at 0 0 }");
        press(world, "wait*100");
        set(world, flags[i], "true");
        assert_int_equal(count_of(press(world, "wait*300"), "'reason':'hidden'"), 2);
        assert_int_equal(generated_in(world), 0);
        the_one(world, TG_PLACED);
    }
}

TEST(an_analysis_can_suspend_them_and_the_companion) {
    tg_world *world = world_of(field_text(',', "visible 2", TABLE "companion Burrowl"));
    press(world, "wait*100");
    tg_step_aside(world);
    press(world, "right wait*300");
    assert_int_equal(tg_view_actors(world, NULL, 0), 1);
}

TEST(replacement_takes_the_oldest_that_is_not_protected) {
    tg_world *world = meadow("visible 2 {\nreplace\nkeep_rare\n}");
    set(world, "force_rare", "true");
    next_spawn(world);
    set(world, "force_rare", "false");
    const tg_event second = await_event(world, TG_EVENT_SPAWN, 99);
    const tg_event gone = await_event(world, TG_EVENT_DESPAWN, 999);
    assert_int_equal(gone.tick - second.tick, 240);
    assert_int_equal(gone.actor.serial, second.actor.serial);
    assert_int_equal(gone.value, TG_DESPAWN_REPLACED);
}

TEST(one_that_is_left_far_behind_goes_unless_it_is_protected) {
#define LANE(keys) STILL TABLE TEXT_MAP(",.@..........\n", "encounters e\nvisible 1 " keys)
    tg_world *world = world_of(LANE(""));
    assert_lacks(press(world, "wait*30 right*8"), "despawn");
    assert_contains(press(world, "right"), "'reason':'out_of_range'");
    world = world_of(LANE("{ keep_rare }"));
    set(world, "force_rare", "true");
    assert_lacks(press(world, "wait*30 right*10"), "despawn");
}

TEST(walking_into_a_town_clears_them_all) {
#define BORDER(keys)                                                                               \
    STILL TABLE TEXT_MAP(",.@\n", "encounters e\nvisible 1\njoin_right t 0")                       \
        NAMED_MAP("t", "..\n", "visible {\ntown\n" keys "}")
    assert_contains(press(world_of(BORDER("")), "wait*30 right"), "'reason':'town'");
    assert_lacks(press(world_of(BORDER("clear_in_town false\n")), "wait*30 right"), "despawn");
}

TEST(a_repel_removes_and_keeps_away_those_below_the_lead) {
    tg_world *world = meadow("visible 12 { delay_each 0 }");
    assert_contains(press(world, "wait*400"), "Burrowl");
    set(world, "lead_level", "9");
    set(world, "repel", "100");
    press(world, "wait");
    assert_lacks(press(world, "wait*3000"), "Burrowl");
    assert_int_equal(generated_in(world), 12);
    set(world, "lead_level", "10");
    assert_int_equal(count_of(press(world, "wait"), "'reason':'repelled'"), 12);
}

TEST(a_character_who_needs_a_slot_evicts_the_oldest) {
    const char *text =
        field_text(',', "visible 4\ncharacter {\nat 0 0\nwhen f\n}", TABLE "host flag f");
    tg_world *world = world_from(pack_of(build_text(text)), (tg_world_opts){.actors = 3});
    const tg_event first = await_event(world, TG_EVENT_SPAWN, 99);
    assert_int_equal(count_of(press(world, "wait*900"), "spawn"), 1);
    set(world, "f", "true");
    const tg_event gone = await_event(world, TG_EVENT_DESPAWN, 1);
    assert_int_equal(gone.actor.serial, first.actor.serial);
    assert_int_equal(gone.value, TG_DESPAWN_EVICTED);
    assert_int_equal(tg_view_actors(world, NULL, 0), 3);
}

TEST(the_hosts_budgets_limit_them_and_evict_when_they_shrink) {
    tg_world *world = world_of(field_text(',', "visible 9 { sprite_memory room }",
                                          TABLE "host var room = 7\n"
                                                "creature Burrowl { sprite_memory 2 }\n"
                                                "creature Dewmoth { sprite_memory 2 }"));
    assert_lacks(press(world, "wait*2000"), "despawn");
    assert_int_equal(generated_in(world), 3);
    set(world, "room", "3");
    assert_int_equal(count_of(press(world, "wait"), "'reason':'evicted'"), 2);

    world = meadow("visible 9 { palettes 1 }");
    const char *events = press(world, "wait*9000");
    assert_int_equal(generated_in(world), 9);
    assert_true(!strstr(events, "Burrowl") || !strstr(events, "Dewmoth"));
}

TEST(a_walking_character_removes_one_in_its_way) {
    tg_world *world = world_of(STILL TABLE TEXT_MAP(
        "@#P.,.\n", "encounters e\nvisible 1\nP: character {\npatrol right*3\nspeed 60\n}"));
    assert_contains(press(world, "wait*200"), "'reason':'evicted'");
}

TEST(a_trainer_sees_past_one_and_removes_it_only_on_spotting) {
#define POST(keys)                                                                                 \
    STILL TABLE TEXT_MAP("@..,T\n", "encounters e\nT: trainer t {\nfacing left\nsight "            \
                                    "3\n}\n" keys)
    tg_world *world = world_of(POST("visible 1"));
    assert_lacks(press(world, "wait*100"), "despawn");
    const char *events = press(world, "right");
    assert_contains(events, "'reason':'evicted'");
    assert_contains(events, "'kind':'trainer'");
    assert_lacks(press(world_of(POST("creature { at 3 0 }")), "right"), "battle");
}

TEST(a_roamer_is_seen_once_is_fought_as_itself_and_moves_on_when_it_goes) {
    const char *text = STILL TABLE
        "encounters far { land { 1 Padlet 2 } }\nroamer r {\ncreature Frostoat 20\nin e to far\nin "
        "far to e\n}\n" TEXT_MAP("@.,,,,\n", "encounters e\nvisible 4 { special_only }");
    const tg_pack *pack = pack_of(build_text(text));
    const tg_id here = tg_find(pack, TG_KIND_ENCOUNTERS, "e");
    tg_world *world = NULL;
    for (uint64_t seed = 0; !world || tg_roamer_get_info(world, 1).encounters != here; seed++)
        world = world_from(pack, (tg_world_opts){.seed = seed});
    press(world, "wait*3000");
    const tg_creature seen = the_one(world, TG_GENERATED).creature;
    const tg_creature kept = tg_roamer_get_info(world, 1).creature;
    assert_memory_equal(&seen, &kept, sizeof seen);

    tg_world *other = reloaded(world);
    set(other, "no_visible_creatures", "true");
    press(other, "wait");
    assert_int_not_equal(tg_roamer_get_info(other, 1).encounters, here);
    assert_contains(press(world, "right*5"), "'origin':'roamer'");
    assert_false(tg_roamer_get_info(world, 1).about);
}

TEST(outbreaks_and_hotspots_take_their_share) {
    const char *tables = "encounters e {\nland 0% { 1 Burrowl 3 }\noutbreak 100% { 1 Dewmoth 9 }\n"
                         "water 0% { 1 Minnoo 5 }\nhotspot 100% { 1 Padlet 20 }\n}\n";
    assert_lacks(press(world_of(field_text(',', "visible 9", tables)), "wait*999"), "Burrowl");
    const char *lake =
        STILL "%s" TEXT_MAP("~...~~~~\n", "encounters e\nstart 0 0\nvisible 4 { hotspots %s }");
    assert_lacks(press(world_of(format_text(lake, tables, "false")), "wait*400"), "Padlet");
    assert_int_equal(
        count_of(press(world_of(format_text(lake, tables, "true")), "wait*400"), "'Padlet'"), 4);
}

TEST(a_map_overrides_the_world_in_text_and_in_tiled) {
    const tg_pack *pack = pack_of(build_files((const tg_memory_file[]){
        {"world.tg", "visible 3 { delay 5 }\n" TABLE, 0},
        {"m.tmj",
         "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":1,\"height\":1,\"tilewidth\":"
         "16,"
         "\"tileheight\":16,\"layers\":[],\"tilesets\":[],\"properties\":["
         "{\"name\":\"visible\",\"type\":\"int\",\"value\":7},"
         "{\"name\":\"visible_keep_rare\",\"type\":\"bool\",\"value\":true}]}",
         0},
        {0}}));
    const tg_pack_wild_options *options = tg_wild_options(world_from(pack, (tg_world_opts){0}), 1);
    assert_int_equal(options->count, 7);
    assert_int_equal(options->delay, 5);
    assert_true(options->keep_rare);
    assert_contains(errors_of("visible { keep_rares }"), "keep_rare");
}

TEST(one_that_a_feature_closes_over_goes) {
    tg_world *world = world_of(STILL TABLE "host flag shut\n" TEXT_MAP(
        "@.,\n", "encounters e\nvisible 1\nregion {\nat 2 0\nsolid\nwhen shut\n}"));
    next_spawn(world);
    set(world, "shut", "true");
    assert_contains(press(world, "wait"), "'reason':'evicted'");
    assert_lacks(press(world, "wait*200"), "spawn");
}
