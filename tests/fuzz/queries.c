// Every call that only asks, with ids from 0 to one past the last.
#include "fuzz/fuzz.h"
#include "tallgrass/odds.h"

/// Of each list, to keep a run short. Every id is still reached, in a world that is small enough.
enum { MOST = 48 };

static uint32_t few(uint32_t count) {
    return count < MOST ? count : MOST;
}

#define EACH_ID(id, pack, kind) for (tg_id id = 0; id <= few(tg_count(pack, kind)) + 1; id++)

static void query_properties(const tg_pack *pack, tg_properties properties) {
    for (uint32_t i = 0; i <= few(properties.count); i++) {
        const tg_property property = tg_property_at(pack, properties, i);
        touch(property.value);
        (void)tg_property_find(pack, properties, property.name);
    }
}

static void query_scenery(const tg_pack *pack, tg_id map) {
    const tg_scenery_info scenery = tg_scenery_get_info(pack, map);
    for (uint32_t i = 0; i <= few(scenery.tileset_count); i++)
        touch(tg_tileset_at(pack, map, i).name);
    for (uint32_t i = 0; i <= few(scenery.layer_count); i++) {
        const tg_layer layer = tg_layer_at(pack, map, i);
        touch(layer.name);
        query_properties(pack, layer.properties);
        const uint32_t last = tg_layer_tile(&layer, (int32_t)((uint32_t)layer.x + layer.width - 1),
                                            (int32_t)((uint32_t)layer.y + layer.height - 1));
        touch(tg_image_get_info(pack, tg_tile_get_picture(pack, map, last, i * 50).image).path);
        if (layer.stamp_count)
            (void)tg_tile_get_picture(pack, map, layer.stamps[layer.stamp_count - 1].tile, 0);
    }
}

void query_pack(const tg_pack *pack) {
    for (tg_kind kind = 0; kind < TG_KIND_COUNT; kind++)
        EACH_ID(id, pack, kind)(void) tg_find(pack, kind, tg_name(pack, kind, id));
    EACH_ID(id, pack, TG_KIND_MAP) {
        query_properties(pack, tg_map_get_info(pack, id).properties);
        query_scenery(pack, id);
    }
    EACH_ID(id, pack, TG_KIND_OBJECT) {
        const tg_object_info object = tg_object_get_info(pack, id);
        touch(object.name);
        touch(object.class_name);
        query_properties(pack, object.properties);
        touch(tg_image_get_info(pack, tg_sprite_image(pack, object.sprite)).path);
    }
    EACH_ID(id, pack, TG_KIND_VARIABLE) {
        const tg_variable_info variable = tg_variable_get_info(pack, id);
        if (variable.word_count)
            touch(tg_name(pack, TG_KIND_WORD, variable.words[variable.word_count - 1]));
    }
    const tg_id language = tg_find_language(pack, "ja_JP.UTF-8");
    EACH_ID(id, pack, TG_KIND_MESSAGE) touch(tg_translate(pack, id, language));
    EACH_ID(id, pack, TG_KIND_TRAINER)
    touch(tg_message_text(pack, tg_trainer_get_info(pack, id).defeat));
    EACH_ID(id, pack, TG_KIND_ENCOUNTERS)
    (void)tg_table_find(pack, tg_name(pack, TG_KIND_ENCOUNTERS, id), NULL, &(tg_table){0});
    for (uint32_t id = 0; id <= few(tg_table_count(pack)) + 1; id++) {
        const tg_table_info table = tg_table_get_info(pack, id);
        touch(table.title);
        touch(table.when);
        touch(tg_row_get_info(pack, id, table.row_count - 1).when);
    }
}

static void query_place(tg_world *world, tg_place place) {
    (void)tg_ground_at(world, place);
    (void)tg_position_of(world, place);
    (void)tg_is_hotspot(world, place);
    (void)tg_table_at(world, place);
    (void)tg_view_actor(world, tg_actor_at(world, place), &(tg_actor_view){0});
    for (tg_direction way = TG_DOWN; way <= TG_UP; way++)
        (void)tg_next_place(world, place, way, &(tg_place){0});
}

void query_world(tg_world *world, tg_place place) {
    tg_map_view maps[MOST];
    tg_actor_view actors[MOST];
    tg_feature_view features[MOST];
    const uint32_t map_count = few(tg_view_maps(world, maps, MOST));
    for (uint32_t map = 0; map < map_count; map++) {
        const uint32_t count = few(tg_view_features(world, maps[map].map, features, MOST));
        for (uint32_t i = 0; i < count; i++)
            (void)tg_feature_covers(world, features[i].object, place);
    }
    const uint32_t actor_count = few(tg_view_actors(world, actors, MOST));
    for (uint32_t i = 0; i < actor_count; i++) {
        touch(tg_creature_get_info(world, actors[i].actor).behavior);
        (void)tg_creature_sees(world, actors[i].actor, place);
        (void)tg_sight_length(world, actors[i].actor, (tg_direction)(i % 4));
    }
    query_place(world, place);
    query_place(world, tg_view_player(world).at);
    for (uint32_t ring = 0; ring <= TG_RADAR_RINGS; ring++) (void)tg_radar_patch(world, ring);
    EACH_ID(id, tg_world_pack(world), TG_KIND_ROAMER)(void) tg_roamer_get_info(world, id);
    (void)tg_companion(world);
    (void)tg_hash(world);
}

void query_events(const tg_world *world) {
    char text[40];
    uint32_t count = 0;
    const tg_event *events = tg_events(world, &count);
    for (uint32_t i = 0; i < few(count); i++)
        if (events[i].kind != TG_EVENT_STEP)
            tg_event_line(world, &events[i], (tg_format)(events[i].tick % 3), text, sizeof text);
    const tg_request *request = tg_pending(world);
    if (!request) return;
    tg_argument argument;
    tg_fill_in(world, request->message, NULL, text, sizeof text);
    for (uint32_t i = 0; i < MOST && tg_request_argument(world, i, &argument); i++)
        touch(argument.text);
    for (uint32_t i = 0; i < MOST && tg_choice_message(world, i); i++)
        tg_fill_in(world, tg_choice_message(world, i), NULL, text, sizeof text);
    (void)tg_battle_origin(world, &(tg_id){0});
}

static const void *read_image(void *user, const char *path, size_t *size) {
    const fuzz_input *png = user;
    touch(path);
    *size = png->size;
    return png->bytes;
}

void draw(const tg_world *world, fuzz_input png) {
    enum { WIDTH = 40, HEIGHT = 24 };
    uint32_t pixels[WIDTH * HEIGHT];
    const tg_canvas canvas = {pixels, WIDTH, HEIGHT, 0};
    tg_renderer *renderer = tg_renderer_new(tg_world_pack(world),
                                            &(tg_renderer_opts){.read = read_image, .user = &png});
    REQUIRE(renderer);
    tg_render(renderer, world, tg_camera_on_player(world, WIDTH, HEIGHT), canvas);
    tg_renderer_free(renderer);
}
