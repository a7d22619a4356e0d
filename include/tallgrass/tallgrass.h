// The whole runtime. It allocates nothing, keeps no global state and does no I/O: you hand it a
// pack and two blocks of memory, step it 60 times a second, and read events and a view back.
#ifndef TALLGRASS_TALLGRASS_H
#define TALLGRASS_TALLGRASS_H

#include "tallgrass/base.h"
#include "tallgrass/encounters.h"
#include "tallgrass/event.h"
#include "tallgrass/features.h"
#include "tallgrass/pack.h"
#include "tallgrass/pick.h"
#include "tallgrass/save.h"
#include "tallgrass/scenery.h"
#include "tallgrass/script.h"
#include "tallgrass/view.h"
#include "tallgrass/wild.h"
#include "tallgrass/world.h"

#endif
