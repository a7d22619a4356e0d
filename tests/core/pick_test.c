#include "support/support.h"

static tg_picker *picker_of(const uint32_t *weights, uint32_t count) {
    tg_picker *picker = NULL;
    void *memory = keep(malloc(tg_picker_size(count)), free);
    assert_int_equal(tg_picker_init(memory, tg_picker_size(count), weights, count, &picker), TG_OK);
    return picker;
}

TEST(a_roll_falls_on_the_weight_that_covers_it) {
    const tg_picker *picker = picker_of((const uint32_t[]){40, 5, 15, 20, 20}, 5);
    assert_int_equal(tg_picker_total(picker), 100);
    assert_int_equal(tg_pick(picker, 39), 0);
    assert_int_equal(tg_pick(picker, 40), 1);
    assert_int_equal(tg_pick(picker, 61), 3);
    assert_int_equal(tg_pick(picker, 100), 5);
}

TEST(any_weights_are_split_exactly_at_their_running_sums) {
    tg_random random;
    tg_random_seed(&random, 1, 0);
    for (int round = 0; round < 300; round++) {
        uint32_t weights[60];
        const uint32_t count = 1 + tg_random_below(&random, 60);
        for (uint32_t i = 0; i < count; i++)
            weights[i] = tg_random_below(&random, 1U << tg_random_below(&random, 26)) + (i == 0);
        const tg_picker *picker = picker_of(weights, count);
        for (uint32_t i = 0, sum = 0; i < count; sum += weights[i++]) {
            if (weights[i] == 0) continue;
            assert_int_equal(tg_pick(picker, sum), i);
            assert_int_equal(tg_pick(picker, sum + weights[i] - 1), i);
        }
    }
}

TEST(a_draw_is_a_pick_of_the_next_roll) {
    const tg_picker *picker = picker_of((const uint32_t[]){3, 0, 1, 9}, 4);
    tg_random a, b;
    tg_random_seed(&a, 9, 0);
    b = a;
    for (int i = 0; i < 200; i++)
        assert_int_equal(tg_draw(picker, &a), tg_pick(picker, tg_random_below(&b, 13)));
}

TEST(a_bound_near_the_word_size_shows_no_bias) {
    // Without redrawing, multiples of 3 would come up half the time.
    tg_random random;
    tg_random_seed(&random, 2, 0);
    uint32_t multiples = 0;
    for (int i = 0; i < 30000; i++) multiples += tg_random_below(&random, 3U << 30) % 3 == 0;
    assert_in_range(multiples, 9600, 10400);
}

TEST(impossible_weights_and_short_memory_are_refused) {
    uint32_t memory[32];
    tg_picker *picker = NULL;
    const uint32_t none[] = {0, 0}, huge[] = {UINT32_MAX, 1}, fine[] = {1, 1};
    assert_int_equal(tg_picker_init(memory, sizeof memory, none, 2, &picker), TG_ERR_RANGE);
    assert_int_equal(tg_picker_init(memory, sizeof memory, huge, 2, &picker), TG_ERR_RANGE);
    assert_int_equal(tg_picker_init(memory, 8, fine, 2, &picker), TG_ERR_MEMORY);
    assert_null(picker);
}
