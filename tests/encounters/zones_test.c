// Which table a step on a map uses.
#include "encounters/tables.h"

#define ZONE(keys) "map m {\ngrid \"\"\"\n@..\n\"\"\"\nzone z {\nat 1 0\n" keys "\n}\n}\n"
#define SURE                                                                                       \
    "encounters m {\nland 100% { 1 Land }\nwater 100% { 1 Water }\ncave 100% { 1 Cave }\nold_rod " \
    "{ 1 Fish } }\n"

/// The species met by pressing keys, with a space after each.
static const char *met(tg_world *world, const char *keys) {
    const char *text = "";
    for (const char *at = press(world, keys); (at = strstr(at, "'species':'")) != NULL;) {
        at += strlen("'species':'");
        text = format_text("%s%.*s ", text, (int)strcspn(at, "'"), at);
    }
    return text;
}

static void assert_picks_by_roll(const char *text) {
    tg_world *world = world_of(text);
    const tg_table zone = table_of(world, "m.z", NULL);
    assert_int_equal(tg_table_total(world, zone), 100);
    assert_string_equal(species_name(world, tg_table_pick(world, zone, 61).species), "008");
    assert_string_equal(species_name(world, tg_table_pick(world, zone, 40).species), "004");
    assert_string_equal(species_name(world, tg_table_pick(world, zone, 39).species), "001");
    assert_string_equal(shares_of(world, 1),
                        "001 40 1..1, 004 5 1..1, 005 15 1..1, 008 20 1..1, 010 20 1..1");
    assert_close(odds_of(world, 1)->steps, 5);
}

TEST(a_zone_picks_by_roll_however_its_lists_are_typed) {
    assert_picks_by_roll(ZONE("chance 20\nids 001;004;005;008;010\nweights 40;5;15;20;20"));
    assert_picks_by_roll(
        ZONE("chance 20%\nids \"001;004;005;008;010\"\nweights \"40;5;15;20;20\""));
    assert_picks_by_roll(
        ZONE("chance 20.0\nids 001; 004 ;005 ; 008;010;\nweights 40, 5,15,20 ,20,"));
    assert_picks_by_roll(ZONE("Chance 20\nIDS 001 004 005 008 010\nweights 40% 5% 15% 20% 20%"));
    assert_picks_by_roll(ZONE(
        "chance \"20\"\nids \"001\" \"004\" \"005\" \"008\" \"010\"\nweights \" 40 5 15 20 20 \""));
}

TEST(long_decimals_are_rounded_but_never_to_nothing) {
    assert_picks_by_roll(ZONE("chance 19.999999999999996\nids 001;004;005;008;010\n"
                              "weights 40.00000000000001;5;15;20;20"));
    assert_contains(errors_of(ZONE("chance 0.00000001\nids A\nweights 1")), "six decimals");
}

TEST(a_comma_is_part_of_an_id_in_a_list_with_semicolons) {
    tg_world *world = world_of(ZONE("chance 100\nids Moth, Old;Newt\nweights 1;0"));
    assert_string_equal(met(world, "right"), "Moth, Old ");
}

TEST(a_zone_is_listed_under_its_map_and_name) {
    const tg_world *world =
        world_of(ZONE("chance 5\nids Old Moss 3..5; 008:4; Moth 7\nweights 2;1;1"));
    const tg_table_info info = tg_table_get_info(tg_world_pack(world), 1);
    assert_string_equal(format_text("%s %s %s", info.map, info.version, info.name), "m 0 z");
    assert_string_equal(shares_of(world, 1), "Old Moss 50 3..5, 008 25 4..4, Moth 25 7..7");
    assert_string_equal(shares_of(world_of(ZONE("chance 5\nids Moth 3-5\nweights 1")), 1),
                        "Moth 100 3..5");
    assert_string_equal(shares_of(world_of(ZONE("chance 5\nids 008 3..5\nweights 1")), 1),
                        "008 100 3..5");
}

TEST(a_faulty_zone_is_an_error) {
    assert_contains(errors_of(ZONE("chance 5\nids a;b;c\nweights 1;2")), "3 ids but 2 weights");
    assert_contains(errors_of(ZONE("chance 5\nids a;b")), "2 ids but 0 weights");
    assert_contains(errors_of(ZONE("chance 5\nids a;;b\nweights 1;2")), "empty item");
    assert_contains(errors_of(ZONE("chance 5\nids a;b\nweights 1;x")), "expected a weight");
    assert_contains(errors_of(ZONE("chance 5\nids a;b\nweights 1;-2")), "expected a weight");
    assert_contains(errors_of(ZONE("chance 101\nids a\nweights 1")), "from 0 to 100");
    assert_contains(errors_of(ZONE("ids a\nweights 1")), "no `chance`");
    assert_contains(errors_of(SURE ZONE("encounters m\nids a")), "either");
}

TEST(each_terrain_uses_its_own_table_and_floor_none) {
    tg_world *world = with(world_of(SURE FIELD("@.,:~_", "")), "can_surf=true");
    assert_string_equal(met(world, "right*5"), "Land Cave Water ");
}

TEST(a_battle_reports_the_creature_and_its_source) {
    tg_world *world = world_of(
        "creature A { female 100% }\nencounters m { land 100% { 1 A 7 } }\n" FIELD("@,", ""));
    assert_contains(press(world, "right"), BATTLE ",'kind':'wild','species':'A','level':7,"
                                                  "'gender':'female','rare':false,'source':'step'");
}

TEST(a_map_without_a_table_has_no_encounters) {
    tg_world *world = world_of("encounters other { land 100% when time == night { 1 A } }\n"
                               "map town { grid \"\"\"\n@,,\n\"\"\" }");
    assert_lacks(pace(world, 20), BATTLE);
    assert_lacks(pace(with(world, "time=night"), 20), BATTLE);
}

TEST(a_zone_applies_on_any_ground_and_the_last_declared_wins) {
    tg_world *world = world_of(
        SURE FIELD("@.,:,,,~", "zone a {\nat 1 0\nsize 7 1\nchance 100\nids A\nweights 1\n}\n"
                               "zone b {\nat 4 0\nchance 100\nids B\nweights 1\n}\n"
                               "zone c {\nat 5 0\nencounters none\n}\n"));
    assert_string_equal(met(with(world, "can_surf=true"), "right*7"), "A A A B A A ");
}

TEST(a_zone_that_names_tables_prefers_the_one_of_its_ground) {
    tg_world *world = world_of(
        SURE
        "encounters z {\nwater 100% { 1 Pond }\nland 100% when time == night { 1 Moth } }\n" FIELD(
            "@.,~", "zone {\nat 1 0\nsize 3 1\nencounters z\n}"));
    assert_string_equal(met(with(world, "can_surf=true"), "right*3"), "Pond ");
    assert_string_equal(met(with(world, "time=night"), "left*2"), "Moth Moth ");
    assert_string_equal(met(with(world, "can_surf=false rod=old_rod"), "right*2 a"), "Moth Fish ");
}

TEST(a_table_for_anywhere_serves_all_but_water_and_ice) {
    tg_world *world = world_of(
        "encounters m {\nland 100% { 1 Land }\ncave 100% anywhere rank -1 { 1 Cave } }\n" FIELD(
            "@.,~_", ""));
    assert_string_equal(met(with(world, "can_surf=true"), "right*4"), "Cave Land ");
}

TEST(a_worlds_own_ground_falls_back_on_another_table) {
    tg_world *world =
        world_of(SURE "terrain bog { encounters Bog }\nterrain fen { encounters fen }\n"
                      "method fen { else land }\nlegend {\n\"b\" bog\n\"f\" fen\n}\n"
                      "encounters m version more { Bog 100% { 1 Newt } }\n" FIELD("@bf", ""));
    assert_string_equal(met(world, "right*2"), "Newt Land ");
}

TEST(a_method_falls_back_on_an_older_version_before_another_method) {
    tg_world *world =
        world_of("encounters m {\nland 100% { 1 Land }\ndeep_grass 100% { 1 Deep } }\n"
                 "encounters m when season == winter { land 100% { 1 Cold } }\n"
                 "legend { \"d\" deep_grass }\n" FIELD("@d,", ""));
    assert_string_equal(met(with(world, "season=winter"), "right*2"), "Deep Cold ");
}

TEST(cave_floor_uses_the_land_table_only_under_emerald) {
    const char *rest = "encounters m { land 100% { 1 Land } }\n" FIELD("@:::::", "");
    scratch_file("e.tg", format_text("rule mine like emerald { }\nrule mine\n%s", rest));
    assert_lacks(shell("tallgrass check e.tg").err, "[no-t");
    assert_contains(shell("tallgrass run e.tg --input right*5").out, "wild Land");
    assert_string_equal(met(world_of(rest), "right*5"), "");
}

TEST(a_step_onto_a_warp_meets_nothing) {
    tg_world *world = world_of(SURE FIELD("@,.", "warp {\nat 1 0\nto m 2 0\n}"));
    assert_string_equal(met(world, "right"), "");
}

TEST(nothing_is_met_without_an_able_party_or_when_switched_off) {
    assert_string_equal(met(with(world_of(SURE FIELD("@,", "")), "able=0"), "right"), "");
    assert_string_equal(met(with(world_of(SURE FIELD("@,", "")), "no_encounters=true"), "right"),
                        "");
}

TEST(the_action_button_fishes_with_the_rod_that_is_set) {
    tg_world *world = world_of(SURE FIELD("@~", ""));
    assert_string_equal(met(world, "right a"), "");
    assert_string_equal(met(with(world, "rod=good_rod"), "a"), "");
    assert_contains(press(with(world, "rod=old_rod repel=99 lead_level=50"), "a"),
                    "'source':'old_rod'");
    assert_string_equal(met(world, "left a"), "");
}

TEST(a_try_that_finds_nothing_says_so) {
    tg_world *world = world_of(
        "legend { \"r\" cracked_rock }\nencounters m { rock_smash 0% { 1 A } }\n" FIELD("@r", ""));
    assert_contains(press(world, "right a"),
                    "'event':'miss','method':'rock_smash','map':'m','x':1");
}

TEST(a_menu_uses_a_method_whatever_the_button_needs) {
    tg_world *world = world_of(SURE FIELD("@~", ""));
    const tg_id rod = word_of(world, "old_rod");
    assert_int_equal(tg_use_method(world, rod), TG_ERR_BLOCKED);
    press(world, "right");
    assert_int_equal(tg_use_method(world, rod), TG_OK);
    assert_string_equal(species_name(world, tg_pending(world)->creatures[0].species), "Fish");
    assert_int_equal(tg_use_method(world, rod), TG_ERR_BUSY);
}

TEST(scent_always_draws_on_the_table_underfoot) {
    tg_world *world = world_of("encounters m { land 0% { 1 A } }\n" FIELD("@,.", ""));
    with(world, "tool=scent repel=99 lead_level=50");
    assert_string_equal(met(world, "right a a right left*2 a"), "A A ");
}

TEST(each_tree_keeps_to_one_of_its_two_tables) {
    const char *text = "legend { \"t\" shaking_tree }\n"
                       "encounters m {\nheadbutt_low { 1 Low }\nheadbutt_high { 1 High } }\n" FIELD(
                           "tttttttttttttttt\n@...............", "");
    tg_world *world = world_of(text);
    const char *all = "";
    for (uint32_t tree = 0; tree < 16; tree++) {
        const char *here = met(world, "up a*4 right");
        assert_true(count_of(here, "Low") == 4 || count_of(here, "High") == 4);
        all = format_text("%s%s", all, here);
    }
    assert_contains(all, "Low");
    assert_contains(all, "High");
}

TEST(a_repel_ends_after_its_steps_and_ice_is_free) {
    tg_world *world = with(world_of(SURE FIELD("@,__,,,", "")), "repel=3 lead_level=2");
    assert_string_equal(met(world, "right*2"), "");
    assert_int_equal(get(world, "repel"), 1);
    const char *last = press(world, "right");
    assert_lacks(last, BATTLE);
    assert_contains(last, "'event':'expire','name':'repel'");
    assert_string_equal(met(world, "right"), "Land ");
}

TEST(rate_effects_end_on_a_change_of_map) {
    tg_world *world = world_of(
        SURE FIELD("@..", "warp {\nat 2 0\nto n 0 0\n}") "map n { grid \"\"\"\n.\n\"\"\" }");
    press(with(world, "rate_effect=lower"), "right");
    assert_int_equal(get(world, "rate_effect"), word_of(world, "lower"));
    press(world, "right");
    assert_int_equal(get(world, "rate_effect"), word_of(world, "none"));
}

static const char *imported(const char *tables, const char *settings, const char *keys) {
    const tg_memory_file files[] = {{"world.tg",
                                     "import \"e.txt\"\nmodifiers {\ngrace 0\ncertain 1\n}\n"
                                     "map m {\nencounters 007\ngrid \"\"\"\n@.,\n\"\"\"\n}",
                                     0},
                                    {"e.txt", tables, 0},
                                    {0}};
    return met(with(world_from(pack_of(build_files(files)), (tg_world_opts){0}), settings), keys);
}

TEST(an_essentials_file_falls_back_by_time_and_version_as_its_game_does) {
    const char *file = "[007]\nLand\n1,LAND,5\nLandDay\n1,DAY,5\nLandMorning\n1,MORNING,5\n"
                       "LandEvening\nBugContest\n1,CONTEST,5\nCave\n1,CAVE,5\n"
                       "[007,1]\nLandNight\n1,LATER,5\n";
    assert_string_equal(imported(file, "", "right*2"), "CAVE DAY ");
    assert_string_equal(imported(file, "time=morning", "right*2"), "CAVE MORNING ");
    assert_string_equal(imported(file, "time=evening", "right*2"), "CAVE DAY ");
    assert_string_equal(imported(file, "time=night", "right*2"), "CAVE LAND ");
    assert_string_equal(imported(file, "hour=4", "right*2"), "CAVE LAND ");
    assert_string_equal(imported(file, "hour=5", "right*2"), "CAVE MORNING ");
    assert_string_equal(imported(file, "hour=10", "right*2"), "CAVE DAY ");
    assert_string_equal(imported(file, "contest=true", "right*2"), "CAVE CONTEST ");
    assert_string_equal(imported(file, "version=2", "right*2"), "CAVE DAY ");
    assert_string_equal(imported(file, "version=1", "right*2"), "");
    assert_string_equal(imported(file, "version=1 time=night", "right*2"), "LATER ");
}

TEST(a_tiled_zone_takes_its_lists_as_properties) {
    const char *map =
        "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
        "<objectgroup><object id='1' type='start' x='0' y='0' width='16' height='16'/>"
        "<object id='2' name='tall weeds' type='zone' x='16' y='0' width='16' "
        "height='16'><properties>"
        "<property name='encounters' value=''/><property name='Chance' type='float' value='100'/>"
        "<property name='ids' value=' 001; 004;'/><property name='weights'>0\n7.5\n</property>"
        "</properties></object></objectgroup></map>";
    const tg_pack *pack = pack_of(build_files((const tg_memory_file[]){{"m.tmx", map, 0}, {0}}));
    assert_string_equal(tg_table_get_info(pack, 1).name, "tall weeds");
    assert_string_equal(met(world_from(pack, (tg_world_opts){0}), "right"), "004 ");
}
