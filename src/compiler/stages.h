// How declarations and file formats plug into a build.
#ifndef TG_COMPILER_STAGES_H
#define TG_COMPILER_STAGES_H

#include "compiler/build.h"

typedef void tg_statement_reader(tg_build *build, const tg_statement *statement);

/// A word that may begin a line at the top level of a `.tg` file. Any of its readers may be NULL.
typedef struct tg_declaration {
    const char *key;
    tg_statement_reader *load;    ///< As its file is read: it may bring in other files.
    tg_statement_reader *declare; ///< Once all files are in: makes its name known.
    tg_statement_reader *define;  ///< Once all names are known, in the order of `tg_declarations`.
} tg_declaration;

typedef struct tg_file_format {
    /// Tells the format from the content. The first format that says yes gets the file.
    bool (*recognises)(const tg_source *source);
    /// As it is read: it may call `tg_import`. May be NULL.
    void (*load)(tg_build *build, tg_source *source);
    /// After every declaration is defined: fills the model. May be NULL. It takes its options from
    /// `source->imports`, through `tg_import_options`.
    void (*read)(tg_build *build, tg_source *source);
    bool has_options;
} tg_file_format;

extern const tg_declaration tg_declarations[];        ///< Ends with a NULL key.
extern const tg_file_format *const tg_file_formats[]; ///< Ends with NULL.
extern const tg_file_format tg_language_format, tg_pack_format;
extern const tg_memory_file tg_stdlib[];

const tg_file_format *tg_format_of(const tg_source *source);
/// Reads the standard library and then the files of `opts.path`.
void tg_load_world(tg_build *build);
/// Reads an `import` line or property.
void tg_import(tg_build *build, const tg_statement *statement);
/// What follows the file's name on an `import` line.
tg_cursor tg_import_options(tg_build *build, const tg_statement *statement);
void tg_read_exclude(tg_build *build, const tg_statement *statement);
void tg_read_silence(tg_build *build, const tg_statement *statement);

void tg_run_stages(tg_build *build);
/// Leaves the build with no pack and that one diagnostic.
void tg_note_out_of_memory(tg_build *build);

#endif
