#include "compiler/emit/emit.h"

tg_span tg_append(tg_build *build, tg_section section, const void *records, uint32_t count) {
    enum { COST = 16 };
    tg_spend(build, COST);
    const size_t size = tg_record_sizes[section];
    const uint32_t first = build->sections[section].count;
    build->sections[section].items =
        tg_reserve(build, build->sections[section].items, build->sections[section].count, count,
                   &build->sections[section].capacity, size);
    build->sections[section].count += count;
    if (records)
        memcpy(tg_record(build, section, first), records, count * size);
    else
        memset(tg_record(build, section, first), 0, count * size);
    return (tg_span){first, count};
}

void *tg_record(tg_build *build, tg_section section, uint32_t id) {
    return build->sections[section].items + (size_t)id * tg_record_sizes[section];
}

void tg_begin_pack(tg_build *build) {
    for (uint32_t section = 0; section < TG_SECTION_COUNT; section++)
        tg_append(build, (tg_section)section, NULL, 1);
    // Slot 0 is the zero variable's.
    TG_ADD(build, settings, (tg_pack_settings){.actors = 1, .number_slots = 1});
}

static void enter(tg_build *build, uint32_t kind, tg_string name, uint32_t entry) {
    uint32_t *index = TG_OUT(build, index) + 1;
    const uint32_t mask = TG_NEXT_ID(build, index) - 2;
    uint32_t slot = tg_name_hash((tg_kind)kind, TG_OUT(build, strings) + name);
    while (index[slot & mask]) slot++;
    index[slot & mask] = entry;
}

static void emit_index(tg_build *build) {
    uint32_t names = TG_NEXT_ID(build, former_names) - 1, slots = 1;
    for (uint32_t kind = 0; kind < TG_KIND_COUNT; kind++)
        names += build->sections[tg_kind_sections[kind]].count;
    while (slots < names + names / 2) slots *= 2;
    tg_append(build, TG_SECTION_index, NULL, slots);

    for (uint32_t kind = 0; kind < TG_KIND_COUNT; kind++) {
        const tg_section section = (tg_section)tg_kind_sections[kind];
        for (tg_id id = 1; id < build->sections[section].count; id++) {
            const tg_pack_named *record = tg_record(build, section, id);
            if (record->name) enter(build, kind, record->name, TG_INDEX_ENTRY(kind, id));
        }
    }
    for (tg_id id = 1; id < TG_NEXT_ID(build, former_names); id++) {
        const tg_pack_former_name *former = &TG_OUT(build, former_names)[id];
        enter(build, former->entry >> TG_INDEX_ID_BITS, former->name,
              TG_INDEX_ENTRY(TG_KIND_COUNT, id));
    }
}

static size_t section_size(const tg_build *build, uint32_t section) {
    return (size_t)build->sections[section].count * tg_record_sizes[section];
}

void tg_finish_pack(tg_build *build) {
    emit_index(build);
    tg_pack header = {.magic = TG_PACK_MAGIC, .version = TG_PACK_VERSION};
    uint64_t size = sizeof header;
    for (uint32_t i = 0; i < TG_SECTION_COUNT; i++) {
        header.sections[i] = (tg_span){(uint32_t)size, build->sections[i].count};
        size += (section_size(build, i) + 3) & ~(size_t)3;
    }
    if (size > INT32_MAX) {
        tg_error(build, (tg_at){0}, "the pack would be larger than 2 GB");
        return;
    }
    header.size = (uint32_t)size;

    tg_pack *pack = tg_alloc(build, 1, header.size);
    *pack = header;
    for (uint32_t i = 0; i < TG_SECTION_COUNT; i++)
        memcpy((uint8_t *)pack + header.sections[i].first, build->sections[i].items,
               section_size(build, i));
    pack->hash = tg_pack_digest(pack);

    tg_fault fault;
    if (tg_pack_open(pack, header.size, &build->pack, &fault) != TG_OK)
        tg_error(build, (tg_at){0}, "a fault in tallgrass spoiled the pack's %s: %s", fault.part,
                 fault.cause);
}
