// Table files with random damage: each gets a pack or an error with a place, never a crash.
#include "tables/tables.h"

static void try_damaged(const char *sample) {
    static const char bytes_of_note[] = "0129,,\n\n[]{}#\":A- \xFF";
    tg_random random;
    tg_random_seed(&random, 3, 0);
    uint32_t refused = 0;
    for (int round = 0; round < 400; round++) {
        char *text = keep(strdup(sample), free);
        uint32_t size = (uint32_t)strlen(text);
        for (uint32_t slips = 1 + tg_random_below(&random, 3); slips > 0; slips--) {
            const uint32_t at = tg_random_below(&random, size), cut = tg_random_below(&random, 12);
            text[at] = bytes_of_note[tg_random_below(&random, sizeof bytes_of_note - 1)];
            if (cut < 4 || at + cut >= size) continue;
            memmove(text + at, text + at + cut, size - at - cut + 1);
            size -= cut;
        }
        const tg_memory_file files[] = {{"t", text, 0}, {0}};
        tg_build *build = tg_compile(
            &(tg_compile_opts){.path = "t", .loader = tg_memory_loader(files), .strict = true});
        uint32_t count = 0, errors = 0;
        const tg_diagnostic *said = tg_build_diagnostics(build, &count);
        for (uint32_t i = 0; i < count; i++) {
            if (said[i].line == 0) fail_msg("%s for:\n%s", said[i].text, text);
            errors += said[i].is_error;
        }
        assert_true((errors > 0) == !tg_build_pack(build));
        refused += errors > 0;
        tg_build_free(build);
    }
    assert_in_range(refused, 50, 399);
}

TEST(damaged_legacy_files_are_survived) {
    try_damaged(
        "005 # x\n25,10,10\nOldRod\nA,5\nB,6,8\n6\nGoodRod\nA,5\nB,6\nC,7\nOldRod\nA,1\nB,2\n");
}

TEST(damaged_modern_files_are_survived) {
    try_damaged(
        "[005] # x\nLand,21\n  5,A,5\n  9,B,6,8\nMud\n  1,C,2\n[5,1]\nLandNight\n  1,A,9,10\n");
}

TEST(damaged_json_files_are_survived) {
    try_damaged(
        "{\"times\":[\"DAY\",\"DUSK\"],\"wild_encounter_groups\":[{\"label\":\"g\",\"fields\":["
        "{\"type\":\"fishing_mons\",\"encounter_rates\":[1,2],\"groups\":{\"old_rod\":[0,1]}}],"
        "\"encounters\":[{\"map\":\"M\",\"base_label\":\"g_Night\",\"fishing_mons\":{"
        "\"encounter_rate\":20,\"mons\":[[{\"species\":\"A\",\"min_level\":10}],[]]}}]}]}");
}
