// A save is "TGSV", a version, its size, sections (a tag, a size and contents), and a checksum of
// all that. Those numbers are four bytes, little-endian.
#include "runtime/encounters/encounters.h"
#include "runtime/features/features.h"
#include "runtime/wild/wild.h"

enum { VERSION = 1, HEADER_SIZE = 12, FRAME_SIZE = 8, CHECKSUM_SIZE = 4 };

/// In the order they are loaded.
static const tg_save_section *const sections[] = {
    &tg_game_section,     &tg_variables_section, &tg_encounters_section, &tg_story_section,
    &tg_features_section, &tg_wild_section,      &tg_actors_section};

static uint32_t word_at(const uint8_t *at) {
    uint32_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

static void put_word(const tg_writer *out, size_t offset, size_t value) {
    const uint32_t word = (uint32_t)value;
    if (out->bytes) memcpy(out->bytes + offset, &word, sizeof word);
}

static size_t write_save(const tg_world *world, uint8_t *bytes, const tg_id *worst) {
    tg_writer out = {.pack = world->pack, .bytes = bytes, .worst = worst};
    tg_write_bytes(&out, "TGSV", 4);
    out.size = HEADER_SIZE;
    for (uint32_t i = 0; i < TG_COUNT_OF(sections); i++) {
        const size_t start = out.size + FRAME_SIZE;
        tg_write_bytes(&out, sections[i]->tag, 4);
        out.size = start;
        sections[i]->save(world, &out);
        put_word(&out, start - 4, out.size - start);
    }
    put_word(&out, 4, VERSION);
    put_word(&out, 8, out.size + CHECKSUM_SIZE);
    if (bytes) put_word(&out, out.size, tg_hash_bytes(0, bytes, out.size));
    return out.size + CHECKSUM_SIZE;
}

size_t tg_save_limit(const tg_world *world) {
    tg_id worst[TG_KIND_COUNT];
    for (uint32_t kind = 0; kind < TG_KIND_COUNT; kind++) {
        size_t longest = 0;
        worst[kind] = 0;
        for (tg_id id = tg_count(world->pack, (tg_kind)kind); id > 0; id--) {
            const size_t size = tg_text_size(tg_name(world->pack, (tg_kind)kind, id));
            if (size <= longest) continue;
            longest = size;
            worst[kind] = id;
        }
    }
    return write_save(world, NULL, worst);
}

tg_result tg_save(const tg_world *world, void *buffer, size_t capacity, size_t *size) {
    *size = 0;
    if (!tg_has_control(world) && !tg_scripts_are_over(world)) return TG_ERR_BUSY;
    // Measured first, so that a buffer holding an earlier save is never half overwritten.
    *size = write_save(world, NULL, NULL);
    if (!buffer || *size > capacity) return TG_ERR_MEMORY;
    write_save(world, buffer, NULL);
    return TG_OK;
}

static tg_result refuse(tg_load_report *report, const char *part, const char *cause, size_t at) {
    report->fault = (tg_fault){part, cause, (uint32_t)at};
    return TG_ERR_DAMAGED;
}

static tg_result refuse_later(tg_load_report *report, const char *part, size_t at) {
    refuse(report, part, "a later version of tallgrass wrote it", at);
    return TG_ERR_VERSION;
}

/// Gives where the checksum begins.
static tg_result check_envelope(const uint8_t *bytes, size_t size, size_t *end,
                                tg_load_report *report) {
    if (!bytes || size < 4 || memcmp(bytes, "TGSV", 4) != 0)
        return refuse(report, "header", "this is not a tallgrass save", 0);
    const size_t length = size < HEADER_SIZE + CHECKSUM_SIZE ? SIZE_MAX : word_at(bytes + 8);
    if (length > size) return refuse(report, "end", "it is cut short", size);
    if (length < HEADER_SIZE + CHECKSUM_SIZE)
        return refuse(report, "header", "its size is impossible", 8);
    *end = length - CHECKSUM_SIZE;
    if (word_at(bytes + *end) != tg_hash_bytes(0, bytes, *end))
        return refuse(report, "checksum", "it does not match the contents", *end);
    return word_at(bytes + 4) == VERSION ? TG_OK : refuse_later(report, "header", 4);
}

/// Finds each section's contents. One that is absent, as in an older save, stays at 0.
static tg_result find_sections(const uint8_t *bytes, size_t end, size_t *starts,
                               tg_load_report *report) {
    for (size_t at = HEADER_SIZE; at < end;) {
        const size_t start = at + FRAME_SIZE;
        if (start > end || word_at(bytes + at + 4) > end - start)
            return refuse(report, "sections", "one runs past the end", at);
        uint32_t i = 0;
        while (memcmp(bytes + at, sections[i]->tag, 4) != 0)
            if (++i == TG_COUNT_OF(sections)) return refuse_later(report, "sections", at);
        starts[i] = start;
        at = start + word_at(bytes + at + 4);
    }
    if (!starts[0] || !starts[TG_COUNT_OF(sections) - 1])
        return refuse(report, "sections", "one is missing", end);
    return TG_OK;
}

tg_result tg_load(tg_world *world, const void *bytes, size_t size, tg_load_report *report) {
    tg_load_report unheard = {0};
    if (!report) report = &unheard;
    report->changes = 0;
    size_t end = 0, starts[TG_COUNT_OF(sections)] = {0};
    tg_result result = check_envelope(bytes, size, &end, report);
    if (result == TG_OK) result = find_sections(bytes, end, starts, report);
    if (result != TG_OK) return result;

    for (uint32_t apply = 0; apply < 2; apply++) {
        if (apply)
            tg_note_call(
                world,
                &(tg_call){.kind = TG_CALL_LOAD, .bytes = bytes, .size = end + CHECKSUM_SIZE});
        for (uint32_t i = 0; i < TG_COUNT_OF(sections); i++) {
            if (!starts[i]) continue;
            const uint8_t *start = (const uint8_t *)bytes + starts[i];
            tg_reader in = {.pack = world->pack,
                            .at = start,
                            .end = start + word_at(start - 4),
                            .apply = apply,
                            .report = report};
            sections[i]->load(world, &in);
            if (in.failed || in.at != in.end)
                return refuse(report, sections[i]->name, "the section is malformed",
                              (size_t)(in.at - (const uint8_t *)bytes));
        }
    }
    return TG_OK;
}
