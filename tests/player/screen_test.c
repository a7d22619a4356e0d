// The text box, the battle prompt, the panel, the overlay and the picture itself.
#include "rig.h"

static app_state *player_reading(const char *text) {
    app_state *app = player_of(format_text(YARD("%s"), text));
    tap_and_wait(app, BUTTON_ACTION);
    return app;
}

static const char *repeated(const char *text, uint32_t count) {
    const char *all = "";
    while (count-- > 0) all = format_text("%s%s", all, text);
    return all;
}

TEST(every_script_wraps_inside_the_box_with_no_missing_glyph) {
    static const char *const samples[] = {
        "Tall grass. ",     "Unbroken",       "草むらが揺れている。",
        "풀숲이 흔들린다 ", "Высокая трава ", "العشب الطويل ",
        "דשא גבוה ",        "หญ้าสูง",          "लंबी घास "};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        app_state *app = player_reading(repeated(samples[i], 20));
        PangoLayout *layout = app->prompt.layout;
        PangoRectangle extent;
        pango_layout_get_extents(layout, NULL, &extent);
        assert_true(pango_layout_get_line_count(layout) > 1);
        // A hyphen may hang into the margin.
        assert_in_range(extent.width, 1, pango_layout_get_width(layout) + 6 * PANGO_SCALE);
        assert_int_equal(pango_layout_get_unknown_glyphs_count(layout), 0);
        picture_of(app, 480, 320);
    }
}

TEST(no_japanese_line_begins_with_closing_punctuation) {
    for (uint32_t shift = 0; shift < 8; shift++) {
        const char *text =
            format_text("%s%s", repeated("草", shift), repeated("あ、「橋だ。」ええ！", 20));
        PangoLayout *layout = player_reading(text)->prompt.layout;
        assert_true(pango_layout_get_line_count(layout) > 3);
        for (int i = 0; i < pango_layout_get_line_count(layout); i++) {
            const char *start = text + pango_layout_get_line_readonly(layout, i)->start_index;
            assert_null(g_utf8_strchr("、。」！", -1, g_utf8_get_char(start)));
        }
    }
}

TEST(a_press_completes_a_page_and_the_next_turns_it) {
    app_state *app = player_of(YARD("1\\n2\\n3\\n4 is on the second page"));
    tap_and_wait(app, BUTTON_ACTION);
    const tg_canvas first = picture_of(app, 480, 320);
    tap(app, BUTTON_ACTION);
    assert_int_equal(app->prompt.page, 1);
    const tg_canvas empty = picture_of(app, 480, 320);
    tap(app, BUTTON_ACTION);
    const tg_canvas second = picture_of(app, 480, 320);
    assert_false(look_alike(first, second) || look_alike(empty, second));
    assert_non_null(tg_pending(app->game.world));
    tap(app, BUTTON_ACTION);
    assert_null(tg_pending(app->game.world));
}

static void note_reply(void *answer, const tg_call *call) {
    if (call->kind == TG_CALL_REPLY) *(int32_t *)answer = call->arguments[0];
}

TEST(each_option_of_a_battle_replies_with_its_outcome) {
    static const char *const labels[] = {
        [TG_WON] = "Win", [TG_LOST] = "Lose", [TG_CAUGHT] = "Catch", [TG_FLED] = "Flee"};
    for (int32_t wanted = 0; wanted < TG_OUTCOME_COUNT; wanted++) {
        app_state *app = player_of("creature Burrowl { female 100% }\n" MEADOW("1 Burrowl 3"));
        int32_t answer = -1;
        tg_observe(app->game.world, note_reply, &answer);
        hold(app, BUTTON_RIGHT);
        tick(app, 120);
        assert_contains(prompt_of(app), "Burrowl ♀, level 3");
        picture_of(app, 480, 320);
        for (int32_t i = 0; i < wanted; i++) tap(app, BUTTON_DOWN);
        assert_string_equal(app->prompt.content.options->pdata[app->prompt.choice], labels[wanted]);
        tap(app, BUTTON_BACK);
        assert_int_equal(answer, -1);
        tap(app, BUTTON_ACTION);
        assert_int_equal(answer, wanted);
    }
}

static const char *word_in(const app_state *app, const char *variable) {
    const tg_world *world = app->game.world;
    return tg_name(tg_world_pack(world), TG_KIND_WORD, (tg_id)get(app->game.world, variable));
}

TEST(the_panel_sets_the_hosts_variables_and_then_the_others_by_name) {
    app_state *app = player_of("var Abacus = 0\n" YARD("Hi"));
    tap(app, BUTTON_PANEL);
    for (uint32_t row = 0; row < 8; row++) {
        tap_and_wait(app, BUTTON_RIGHT);
        tap_and_wait(app, BUTTON_DOWN);
    }
    assert_string_equal(word_in(app, "time"), "afternoon");
    assert_string_equal(word_in(app, "weather"), "rain");
    assert_int_equal(get(app->game.world, "lead_level"), 6);
    assert_int_equal(get(app->game.world, "repel"), 50);
    assert_true(get(app->game.world, "bicycle") && get(app->game.world, "can_surf"));
    assert_string_equal(word_in(app, "rod"), "old_rod");
    assert_int_equal(get(app->game.world, "Abacus"), 1);
    assert_string_equal(place_of(app), "yard 2,2");
}

TEST(a_held_key_repeats_in_the_panel_and_stops_at_the_limit) {
    app_state *app = player_of(YARD("Hi"));
    tap(app, BUTTON_PANEL);
    tap(app, BUTTON_DOWN);
    tap(app, BUTTON_DOWN);
    hold(app, BUTTON_LEFT);
    tick(app, 120);
    assert_int_equal(get(app->game.world, "lead_level"), 0);
}

TEST(the_odds_underfoot_follow_the_tile_the_variables_and_edits) {
    app_state *app = player_of(MEADOW("3 Burrowl 3\n1 Dewmoth 4 when time == night"));
    assert_null(underfoot_odds_of(&app->underfoot, app->game.world));
    tap(app, BUTTON_OVERLAY);
    tap_and_wait(app, BUTTON_RIGHT);
    tap_and_wait(app, BUTTON_RIGHT);
    tap(app, BUTTON_ACTION);
    picture_of(app, 480, 320);
    assert_float_equal(app->underfoot.result->species[0].chance, 1, 1e-6);
    set(app->game.world, "time", "night");
    picture_of(app, 480, 320);
    assert_float_equal(app->underfoot.result->species[0].chance, 0.75, 1e-6);
    edit("world.tg", MEADOW("1 Burrowl 3\n1 Dewmoth 4 when time == night"));
    tick(app, 1);
    picture_of(app, 480, 320);
    assert_float_equal(app->underfoot.result->species[0].chance, 0.5, 1e-6);
}

static app_state *player_in_fernvale(const char *map, int16_t x, int16_t y) {
    static char world[] = TG_SOURCE_DIR "/examples/fernvale";
    app_state *app = player_with((play_options){.world = world});
    const tg_id id = tg_find(tg_world_pack(app->game.world), TG_KIND_MAP, map);
    assert_int_equal(tg_warp(app->game.world, (tg_place){(uint16_t)id, 0, x, y}, TG_UP), TG_OK);
    tick(app, 300);
    return app;
}

TEST(a_zone_has_its_own_odds) {
    app_state *app = player_in_fernvale("route", 25, 6);
    assert_float_equal(underfoot_odds_of(&app->underfoot, app->game.world)->trigger, 0.15, 1e-6);
    assert_int_equal(tg_table_at(app->game.world, (tg_place){.map = 999}), 0);
}

TEST(pixels_are_whole_squares_in_any_window) {
    static const int32_t sizes[][3] = {
        {480, 320, 1}, {961, 640, 3}, {701, 1003, 2}, {1920, 1080, 5}};
    app_state *app = player_in_fernvale("town", 14, 10);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const tg_canvas window = picture_of(app, sizes[i][0], sizes[i][1]), art = app->scene.canvas;
        const int32_t zoom = sizes[i][2];
        uint32_t blurred = 0;
        for (int32_t y = 0; y < window.height * 3 / 4; y++) // Above the hint.
            for (int32_t x = 0; x < window.width; x++)
                blurred += window.pixels[y * window.width + x] !=
                           art.pixels[y / zoom * art.width + x / zoom];
        assert_int_equal(blurred, 0);
    }
}

TEST(the_camera_moves_a_pixel_a_tick_over_a_join) {
    app_state *app = player_in_fernvale("town", 14, 1);
    const tg_pack *pack = tg_world_pack(app->game.world);
    const tg_id route = tg_find(pack, TG_KIND_MAP, "route");
    picture_of(app, 480, 320);
    const int32_t start = app->scene.camera.y;
    hold(app, BUTTON_UP);
    for (int32_t i = 1; i <= 48; i++) {
        tick(app, 1);
        picture_of(app, 480, 320);
        const tg_camera camera = app->scene.camera;
        const int32_t above =
            camera.map == route ? (int32_t)tg_map_get_info(pack, route).height : 0;
        assert_int_equal(camera.y - above * camera.tile_height, start - i);
    }
    assert_string_equal(place_of(app), "route 14,26");
}

TEST(the_camera_stops_at_the_edge_of_the_world) {
    app_state *app = player_in_fernvale("town", 4, 18);
    picture_of(app, 480, 320);
    assert_int_equal(app->scene.camera.x, 0);
    assert_int_equal(app->scene.camera.y, 24 * 16 - 320);
}

TEST(the_camera_glides_where_a_join_changes_the_edges) {
    app_state *app = player_of("map a {\n join_right b 0\n grid \"\"\"\n  @.\n  \"\"\"\n}\n"
                               "map b {\n join_right c 0\n grid \"\"\"\n  ...\n  \"\"\"\n}\n"
                               "map c {\n grid \"\"\"\n  ......\n  \"\"\"\n}\n");
    picture_of(app, 480, 320);
    const int32_t start = app->scene.follower.shift[0];
    hold(app, BUTTON_RIGHT);
    for (int32_t i = 0; i < 240; i++) {
        const int32_t before = app->scene.follower.shift[0];
        tick(app, 1);
        picture_of(app, 480, 320);
        assert_in_range(abs(app->scene.follower.shift[0] - before), 0, 3);
    }
    assert_string_equal(place_of(app), "c 5,0");
    assert_int_equal(start, 2 * 16);
    assert_int_equal(app->scene.follower.shift[0], -4 * 16);
}

TEST(night_and_weather_show_outdoors_only) {
    static const char *const skies[][2] = {
        {"time", "night"}, {"weather", "rain"}, {"weather", "snow"}, {"weather", "fog"}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(skies); i++) {
        const bool indoors = i % 2;
        app_state *app =
            indoors ? player_in_fernvale("cave", 7, 17) : player_in_fernvale("town", 14, 10);
        const tg_canvas before = picture_of(app, 480, 320);
        set(app->game.world, skies[i / 2][0], skies[i / 2][1]);
        assert_int_equal(look_alike(before, picture_of(app, 480, 320)), indoors);
    }
}
