// A field guide for players: one web page that holds everything it needs. This is part of the tools
// library, and also needs the renderer.
#ifndef TALLGRASS_GUIDE_H
#define TALLGRASS_GUIDE_H

#include "tallgrass/answers.h"
#include "tallgrass/render.h"

typedef struct tg_guide_opts {
    const char *title;     ///< Default: "Field guide".
    tg_renderer *renderer; ///< Draws the maps and sprites. Default: no pictures.
} tg_guide_opts;

typedef struct tg_guide {
    const char *page; ///< HTML.
    size_t size;
    uint32_t place_count, species_count;
    const char *const *notes; ///< What had to be left out, for the author.
    uint32_t note_count;
} tg_guide;

/// Covers every table that `tg_use_names` has not hidden. Variables that tables depend on become
/// switches, unless they are held. The result belongs to `answers`; NULL without memory.
TG_API const tg_guide *tg_make_guide(tg_answers *answers, const tg_guide_opts *opts);

/// Whether some version of `tg_make_guide` made this text, so that a new guide may replace it.
TG_API bool tg_is_guide(const char *page);

#endif
