// What the player makes of scripts and trainers.
#include "rig.h"

#define SCRIPTED(script) TEXT_MAP("@.\nS.\n", "S: sign { script {\n" script "\n} }")

TEST(texts_and_choices_are_filled_in_and_translated_also_after_a_reload) {
    edit("world.tg", "var n = 3\n" SCRIPTED("ask \"{n}?\" {\n\"No\"\n\"Yes\" { say \"Good\" }\n}"));
    edit("de.po", "msgid \"{n}?\"\nmsgstr \"{n}, ja?\"\nmsgid \"Yes\"\nmsgstr \"Ja\"\n");
    app_state *app = player_with((play_options){.language = "de"});
    tap_and_wait(app, BUTTON_ACTION);
    assert_string_equal(prompt_of(app), "3, ja?");
    assert_string_equal(app->prompt.content.options->pdata[1], "Ja");
    tap(app, BUTTON_DOWN);
    tap_and_wait(app, BUTTON_ACTION);
    assert_string_equal(prompt_of(app), "Good");
    edit("de.po", "msgid \"Good\"\nmsgstr \"Gut\"\n");
    game_reload(&app->game);
    tick(app, 1);
    assert_string_equal(prompt_of(app), "Gut");
}

TEST(a_request_without_a_range_does_not_interrupt) {
    app_state *app = player_of(SCRIPTED("request music march\nrequest heal"));
    tap(app, BUTTON_ACTION);
    tick(app, 5);
    assert_contains(notices_of(app), "Music: tune march\nHeal");
    assert_true(tg_has_control(app->game.world));
}

TEST(a_range_is_listed_or_dialled) {
    app_state *app =
        player_of("request few { answers 3..5 }\nrequest many { answers -5..900 }\n" SCRIPTED(
            "request few\nsay \"{answer}\"\nrequest many\nsay \"{answer}\""));
    tap_and_wait(app, BUTTON_ACTION);
    tap(app, BUTTON_DOWN);
    tap_and_wait(app, BUTTON_ACTION);
    assert_string_equal(prompt_of(app), "4");
    tap_and_wait(app, BUTTON_ACTION);
    tap(app, BUTTON_DOWN);
    tap(app, BUTTON_RIGHT);
    tap(app, BUTTON_UP);
    assert_string_equal(app->prompt.content.options->pdata[0], "6");
    tap_and_wait(app, BUTTON_ACTION);
    assert_string_equal(prompt_of(app), "6");
}

TEST(a_trainer_cannot_be_caught) {
    app_state *app = player_of("trainer ann\n" SCRIPTED("battle ann may_lose\nsay \"{outcome}\""));
    tap_and_wait(app, BUTTON_ACTION);
    assert_contains(prompt_of(app), "A battle with Ann.");
    assert_int_equal(app->prompt.content.options->len, 3);
    tap(app, BUTTON_UP);
    tap_and_wait(app, BUTTON_ACTION);
    assert_string_equal(prompt_of(app), "fled");
}

TEST(a_stopped_script_is_told_with_its_line) {
    app_state *app = player_of(SCRIPTED("while true { release }"));
    tap_and_wait(app, BUTTON_ACTION);
    assert_contains(notices_of(app), "world.tg:7: this script never waits");
}

TEST(the_overlay_shows_sight_until_the_trainer_is_beaten) {
    app_state *app = player_of(TEXT_MAP("@...\n...T\n", "T: trainer t {\nfacing left\nsight 2\n}"));
    tap(app, BUTTON_OVERLAY);
    uint32_t marked[2] = {0};
    for (uint32_t beaten = 0; beaten < 2; beaten++) {
        set(app->game.world, "t.beaten", beaten ? "true" : "false");
        picture_of(app, 480, 320);
        const tg_canvas scene = app->scene.canvas;
        for (int32_t i = 0; i < scene.width * scene.height; i++)
            marked[beaten] += scene.pixels[i] == 0xFFFF3020;
    }
    assert_true(marked[0] > 0);
    assert_int_equal(marked[1], 0);
}

TEST(the_overlay_shows_what_a_creature_sees_while_it_is_awake) {
    app_state *app = player_of(
        "creature B {\nbehavior asleep when repel > 0\nbehavior normal_watch\n}\n" TEXT_MAP(
            "@#...\n.#..C\n", "C: creature B {\nlevel 1\nfacing left\n}"));
    tap(app, BUTTON_OVERLAY);
    uint32_t marked[2] = {0};
    for (uint32_t asleep = 0; asleep < 2; asleep++) {
        set(app->game.world, "repel", asleep ? "1" : "0");
        picture_of(app, 480, 320);
        const tg_canvas scene = app->scene.canvas;
        for (int32_t i = 0; i < scene.width * scene.height; i++)
            marked[asleep] +=
                (scene.pixels[i] >> 8 & 0xFF) > 0xD0 && (scene.pixels[i] >> 16 & 0xFF) < 0x70;
    }
    assert_true(marked[0] > marked[1]);
}
