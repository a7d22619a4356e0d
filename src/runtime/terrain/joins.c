// Where maps and places lie from each other, over joins too.
#include "runtime/terrain/terrain.h"

bool tg_maps_adjoin(const tg_pack *pack, tg_id from, tg_id map, tg_pack_join *where) {
    where->map = map;
    where->x = where->y = 0;
    if (map == from) return map != 0;
    TG_EACH (i, TG_ROWS(pack, maps)[from].joins) {
        if (TG_ROWS(pack, joins)[i].map != map) continue;
        *where = TG_ROWS(pack, joins)[i];
        return true;
    }
    return false;
}

bool tg_map_is_near(const tg_world *world, tg_id map, tg_pack_join *where) {
    return tg_maps_adjoin(world->pack, world->state->map, map, where);
}

tg_offset tg_offset_between(const tg_world *world, const tg_place *from, const tg_place *to) {
    enum { FAR = 1 << 20 }; // Beyond any two maps, and small enough to add up.
    const tg_offset offset = {to->x - from->x, to->y - from->y};
    tg_pack_join here, there;
    if (from->map == to->map) return offset;
    if (!tg_map_is_near(world, from->map, &here) || !tg_map_is_near(world, to->map, &there))
        return (tg_offset){FAR, FAR};
    return (tg_offset){offset.x + there.x - here.x, offset.y + there.y - here.y};
}

tg_direction tg_direction_toward(const tg_world *world, const tg_place *from, const tg_place *to) {
    const tg_offset offset = tg_offset_between(world, from, to);
    return tg_direction_along(offset.x, offset.y);
}
