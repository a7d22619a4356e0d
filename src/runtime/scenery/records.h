// The pack's records for pictures.
#ifndef TG_RUNTIME_SCENERY_RECORDS_H
#define TG_RUNTIME_SCENERY_RECORDS_H

#include "runtime/pack/records.h"

#define TG_SCENERY_SECTIONS(X) X(sprites, tg_pack_named)

#endif
