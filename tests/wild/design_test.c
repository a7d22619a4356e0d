// A world that uses a little of everything, in the words that outside programs rely on.
#include "support/support.h"

#define MEADOW TG_SOURCE_DIR "/tests/wild/meadow.tg"

static const char *value_after(const char *line, const char *key) {
    const char *start = strstr(line, key);
    assert_non_null(start);
    return format_text("%.*s", (int)strcspn(start, ",}"), start);
}

TEST(the_meadow_compiles_cleanly_and_passes_its_own_test) {
    const outcome result = shell("tallgrass check '%s' && tallgrass test '%s'", MEADOW, MEADOW);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "1 passed");
    assert_lacks(result.err, "warning");
}

TEST(the_creature_seen_in_the_meadow_is_the_creature_fought) {
    tg_world *world = world_of((const char *)read_file(MEADOW).data);
    const char *events = press(world, "right*2 down*2 right*5");
    for (int round = 0; round < 20; round++)
        events =
            format_text("%s%s", events, press(world, "right*3 up*2 left*2 down*2 left wait*90"));
    assert_contains(events, "'reason':'battle'");

    const char *battle = strstr(events, "'source':'visible'");
    assert_non_null(battle);
    const char *actor = value_after(battle, "'actor'");
    while (battle[-1] != '\n') battle--;
    const char *spawn = strstr(events, format_text("'event':'spawn',%s,'map':'meadow'", actor));
    assert_non_null(spawn);
    assert_contains(events, format_text("'event':'despawn',%s,'map':'meadow'", actor));
    static const char *const keys[] = {"'species'", "'level'", "'gender'", "'rare'"};
    for (size_t i = 0; i < 4; i++)
        assert_string_equal(value_after(spawn, keys[i]), value_after(battle, keys[i]));
}

static const char *odds_notes(const char *keys) {
    const char *world =
        format_text("encounters e {\nland 9%% { 1 Burrowl 3 }\nold_rod { 1 Minnoo 5 }\n}\n"
                    "map m {\nencounters e\nvisible 2 { step_encounters time == night }\ngrid "
                    "\"\"\"\n@,\n\"\"\"\n}\n");
    return shell("printf '%%s' '%s' >quiet.tg && tallgrass odds quiet.tg %s", world, keys).err;
}

TEST(odds_says_when_a_tables_steps_are_turned_off) {
    assert_contains(odds_notes(""), "`step_encounters` turns them off");
    assert_lacks(odds_notes("--set time=night"), "step_encounters");
    assert_lacks(odds_notes("--table old_rod"), "step_encounters");
}
