// The table files of other engines. Each is told from its content and becomes the one table model.
#ifndef TG_COMPILER_FORMATS_FORMATS_H
#define TG_COMPILER_FORMATS_FORMATS_H

#include "compiler/stages.h"

extern const tg_file_format tg_essentials_format;
extern const tg_file_format tg_emerald_format;
extern const tg_file_format tg_csv_format;
/// A `.csv` file that nothing recognises still gets the messages of that reader.
extern const tg_file_format tg_csv_by_name_format;

/// The stock name, such as `LandNight`, that a sheet's table is one letter away from; or NULL.
const char *tg_misspelt_table_name(tg_build *build, const char *name);

#endif
