// `terrain` and `movement` blocks: what ground is like, and how the player crosses it.
#include "compiler/language/language.h"
#include "tallgrass/view.h"

uint8_t tg_take_directions(tg_cursor *in) {
    if (tg_accept(in, "none")) return 0;
    if (tg_accept(in, "all")) return TG_ALL_DIRECTIONS;
    uint32_t bits = 0;
    do bits |= 1U << tg_take_direction(in);
    while (tg_accept(in, ",") || tg_accept(in, ";") || tg_more(in));
    return (uint8_t)bits;
}

uint8_t tg_take_orientation(tg_cursor *in) {
    static const char *const orientations[] = {"floor",     "ceiling",   "wall_north", "wall_south",
                                               "wall_west", "wall_east", NULL};
    return (uint8_t)tg_take_option(in, orientations, "an orientation");
}

bool tg_read_ground_key(tg_keys *keys, tg_pack_ground *ground) {
    tg_cursor *in = &keys->in;
    if (tg_key_is(keys, "height"))
        ground->height = (int16_t)tg_take_integer(in, -INT16_MAX, INT16_MAX, "a height");
    else if (tg_key_is(keys, "enter"))
        ground->enter = tg_take_directions(in);
    else if (tg_key_is(keys, "leave"))
        ground->leave = tg_take_directions(in);
    else if (tg_key_is(keys, "orientation"))
        ground->orientation = tg_take_orientation(in);
    else
        return false;
    return true;
}

static void read_trait(tg_keys *keys, tg_pack_ground *ground) {
    static const struct {
        const char *key;
        uint8_t trait;
    } traits[] = {{"solid", TG_TRAIT_SOLID},   {"water", TG_TRAIT_WATER}, {"slide", TG_TRAIT_SLIDE},
                  {"rustle", TG_TRAIT_RUSTLE}, {"level", TG_TRAIT_LEVEL}, {"deck", TG_TRAIT_DECK}};
    for (uint32_t i = 0; i < TG_COUNT_OF(traits); i++)
        if (tg_key_is(keys, traits[i].key) && tg_take_flag(&keys->in))
            ground->traits |= traits[i].trait;
    if (tg_key_is(keys, "ledge")) {
        ground->traits |= TG_TRAIT_LEDGE;
        ground->enter = tg_take_directions(&keys->in);
    }
}

void tg_declare_terrain(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_id id = tg_declare(build, TG_KIND_TERRAIN, tg_take_name(&in, "a name"), at);
    tg_expect_end(&in);
    if (!id) return;
    if (id == UINT16_MAX) tg_error(build, at, "a world has fewer than %u terrains", UINT16_MAX);

    tg_pack_ground ground = {
        .terrain = (uint16_t)id, .enter = TG_ALL_DIRECTIONS, .leave = TG_ALL_DIRECTIONS};
    tg_id method = 0;
    for (tg_keys keys = tg_keys_of(build, statement->block, "a terrain"); tg_next_key(&keys);) {
        read_trait(&keys, &ground);
        tg_read_ground_key(&keys, &ground);
        if (tg_key_is(&keys, "encounters"))
            method = tg_mention(build, TG_KIND_WORD, tg_take_name(&keys.in, "a method"),
                                keys.statement->at);
    }
    TG_OUT(build, terrains)[id].method = method;
    if (id > build->terrains.count) TG_PUSH(build, build->terrains, ground);
    build->terrains.items[id - 1] = ground;
}

tg_pack_ground tg_terrain_ground(const tg_build *build, tg_id terrain) {
    return terrain ? build->terrains.items[terrain - 1] : (tg_pack_ground){0};
}

void tg_define_movement(tg_build *build, const tg_statement *statement) {
    static const char *const sprites[] = {"player", "player_cycle", "player_surf"};
    tg_cursor in = tg_cursor_after_key(build, statement);
    tg_expect_end(&in);
    tg_pack_settings *settings = TG_SETTINGS(build);
    settings->surfing = tg_built_in_variable(build, "surfing");
    for (uint32_t i = 0; i < TG_COUNT_OF(sprites); i++)
        settings->sprites[i] =
            tg_mention(build, TG_KIND_SPRITE, tg_word_of(build, sprites[i]), statement->at);

    const struct {
        const char *key;
        uint32_t *ticks;
    } durations[] = {{"walk", &settings->walk},   {"run", &settings->run},
                     {"cycle", &settings->cycle}, {"surf", &settings->surf},
                     {"slide", &settings->slide}, {"jump", &settings->jump},
                     {"turn", &settings->turn}};
    for (tg_keys keys = tg_keys_of(build, statement->block, "movement"); tg_next_key(&keys);) {
        for (uint32_t i = 0; i < TG_COUNT_OF(durations); i++)
            if (tg_key_is(&keys, durations[i].key))
                *durations[i].ticks =
                    (uint32_t)tg_take_integer(&keys.in, 1, UINT16_MAX, "a number of ticks");
        if (tg_key_is(&keys, "max_step"))
            settings->max_step = (uint32_t)tg_take_integer(&keys.in, 0, INT16_MAX, "a height");
        if (tg_key_is(&keys, "surf_when")) settings->can_surf = tg_take_expression(&keys.in);
        if (tg_key_is(&keys, "cycle_when")) settings->cycling = tg_take_expression(&keys.in);
    }
}
