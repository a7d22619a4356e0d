#include "support/saves.h"

#include "runtime/core/bytes.h"

static void collect(void *notes, tg_load_change change, const char *what, const char *name) {
    static const char *const changes[] = {"dropped", "reset", "moved"};
    tg_buffer_print(notes, "%s %s %s;", changes[change], what, name);
}

const char *load_notes(tg_world *world, bytes save) {
    tg_buffer notes = {0};
    tg_buffer_text(&notes, "");
    tg_load_report report = {.note = collect, .user = &notes};
    assert_int_equal(tg_load(world, save.data, save.size, &report), TG_OK);
    assert_int_equal(report.changes, count_of(notes.text, ";"));
    return keep(notes.text, free);
}

void seal_save(bytes save) {
    const uint32_t checksum = tg_hash_bytes(0, save.data, save.size - 4);
    memcpy(save.data + save.size - 4, &checksum, 4);
}

uint32_t word_at(const uint8_t *at) {
    uint32_t word = 0;
    memcpy(&word, at, sizeof word);
    return word;
}
