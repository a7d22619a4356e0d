// The picture of a feature follows its state.
#include "support/support.h"
#include "tallgrass/render.h"

/// The pixel in the middle of a tile of the player's map.
static uint32_t colour_at(const tg_world *world, int32_t x, int32_t y) {
    tg_canvas canvas = {0};
    const tg_camera camera = tg_camera_on_map(tg_world_pack(world), tg_view_player(world).at.map,
                                              &canvas.width, &canvas.height);
    canvas.pixels =
        keep(calloc((size_t)canvas.width * (size_t)canvas.height, sizeof(uint32_t)), free);
    tg_renderer *renderer = tg_renderer_new(tg_world_pack(world), &(tg_renderer_opts){0});
    tg_render(renderer, world, camera, canvas);
    tg_renderer_free(renderer);
    const tg_rect tile = tg_camera_tile_rect(camera, x, y);
    return canvas.pixels[(tile.y + tile.height / 2) * canvas.width + tile.x + tile.width / 2];
}

TEST(a_boulder_is_drawn_where_it_blocks_and_seen_on_its_way_there) {
    tg_world *world = world_of(TEXT_MAP("@B__.\n", "B: boulder"));
    const uint32_t boulder = colour_at(world, 1, 0);
    assert_int_not_equal(colour_at(world, 4, 0), boulder);
    for (uint32_t tick = 0; tick < 16; tick++) tg_step(world, TG_INPUT_RIGHT);
    assert_int_equal(colour_at(world, 2, 0), boulder);
    press(world, "wait");
    assert_int_equal(colour_at(world, 4, 0), boulder);
    assert_int_not_equal(colour_at(world, 1, 0), boulder);
}

TEST(darkness_spares_only_what_the_players_light_reaches) {
    static const char text[] =
        TEXT_MAP("...@...\n", "region {\nat 0 0\nsize 7 1\nlook dark\nreach 2\npose %d\n}");
    tg_world *dark = world_of(format_text(text, 127)), *light = world_of(format_text(text, 0));
    press(dark, "face_right");
    assert_int_equal(colour_at(dark, 5, 0), colour_at(light, 5, 0));
    assert_int_equal(colour_at(dark, 1, 0) & 0xE0E0E0, 0);
    assert_int_not_equal(colour_at(light, 1, 0) & 0xE0E0E0, 0);
}

TEST(an_upper_storey_is_drawn_only_for_a_player_who_is_on_it) {
    static const char text[] = "legend { \"=\" bridge height 64 over floor }\n" TEXT_MAP(
        "@P.=\n", "P: platforms {\non bridge height 64 over floor\nto_surface 1\n}");
    tg_world *world = world_of(text);
    const uint32_t ground = colour_at(world_of(TEXT_MAP("@...\n", "")), 3, 0);
    assert_int_equal(colour_at(world, 3, 0), ground);
    press(world, "right");
    assert_int_not_equal(colour_at(world, 3, 0), ground);
}

TEST(ground_has_the_colour_of_the_height_that_a_region_gives_it) {
    static const char text[] =
        "flag moved\n" TEXT_MAP("@.%c.\n", "region {\nat 2 0\nwhen moved\nheight %d\n}");
    tg_world *raised = world_of(format_text(text, '.', 32));
    tg_world *lowered = world_of(format_text(text, '+', 0));
    const uint32_t low = colour_at(raised, 2, 0), high = colour_at(lowered, 2, 0);
    assert_int_not_equal(low, high);
    set(raised, "moved", "true");
    set(lowered, "moved", "true");
    press(raised, "wait*100");
    press(lowered, "wait*100");
    assert_int_equal(colour_at(raised, 2, 0), high);
    assert_int_equal(colour_at(lowered, 2, 0), low);
}
