// Writing `wild_encounters.json`: versions are shaped into headers, which become edits to a file.
#ifndef TG_COMPILER_FORMATS_EMERALD_WRITER_H
#define TG_COMPILER_FORMATS_EMERALD_WRITER_H

#include "compiler/formats/conversion.h"
#include "compiler/formats/emerald.h"

/// A row for each slot. NULL marks one that no table has.
typedef TG_LIST(const tg_model_row *) tg_slot_list;

typedef struct tg_field_shape {
    const tg_emerald_field *field;
    tg_shared_rate rate;
    bool has_rate;       ///< Only a field that the stock game lacks may go without.
    tg_slot_list *lists; ///< One for each of the header's versions.
} tg_field_shape;

typedef struct tg_header_shape {
    tg_word map, label;
    const tg_node *node, *group; ///< A new header has no `node`.
    uint32_t times;              ///< How many of the file's `times` it has slots for; 0 if none.
    const tg_model_encounters **versions, **originals; ///< By time. Any may be NULL.
    TG_LIST(tg_field_shape) fields;
} tg_header_shape;

typedef TG_LIST(tg_header_shape *) tg_header_shapes;

static inline uint32_t tg_count_versions(const tg_header_shape *header) {
    return header->times > 0 ? header->times : 1;
}

// emerald_outline.c

/// The field or rod that would hold a table, or NULL if none has its condition.
tg_word tg_emerald_name_of(tg_build *build, const tg_model_encounters *version,
                           const tg_model_table *table);
/// Whether a name is that of a group of headers without maps.
bool tg_is_group_name(const tg_model_encounters *version);
/// A file without headers that has the fields, groups and times that the tables need.
tg_source *tg_outline_emerald(tg_conversion *job);

// emerald_headers.c

/// Every header of the original, even if it has lost all its versions, and then the new ones.
tg_header_shapes tg_shape_headers(tg_conversion *job);

// emerald_shape.c

void tg_shape_fields(tg_conversion *job, const tg_header_shapes *headers);

#endif
