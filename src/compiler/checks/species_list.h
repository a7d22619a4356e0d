// A game's list of species: Essentials' `pokemon.txt`, a C header of `SPECIES_` constants, or
// plain names. Which it is, is told from the content.
#ifndef TG_COMPILER_CHECKS_SPECIES_LIST_H
#define TG_COMPILER_CHECKS_SPECIES_LIST_H

#include "compiler/build.h"

typedef struct tg_listed_species {
    tg_word name, key;
    tg_at at;
    /// Leads, through other entries, to the first of those that evolve from one another or are
    /// names for one species.
    uint32_t family;
    bool is_alias;
} tg_listed_species;

typedef TG_LIST(tg_listed_species) tg_species_list;

tg_species_list tg_read_species_list(tg_build *build, const tg_source *source);

/// The entry for a name, whatever its letter case, punctuation and `SPECIES_`; or NULL.
const tg_listed_species *tg_find_listed_species(tg_build *build, tg_species_list list,
                                                const char *name);
/// The index of the first of an entry's family.
uint32_t tg_family_of(tg_species_list list, const tg_listed_species *entry);
/// The name in lower case, with neither punctuation nor `SPECIES_`.
tg_word tg_species_key(tg_build *build, const char *name);

#endif
