// What the public calls do with ids, names, values and memory that do not fit.
#include "support/tiled.h"
#include "wild/creatures.h"

enum { FAR = 60000 };

static tg_world *town(void) {
    return world_of("var coins = 0\nvar level = 3 in 1..9\nlocal var scratch = 0\nflag met\n"
                    "encounters a { land 1% { 1 Burrowl 3 } }\nscript pause { wait 9 }\n" TEXT_MAP(
                        "@.T\n..K", "encounters a\njoin_right n\nproperty music calm\nT: trainer "
                                    "tom {\nfacing left\nsight 1\n}\n"
                                    "K: creature Burrowl { behavior asleep }")
                        NAMED_MAP("n", "..", ""));
}

TEST(every_result_has_a_text_of_its_own) {
    for (int result = TG_OK; result <= TG_ERR_NO_REQUEST + 1; result++) {
        assert_true(strlen(tg_result_text((tg_result)result)) > 7);
        for (int other = TG_OK; other < result; other++)
            assert_string_not_equal(tg_result_text((tg_result)result),
                                    tg_result_text((tg_result)other));
    }
}

TEST(what_a_pack_lacks_is_described_by_zeros_and_empty_strings) {
    const tg_pack *pack = tg_world_pack(town());
    assert_int_equal(tg_count(pack, TG_KIND_COUNT), 0);
    assert_int_equal(tg_find(pack, TG_KIND_MAP, NULL), 0);
    assert_int_equal(tg_find(pack, TG_KIND_COUNT, "m"), 0);
    assert_int_equal(tg_find_language(pack, NULL), 0);
    assert_string_equal(tg_text(pack, UINT32_MAX), "");
    assert_string_equal(tg_message_text(pack, FAR), "");
    assert_string_equal(tg_translate(pack, FAR, FAR), "");
    assert_int_equal(tg_variable_get_info(pack, FAR).max, 0);
    assert_int_equal(tg_map_get_info(pack, FAR).width, 0);
    assert_string_equal(tg_object_get_info(pack, FAR).class_name, "");
    assert_int_equal(tg_trainer_get_info(pack, FAR).beaten, 0);
    assert_string_equal(tg_property_at(pack, tg_map_get_info(pack, 1).properties, 1).name, "");
    assert_string_equal(tg_property_at(pack, (tg_properties){FAR, 1}, 0).value, "");
}

TEST(scenery_that_a_pack_lacks_is_described_by_zeros_and_empty_strings) {
    const tg_pack *pack = pack_of(build_tmx(tmx(1, 1, tmx_layer("", "", "5")), ""));
    assert_int_equal(tg_tile_get_picture(pack, 1, 5, 0).width, 16);
    assert_int_equal(tg_tile_get_picture(pack, FAR, 5, 0).width, 0);
    assert_string_equal(tg_image_get_info(pack, FAR).path, "");
    assert_int_equal(tg_sprite_image(pack, FAR), 0);
    assert_int_equal(tg_layer_at(pack, FAR, 0).width, 0);
    assert_int_equal(tg_tileset_at(pack, FAR, 0).tile_count, 0);
}

TEST(places_off_the_world_have_no_ground_and_no_features) {
    tg_world *world = town();
    const tg_place nowhere = {FAR, 0, 0, 0};
    tg_place next;
    assert_int_equal(tg_ground_at(world, nowhere).terrain, 0);
    assert_false(tg_next_place(world, nowhere, TG_UP, &next));
    assert_false(tg_next_place(world, (tg_place){1, 0, 0, 0}, (tg_direction)4, &next));
    assert_false(tg_feature_covers(world, 1, nowhere));
    assert_int_equal(tg_view_features(world, FAR, NULL, 0), 0);
    assert_false(tg_is_hotspot(world, (tg_place){0}));
    assert_false(tg_is_hotspot(world, (tg_place){1, 1, 0, 0}));
    assert_int_equal(tg_radar_patch(world, TG_RADAR_RINGS).kind, TG_PATCH_NONE);
}

TEST(a_handle_that_names_nobody_is_rejected_by_every_call) {
    const tg_world *world = town();
    const tg_place before_tom = {1, 0, 1, 0};
    const tg_actor tom = tg_actor_at(world, (tg_place){1, 0, 2, 0});
    const tg_actor nobody[] = {{0}, {FAR, 1}, {tom.slot, tom.serial + 9}};
    for (size_t i = 0; i < sizeof nobody / sizeof *nobody; i++) {
        tg_actor_view view;
        assert_int_equal(tg_view_actor(world, nobody[i], &view), TG_ERR_UNKNOWN);
        assert_int_equal(tg_sight_length(world, nobody[i], TG_LEFT), 0);
        assert_int_equal(tg_creature_get_info(world, nobody[i]).role, TG_NO_CREATURE);
        assert_false(tg_creature_sees(world, nobody[i], before_tom));
    }
    assert_int_equal(tg_sight_length(world, tom, TG_LEFT), 1);
    assert_int_equal(tg_sight_length(world, tom, (tg_direction)4), 0);
    assert_int_equal(tg_sight_length(world, tg_view_player(world).actor, TG_DOWN), 0);
    assert_false(tg_creature_sees(world, tom, before_tom));
    assert_false(tg_creature_sees(world, the_one(world, TG_PLACED).actor, (tg_place){1, 0, 1, 1}));
}

TEST(views_count_everything_but_write_only_what_fits) {
    const tg_world *world = town();
    tg_map_view maps[2] = {0};
    tg_actor_view actors[2] = {0};
    assert_int_equal(tg_view_maps(world, NULL, 0), 2);
    assert_int_equal(tg_view_maps(world, maps, 1), 2);
    assert_true(maps[0].map == 1 && maps[1].map == 0);
    assert_int_equal(tg_view_actors(world, actors, 1), 3);
    assert_true(actors[0].actor.serial == TG_PLAYER_SERIAL && actors[1].actor.serial == 0);
}

TEST(only_the_worlds_own_variables_can_be_set_and_only_within_their_range) {
    tg_world *world = town();
    const tg_pack *pack = tg_world_pack(world);
    const uint64_t hash = tg_hash(world);
    assert_int_equal(tg_get(world, FAR), 0);
    assert_int_equal(tg_set(world, 0, 1), TG_ERR_UNKNOWN);
    assert_int_equal(tg_set(world, FAR, 1), TG_ERR_UNKNOWN);
    assert_int_equal(tg_set(world, tg_find(pack, TG_KIND_VARIABLE, "scratch"), 1), TG_ERR_UNKNOWN);
    assert_int_equal(tg_set_text(world, "level", "0"), TG_ERR_RANGE);
    assert_int_equal(tg_set_text(world, "coins", NULL), TG_ERR_RANGE);
    assert_int_equal(tg_set_text(world, "coins", "2147483648"), TG_ERR_RANGE);
    assert_int_equal(tg_hash(world), hash);
    set(world, "coins", "+12");
    assert_int_equal(get(world, "coins"), 12);
}

TEST(encounter_calls_with_unknown_ids_change_nothing) {
    tg_world *world = town();
    const tg_id land = tg_find(tg_world_pack(world), TG_KIND_WORD, "land");
    const uint64_t hash = tg_hash(world);
    tg_meeting meeting;
    assert_int_equal(tg_table_total(world, (tg_table){1, FAR}), 0);
    assert_false(tg_encounter_try(world, (tg_table){FAR, land}, land, &meeting));
    assert_false(tg_encounter_try(world, (tg_table){1, land}, 0, &meeting));
    assert_false(tg_encounter_try(world, (tg_table){1, land}, FAR, &meeting));
    assert_int_equal(tg_use_method(world, 0), TG_ERR_UNKNOWN);
    assert_int_equal(tg_use_method(world, FAR), TG_ERR_UNKNOWN);
    assert_false(tg_roamer_get_info(world, FAR).about);
    assert_int_equal(tg_hash(world), hash);
}

TEST(script_calls_need_a_known_id_and_control) {
    tg_world *world = town();
    tg_argument argument;
    assert_int_equal(tg_start_script(world, FAR), TG_ERR_UNKNOWN);
    assert_false(tg_message_argument(world, FAR, 0, &argument));
    assert_int_equal(tg_start_script(world, tg_find(tg_world_pack(world), TG_KIND_SCRIPT, "pause")),
                     TG_OK);
    assert_int_equal(tg_warp(world, (tg_place){2, 0, 0, 0}, TG_UP), TG_ERR_BUSY);
}

TEST(a_world_without_a_player_runs_scripts_but_moves_nobody) {
    tg_world *world =
        world_of("flag done\nvisible 1\nscript s {\nmove player up\nride m.cart to 1\nleap by 1 "
                 "0\nwarp checkpoint\nset done\n}\n" TEXT_MAP(
                     "C.T", "C: carrier cart { stops here, 1 0 }\nT: trainer tom { sight 2 }"));
    tg_step(world, TG_INPUT_RIGHT);
    assert_int_equal(tg_start_script(world, tg_find(tg_world_pack(world), TG_KIND_SCRIPT, "s")),
                     TG_OK);
    for (int tick = 0; tick < 9; tick++) tg_step(world, TG_INPUT_RIGHT);
    assert_int_equal(get(world, "done"), 1);
    assert_int_equal(get(world, "m.cart"), 0);
    assert_int_equal(tg_view_maps(world, NULL, 0), 0);
    assert_int_equal(tg_view_actors(world, NULL, 0), 0);
}

TEST(a_world_needs_aligned_blocks_and_capacities_within_the_limits) {
    const tg_pack *pack = tg_world_pack(town());
    tg_memory memory = tg_world_needs(pack, NULL);
    uint8_t *state = keep(malloc(memory.state_size + 8), free);
    tg_world *world = NULL;
    memory.scratch = keep(malloc(memory.scratch_size), free);
    assert_int_equal(tg_world_init(pack, NULL, memory, &world), TG_ERR_MEMORY);
    memory.state = state + 4;
    assert_int_equal(tg_world_init(pack, NULL, memory, &world), TG_ERR_MEMORY);
    memory.state = state;
    assert_int_equal(
        tg_world_init(pack, &(tg_world_opts){.events = TG_MAX_EVENTS + 1}, memory, &world),
        TG_ERR_RANGE);
    assert_int_equal(tg_world_init(pack, NULL, memory, &world), TG_OK);
}

TEST(a_picker_needs_aligned_memory_and_a_bounded_count) {
    static const uint32_t weights[] = {1, 2};
    uint8_t *memory = keep(malloc(tg_picker_size(2) + 2), free);
    tg_picker *picker = NULL;
    assert_int_equal(tg_picker_size(UINT32_MAX), 0);
    assert_int_equal(tg_picker_init(memory, SIZE_MAX, weights, UINT32_MAX, &picker), TG_ERR_RANGE);
    assert_int_equal(tg_picker_init(NULL, tg_picker_size(2), weights, 2, &picker), TG_ERR_MEMORY);
    assert_int_equal(tg_picker_init(memory + 2, tg_picker_size(2), weights, 2, &picker),
                     TG_ERR_MEMORY);
}

TEST(a_save_without_a_buffer_tells_its_size) {
    const tg_world *world = town();
    size_t size = 0;
    assert_int_equal(tg_save(world, NULL, SIZE_MAX, &size), TG_ERR_MEMORY);
    assert_int_equal(size, save_of(world).size);
}
