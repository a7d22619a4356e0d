// From a place on a map to its table.
#include "runtime/encounters/engine.h"
#include "tallgrass/odds.h"

uint32_t tg_table_at(const tg_world *world, tg_place place) {
    tg_id rule = 0;
    if (place.map >= TG_ROW_COUNT(world->pack, maps)) return 0;
    const tg_site site = tg_site_at(world, &place);
    return tg_table_in_force(world, &site, &rule);
}
