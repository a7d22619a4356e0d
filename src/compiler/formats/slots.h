// Slot weights that a game keeps in its code rather than in its table file. They come from
// `--slots TYPE=W,W,...` and from `import "file" slots TYPE=W,W,...`.
#ifndef TG_COMPILER_FORMATS_SLOTS_H
#define TG_COMPILER_FORMATS_SLOTS_H

#include "compiler/build.h"

#define TG_MAX_SLOT_WEIGHT 1000000U

typedef struct tg_slots {
    const uint32_t *weights;
    uint32_t count; ///< 0: there are none.
} tg_slots;

#define TG_SLOTS(array)                                                                            \
    { array, TG_COUNT_OF(array) }

/// The stock weights, which the engines share.
extern const uint32_t tg_land_weights[12], tg_water_weights[5];

typedef struct tg_given_type {
    tg_word name;
    tg_slots slots;
    tg_at at;
    bool used;
} tg_given_type;

typedef struct tg_given_slots {
    TG_LIST(tg_given_type) types;
    const tg_source *source;
} tg_given_slots;

/// What the source's imports and then the command line give; a later list replaces an earlier one.
tg_given_slots tg_read_given_slots(tg_build *build, const tg_source *source);
/// The weights given for a type, in any letter case, or else `otherwise`.
tg_slots tg_slots_for(tg_given_slots *given, const char *type, tg_slots otherwise);
/// Warns of each list that went unused although the file has a type of nearly its name. The
/// file's types are the names bound in `space`.
void tg_check_given_slots(tg_build *build, const tg_given_slots *given, const char *space);

/// Adds the option that gives `type` `count` slots to the last report. It shows `likely` if that
/// has as many, and even weights if not.
void tg_hint_slots(tg_build *build, const tg_given_slots *given, const char *type, uint32_t count,
                   tg_slots likely);

#endif
