// What the writers share. Those of other engines' files first shape the tables to what the file can
// hold, and then edit an original; for a new file, that original is an empty one.
#ifndef TG_COMPILER_FORMATS_CONVERSION_H
#define TG_COMPILER_FORMATS_CONVERSION_H

#include "compiler/formats/edits.h"
#include "compiler/formats/slots.h"
#include "tallgrass/convert.h"

typedef TG_LIST(tg_model_encounters *) tg_versions;

/// A table on its way into another engine's file.
typedef struct tg_shaping {
    struct tg_conversion *job;
    const tg_model_encounters *version;
    tg_model_table *table; ///< A copy, whose rows are shared until they are replaced.
} tg_shaping;

typedef struct tg_conversion {
    tg_build *build;
    tg_convert_opts opts;
    /// Copies, each with its own rule and a label that no other of its name has.
    tg_versions versions;
    tg_source *original;
    tg_versions originals;
    tg_output out;
    uint32_t losses, edits;
    uint32_t kept; ///< Maps and tables of the original that `versions` lacks, and that stay.
    tg_at first_kept;
    TG_LIST(tg_shaping) shortened; ///< Tables that came from the original and have lost rows since.
} tg_conversion;

void tg_write_language(tg_conversion *job);
void tg_write_csv(tg_conversion *job);
void tg_write_essentials(tg_conversion *job);
void tg_write_emerald(tg_conversion *job);

// ---- convert.c

/// Reads `original` into `originals`, without its warnings. False after errors.
bool tg_read_original(tg_conversion *job, tg_source *source);
/// A word for a pair of texts, to look things up by.
tg_word tg_pair_key(tg_build *build, const char *first, const char *second);
/// A name space that nothing is bound in.
const char *tg_new_space(tg_build *build);
/// NULL for none.
tg_word tg_condition_text(tg_build *build, const tg_token *when);
/// NULL if `version` is, or has no such table.
const tg_model_table *tg_table_called(const tg_model_encounters *version, tg_word name);

static inline bool tg_has_rule(const tg_model_encounters *version, const char *rule) {
    return version->rule && strcmp(version->rule, rule) == 0;
}

// ---- language_writer.c

/// `[anywhere] [rank N] [when CONDITION]`, each part after a space.
void tg_put_table_terms(tg_output *out, const tg_model_table *table);
/// `[alone] [rank N] [when CONDITION]`, likewise.
void tg_put_version_terms(tg_output *out, const tg_model_encounters *version);
/// In quotes, unless it is one plain word.
void tg_put_name(tg_output *out, const char *name);
/// `table NAME [METHOD]`
void tg_put_nested(tg_output *out, const tg_model_row_extra *extra);

// ---- declarations.c

/// The world's own variables, definitions and rules that the tables need, as `.tg` text.
tg_texts tg_needed_declarations(const tg_conversion *job);
bool tg_is_table_declaration(const tg_statement *statement);

// ---- shaping.c

/// Names what the format cannot hold: an error, or a warning if the nearest is wanted.
void tg_report_loss(tg_conversion *job, tg_at at, const char *format, ...) TG_PRINTF(3, 4);
/// The same with the table's name before the message.
void tg_report_table_loss(const tg_shaping *shaping, tg_at at, const char *format, ...)
    TG_PRINTF(3, 4);
/// Such as "map 19 [1]".
const char *tg_describe_version(tg_build *build, const tg_model_encounters *version);
/// Whether a map or table that only the original has is to go. If not, it is counted as kept.
bool tg_prunes(tg_conversion *job, tg_at original);
/// Before its rows are changed. `original` may be NULL.
void tg_note_lost_rows(const tg_shaping *shaping, const tg_model_table *original);
/// Warns of what is kept, or refuses a sheet that seems to be filtered by rows.
void tg_report_kept(tg_conversion *job);
/// For an edit that cannot be made beside what is kept.
void tg_refuse_part(tg_conversion *job, tg_at original, const char *why);
/// Warns once if tables come under another step rule.
void tg_report_other_rule(tg_conversion *job, const char *rule);

/// "night" for any engine's way to say so; NULL for another condition.
const char *tg_period_of(tg_word condition);
/// N for `version == N` or `alternate == N`; otherwise 0.
uint32_t tg_version_number_of(tg_word condition);
bool tg_is_rod(const char *method);
/// Gives the table rows of its own, without conditions, expressions and nested tables.
void tg_make_rows_plain(const tg_shaping *shaping);
/// Gives a table without a rate the one that its own rule implies, if there is one.
void tg_imply_rate(const tg_shaping *shaping);
/// Makes the rate a whole number of at most `most`, where `certain` stands for 100%.
void tg_shape_rate(const tg_shaping *shaping, uint32_t certain, uint32_t most);

/// One number that the file keeps for several tables.
typedef struct tg_shared_rate {
    uint32_t old, value;
    const tg_model_table *giver;
} tg_shared_rate;

/// Of two tables that disagree, the one that differs from `old` wins, and that is a loss.
void tg_share_rate(const tg_shaping *shaping, tg_shared_rate *shared);

// ---- fitting.c

bool tg_same_entry(const tg_model_row *a, const tg_model_row *b);
/// Whether the weights of the rows are in the proportions of the slots.
bool tg_fills_slots(const tg_model_table *table, tg_slots slots);
/// Leaves one row for each slot, with the same chances if that can be, and else the nearest.
/// Entries stay where `original`, which may be NULL, has them.
void tg_fit_slots(const tg_shaping *shaping, tg_slots slots, const tg_model_table *original);

// ---- alignment.c

#define TG_NO_PARTNER UINT32_MAX

/// For each row, the index of the original's row that it stands for. They rise.
uint32_t *tg_align_rows(tg_build *build, const tg_model_table *table,
                        const tg_model_table *original);

#endif
