// The checks behind `tg_pack_open`. After them the runtime trusts every index in the pack, so each
// new field that leads somewhere needs a line in its section's audit.
#ifndef TG_RUNTIME_PACK_AUDIT_H
#define TG_RUNTIME_PACK_AUDIT_H

#include "runtime/pack/layout.h"

/// Each check returns whether it passed, and keeps the first fault.
typedef struct tg_audit {
    const tg_pack *pack;
    tg_fault fault;
} tg_audit;

/// Checks one record, given as a pointer to its type.
typedef bool tg_record_audit(tg_audit *audit, const void *record);

/// Runs `check` on every record of a section but the zero record.
bool tg_audit_section(tg_audit *audit, tg_section section, tg_record_audit *check);

bool tg_audit_that(tg_audit *audit, bool holds, const char *cause);
/// Also for strings, as ids of TG_SECTION_strings.
bool tg_audit_id(tg_audit *audit, uint32_t id, tg_section section);
bool tg_audit_span(tg_audit *audit, tg_span span, tg_section section);
/// A span of `ids`, each of them in `section`.
bool tg_audit_ids(tg_audit *audit, tg_span span, tg_section section);
bool tg_audit_expression(tg_audit *audit, tg_expression expression);
bool tg_audit_range(tg_audit *audit, uint32_t value, uint32_t min, uint32_t max);

// In the order they run. Names, strings and expressions are checked before any of them.
bool tg_audit_variables(tg_audit *audit);
bool tg_audit_maps(tg_audit *audit);
bool tg_audit_encounters(tg_audit *audit);
bool tg_audit_scenery(tg_audit *audit);
bool tg_audit_features(tg_audit *audit);
bool tg_audit_scripts(tg_audit *audit);
bool tg_audit_wild(tg_audit *audit);

#endif
