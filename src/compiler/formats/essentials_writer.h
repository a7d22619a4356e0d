// Writing `encounters.txt`: tables are shaped to a dialect, and then become edits to a file.
#ifndef TG_COMPILER_FORMATS_ESSENTIALS_WRITER_H
#define TG_COMPILER_FORMATS_ESSENTIALS_WRITER_H

#include "compiler/formats/conversion.h"
#include "compiler/formats/essentials.h"

typedef struct tg_section_shape {
    uint32_t map, version;
    tg_word title;
    const tg_model_encounters *original; ///< NULL for a new section.
    TG_LIST(tg_model_table) tables;      ///< Named for their types, with rows that lines can hold.
    tg_shared_rate densities[TG_NO_DENSITY]; ///< Each counts only if it has a `giver`.
} tg_section_shape;

typedef TG_LIST(tg_section_shape) tg_section_shapes;

tg_section_shapes tg_shape_sections(tg_conversion *job, bool modern);

#endif
