// Opens a pack: the header, the frame of each section, names and expressions.
#include "runtime/core/bytes.h"
#include "runtime/pack/audit.h"

#define SECTION_INFO(name, type) {#name, sizeof(type)},
const tg_section_info tg_section_infos[TG_SECTION_COUNT] = {TG_SECTIONS(SECTION_INFO)};

uint32_t tg_pack_digest(const tg_pack *pack) {
    return tg_hash_bytes(0, pack->sections, pack->size - offsetof(tg_pack, sections));
}

uint32_t tg_pack_hash(const tg_pack *pack) {
    return pack->hash;
}

static bool audit_frames(tg_audit *audit) {
    const tg_pack *pack = audit->pack;
    for (uint32_t i = 0; i < TG_SECTION_COUNT; i++) {
        const tg_span rows = pack->sections[i];
        const uint32_t record_size = tg_section_infos[i].record_size;
        audit->fault = (tg_fault){.part = tg_section_infos[i].name, .offset = rows.first};
        if (!tg_audit_that(audit,
                           rows.first % 4 == 0 && rows.count > 0 &&
                               rows.first + (uint64_t)rows.count * record_size <= pack->size,
                           "the section lies outside the pack"))
            return false;
        for (uint32_t at = 0; at < record_size; at++)
            if (!tg_audit_that(audit, ((const uint8_t *)pack)[rows.first + at] == 0,
                               "its first record is not empty"))
                return false;
    }
    return true;
}

static bool audit_name(tg_audit *audit, const void *record) {
    return tg_audit_id(audit, ((const tg_pack_named *)record)->name, TG_SECTION_strings);
}

static bool audit_names(tg_audit *audit) {
    const tg_pack *pack = audit->pack;
    audit->fault.part = "names";
    const uint32_t slots = TG_ROW_COUNT(pack, index) - 1;
    if (!tg_audit_that(audit, TG_ROWS(pack, strings)[TG_ROW_COUNT(pack, strings) - 1] == '\0',
                       "the last string has no end") ||
        !tg_audit_that(audit, slots > 0 && (slots & (slots - 1)) == 0, "the index is misshapen"))
        return false;
    for (uint32_t kind = 0; kind < TG_KIND_COUNT; kind++)
        if (!tg_audit_section(audit, (tg_section)tg_kind_infos[kind].section, audit_name))
            return false;
    return true;
}

/// Follows the depth of the stack, so that the evaluator needs no checks of its own.
static bool audit_code(tg_audit *audit) {
    const tg_span rows = audit->pack->sections[TG_SECTION_code];
    const uint32_t *code = TG_ROWS(audit->pack, code);
    uint32_t depth = 0;
    audit->fault.part = "code";
    for (uint32_t at = 1; at < rows.count; at++) {
        const uint32_t op = code[at] & 0xFF;
        bool sound = op < TG_OP_COUNT;
        audit->fault.offset = rows.first + at * 4;
        if (op == TG_OP_END) {
            sound = code[at] == TG_OP_END && depth-- == 1;
        } else if (op <= TG_OP_VARIABLE) {
            sound =
                depth++ < TG_EXPRESSION_DEPTH &&
                (op != TG_OP_VARIABLE || tg_audit_id(audit, code[at] >> 8, TG_SECTION_variables)) &&
                (op != TG_OP_PARAMETER || (code[at] >> 8) / TG_WHOSE_COUNT < TG_PARAMETER_COUNT);
        } else if (op < TG_OP_ADD) {
            sound = depth >= 1;
        } else if (sound) {
            sound = depth-- >= 2;
        }
        if (!tg_audit_that(audit, sound, "an expression is malformed")) return false;
    }
    return tg_audit_that(audit, depth == 0, "the last expression has no end");
}

static tg_result audit_all(tg_audit *audit, size_t size) {
    const tg_pack *pack = audit->pack;
    if (!tg_audit_that(audit, (uintptr_t)pack % 4 == 0, "it is not aligned to 4 bytes"))
        return TG_ERR_MEMORY;
    if (!pack || size < 8 || pack->magic != TG_PACK_MAGIC) {
        tg_audit_that(audit, false, "this is not a tallgrass pack");
        return TG_ERR_DAMAGED;
    }
    if (!tg_audit_that(audit, pack->version == TG_PACK_VERSION,
                       "another version of tallgrass built it; build it again"))
        return TG_ERR_VERSION;
    if (size < sizeof *pack || pack->size > size || pack->size < sizeof *pack) {
        audit->fault = (tg_fault){"end", "it is cut short", (uint32_t)size};
        return TG_ERR_DAMAGED;
    }
    const bool sound =
        tg_audit_that(audit, pack->hash == tg_pack_digest(pack), "its checksum does not match") &&
        audit_frames(audit) && audit_names(audit) && audit_code(audit) &&
        tg_audit_variables(audit) && tg_audit_maps(audit) && tg_audit_encounters(audit) &&
        tg_audit_scenery(audit) && tg_audit_features(audit) && tg_audit_scripts(audit) &&
        tg_audit_wild(audit);
    return sound ? TG_OK : TG_ERR_DAMAGED;
}

tg_result tg_pack_open(const void *bytes, size_t size, const tg_pack **out, tg_fault *fault) {
    tg_audit audit = {.pack = bytes, .fault.part = "header"};
    const tg_result result = audit_all(&audit, size);
    *out = result == TG_OK ? audit.pack : NULL;
    if (fault && result != TG_OK) *fault = audit.fault;
    return result;
}
