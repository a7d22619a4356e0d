// Reading `encounters.txt`: what its legacy and modern dialects share.
#ifndef TG_COMPILER_FORMATS_ESSENTIALS_H
#define TG_COMPILER_FORMATS_ESSENTIALS_H

#include "compiler/formats/lines.h"
#include "compiler/formats/slots.h"

/// Which field of a legacy density line a type takes.
typedef enum tg_density {
    TG_LAND_DENSITY,
    TG_CAVE_DENSITY,
    TG_WATER_DENSITY,
    TG_NO_DENSITY
} tg_density;

#define TG_DEFAULT_DENSITIES                                                                       \
    { 25, 10, 10 }

/// What a type's name means to the stock engine.
typedef struct tg_essentials_type {
    tg_word name, method;
    const char *when; ///< NULL: always.
    int32_t rank;
    tg_slots slots; ///< In the legacy dialect; none for a type that it lacks.
    tg_density density;
    uint32_t chance; ///< The modern default, in percent.
    bool stock, anywhere;

    // What the reader has seen of it.
    const tg_token *when_tokens;
    uint32_t section, table; ///< Its last section, counted from 1, and its index in there.
    bool reported;
} tg_essentials_type;

/// A stock type, in any letter case, or else one that the game has added.
tg_essentials_type tg_essentials_type_named(tg_build *build, tg_word name, bool modern);
bool tg_is_stock_type(tg_slice name);
tg_nearest tg_nearest_stock_type(tg_build *build, const char *name);

/// A slip that tends to be made on every line. Only the first few are listed.
typedef struct tg_slip {
    uint32_t count;
    tg_at first_unlisted;
} tg_slip;

/// A line that opens a section or a table, also one that a repeat has since replaced.
typedef struct tg_opening {
    const tg_model_encounters *section;
    tg_word table; ///< NULL for the section's own line.
    tg_at at;
} tg_opening;

/// Kept as the source's `document`, for writing back.
typedef struct tg_essentials {
    tg_build *build;
    const tg_source *source;
    bool modern, began_astray;
    tg_given_slots given;
    const char *type_space; ///< Binds each spelling of a type to its index in `types`.
    TG_LIST(tg_essentials_type *) types;
    tg_model_encounters *section;
    uint32_t section_count;
    tg_model_table *table; ///< The open one, or NULL.
    tg_essentials_type *type;
    TG_LIST(tg_opening) openings;
    tg_slip surplus;
    uint32_t high_levels;
    tg_at first_high_level;
} tg_essentials;

void tg_read_legacy_essentials(tg_essentials *reader);
void tg_read_modern_essentials(tg_essentials *reader);

static inline tg_at tg_essentials_at(const tg_essentials *reader, tg_slice slice) {
    return tg_at_offset(reader->source, (size_t)(slice.start - reader->source->text));
}

/// Makes a section hold for its version of the game, unless that is 0.
void tg_condition_section(tg_build *build, tg_model_encounters *section, uint32_t version);
/// As the legacy compiler spells it.
tg_word tg_legacy_species(tg_build *build, tg_word name);
/// Whether it is one word that a line can hold as the name of a species or type.
bool tg_is_essentials_name(tg_slice name);
/// Whether a legacy map cannot have this type beside Cave.
bool tg_is_on_grass(const tg_model_table *table);

void tg_open_section(tg_essentials *reader, const tg_line *line, uint32_t map, uint32_t version);
/// Reports a name that no type can have, and then leaves no table open.
void tg_open_table(tg_essentials *reader, tg_slice name);
/// Adds a row from the three fields species, lowest level and highest level. The last has a
/// NULL start if the entry leaves it out.
void tg_add_entry(tg_essentials *reader, const tg_line *line, const tg_slice fields[3],
                  uint32_t weight);

/// Reports a line that comes before any section, unless an earlier one was reported.
void tg_report_stray_line(tg_essentials *reader, const tg_line *line);
/// Warns of fields that Essentials passes over, unless they are empty. `form` is what the line may
/// hold.
void tg_note_surplus(tg_essentials *reader, tg_slice surplus, const char *form);
/// The number that Essentials takes a field for, with a warning if that loses any of it.
uint32_t tg_loose_number(tg_essentials *reader, tg_slice field);
/// An error to `check`, and a warning of this name to whatever only reads the file.
void tg_report_fault(tg_build *build, tg_at at, const char *name, const char *message);

#endif
