#include "compiler/build.h"
#include "support/support.h"

enum { LONGEST = 9 };

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

/// The whole table, with no short cut.
static uint32_t distance_between(const char *a, const char *b) {
    uint32_t table[LONGEST + 1][LONGEST + 1] = {{0}};
    for (uint32_t i = 0; i <= strlen(a); i++) {
        for (uint32_t j = 0; j <= strlen(b); j++) {
            uint32_t best = i + j;
            if (i && j)
                best = least(least(table[i - 1][j], table[i][j - 1]) + 1,
                             table[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, table[i - 2][j - 2] + 1);
            table[i][j] = best;
        }
    }
    return table[strlen(a)][strlen(b)];
}

TEST(a_name_is_suggested_exactly_when_it_is_near_enough) {
    tg_random random;
    tg_random_seed(&random, 1, 0);
    for (uint32_t round = 0; round < 20000; round++) {
        char words[2][LONGEST + 1] = {{0}};
        for (uint32_t side = 0; side < 2; side++)
            for (uint32_t i = tg_random_below(&random, LONGEST + 1); i-- > 0;)
                words[side][i] = "abc"[tg_random_below(&random, 3)];
        tg_nearest nearest = tg_nearest_to(words[0]);
        const uint32_t too_far = nearest.distance, distance = distance_between(words[0], words[1]);
        tg_consider(&nearest, words[1]);
        assert_int_equal(nearest.distance, least(distance, too_far));
        assert_int_equal(nearest.best != NULL, distance < too_far);
    }
}

static const char *errors_of_many(const char *before, const char *start, const char *end) {
    tg_buffer text = {0};
    tg_buffer_text(&text, before);
    for (uint32_t i = 0; i < 2 * TG_MAX_SEARCHES; i++)
        tg_buffer_print(&text, "%s%u%s\n", start, i, end);
    return errors_of(keep(text.text, free));
}

TEST(only_the_first_of_very_many_errors_are_searched_for) {
    const char *const errors[] = {
        errors_of_many("flag opened\n", "script s", " { set opend }"),
        errors_of_many(TEXT_MAP("@A\n", "A: goal summit"), "script s", " { warp m sumit }"),
        errors_of_many("", "import \"world.tg", "\""),
    };
    for (size_t i = 0; i < TG_COUNT_OF(errors); i++) {
        assert_int_equal(count_of(errors[i], "error:"), 2 * TG_MAX_SEARCHES);
        assert_in_range(count_of(errors[i], "did you mean"), TG_MAX_SEARCHES / 2, TG_MAX_SEARCHES);
    }
}
