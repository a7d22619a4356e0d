#include "runtime/pack/audit.h"

bool tg_audit_that(tg_audit *audit, bool holds, const char *cause) {
    if (!holds && !audit->fault.cause) audit->fault.cause = cause;
    return holds;
}

bool tg_audit_section(tg_audit *audit, tg_section section, tg_record_audit *check) {
    const tg_span rows = audit->pack->sections[section];
    audit->fault.part = tg_section_infos[section].name;
    for (uint32_t id = 1; id < rows.count; id++) {
        audit->fault.offset = rows.first + id * tg_section_infos[section].record_size;
        if (!check(audit, (const uint8_t *)audit->pack + audit->fault.offset)) return false;
    }
    return true;
}

bool tg_audit_id(tg_audit *audit, uint32_t id, tg_section section) {
    return tg_audit_that(audit, id < audit->pack->sections[section].count,
                         "it refers to something that is not there");
}

bool tg_audit_span(tg_audit *audit, tg_span span, tg_section section) {
    const uint32_t count = audit->pack->sections[section].count;
    return tg_audit_that(audit, span.first <= count && span.count <= count - span.first,
                         "a list runs past its section");
}

bool tg_audit_ids(tg_audit *audit, tg_span span, tg_section section) {
    if (!tg_audit_span(audit, span, TG_SECTION_ids)) return false;
    TG_EACH (i, span)
        if (!tg_audit_id(audit, TG_ROWS(audit->pack, ids)[i], section)) return false;
    return true;
}

bool tg_audit_expression(tg_audit *audit, tg_expression expression) {
    return expression == 0 ||
           (tg_audit_id(audit, expression, TG_SECTION_code) &&
            tg_audit_that(audit, TG_ROWS(audit->pack, code)[expression - 1] == TG_OP_END,
                          "it points into the middle of an expression"));
}

bool tg_audit_range(tg_audit *audit, uint32_t value, uint32_t min, uint32_t max) {
    return tg_audit_that(audit, value >= min && value <= max, "a number is out of range");
}
