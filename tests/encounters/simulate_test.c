#include "encounters/tables.h"

static outcome simulate(const char *options) {
    scratch_file("e.txt", "[5]\nLand,21\n75,MOTH,3\n25,NEWT,9\nOldRod\n1,FISH,5\n");
    return shell("tallgrass simulate e.txt %s", options);
}

TEST(simulate_prints_observed_beside_exact) {
    const outcome result = simulate("--map 5 --table Land --steps 200000 --format tsv");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "species\tcount\tobserved_percent\tpercent\t");
    char *at = strstr(result.out, "5\t0\tLand\tNEWT\t");
    assert_non_null(at);
    at += strlen("5\t0\tLand\tNEWT\t");
    const double count = strtod(at, &at), observed = strtod(at, &at);
    assert_about(count, 200000, 0.25 / 10.292160);
    assert_near(observed, 25, 1.5);
    assert_close(strtod(at, &at), 25);
    assert_contains(at, "\t10.292160\n");
    assert_lacks(result.out, "FISH");
}

TEST(simulate_follows_its_seed_and_settings) {
    const char *first = simulate("--steps 5000").out;
    assert_string_equal(simulate("--steps 5000").out, first);
    assert_string_not_equal(simulate("--steps 5000 --seed 2").out, first);
    assert_contains(first, "5: OldRod, 5000 tries");
    const outcome repelled = simulate("--steps 5000 --set repel=1 --set lead_level=5");
    assert_contains(repelled.out, "(turned away)");
    assert_contains(repelled.err, "repel=1");
}

TEST(a_long_simulation_shows_progress) {
    const outcome result = simulate("--table OldRod --steps 17000000 --set no_encounters=true");
    assert_contains(result.err, "simulating: 98%\nsimulating: 100%\n");
    assert_lacks(result.out, "simulating");
}

TEST(simulate_refuses_what_it_cannot_do) {
    assert_int_equal(simulate("--steps 0").status, 2);
    assert_int_equal(simulate("--map 6").status, 1);
    assert_contains(simulate("--table Lnad").err, "Land");
}

TEST(the_assumptions_own_up_to_roamers_and_hotspots_only_where_there_are_some) {
    scratch_file("w.tg", "encounters a { land { 1 A } }\nroamer gale {\ncreature G 9\nin a }\n"
                         "encounters b {\nland { 1 B }\nold_rod { 1 F }\nhotspot { 1 H } }\n");
    const char *roamed = shell("tallgrass simulate w.tg --steps 9 --map a").err;
    const char *fished = shell("tallgrass odds w.tg --map b").err;
    assert_contains(roamed, "assumed: no roamer");
    assert_lacks(roamed, "into a hotspot");
    assert_contains(fished, "into a hotspot");
    assert_lacks(fished, "roamer");
}

TEST(a_step_chance_above_100_is_kept_for_modifiers_to_lower) {
    scratch_file("e.txt", "[5]\nLand,160\n1,MOTH,3\n");
    assert_contains(shell("tallgrass odds e.txt --set rate_effect=lower").out, "one every 1.24");
}

TEST(where_names_the_areas_of_a_roamer) {
    scratch_file("w.tg", "encounters a { land { 1 A } }\nencounters b { land { 1 B } }\n"
                         "roamer gale {\ncreature G 9\nin a, b }\n");
    assert_contains(shell("tallgrass where w.tg G").out, "It roams: a, b\n");
    assert_lacks(shell("tallgrass where w.tg A").out, "roams");
}
