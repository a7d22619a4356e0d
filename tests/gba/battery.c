// Saving, switching off, and what can go wrong in between.
#include "gba/rig.h"

enum { COPY = EMULATOR_SRAM_SIZE / 2, LONGEST_SAVE = 2000000 };

#define LANE TEXT_MAP("@......\n", "")

static void step_and_save(gba_rig *rig) {
    walk(rig, BUTTON_RIGHT, 1);
    tap(rig, BUTTON_START);
    tap(rig, BUTTON_A);
    assert_string_equal(rig->status.text, "Saved.\n");
}

TEST(the_game_goes_on_from_its_last_save_at_boot) {
    gba_rig *rig = rig_of_text(LANE);
    assert_string_equal(rig->status.text, "");
    for (int x = 1; x <= 3; x++) {
        step_and_save(rig);
        walk(rig, BUTTON_RIGHT, 1);
        reboot(rig, sram_of(rig));
        assert_string_equal(where(rig->world), format_text("m %d,0", x));
        assert_string_equal(rig->status.text, "Welcome back.\n");
    }
}

TEST(a_new_game_asks_twice_and_leaves_the_save_alone) {
    gba_rig *rig = rig_of_text(LANE);
    step_and_save(rig);
    tap(rig, BUTTON_START);
    tap(rig, BUTTON_UP);
    tap(rig, BUTTON_A);
    assert_string_equal(where(rig->world), "m 1,0");
    tap(rig, BUTTON_A);
    assert_string_equal(where(rig->world), "m 0,0");
    reboot(rig, sram_of(rig));
    assert_string_equal(where(rig->world), "m 1,0");
}

TEST(a_damaged_copy_gives_way_to_the_other_and_is_the_next_to_be_replaced) {
    gba_rig *rig = rig_of_text(LANE);
    step_and_save(rig);
    step_and_save(rig);
    uint8_t *sram = sram_of(rig);
    sram[COPY + 40] ^= 1;
    reboot(rig, sram);
    assert_string_equal(where(rig->world), "m 1,0");
    assert_contains(rig->status.text, "was damaged");
    step_and_save(rig);
    assert_memory_equal(sram_of(rig), sram, COPY);

    sram[40] ^= 1;
    reboot(rig, sram);
    assert_string_equal(where(rig->world), "m 0,0");
    assert_contains(rig->status.text, "cannot be read");
}

/// Saves one instruction at a time, and gives the memory as it was after each byte that changed.
static uint32_t watch_save(gba_rig *rig, uint8_t **moments, uint32_t capacity) {
    tap(rig, BUTTON_START);
    uint8_t *last = sram_of(rig);
    const uint8_t *live = emulator_sram(rig->console);
    uint32_t count = 0;
    emulator_hold(rig->console, BUTTON_A);
    for (uint32_t steps = 0; strcmp(rig->status.text, "Saved.\n") != 0; steps++) {
        assert_true(steps < LONGEST_SAVE && count < capacity);
        emulator_step(rig->console);
        if (memcmp(live, last, EMULATOR_SRAM_SIZE) != 0) last = moments[count++] = sram_of(rig);
        if (steps % 1024 == 0)
            emulator_read(rig->console, EMULATOR_MAILBOX, &rig->status, sizeof rig->status);
    }
    return count;
}

TEST(a_power_cut_at_any_byte_of_a_save_leaves_the_last_one) {
    static uint8_t *moments[COPY];
    gba_rig *rig = rig_of_text(LANE);
    step_and_save(rig);
    // The first of these goes into blank memory, and the second over an older save.
    for (int x = 1; x <= 2; x++) {
        walk(rig, BUTTON_RIGHT, 1);
        const uint32_t count = watch_save(rig, moments, COPY);
        assert_true(count > 8);
        for (uint32_t i = 0; i < count; i++) {
            reboot(rig, moments[i]);
            assert_int_equal(tg_view_player(rig->world).at.x, i + 1 < count ? x : x + 1);
        }
    }
}
