// The checks behind `tg_pack_open`. After them the runtime trusts every index in the pack, so each
// new field that leads somewhere needs a line in fields.c.
#ifndef TG_RUNTIME_PACK_AUDIT_H
#define TG_RUNTIME_PACK_AUDIT_H

#include "runtime/pack/layout.h"

/// Where the audit has got to.
typedef struct tg_audit {
    uint32_t section, offset;
} tg_audit;

/// Why a pack is refused, or NULL while nothing is wrong.
typedef const char *tg_cause;

extern const char tg_out_of_range[], tg_past_section[];

static inline bool tg_span_fits(const tg_pack *pack, tg_span span, tg_section section) {
    const uint32_t count = pack->sections[section].count;
    return span.first <= count && span.count <= count - span.first;
}

/// Aims `audit` at a record, and returns that.
const void *tg_audit_visit(const tg_pack *pack, uint32_t section, tg_id id, tg_audit *audit);

/// Each field by itself. Run it after the sections' frames and the expressions are checked.
tg_cause tg_audit_fields(const tg_pack *pack, tg_audit *audit);
/// What fields must have in common. It follows ids, so run it last.
tg_cause tg_audit_relations(const tg_pack *pack, tg_audit *audit);

#endif
