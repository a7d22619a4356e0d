// Opens a pack: the header, the frame of each section, and expressions.
#include "runtime/core/bytes.h"
#include "runtime/pack/audit.h"

#define RECORD_SIZE(name, type) sizeof(type),
const uint8_t tg_record_sizes[TG_SECTION_COUNT] = {TG_SECTIONS(RECORD_SIZE)};

static const char *section_name(uint32_t section) {
#define SECTION_NAME(name, type) #name "\0"
    const char *name = TG_SECTIONS(SECTION_NAME);
    for (; section > 0; section--) name += tg_text_size(name) + 1;
    return name;
}

uint32_t tg_pack_digest(const tg_pack *pack) {
    return tg_hash_bytes(0, pack->sections, pack->size - offsetof(tg_pack, sections));
}

uint32_t tg_pack_hash(const tg_pack *pack) {
    return pack->hash;
}

const void *tg_audit_visit(const tg_pack *pack, uint32_t section, tg_id id, tg_audit *audit) {
    audit->section = section;
    audit->offset = pack->sections[section].first + id * tg_record_sizes[section];
    return (const uint8_t *)pack + audit->offset;
}

static tg_cause audit_frames(const tg_pack *pack, tg_audit *audit) {
    for (uint32_t i = 0; i < TG_SECTION_COUNT; i++) {
        const tg_span rows = pack->sections[i];
        const uint32_t record_size = tg_record_sizes[i];
        audit->section = i;
        audit->offset = rows.first;
        if (rows.first % 4 != 0 || rows.first > pack->size ||
            rows.count - 1 >= (pack->size - rows.first) / record_size)
            return "the section lies outside the pack";
        for (uint32_t at = 0; at < record_size; at++)
            if (((const uint8_t *)pack)[rows.first + at]) return "its first record is not empty";
    }
    tg_audit_visit(pack, TG_SECTION_strings, 0, audit);
    const uint32_t slots = TG_ROW_COUNT(pack, index) - 1;
    if (TG_ROWS(pack, strings)[TG_ROW_COUNT(pack, strings) - 1])
        return "the last string has no end";
    tg_audit_visit(pack, TG_SECTION_index, 0, audit);
    return slots > 0 && (slots & (slots - 1)) == 0 ? NULL : "the index is misshapen";
}

/// Follows the depth of the stack, so that the evaluator needs no checks of its own.
static tg_cause audit_code(const tg_pack *pack, tg_audit *audit) {
    uint32_t depth = 0;
    for (uint32_t at = 1; at < TG_ROW_COUNT(pack, code); at++) {
        const uint32_t word = *(const uint32_t *)tg_audit_visit(pack, TG_SECTION_code, at, audit);
        const uint32_t op = word & 0xFF, argument = word >> 8;
        bool sound = op < TG_OP_COUNT;
        if (op == TG_OP_END) {
            sound = argument == 0 && depth-- == 1;
        } else if (op <= TG_OP_VARIABLE) {
            sound = depth++ < TG_EXPRESSION_DEPTH &&
                    (op != TG_OP_VARIABLE || argument < TG_ROW_COUNT(pack, variables)) &&
                    (op != TG_OP_PARAMETER || argument / TG_WHOSE_COUNT < TG_PARAMETER_COUNT);
        } else if (op < TG_OP_ADD) {
            sound = depth >= 1;
        } else if (sound) {
            sound = depth-- >= 2;
        }
        if (!sound) return "an expression is malformed";
    }
    return depth == 0 ? NULL : "the last expression has no end";
}

static tg_cause audit_contents(const tg_pack *pack, size_t size, tg_fault *fault) {
    if (size < sizeof *pack || pack->size > size || pack->size < sizeof *pack) {
        fault->part = "end";
        fault->offset = (uint32_t)size;
        return "it is cut short";
    }
    if (pack->hash != tg_pack_digest(pack)) return "its checksum does not match";
    tg_audit audit;
    tg_cause cause = audit_frames(pack, &audit);
    if (!cause) cause = audit_code(pack, &audit);
    if (!cause) cause = tg_audit_fields(pack, &audit);
    if (!cause) cause = tg_audit_relations(pack, &audit);
    fault->part = section_name(audit.section);
    fault->offset = audit.offset;
    return cause;
}

tg_result tg_pack_open(const void *bytes, size_t size, const tg_pack **out, tg_fault *fault) {
    tg_fault found = {.part = "header"};
    tg_result result = TG_ERR_DAMAGED;
    const tg_pack *pack = bytes;
    if ((uintptr_t)bytes % 4 != 0) {
        found.cause = "it is not aligned to 4 bytes";
        result = TG_ERR_MEMORY;
    } else if (!pack || size < 8 || pack->magic != TG_PACK_MAGIC) {
        found.cause = "this is not a tallgrass pack";
    } else if (pack->version != TG_PACK_VERSION) {
        found.cause = "another version of tallgrass built it; build it again";
        result = TG_ERR_VERSION;
    } else {
        found.cause = audit_contents(pack, size, &found);
    }
    *out = found.cause ? NULL : pack;
    if (!found.cause) return TG_OK;
    if (fault) *fault = found;
    return result;
}
