// However a script or a battle ends, the player gets control back.
#include "runtime/world/world.h"
#include "support/story.h"

enum { PATIENCE = 20000 };

static uint32_t below(tg_random *random, uint32_t bound) {
    return tg_random_below(random, bound);
}

static void answer_at_random(tg_world *world, tg_random *random) {
    const tg_request *request = tg_pending(world);
    while (request && tg_reply(world, (int32_t)below(random, 4)) != TG_OK) continue;
}

/// Runs until the player has control, and for a while after, in which nobody may spot them twice.
static void settle(tg_world *world, tg_random *random) {
    uint32_t alerts[3] = {0};
    for (uint32_t tick = 0, calm = 0; calm < 3; tick++) {
        assert_true(tick < PATIENCE);
        answer_at_random(world, random);
        tg_step(world, 0);
        calm = tg_has_control(world) ? calm + 1 : 0;
        uint32_t count = 0;
        const tg_event *events = tg_events(world, &count);
        for (uint32_t i = 0; i < count; i++) {
            assert_int_not_equal(events[i].kind, TG_EVENT_ERROR);
            assert_int_not_equal(events[i].kind, TG_EVENT_FULL);
            if (events[i].kind == TG_EVENT_SNIPPET &&
                strcmp(tg_text(world->pack, events[i].name), "start_approach") == 0)
                assert_true(++alerts[world->state->machine.trainers[0] % 3] == 1);
        }
    }
    const tg_machine idle = {0};
    assert_memory_equal(&world->state->machine, &idle, sizeof idle);
    assert_int_equal(world->actors.errands, 0);
}

static void play(tg_world *world, tg_random *random, const uint32_t *inputs, uint32_t count) {
    tg_trace(world, true);
    settle(world, random);
    for (uint32_t i = 0; i < count; i++) {
        tg_step(world, inputs ? inputs[i] : 1U << below(random, 5));
        settle(world, random);
    }
}

static const char *const switches[] = {
    "all_round",
    "buried",
    "face_player false",
    "double",
    "continue",
    "repeatable",
    "may_lose",
    "heal_on_loss",
    "music tune",
    "facility tower",
    "partner b",
    "rematch a2",
    "disguise tree",
    "script {\nsay \"s\"\nbattle\n}",
    "on_win {\nhide self\nwarp m 1 0\n}",
    "on_loss { move player left }",
    "intro \"i\"\ndefeat \"d\"\nvictory \"v\"\nafter \"a\"\ncannot_battle \"c\"",
};

/// Every combination is one pack's worth of compiling, so the parameters that are plain numbers are
/// patched into a pack that has the rest.
SOAK(no_combination_of_parameters_keeps_control_from_the_player) {
    static const tg_parameter patched[] = {TG_PARAMETER_ALL_ROUND,   TG_PARAMETER_BURIED,
                                           TG_PARAMETER_FACE_PLAYER, TG_PARAMETER_DOUBLE,
                                           TG_PARAMETER_CONTINUE,    TG_PARAMETER_REPEATABLE,
                                           TG_PARAMETER_MAY_LOSE,    TG_PARAMETER_HEAL_ON_LOSS};
    static const uint32_t inputs[] = {TG_INPUT_RIGHT, TG_INPUT_RIGHT, TG_INPUT_ACTION,
                                      TG_INPUT_LEFT};
    enum {
        PATCHED = sizeof patched / sizeof *patched,
        WRITTEN = sizeof switches / sizeof *switches - PATCHED
    };
    tg_random random;
    tg_random_seed(&random, 1, 0);
    for (uint32_t written = 0; written < 1U << WRITTEN; written++) {
        const char *keys = "";
        for (uint32_t i = 0; i < WRITTEN; i++)
            if (written >> i & 1) keys = format_text("%s%s\n", keys, switches[PATCHED + i]);
        const tg_pack *pack = pack_of(build_text(format_text(
            "movement { walk 1 }\nscripts { emote 1 }\ntrainers {\nreveal 1\nrematch_steps "
            "0\n}\n" TEXT_MAP(
                "@..A\n.B..",
                "A: trainer a {\nfacing left\nsight 2\n%s}\nB: trainer b {\nfacing up\nsight 1\n}"),
            keys)));
        uint32_t *parameters = (uint32_t *)TG_ROWS(pack, trainers)[1].parameters;
        for (uint32_t bits = 0; bits < 1U << PATCHED; bits++) {
            for (uint32_t i = 0; i < PATCHED; i++) parameters[patched[i]] = bits >> i & 1;
            tg_world *world = tg_world_new(pack, &(tg_world_opts){.seed = bits});
            set(world, "able", below(&random, 4) ? "2" : "1");
            play(world, &random, inputs, 4);
            tg_world_free(world);
        }
    }
}

static const char *pick(tg_random *random, const char *const *options) {
    uint32_t count = 0;
    while (options[count]) count++;
    return options[below(random, count)];
}

// NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it.
static const char *random_block(tg_random *random, uint32_t depth) {
    static const char *const actors[] = {"player", "self", "a", "b", "c", NULL};
    static const char *const others[] = {"self", "a", "b", "c", NULL};
    static const char *const ways[] = {"up",      "down*2",          "left*3 up",
                                       "right*9", "right wait left", NULL};
    static const char *const lines[] = {"say \"x\"",
                                        "lock",
                                        "release",
                                        "end",
                                        "return",
                                        "wait 3",
                                        "request heal",
                                        "set n += 1",
                                        "warp m 0 0",
                                        "warp far 0 0",
                                        "warp checkpoint",
                                        "checkpoint",
                                        "battle a",
                                        "battle b may_lose",
                                        "battle wild Burrowl 3",
                                        "clear a.beaten",
                                        "clear b.beaten",
                                        "resume",
                                        NULL};
    const char *block = "";
    for (uint32_t left = 1 + below(random, 4); left > 0; left--) {
        const char *who = pick(random, actors), *line = pick(random, lines);
        const char *inner = depth ? random_block(random, depth - 1) : "";
        switch (below(random, 12)) {
        case 0: line = format_text("move %s %s", who, pick(random, ways)); break;
        case 1:
            line = format_text("together {\nmove %s left\nmove %s right*2\nemote a x\n}", who,
                               pick(random, actors));
            break;
        case 2:
            line = format_text("%s %s", below(random, 2) ? "hide" : "show", pick(random, others));
            break;
        case 3: line = format_text("approach %s\nface %s player", pick(random, others), who); break;
        case 4: line = format_text("chance 50%% {\n%s} else { say \"y\" }", inner); break;
        case 5: line = format_text("ask \"q\" {\n\"1\" {\n%s}\n\"2\"\n}", inner); break;
        case 6: line = format_text("while n < 2 {\nset n += 1\n%s}", inner); break;
        default: break;
        }
        block = format_text("%s%s\n", block, line);
    }
    return block;
}

static const tg_pack *random_world(tg_random *random) {
    const char *blocks[4];
    for (int i = 0; i < 4; i++) blocks[i] = random_block(random, 2);
    return pack_of(build_text(
        format_text("var n = 0\nscripts {\nemote 5\npatience 5\n}\n" NAMED_MAP(
                        "far", "D.", "D: warp { to m 0 0 }") NAMED_MAP("side", "..\n._\n..", "")
                        TEXT_MAP("@T.A\nT_.>\nCB..",
                                 "join_right side\nT: trigger { script {\n%s} }\nC: character c "
                                 "{\nwander\npause 0..5\nscript {\n%s}\n}\n"
                                 "A: trainer a {\nfacing left\nsight 3\nmay_lose\n}\nB: trainer b "
                                 "{\nlook\nsight 3\nscript {\n%s}\non_after {\n%s}\n}"),
                    blocks[0], blocks[1], blocks[2], blocks[3])));
}

SOAK(no_generated_script_keeps_control_from_the_player) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        tg_random random;
        tg_random_seed(&random, seed, 0);
        tg_world *world =
            world_from(random_world(&random), (tg_world_opts){.seed = seed, .events = 999});
        play(world, &random, NULL, 25);
        const bytes save = save_of(world);
        const uint64_t hash = tg_hash(world);
        assert_int_equal(tg_load(world, save.data, save.size, NULL), TG_OK);
        assert_int_equal(tg_hash(world), hash);
    }
}

TEST(a_snapshot_at_any_tick_of_a_script_resumes_exactly) {
    uint32_t scripted = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        tg_random random;
        tg_random_seed(&random, seed, 1);
        const tg_pack *pack = random_world(&random);
        tg_world *worlds[] = {world_from(pack, (tg_world_opts){.seed = seed}),
                              world_from(pack, (tg_world_opts){0})};
        for (int tick = 0; tick < 600; tick++) {
            assert_int_equal(tg_restore(worlds[1], worlds[0]->state, worlds[0]->state_size), TG_OK);
            scripted += worlds[0]->state->machine.busy;
            const tg_random same = random;
            for (int i = 0; i < 2; i++) {
                random = same;
                answer_at_random(worlds[i], &random);
                tg_step(worlds[i], 1U << below(&random, 5));
            }
            assert_int_equal(tg_hash(worlds[1]), tg_hash(worlds[0]));
        }
    }
    assert_true(scripted > 5000);
}

SOAK(a_forged_pack_or_snapshot_with_scripts_is_refused_or_safe) {
    tg_random random;
    tg_random_seed(&random, 3, 0);
    const tg_pack *good = random_world(&random);
    const uint32_t from = good->sections[TG_SECTION_script_settings].first;
    tg_pack *bad = keep(malloc(good->size), free);
    uint32_t played = 0;
    for (int round = 0; round < 3000; round++) {
        const tg_pack *pack = NULL;
        memcpy(bad, good, good->size);
        ((uint8_t *)bad)[(from + below(&random, good->size - from)) & ~3U] =
            (uint8_t)below(&random, 40);
        bad->hash = tg_pack_digest(bad);
        if (tg_pack_open(bad, good->size, &pack, NULL) != TG_OK) continue;
        tg_world *world = tg_world_new(pack, NULL);
        for (int tick = 0; tick < 200; tick++) {
            (void)tg_reply(world, (int32_t)below(&random, 2));
            tg_step(world, tick < 20 ? TG_INPUT_RIGHT : 1U << below(&random, 5));
            if (tick != 30) continue;
            const bytes snapshot = snapshot_of(world);
            snapshot.data[below(&random, (uint32_t)snapshot.size)] = (uint8_t)below(&random, 256);
            played += tg_restore(world, snapshot.data, snapshot.size) == TG_OK;
        }
        tg_world_free(world);
    }
    assert_in_range(played, 100, 2900);
}
