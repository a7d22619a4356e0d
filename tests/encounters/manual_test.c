// The examples in docs/encounters.md and docs/rules.md.
#include "encounters/tables.h"
#include "runtime/encounters/stages.h"

static const char *text_of(const char *relative) {
    const bytes file = read_file(format_text("%s/%s", TG_SOURCE_DIR, relative));
    return format_text("%.*s", (int)file.size, (const char *)file.data);
}

/// The next block of that language at or after `*at`, or NULL.
static const char *next_block(const char **at, const char *language) {
    const char *fence = format_text("```%s\n", language), *start = strstr(*at, fence);
    if (!start) return NULL;
    start += strlen(fence);
    *at = strstr(start, "```");
    return format_text("%.*s", (int)(*at - start), start);
}

TEST(every_world_in_the_manual_compiles_cleanly_and_passes_its_tests) {
    const char *pages =
        format_text("%s%s", text_of("docs/encounters.md"), text_of("docs/rules.md"));
    uint32_t count = 0;
    for (const char *block; (block = next_block(&pages, "tg")) != NULL; count++) {
        assert_string_equal(diagnostics_of(build_text(block)), "");
        if (strstr(block, "test \"")) assert_world_tests_pass(block);
    }
    assert_true(count >= 8);
}

#define STAGE_NAME(name, form) "`" #name "`",

TEST(the_manual_lists_every_stage) {
    static const char *const stages[] = {TG_STAGES(STAGE_NAME)};
    const char *list = strstr(text_of("docs/rules.md"), "## Stages");
    for (uint32_t i = 0; i < TG_STAGE_COUNT; i++) assert_contains(list, stages[i]);
}

static tg_outcome fight(const tg_creature *creatures) {
    assert_int_equal(creatures[0].level, 3);
    return TG_WON;
}

TEST(the_manuals_c_example_runs) {
    tg_world *world =
        world_of("encounters meadow { land 100% { 100 A 3 } }\nloot chest { 1 Coin 9 }");
    const tg_pack *pack = tg_world_pack(world);

    tg_table grass, chest;
    tg_table_find(pack, "meadow", "land", &grass);
    tg_table_find(pack, "chest", NULL, &chest);

    // After each step of your own:
    tg_meeting met;
    if (tg_encounter_step(world, grass, &met)) tg_encounter_end(world, fight(met.creatures));

    tg_creature item = tg_table_draw(world, chest);     // A species of 0 is nothing.
    tg_table_row row = tg_table_pick(world, grass, 61); // With a roll of your own.

    assert_int_equal(item.level, 9);
    assert_string_equal(species_name(world, row.species), "A");
    const char *page = text_of("docs/encounters.md"),
               *source = text_of("tests/encounters/manual_test.c");
    for (const char *line = next_block(&page, "c"); *line; line = strchr(line, '\n') + 1)
        assert_contains(source, format_text("%.*s", (int)strcspn(line, "\n"), line));
}
