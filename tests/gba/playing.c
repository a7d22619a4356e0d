// Walking, talking and fighting, with the console's buttons.
#include "gba/rig.h"

static void choose(gba_rig *rig, uint32_t option) {
    while (option--) tap(rig, BUTTON_DOWN);
    tap(rig, BUTTON_A);
}

/// Wins every battle on the way, and reads every text.
static void run_on(gba_rig *rig, uint32_t direction, uint32_t tiles, uint32_t *battles) {
    for (; tiles > 0; tiles--) {
        walk(rig, direction | BUTTON_B, 1);
        while (tg_pending(rig->world)) {
            if (tg_pending(rig->world)->creatures[0].species) keep_picture(rig, "fernvale-battle");
            *battles += tg_pending(rig->world)->kind == TG_EVENT_BATTLE;
            tap(rig, BUTTON_A);
            settle(rig);
        }
    }
}

TEST(fernvale_is_played_at_sixty_frames_a_second) {
    gba_rig *rig = rig_of(EXAMPLE("fernvale"));
    assert_contains(where(rig->world), "town ");
    assert_in_range(difference(rig, 0, 0), 0, 3);
    uint32_t battles = 0;
    run_on(rig, BUTTON_UP, 16, &battles);
    assert_contains(where(rig->world), "route ");
    assert_int_equal(rig->status.dropped, 0);
    run_on(rig, BUTTON_LEFT, 6, &battles);
    run_on(rig, BUTTON_UP, 3, &battles);
    for (uint32_t lap = 0; lap < 16; lap++) {
        run_on(rig, lap % 2 ? BUTTON_RIGHT : BUTTON_LEFT, 4, &battles);
    }
    keep_picture(rig, "fernvale-route");
    print_message("The busiest frame took %u lines of 228.\n", rig->status.busiest_lines);
    assert_true(battles > 0);
    // A creature's search for a way round can take longer than a frame.
    assert_in_range(rig->status.dropped, 0, rig->status.frames / 100);
    assert_int_equal(rig->status.crowded, 0);
}

TEST(a_crowd_is_drawn_at_sixty_frames_a_second) {
    gba_rig *rig = rig_of_text(TEXT_MAP("C.C.C.C.C.C.C.C.C.C.\n....................\n.C.C.C.C.C.C."
                                        "C.C.C.C\n####################\n@...................\n",
                                        "C: character {\nwander\npause 0\n}"));
    walk(rig, BUTTON_RIGHT | BUTTON_B, 19);
    walk(rig, BUTTON_LEFT | BUTTON_B, 10);
    assert_int_equal(rig->status.dropped, 0);
    assert_int_equal(rig->status.crowded, 0);
}

TEST(a_tap_turns_and_a_hold_walks) {
    gba_rig *rig = rig_of_text(TEXT_MAP("@....\n", ""));
    tap(rig, BUTTON_RIGHT);
    settle(rig);
    assert_string_equal(where(rig->world), "m 0,0");
    assert_int_equal(tg_view_player(rig->world).facing, TG_RIGHT);
    hold(rig, BUTTON_RIGHT, 30);
    settle(rig);
    assert_string_equal(where(rig->world), "m 2,0");
}

/// Reads to the end of a text, and gives its lines with `between` after each.
static const char *read_pages(gba_rig *rig, const char *between) {
    tg_buffer all = {0};
    while (tg_pending(rig->world)) {
        assert_in_range(count_of(rig->status.text, "\n"), 1, 2);
        for (const char *at = rig->status.text; *at; at++)
            tg_buffer_add(&all, *at == '\n' ? between : at, *at == '\n' ? strlen(between) : 1);
        tap(rig, BUTTON_A);
    }
    return keep(all.text, free);
}

static gba_rig *talk_to(const char *declarations, const char *script) {
    gba_rig *rig = rig_of_text(format_text(
        "%s\n" TEXT_MAP("@\nS\n", "S: character {\nscript {\n%s\n}\n}"), declarations, script));
    tap(rig, BUTTON_A);
    settle(rig);
    return rig;
}

TEST(long_text_is_wrapped_and_paged_without_losing_a_word) {
    const char *text =
        "The ferry left at dawn, and again at noon, and nobody on the quay could say how "
        "it had come back in between. Ærøskøbing, Ελλάδα and Київ have written to ask. ";
    gba_rig *rig = talk_to("", format_text("say \"%.*s\"", (int)strlen(text) - 1, text));
    assert_string_equal(read_pages(rig, " "), text);
    assert_string_equal(rig->status.text, "");
}

TEST(text_without_spaces_breaks_but_not_before_a_stop) {
    const char *text =
        "あいうえおかきくけこさしすせそたちつ。草むらには小さな生き物がかくれています。한글";
    gba_rig *rig = talk_to("", format_text("say \"%s\"", text));
    keep_picture(rig, "japanese");
    assert_contains(rig->status.text, "ち\nつ。");
    assert_string_equal(read_pages(rig, ""), text);
}

TEST(choices_scroll_and_answer) {
    gba_rig *rig = talk_to(
        "var picked = 0",
        "ask \"Which?\" {\n\"one\" { set picked = 1 }\n\"two\" { set picked = 2 }\n"
        "\"three\" { set picked = 3 }\n\"four\" { set picked = 4 }\n\"five\" { set picked = 5 }\n"
        "\"six, which is a good deal longer than a line can be\" { set picked = 6 }\n}");
    assert_string_equal(rig->status.text, "Which?\none\ntwo\nthree\nfour\nfive\n");
    tap(rig, BUTTON_B);
    tap(rig, BUTTON_UP);
    keep_picture(rig, "choices");
    assert_contains(rig->status.text, "five\nsix, which");
    hold(rig, 0, 400);
    assert_lacks(rig->status.text, "six, which");
    assert_contains(rig->status.text, "line can be");
    choose(rig, 0);
    assert_int_equal(get(rig->world, "picked"), 6);
}

TEST(a_named_request_is_a_notice_or_asks_for_its_answer) {
    gba_rig *rig = talk_to("var got = 0\nrequest chime\nrequest guess { answers 5..99 }",
                           "request guess\nset got = answer\nrequest chime");
    assert_contains(rig->status.text, "Guess\nWhat does the game answer?\n5\n6\n");
    tap(rig, BUTTON_RIGHT);
    choose(rig, 2);
    assert_int_equal(get(rig->world, "got"), 17);
    assert_string_equal(rig->status.text, "Chime\n");
    hold(rig, 0, 125);
    assert_string_equal(rig->status.text, "");
    assert_true(tg_has_control(rig->world));
}

TEST(a_trainer_spots_the_player_and_is_beaten) {
    gba_rig *rig = rig_of_text(TEXT_MAP(
        "@....W\n",
        "W: trainer old_wren {\nfacing left\nsight 3\nintro \"Halt!\"\ndefeat \"Oh.\"\n}"));
    walk(rig, BUTTON_RIGHT, 1);
    hold(rig, BUTTON_RIGHT, 16);
    hold(rig, 0, 25);
    assert_true(tg_view_player(rig->world).at.x == 2 && !tg_has_control(rig->world));
    keep_picture(rig, "emote");
    assert_in_range(difference(rig, 0, 0), 0, 4);
    settle(rig);
    assert_string_equal(rig->status.text, "Halt!\nOld wren\n");
    choose(rig, 0);
    assert_string_equal(rig->status.text,
                        "A battle with Old wren.\nHow does it end?\nWin\nLose\nGive up\n");
    choose(rig, 0);
    choose(rig, 0);
    assert_int_equal(get(rig->world, "old_wren.beaten"), 1);
}

TEST(the_starter_world_has_battles_in_its_grass) {
    gba_rig *rig = rig_of(EXAMPLE("starter"));
    for (uint32_t lap = 0; lap < 40 && !tg_pending(rig->world); lap++)
        walk(rig, lap % 2 ? BUTTON_LEFT : BUTTON_RIGHT, lap ? 4 : 10);
    const tg_creature wild = tg_pending(rig->world)->creatures[0];
    assert_contains(rig->status.text,
                    format_text("A wild %s",
                                tg_name(tg_world_pack(rig->world), TG_KIND_SPECIES, wild.species)));
    assert_contains(
        rig->status.text,
        format_text("level %u.\nHow does the battle end?\nWin\nLose\nCatch\nFlee\n", wild.level));
    choose(rig, TG_FLED);
    assert_true(tg_has_control(rig->world));
    assert_int_equal(rig->status.dropped, 0);
}

TEST(the_menu_sets_time_and_weather_and_the_sky_follows) {
    gba_rig *rig = rig_of_text(TEXT_MAP("@..,,~~\n", ""));
    tap(rig, BUTTON_START);
    tap(rig, BUTTON_DOWN);
    while (!strstr(rig->status.text, "Time\nnight\n")) tap(rig, BUTTON_RIGHT);
    tap(rig, BUTTON_DOWN);
    while (!strstr(rig->status.text, "Weather\nrain\n")) tap(rig, BUTTON_LEFT);
    keep_picture(rig, "menu");
    tap(rig, BUTTON_B);
    assert_int_equal(get(rig->world, "time"),
                     tg_find(tg_world_pack(rig->world), TG_KIND_WORD, "night"));
    assert_true(difference(rig, 0, 0) > 990);
}

TEST(a_translation_is_chosen_in_the_menu_and_kept_with_the_save) {
    gba_rig *rig = rig_of(EXAMPLE("teahouse"));
    tap(rig, BUTTON_START);
    tap(rig, BUTTON_UP);
    tap(rig, BUTTON_UP);
    tap(rig, BUTTON_A);
    choose(rig, 2);
    reboot(rig, sram_of(rig));
    tap(rig, BUTTON_START);
    assert_contains(rig->status.text, "Language\nja\n");
    assert_int_equal(convert(EXAMPLE("teahouse"), "--language ja_JP").status, 0);
    reboot(rig, NULL);
    tap(rig, BUTTON_START);
    assert_contains(rig->status.text, "Language\nja\n");
    assert_contains(convert(EXAMPLE("teahouse"), "--language fr").err, "no translation into 'fr'");
}

TEST(a_replay_ends_in_a_rom_as_it_does_here) {
    const outcome ran =
        shell("tallgrass run '%s' --input 'up*16 left*6' --record walk --save here >/dev/null && "
              "tail -n 1 walk && "
              "printf 'end ' && '%s' '%s' --replay walk --save there && cmp here there",
              EXAMPLE("fernvale"), TG_BINARY_DIR "/ports/gba/replay_in_rom", EXAMPLE("fernvale"));
    assert_int_equal(ran.status, 0);
    const size_t line = strlen("end 0123456789abcdef\n");
    assert_int_equal(strlen(ran.out), 2 * line);
    assert_memory_equal(ran.out, ran.out + line, line);
}

TEST(the_player_cycles_and_surfs_beside_disguised_and_buried_trainers) {
    gba_rig *rig = rig_of_text(TEXT_MAP(
        "A.B..\n.....\n@.~~~\n", "A: trainer {\nburied\nintro \"Boo.\"\ndefeat \"Oh.\"\n}\nB: "
                                 "trainer {\ndisguise shrub\nintro \"Boo.\"\ndefeat \"Oh.\"\n}"));
    tap(rig, BUTTON_START);
    choose(rig, 3);
    choose(rig, 1);
    tap(rig, BUTTON_START);
    walk(rig, BUTTON_RIGHT, 1);
    assert_int_equal(tg_view_player(rig->world).travel, TG_CYCLING);
    assert_in_range(difference(rig, 0, 0), 0, 2);
    walk(rig, BUTTON_RIGHT, 2);
    assert_int_equal(tg_view_player(rig->world).travel, TG_SURFING);
    keep_picture(rig, "surfing");
    assert_in_range(difference(rig, 0, 0), 0, 2);
}

TEST(someone_in_fernvale_is_talked_to) {
    gba_rig *rig = rig_of(EXAMPLE("fernvale"));
    walk(rig, BUTTON_RIGHT, 2);
    tap(rig, BUTTON_A);
    settle(rig);
    keep_picture(rig, "fernvale-talk");
    assert_contains(rig->status.text, "I'm Wren");
    assert_contains(rig->status.text, "\nWren\n");
}
