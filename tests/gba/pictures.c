// The console's screen, pixel by pixel against the renderer's.
#include "gba/rig.h"

#include "gba/tiled_world.h"

static uint32_t many_tiles(int32_t x, int32_t y, int32_t layer) {
    const uint32_t flips = (uint32_t)(x / 2 + 3 * y) % 8 << 29;
    if (layer == 0) return (1 + (uint32_t)(x / 2 + y / 2 * 6) % 200) | flips;
    return (x + 2 * y) % 5 == 0 ? (HOLLOW_TILE + 1) | flips : 0;
}

TEST(a_tiled_map_scrolls_exactly_with_its_flips_and_its_cover) {
    gba_rig *rig = rig_of(tiled_world(90, 70, few_colours, many_tiles));
    static const uint32_t ways[] = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP};
    for (uint32_t frame = 0; frame < 4 * 200; frame++)
        assert_int_equal(difference(rig, ways[frame / 200] | BUTTON_B, 0), 0);
    assert_int_equal(rig->status.dropped, 0);
    assert_int_equal(rig->status.crowded, 0);
}

TEST(joined_maps_scroll_as_one_and_a_warp_changes_the_palette) {
    gba_rig *rig = rig_of_text(
        NAMED_MAP("west", "############\n@..,,,,..,,.\n############\n", "join_right middle -1")
            NAMED_MAP("middle", "..\n::\n..\n", "join_right east 1")
                NAMED_MAP("east", "############\n..,,,,.....D\n", "D: warp { to den 0 0 }")
                    NAMED_MAP("den", ":::__\n", ""));
    while (!strstr(where(rig->world), "east 11,")) {
        // A map that comes into view at a join may take some frames to fill in.
        const bool is_new = strstr(where(rig->world), "middle 1,") != NULL;
        const uint32_t unlike = difference(rig, BUTTON_RIGHT, 0);
        if (!is_new) assert_in_range(unlike, 0, 2);
    }
    hold(rig, 0, 40);
    assert_string_equal(where(rig->world), "den 0,0");
    assert_in_range(difference(rig, 0, 0), 0, 2);
    assert_int_equal(rig->status.dropped, 0);
}

TEST(a_bridge_covers_who_is_under_it_and_not_who_is_on_it) {
    gba_rig *rig = rig_of_text(TEXT_MAP("##..##\n./==/.\n@.....\n", ""));
    walk(rig, BUTTON_UP, 1);
    walk(rig, BUTTON_RIGHT, 2);
    assert_string_equal(where(rig->world), "m 2,1 on 1");
    assert_in_range(difference(rig, 0, 0), 0, 1);
    walk(rig, BUTTON_LEFT, 2);
    walk(rig, BUTTON_DOWN, 1);
    walk(rig, BUTTON_RIGHT, 2);
    walk(rig, BUTTON_UP, 1);
    assert_string_equal(where(rig->world), "m 2,1");
    assert_in_range(difference(rig, 0, 0), 0, 1);
}

TEST(water_ripples_in_step_with_the_renderer) {
    gba_rig *rig = rig_of_text(TEXT_MAP("@~~~~~~~\n~~~~~~~~\n~~~~~~~~\n~~~~~~~~\n", ""));
    for (uint32_t frame = 0; frame < 100; frame++) {
        // A film's next frame is sent while the screen is being drawn, so it may show a frame
        // early.
        const bool changes = tg_tick(rig->world) % 24 == 23;
        const uint32_t unlike = difference(rig, 0, 0);
        if (!changes) assert_in_range(unlike, 0, 1);
    }
}

typedef struct room {
    const char *name;
    uint32_t limit;    ///< Of the thousandths of the screen that may differ.
    const char *route; ///< The first letters of directions, and `a`.
} room;

static bool is_at_goal(const tg_world *world) {
    const tg_place at = tg_view_player(world).at;
    for (tg_id id = 1; id <= tg_count(tg_world_pack(world), TG_KIND_OBJECT); id++) {
        const tg_object_info object = tg_object_get_info(tg_world_pack(world), id);
        if (strcmp(object.class_name, "goal") == 0 && memcmp(&object.at, &at, sizeof at) == 0)
            return true;
    }
    return false;
}

static void solve(const room *plan) {
    enum { LEEWAY = 4 };
    static const char keys[] = "a???rlud"; // In the order of the buttons' bits.
    gba_rig *rig = rig_of(format_text(EXAMPLE("fernvale/features/%s"), plan->name));
    uint32_t worst = 0;
    for (const char *key = plan->route; *key; key++) {
        // Texts are read, and battles won. The route answers questions.
        for (; tg_pending(rig->world) && tg_pending(rig->world)->kind != TG_EVENT_ASK; settle(rig))
            tap(rig, BUTTON_A);
        const uint32_t button = 1U << (strchr(keys, *key) - keys);
        hold(rig, tg_pending(rig->world) ? button : button | BUTTON_B, 1);
        hold(rig, 0, 1);
        settle(rig);
        const uint32_t unlike = *rig->status.text ? 0 : difference(rig, 0, LEEWAY);
        if (unlike > worst) keep_picture(rig, plan->name), worst = unlike;
    }
    if (worst > plan->limit) fail_msg("%s: %u thousandths differ", plan->name, worst);
    assert_true(is_at_goal(rig->world));
    assert_int_equal(rig->status.dropped, 0);
    assert_int_equal(rig->status.crowded, 0);
    release_all();
}

TEST(every_feature_room_is_solved_and_looks_as_the_renderer_draws_it) {
    // What differs: the hardware rounds turned sprites its own way, has one shade of darkness, and
    // keeps the edges of cliffs as a lift or the water moves beside them.
    static const room rooms[] = {
        {"boulders", 4, "llluauuurrrdrruuuuuu"},
        {"clock", 12, "uuuuulullllualddddrrrrrruuuurdrrrruarddlllllluuuuuuruu"},
        {"doors", 360, "uuuuuuu"},
        {"furnishing", 2, "raaadalluuru"},
        {"lift", 17, "uuuddauuurrrlllddddallullddd"},
        {"planes", 6, "uurdrdllulluurrrrrddruurrrrurruullllddrrrrrrr"},
        {"platforms", 2, "llluuuruuddddlllllllluuuu"},
        {"rotor", 28, "uuulrlrrrrrruuu"},
        {"shuttle", 2, "uuauddddadd"},
        {"slider", 2, "lllluurrrrdrrrruluuurruu"},
        {"water_level", 45, "rrruuurdlllluuullllluurrrurrrrrr"},
    };
    for (size_t i = 0; i < sizeof rooms / sizeof *rooms; i++) solve(&rooms[i]);
}

TEST(a_feature_is_drawn_with_its_own_picture_and_changes_a_tiled_map) {
    const char *folder = tiled_world(20, 16, few_colours, many_tiles);
    scratch_image("thing.png", 32, 16, few_colours);
    scratch_file("things.tg", "sprite thing \"thing.png\"\nflag cleared\nmap field {\n"
                              "furnishing { at 6 6\nsize 2 1\nsprite thing\nwhen not cleared }\n"
                              "boulder { at 11 8\nsprite thing }\n"
                              "region { at 6 10\nsize 3 2\nbecomes pit\nwhen cleared }\n"
                              "trigger { at 12 8\nscript { set cleared } }\n}\n");
    gba_rig *rig = rig_of(folder);
    assert_int_equal(difference(rig, 0, 0), 0);
    walk(rig, BUTTON_RIGHT, 2);
    hold(rig, 0, 30);
    assert_int_equal(get(rig->world, "cleared"), 1);
    assert_int_equal(difference(rig, 0, 0), 0);
}
