// What a repel, a lead or a bicycle does to roamers, outbreaks, second creatures and the radar.
#include "support/story.h"

#define FIELD TEXT_MAP(",,,\n,,,\n,,,", "encounters e\nstart 1 1")
#define GALE "roamer gale {\ncreature Frostoat 40\nin e\n}\nmodifiers { roamers 1 }\n"
#define WEAK "encounters e { land 100% { 1 Burrowl 3 } }\n"

static const char *met_under_repel(const char *text, const char *lead_level) {
    tg_world *world = world_of(text);
    set(world, "repel", "9");
    set(world, "lead_level", lead_level);
    return story_of(world, "right", "");
}

TEST(a_repel_turns_away_a_roamer_below_the_lead) {
    assert_string_equal(met_under_repel(WEAK GALE FIELD, "40"), "(Frostoat)");
    assert_string_equal(met_under_repel(WEAK GALE FIELD, "41"), "");
}

TEST(an_outbreak_that_a_repel_turns_away_leaves_the_step_to_the_table) {
    const char *text =
        "encounters e {\nland 100% { 1 Burrowl 9 }\noutbreak 100% { 1 Dewmoth 5 }\n}\n" FIELD;
    assert_string_equal(met_under_repel(text, "5"), "(Dewmoth)");
    assert_string_equal(met_under_repel(text, "6"), "(Burrowl)");
}

TEST(an_outbreak_of_nothing_leaves_the_step_to_the_table) {
    assert_string_equal(
        met_under_repel(
            "encounters e {\nland 100% { 1 Burrowl 9 }\noutbreak 100% { 1 nothing }\n}\n" FIELD,
            "1"),
        "(Burrowl)");
}

static uint32_t weak_seconds(const char *modifier, const char *lead_level) {
    tg_world *world = world_of(format_text("modifiers {\ndouble 1\n%s\n}\nencounters e { land "
                                           "100%% {\n1 Burrowl 3\n1 Dewmoth 9\n} }\n%s",
                                           modifier, FIELD));
    const tg_table grass = {1, tg_find(tg_world_pack(world), TG_KIND_WORD, "land")};
    uint32_t weak = 0;
    set(world, "lead_level", lead_level);
    for (int step = 0; step < 60; step++) {
        tg_meeting meeting = {0};
        set(world, "repel", "9");
        if (tg_encounter_step(world, grass, &meeting)) weak += meeting.creatures[1].level == 3;
    }
    return weak;
}

TEST(a_repel_turns_away_a_second_creature_only_where_the_rule_says_so) {
    assert_in_range(weak_seconds("", "5"), 1, 59);
    assert_in_range(weak_seconds("repel_second 1", "3"), 1, 59);
    assert_int_equal(weak_seconds("repel_second 1", "5"), 0);
}

TEST(a_range_of_levels_that_a_variable_reverses_keeps_its_first) {
    tg_world *world = world_of("var top = 2\nencounters e { land 100% { 1 Burrowl 5..top } }");
    const tg_table grass = {1, tg_find(tg_world_pack(world), TG_KIND_WORD, "land")};
    assert_int_equal(tg_table_pick(world, grass, 0).max_level, 5);
}

static tg_result use_radar(tg_world *world) {
    const tg_result result =
        tg_use_method(world, tg_find(tg_world_pack(world), TG_KIND_WORD, "radar"));
    press(world, "wait");
    return result;
}

TEST(the_radar_is_of_no_use_while_encounters_are_off_or_off_the_grass) {
    tg_world *world = world_of(WEAK FIELD);
    set(world, "no_encounters", "true");
    assert_int_equal(use_radar(world), TG_ERR_BLOCKED);
    assert_int_equal(use_radar(world_of("encounters e { cave 10% { 1 Burrowl 3 } }\n" TEXT_MAP(
                         ":::", "encounters e\nstart 1 0"))),
                     TG_ERR_BLOCKED);
}

TEST(cycling_onto_a_patch_ends_the_radar) {
    tg_world *world = world_of("encounters e { land 1% { 1 Burrowl 3 } }\n" FIELD);
    assert_int_equal(use_radar(world), TG_OK);
    const tg_place patch = tg_radar_patch(world, 0).at;
    if (patch.x != 1 && patch.y != 1) press(world, patch.y ? "down" : "up");
    set(world, "bicycle", "true");
    press(world, patch.x == 1 ? (patch.y ? "down" : "up") : (patch.x ? "right" : "left"));
    assert_string_equal(where(world), format_text("m %d,%d", patch.x, patch.y));
    assert_int_equal(tg_radar_patch(world, 0).kind, TG_PATCH_NONE);
    assert_int_equal(get(world, "chain"), 0);
}

TEST(a_roamer_that_is_not_about_stays_where_it_is) {
    tg_world *world = world_of(WEAK "encounters f { land 1% { 1 Burrowl 3 } }\nroamer gale "
                                    "{\ncreature Frostoat 40\nwhen false\nin e, f\n}");
    const tg_id area = tg_roamer_get_info(world, 1).encounters;
    assert_int_equal(tg_encounter_enter(world, 1, true), TG_OK);
    assert_int_equal(tg_roamer_get_info(world, 1).encounters, area);
}

TEST(a_map_without_tables_has_no_hotspots) {
    assert_false(tg_is_hotspot(world_of(TEXT_MAP("@~", "")), (tg_place){1, 0, 1, 0}));
}
