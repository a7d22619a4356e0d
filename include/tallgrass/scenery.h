// The pictures of a pack: tile layers, tilesets and sprites. They never affect the simulation.
#ifndef TALLGRASS_SCENERY_H
#define TALLGRASS_SCENERY_H

#include "tallgrass/base.h"

#endif
