// A guide is made in steps: find the switches, work out every area's tables under each setting of
// them, merge the settings that make no difference, and write that as the data of a page. The
// page's script only looks figures up.
#ifndef TG_ANALYSIS_GUIDE_GUIDE_H
#define TG_ANALYSIS_GUIDE_GUIDE_H

#include "analysis/answers/answers.h"
#include "analysis/buffer.h"
#include "analysis/odds/sandbox.h"
#include "tallgrass/guide.h"

/// Of one area. Each switch has two values or more, so the settings also bound the switches.
enum { TG_GUIDE_SETTINGS = 4096, TG_GUIDE_SWITCHES = 12, TG_GUIDE_KEPT_ODDS = 256 };

typedef TG_LIST(uint32_t) tg_numbers;

typedef struct tg_guide_switch {
    tg_id variable;
    TG_LIST(int32_t) values; ///< Numbers rise, and words are in their declared order.
    uint32_t start;          ///< Which of them the world has.
    tg_numbers areas;        ///< Those that read it.
    // After merging.
    uint32_t *stands_for; ///< By value: the one that is shown in its place.
    tg_numbers shown;
    uint32_t number; ///< In the page, from 1; 0 if it is not there.
} tg_guide_switch;

/// One set of tables. A place is all the areas of one name.
typedef struct tg_guide_area {
    tg_id set;
    const char *place, *label;
    tg_numbers maps;
    uint32_t switches[TG_GUIDE_SWITCHES], switch_count;
    /// A setting's number is the sum of each switch's value times its stride. The last is their
    /// count.
    uint32_t strides[TG_GUIDE_SWITCHES + 1];
    tg_word *outcomes; ///< By setting: the numbers of the tables in force, as "3,4,9".
} tg_guide_area;

typedef struct tg_guide_maker {
    tg_answers *answers;
    tg_build *memory;
    tg_world *world; ///< A copy without a player.
    const tg_pack *pack;
    tg_guide_opts opts;
    uint32_t serial; ///< Tells it from earlier guides of the same answers.

    TG_LIST(tg_guide_area) areas;
    TG_LIST(tg_guide_switch) switches;
    uint32_t *switch_of; ///< By variable, from 1.
    tg_texts tables;     ///< As JSON, each once.
    tg_texts methods, secrets, notes;
    tg_numbers species;
    uint32_t *species_numbers; ///< By id, from 1.

    // Not in the arena.
    tg_odds *odds[TG_GUIDE_KEPT_ODDS + 1];
    uint32_t odds_count;
    tg_buffer page, table, outcome;
    void *pixels, *png;
} tg_guide_maker;

_Noreturn static inline void tg_guide_out_of_memory(tg_guide_maker *maker) {
    longjmp(maker->memory->arena.out_of_memory, 1);
}

/// The number that `text` has among those of its `kind`, to read or to set; 0 at first.
uint32_t *tg_guide_slot(tg_guide_maker *maker, char kind, const char *text);
/// Tells the author, once.
void tg_guide_note(tg_guide_maker *maker, const char *note);

// places.c

/// Lists the areas that are not hidden, and the secrets.
void tg_find_areas(tg_guide_maker *maker);
const char *tg_species_title(tg_guide_maker *maker, tg_id species);
/// With "???" for each hidden name in it.
const char *tg_without_secrets(tg_guide_maker *maker, const char *name);

// switches.c

void tg_find_switches(tg_guide_maker *maker);
void tg_merge_switch_values(tg_guide_maker *maker);
/// Whether the area's tables differ between any shown values of its switch at `position`.
bool tg_switch_matters(const tg_guide_maker *maker, const tg_guide_area *area, uint32_t position);
const char *tg_switch_title(tg_guide_maker *maker, tg_id variable);
const char *tg_value_title(tg_guide_maker *maker, tg_id variable, int32_t value);
/// The same for a shown value, with those that it stands for.
const char *tg_choice_title(tg_guide_maker *maker, const tg_guide_switch *of, uint32_t shown);

// survey.c

void tg_survey_areas(tg_guide_maker *maker);

// pictures.c: each gives a `data:` address, or NULL for no picture.

const char *tg_map_picture(tg_guide_maker *maker, tg_id map);
const char *tg_species_picture(tg_guide_maker *maker, tg_id species);

// data.c

/// Adds the JSON to the page, and fills the counts.
void tg_write_guide_data(tg_guide_maker *maker, tg_guide *guide);

#endif
