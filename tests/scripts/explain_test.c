#include "analysis/explain.h"
#include "support/story.h"

#define FIELD(keys)                                                                                \
    TEXT_MAP("@..\nA.B\n", "A: trainer ann {\n" keys "\n}\nB: trainer bo { intro \"b\" }")

static const char *explained(const char *world, const char *options) {
    scratch_file("w.tg", world);
    const outcome ran = shell("tallgrass explain w.tg ann --format tsv %s | cut -f 1-3,5", options);
    assert_string_equal(ran.err, "");
    return ran.out;
}

TEST(a_step_is_in_out_or_left_to_the_game) {
    const char *rows = explained(FIELD("intro \"a\"\nsight 1"), "");
    assert_contains(rows, "talk_battle\tlock\tin\talways\n");
    assert_contains(rows, "talk_battle\tintro\tin\tann.intro is set\n");
    assert_contains(rows, "talk_battle\tmusic\tout\tann.music is not set\n");
    assert_contains(rows, "talk_battle\tresume\tmaybe\tdepends on ann.beaten\n");
    assert_contains(rows, "spotted_battle\tsecond\tmaybe\tdepends on battle.paired\n");
}

TEST(settings_decide_steps_and_an_ending_step_rules_out_the_rest) {
    const char *rows =
        explained(FIELD("sight 1"), "--set ann.beaten=true --set able=1 --set one_will_do=no");
    assert_contains(rows, "talk_battle\tresume\tin\tann.beaten is true");
    assert_contains(rows, "talk_battle\tbattle\tout\tresume ends the sequence before it\n");
    assert_contains(rows, "spotted_battle\tsecond\tout\tbattle.paired is false\n");
}

TEST(a_partner_is_judged_by_its_own_parameters) {
    const char *rows = explained(FIELD("partner bo"), "");
    assert_contains(rows, "talk_battle\tintro\tout\tann.intro is not set");
    assert_contains(rows, "talk_battle\tintro\tin\tbattle.paired is true, bo.intro is set\n");
    assert_contains(rows, "talk_battle\tnot_enough\tmaybe\tdepends on able, one_will_do\n");
}

TEST(changes_show_with_their_lines_and_the_depth) {
    scratch_file("w.tg", "extend talk_battle for trainer ann {\nremove hold\nmine first\n}\n"
                         "snippet mine { call a }\nscript a { call b }\nscript b { call c }\n"
                         "script c { call d }\nscript d { call e }\nscript e { end }\n" FIELD(""));
    const char *text = shell("tallgrass explain w.tg ann --format json").out;
    assert_contains(text, "\"snippet\":\"mine\",\"verdict\":\"in\",\"condition\":\"\",\"why\":"
                          "\"always\",\"file\":\"w.tg\",\"line\":3,\"depth\":6");
    assert_contains(shell("tallgrass explain w.tg ann").out, "removed at w.tg:2");
    assert_lacks(shell("tallgrass explain w.tg bo").out, "mine");
    assert_contains(shell("tallgrass explain w.tg anne").err, "did you mean 'ann'?");
    assert_int_equal(shell("tallgrass build w.tg -o p && tallgrass explain p ann").status, 1);
}

TEST(with_everything_set_the_steps_that_are_in_are_those_that_run) {
    static const char *const keys[] = {"intro \"a\"", "music m",    "partner bo",
                                       "continue",    "facility f", "face_player false"};
    for (uint32_t mix = 0; mix < 128; mix++) {
        const char *text = "";
        for (uint32_t i = 0; i < 6; i++)
            if (mix >> i & 1) text = format_text("%s%s\n", text, keys[i]);
        tg_build *build = build_text(format_text(FIELD("%s"), text));
        tg_world *world = world_from(pack_of(build), (tg_world_opts){0});
        set(world, "able", mix & 64 ? "2" : "1");
        const size_t count = tg_count(build->pack, TG_KIND_VARIABLE) + 1;
        const tg_explanation talk =
            tg_explain(build, 1, false, world, memset(keep(malloc(count), free), true, count));
        const char *predicted = "";
        for (uint32_t i = 0; i < talk.steps.count; i++) {
            const tg_explained_step *step = &talk.steps.items[i];
            assert_int_not_equal(step->verdict, TG_STEP_MAYBE);
            if (step->verdict == TG_STEP_OUT) continue;
            predicted = format_text("%s%s%s%s%s", predicted, *predicted ? " " : "", step->snippet,
                                    strcmp(step->snippet, "battle") ? "" : " winning",
                                    strcmp(step->snippet, "resume") ? "" : " afterwards");
        }
        assert_string_equal(snippets_of(world, "a", ""), predicted);
    }
}
