// The statements of a script that move features.
#include "compiler/features/features.h"
#include "runtime/features/features.h"

/// `self`, or the name of a feature of that kind.
static uint32_t take_feature(tg_script_compiler *c, tg_feature_kind kind) {
    tg_build *build = c->build;
    if (tg_accept(&c->in, "self")) return TG_WHO_SELF;
    const tg_at at = tg_here(&c->in);
    const tg_id id = tg_take_object_of(&c->in, c->owner.map);
    const tg_pack_object *object = &TG_OUT(build, objects)[id];
    if (id &&
        (object->role != TG_ROLE_FEATURE || TG_OUT(build, features)[object->detail].kind != kind)) {
        tg_error(build, at, "'%s' is not a %s", TG_OUT(build, strings) + object->name,
                 kind == TG_FEATURE_PIECE ? "piece" : "carrier");
        c->in.failed = true;
    }
    return id;
}

void tg_compile_ride(tg_script_compiler *c, tg_command command) {
    const uint32_t carrier = take_feature(c, TG_FEATURE_CARRIER);
    if (tg_expect(&c->in, "to")) tg_order(c, command, carrier, tg_take_expression(&c->in));
}

/// `leap to X Y` or `leap by COLUMNS ROWS`, then perhaps `facing DIRECTION` and `ticks N`.
void tg_compile_leap(tg_script_compiler *c, tg_command command) {
    static const char *const ways[] = {"to", "by", NULL};
    tg_cursor *in = &c->in;
    const bool relative = tg_take_option(in, ways, "'to' or 'by'") != 0;
    const tg_tile_at tile = tg_take_tile(in);
    const uint32_t facing = tg_accept(in, "facing") ? tg_take_direction(in) : TG_NO_DIRECTION;
    const uint32_t ticks = tg_accept(in, "ticks")
                               ? (uint32_t)tg_take_integer(in, 1, UINT16_MAX, "a number of ticks")
                               : TG_SETTINGS(c->build)->jump;
    tg_place place = {(uint16_t)(c->owner.map ? c->owner.map->id : 0), 0, (int16_t)tile.x,
                      (int16_t)tile.y};
    if (!relative && !in->failed && place.map && !tg_map_ground_at(c->owner.map, tile.x, tile.y, 0))
        tg_find_footing(c->build, &place, TG_ANY_SURFACE, c->statement->at);
    tg_order(c, command, ticks | facing << TG_LEAP_FACING_SHIFT | (relative ? TG_LEAP_RELATIVE : 0),
             (uint32_t)(uint16_t)tile.y << 16 | (uint16_t)tile.x);
}

void tg_compile_push(tg_script_compiler *c, tg_command command) {
    tg_order(c, command, take_feature(c, TG_FEATURE_PIECE), 0);
}

void tg_compile_put(tg_script_compiler *c, tg_command command) {
    static const char *const places[] = {"away", "back", NULL};
    const uint32_t piece = take_feature(c, TG_FEATURE_PIECE);
    tg_order(c, command, piece,
             tg_take_option(&c->in, places, "'away' or 'back'") ? UINT32_MAX : 0);
}
