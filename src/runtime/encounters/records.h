// The pack's records for encounters.
#ifndef TG_RUNTIME_ENCOUNTERS_RECORDS_H
#define TG_RUNTIME_ENCOUNTERS_RECORDS_H

#include "runtime/pack/records.h"

#define TG_ENCOUNTER_SECTIONS(X)                                                                   \
    X(species, tg_pack_named)                                                                      \
    X(encounters, tg_pack_named)

#endif
