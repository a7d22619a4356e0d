// From names to ids and back.
#include "runtime/core/bytes.h"
#include "runtime/pack/layout.h"

#define KIND_SECTION(kind, section, noun) [kind] = TG_SECTION_##section,
const uint8_t tg_kind_sections[TG_KIND_COUNT] = {TG_KINDS(KIND_SECTION)};

uint32_t tg_name_hash(tg_kind kind, const char *name) {
    return tg_hash_bytes((uint32_t)kind, name, tg_text_size(name));
}

uint32_t tg_count(const tg_pack *pack, tg_kind kind) {
    if ((uint32_t)kind >= TG_KIND_COUNT) return 0;
    return pack->sections[tg_kind_sections[kind]].count - 1;
}

const char *tg_text(const tg_pack *pack, uint32_t text) {
    return TG_ROW_OR_ZERO(pack, strings, text);
}

const char *tg_name(const tg_pack *pack, tg_kind kind, tg_id id) {
    if (id == 0 || id > tg_count(pack, kind)) return "";
    const uint32_t section = tg_kind_sections[kind];
    const uint32_t offset = pack->sections[section].first + id * tg_record_sizes[section];
    const tg_pack_named *record = (const void *)((const uint8_t *)pack + offset);
    return TG_ROWS(pack, strings) + record->name;
}

tg_id tg_find(const tg_pack *pack, tg_kind kind, const char *name) {
    if (!name || !*name) return 0;
    const uint32_t *index = TG_ROWS(pack, index) + 1;
    const uint32_t slots = TG_ROW_COUNT(pack, index) - 1, hash = tg_name_hash(kind, name);
    for (uint32_t probe = 0; probe < slots; probe++) {
        const uint32_t entry = index[(hash + probe) & (slots - 1)];
        if (entry == 0) break;
        // With another kind in its top bits, either difference is far too large to be an id.
        const uint32_t row = entry - TG_INDEX_ENTRY(TG_KIND_COUNT, 0);
        const tg_pack_former_name *former = TG_ROW_OR_ZERO(pack, former_names, row);
        const tg_id id = (former->name ? former->entry : entry) - TG_INDEX_ENTRY(kind, 0);
        const char *known = tg_name(pack, kind, id);
        if (*known && tg_text_equal(former->name ? tg_text(pack, former->name) : known, name))
            return id;
    }
    return 0;
}
