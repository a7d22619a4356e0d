// Writes the tables of a build in another format. Part of the tools library.
#ifndef TALLGRASS_CONVERT_H
#define TALLGRASS_CONVERT_H

#include "tallgrass/compiler.h"

typedef enum tg_table_format {
    TG_TO_ORIGINAL, ///< That of `onto`.
    TG_TO_TG,
    TG_TO_ESSENTIALS,
    TG_TO_ESSENTIALS_LEGACY,
    TG_TO_EMERALD,
    TG_TO_CSV,
} tg_table_format;

/// "tg", "essentials-legacy" and so on; NULL past the last.
TG_API const char *tg_table_format_name(tg_table_format format);

typedef struct tg_convert_opts {
    tg_table_format to;
    /// An Essentials or emerald file to start from, of which only what differs is changed.
    const char *onto;
    /// Writes the nearest thing to what the format cannot hold, with a warning for an error.
    bool approximate;
    /// Removes from `onto` the maps and tables that the build lacks, which otherwise stay.
    bool prune;
} tg_convert_opts;

typedef struct tg_converted {
    const char *bytes; ///< The build's own. NULL after errors.
    size_t size;
    uint32_t losses; ///< How many things the format could not hold.
    uint32_t edits;  ///< How many places of `onto` changed.
} tg_converted;

/// For a build without errors. Its diagnostics are replaced by those of the conversion.
TG_API tg_converted tg_convert(tg_build *build, const tg_convert_opts *opts);

#endif
