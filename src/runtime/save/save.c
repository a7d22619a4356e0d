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
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static void put_word(const tg_writer *out, size_t offset, size_t word) {
    for (size_t i = 0; out->bytes && i < 4; i++) out->bytes[offset + i] = (uint8_t)(word >> i * 8);
}

size_t tg_save_limit(const tg_world *world) {
    size_t limit = HEADER_SIZE + CHECKSUM_SIZE;
    for (uint32_t i = 0; i < TG_COUNT_OF(sections); i++)
        limit += FRAME_SIZE + sections[i]->limit(world);
    return limit;
}

static size_t write_save(const tg_world *world, tg_writer out) {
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
    if (out.bytes) put_word(&out, out.size, tg_hash_bytes(0, out.bytes, out.size));
    return out.size + CHECKSUM_SIZE;
}

tg_result tg_save(const tg_world *world, void *buffer, size_t capacity, size_t *size) {
    *size = 0;
    if (!tg_has_control(world) && !tg_scripts_are_over(world)) return TG_ERR_BUSY;
    // Measured first, so that a buffer holding an earlier save is never half overwritten.
    *size = write_save(world, (tg_writer){0});
    if (!buffer || *size > capacity) return TG_ERR_MEMORY;
    write_save(world, (tg_writer){.bytes = buffer});
    return TG_OK;
}

static tg_result refuse(tg_load_report *report, const char *part, const char *cause, size_t at) {
    report->fault = (tg_fault){part, cause, (uint32_t)at};
    return TG_ERR_DAMAGED;
}

static tg_result check_envelope(const uint8_t *bytes, size_t size, tg_load_report *report) {
    if (!bytes || size < 4 || memcmp(bytes, "TGSV", 4) != 0)
        return refuse(report, "header", "this is not a tallgrass save", 0);
    if (size < HEADER_SIZE + CHECKSUM_SIZE || word_at(bytes + 8) > size)
        return refuse(report, "end", "it is cut short", size);
    if (word_at(bytes + 8) < HEADER_SIZE + CHECKSUM_SIZE)
        return refuse(report, "header", "its size is impossible", 8);
    const size_t end = word_at(bytes + 8) - CHECKSUM_SIZE;
    if (word_at(bytes + end) != tg_hash_bytes(0, bytes, end))
        return refuse(report, "checksum", "it does not match the contents", end);
    if (word_at(bytes + 4) != VERSION) {
        refuse(report, "header", "a later version of tallgrass wrote it", 4);
        return TG_ERR_VERSION;
    }
    return TG_OK;
}

/// Finds each section's contents. One that is absent, as in an older save, stays NULL.
static tg_result find_sections(const uint8_t *bytes, tg_reader *readers, tg_load_report *report) {
    const size_t end = word_at(bytes + 8) - CHECKSUM_SIZE;
    for (size_t at = HEADER_SIZE; at < end;) {
        if (end - at < FRAME_SIZE || word_at(bytes + at + 4) > end - at - FRAME_SIZE)
            return refuse(report, "sections", "one runs past the end", at);
        const uint8_t *start = bytes + at + FRAME_SIZE;
        uint32_t i = 0;
        while (i < TG_COUNT_OF(sections) && memcmp(bytes + at, sections[i]->tag, 4) != 0) i++;
        if (i == TG_COUNT_OF(sections)) {
            refuse(report, "sections", "a later version of tallgrass wrote one", at);
            return TG_ERR_VERSION;
        }
        readers[i] = (tg_reader){start, start + word_at(start - 4), .report = report};
        at = (size_t)(readers[i].end - bytes);
    }
    if (!readers[0].at || !readers[TG_COUNT_OF(sections) - 1].at)
        return refuse(report, "sections", "one is missing", end);
    return TG_OK;
}

tg_result tg_load(tg_world *world, const void *bytes, size_t size, tg_load_report *report) {
    tg_load_report unheard = {0};
    if (!report) report = &unheard;
    report->changes = 0;
    tg_reader readers[TG_COUNT_OF(sections)] = {0};
    tg_result result = check_envelope(bytes, size, report);
    if (result == TG_OK) result = find_sections(bytes, readers, report);
    if (result != TG_OK) return result;

    for (uint32_t i = 0; i < TG_COUNT_OF(sections); i++) {
        tg_reader in = readers[i];
        if (in.at) sections[i]->load(world, &in);
        if (in.failed || in.at != in.end)
            return refuse(report, sections[i]->name, "the section is malformed",
                          (size_t)(in.at - (const uint8_t *)bytes));
    }
    const size_t length = word_at((const uint8_t *)bytes + 8);
    tg_note_call(world, &(tg_call){.kind = TG_CALL_LOAD, .bytes = bytes, .size = length});
    for (uint32_t i = 0; i < TG_COUNT_OF(sections); i++) {
        readers[i].apply = true;
        if (readers[i].at) sections[i]->load(world, &readers[i]);
    }
    return TG_OK;
}
