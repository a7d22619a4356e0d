// Trainers who can block nothing must not multiply the search, and those who can must be found.
#include "solver/proof.h"
#include "solver/random_worlds.h"

enum { MOST_ROWS = 40, MOST_COLUMNS = 130, TRAINERS = 40 };

/// A walled room with the start in one corner and the goal in the opposite one.
typedef struct room {
    int width, height;
    char rows[MOST_ROWS][MOST_COLUMNS];
} room;

static room room_of(int width, int height) {
    room r = {.width = width, .height = height};
    for (int y = 0; y < height + 2; y++) {
        memset(r.rows[y], '#', (size_t)width + 2);
        if (y > 0 && y <= height) memset(r.rows[y] + 1, '.', (size_t)width);
    }
    r.rows[1][1] = '@';
    r.rows[height][width] = 'X';
    return r;
}

/// D, U, L and R are trainers who face that way.
static tg_proof solved(const room *r, int sight) {
    static const char *const facings[] = {"Ddown", "Uup", "Lleft", "Rright"};
    const char *grid = "", *objects = "X: goal";
    for (int y = 0; y < r->height + 2; y++) grid = format_text("%s%s\n", grid, r->rows[y]);
    for (int i = 0; i < 4; i++)
        if (strchr(grid, facings[i][0]))
            objects = format_text("%s\n%c: trainer {\nfacing %s\nsight %d\n}", objects,
                                  facings[i][0], facings[i] + 1, sight);
    return proof_of(build_text(format_text(TEXT_MAP("%s", "%s"), grid, objects)),
                    (tg_solve_opts){.max_states = 20000});
}

static void assert_one_state_a_tile(const room *r, int sight) {
    const tg_proof proof = solved(r, sight);
    assert_contains(summary_of(&proof), "proven\nthe goal");
    assert_in_range(proof.states, 1, (uint32_t)(r->width * r->height));
}

TEST(trainers_in_alcoves_may_see_right_across_a_hall) {
    for (int gap = 1; gap <= 2; gap++) {
        room r = room_of(TRAINERS * gap + 1, 2);
        for (int i = 0; i < TRAINERS; i++) r.rows[0][2 + i * gap] = 'D';
        assert_one_state_a_tile(&r, 6);
    }
}

TEST(two_who_face_each_other_cannot_close_the_lanes_between_them) {
    for (int lanes = 2; lanes <= 3; lanes++) {
        room r = room_of(TRAINERS + 3, lanes);
        for (int x = 2; x < TRAINERS + 2; x += 2) {
            r.rows[0][x] = 'D';
            r.rows[lanes + 1][x] = 'U';
        }
        for (int sight = 1; sight <= 6; sight++) assert_one_state_a_tile(&r, sight);
    }
}

TEST(the_player_can_walk_back_out_of_a_scattered_crowd) {
    tg_random random;
    tg_random_seed(&random, 1, 0);
    room r = room_of(28, 20);
    for (int i = 0; i < TRAINERS; i++) {
        char *row = r.rows[4 + tg_random_below(&random, 14)];
        row[4 + tg_random_below(&random, 22)] = "DLUR"[i % 4];
    }
    assert_one_state_a_tile(&r, 3);
}

TEST(trainers_may_walk_up_beside_water_and_under_ledges) {
    for (const char *edge = "~v"; *edge; edge++) {
        room r = room_of(TRAINERS * 2 + 3, 6);
        memset(r.rows[2] + 2, *edge, TRAINERS * 2 + 2);
        for (int i = 0; i < TRAINERS; i++) r.rows[3][3 + i * 2] = 'D';
        assert_one_state_a_tile(&r, 3);
    }
}

TEST(lines_of_sight_may_cross_in_an_open_field) {
    room r = room_of(43, 28);
    for (int i = 0; i < TRAINERS; i++) r.rows[3 + i / 8 * 5][3 + i % 8 * 5] = "DLUR"[i % 4];
    for (int sight = 1; sight <= 6; sight++) assert_one_state_a_tile(&r, sight);
}

TEST(the_goal_may_lie_on_the_only_free_lane) {
    room r = room_of(TRAINERS + 1, 3);
    memset(r.rows[0] + 2, 'D', TRAINERS);
    r.rows[3][TRAINERS + 1] = '.';
    r.rows[3][TRAINERS / 2] = 'X';
    assert_one_state_a_tile(&r, 3);
}

TEST(grass_behind_a_trainer_who_walks_off_is_not_called_unreachable) {
    const tg_proof proof = proof_of(
        build_text("encounters e { land 10% { 1 Burrowl 3 } }\n" TEXT_MAP(
            "#,#\n#A#\n...\n...\n...\n@.X", "encounters e\nX: goal\nA: trainer { sight 3 }")),
        (tg_solve_opts){0});
    assert_string_equal(summary_of(&proof), "proven\nthe goal at m 2,5 is reached in 2 moves");
}

TEST(two_who_close_a_passage_together_are_found_among_forty) {
    room r = room_of(TRAINERS * 2 + 10, 3);
    for (int i = 0; i < TRAINERS; i++) r.rows[0][10 + i * 2] = 'D';
    // Each takes one of two lanes, as the player walks up to the pillar between them.
    r.rows[0][5] = 'D';
    r.rows[4][5] = 'U';
    r.rows[2][6] = '#';
    const tg_proof proof = solved(&r, 3);
    assert_int_equal(proof.verdict, TG_FAULTY);
    assert_int_equal(proof.doubt_count, 0);
}

TEST(a_trainer_whose_view_is_freed_can_close_the_way_back) {
    const tg_proof proof =
        proof_of(build_text(TEXT_MAP(
                     "X....\n.....\n##@##\nAB..#\n#...#\n#...#",
                     "X: goal\nA: trainer {\nfacing right\nsight 3\n}\nB: trainer { sight 2 }")),
                 (tg_solve_opts){0});
    assert_contains(summary_of(&proof), "at m 3,3 the player can no longer reach the goal");
}

TEST(a_way_round_is_no_good_against_a_countdown) {
    const tg_proof proof = proof_of(
        build_text("var n = 0\ncountdown n\n" TEXT_MAP(
            "###A##\nS@...X\n#.....",
            "X: goal { when n > 0 }\nA: trainer { sight 2 }\nS: sign { script { set n = 5 } }")),
        (tg_solve_opts){0});
    assert_int_equal(proof.verdict, TG_FAULTY);
}

/// Too many states for brute force, which vouches for `track_all` on smaller worlds.
TEST(leaving_trainers_out_of_a_crowd_never_changes_the_verdict) {
    const uint32_t worlds = world_count() / 20;
    uint32_t smaller = 0;
    for (uint32_t seed = 0; seed < worlds; seed++) {
        release_all();
        tg_random random;
        tg_random_seed(&random, seed, 0);
        const char *text = random_map(&random, "m", 5 + seed % 3, "ABCDE@X", "X: goal end",
                                      seed % 2 ? plain_trainer : random_bystander);
        tg_build *build = build_text(world_around(text));
        const tg_proof all =
            proof_of(build, (tg_solve_opts){.track_all = true, .max_states = 10000});
        if (all.doubt_count > 0) continue;
        const tg_proof few = proof_of(build, (tg_solve_opts){0});
        if (few.verdict != all.verdict || few.findings[0].kind != all.findings[0].kind)
            fail_msg("%s\nbut with everyone tracked\n%s\n%s", summary_of(&few), summary_of(&all),
                     text);
        smaller += few.states < all.states / 4;
    }
    assert_true(smaller > worlds / 10);
}
