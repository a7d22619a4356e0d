// The encounters' part of a world's handle: pointers into the state and the scratch.
#ifndef TG_RUNTIME_ENCOUNTERS_STATE_H
#define TG_RUNTIME_ENCOUNTERS_STATE_H

#include "tallgrass/base.h"

typedef struct tg_encounters {
    uint32_t unused;
} tg_encounters;

#endif
