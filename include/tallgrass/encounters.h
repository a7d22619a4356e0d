// Encounter and loot tables, for hosts that move the player themselves.
#ifndef TALLGRASS_ENCOUNTERS_H
#define TALLGRASS_ENCOUNTERS_H

#include "tallgrass/base.h"

#endif
