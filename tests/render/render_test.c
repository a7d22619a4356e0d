// The renderer, on tilesets of flat colours so that each pixel says what drew it.
#include "support/tiled.h"
#include "tallgrass/render.h"

#include <gif_lib.h>
#include <png.h>

#define OPAQUE 0xFF000000U
#define MARK 0xFFFFFFFFU
#define HERO 0xFFF00000U
#define OTHER 0xFF00F000U

static const char sprites[] = "sprite player \"hero.png\"\nsprite other \"other.png\"\n";

static tg_canvas new_canvas(int32_t width, int32_t height) {
    return (tg_canvas){keep(calloc((size_t)width * (size_t)height, sizeof(uint32_t)), free), width,
                       height, 0};
}

static uint32_t pixel(tg_canvas canvas, int32_t x, int32_t y) {
    return canvas.pixels[y * canvas.width + x];
}

static uint32_t colour_of_tile(uint32_t tile) {
    return OPAQUE | tile * 8;
}

/// Each tile has one colour, and a mark one pixel right of its top-left corner.
static tg_canvas tileset(void) {
    const tg_canvas canvas = new_canvas(256, 16);
    for (int32_t i = 0; i < 16; i++) {
        tg_canvas_fill(canvas, (tg_rect){i * 16, 0, 16, 16}, colour_of_tile((uint32_t)i + 1));
        tg_canvas_fill(canvas, (tg_rect){i * 16 + 1, 0, 1, 1}, MARK);
    }
    return canvas;
}

/// Frames are 16 by 24, and a frame's blue is its number in the sheet.
static tg_canvas sheet(uint32_t colour) {
    const tg_canvas canvas = new_canvas(64, 96);
    for (int32_t i = 0; i < 16; i++)
        tg_canvas_fill(canvas, (tg_rect){i % 4 * 16, i / 4 * 24, 16, 24}, colour | (uint32_t)i);
    return canvas;
}

static const void *read_image(void *user, const char *path, size_t *size) {
    (void)user;
    if (strcmp(path, "missing.png") == 0) return NULL;
    *size = strlen(path);
    if (strcmp(path, "broken.png") == 0) return path;
    const tg_canvas image = strcmp(path, "tiles.png") == 0
                                ? tileset()
                                : sheet(strcmp(path, "hero.png") == 0 ? HERO : OTHER);
    return keep(tg_encode_png(image, size), free);
}

static void note_warning(void *log, const char *path, const char *cause) {
    *(const char **)log = format_text("%s%s: %s\n", *(const char **)log, path, cause);
}

static void free_renderer(void *renderer) {
    tg_renderer_free(renderer);
}

static tg_renderer *renderer_of(const tg_world *world) {
    return keep(tg_renderer_new(tg_world_pack(world), &(tg_renderer_opts){.read = read_image}),
                free_renderer);
}

static tg_canvas whole_map(const tg_world *world) {
    int32_t width = 0, height = 0;
    const tg_camera camera = tg_camera_on_map(tg_world_pack(world), 1, &width, &height);
    const tg_canvas canvas = new_canvas(width, height);
    tg_render(renderer_of(world), world, camera, canvas);
    return canvas;
}

static tg_canvas picture_of(uint32_t width, uint32_t height, const char *body) {
    return whole_map(world_of_tmx(tmx(width, height, body), ""));
}

static tg_world *walker(uint32_t width, uint32_t height, const char *body, const char *keys) {
    return world_of_tmx(tmx(width, height, body), format_text("%smap m {\n%s\n}", sprites, keys));
}

static void hold(tg_world *world, uint32_t input, uint32_t ticks) {
    while (ticks-- > 0) tg_step(world, input);
}

static bool shows(tg_canvas canvas, int32_t x, int32_t y, uint32_t who) {
    return (pixel(canvas, x, y) & ~0xFFU) == who;
}

static bool same(tg_canvas a, tg_canvas b) {
    return memcmp(a.pixels, b.pixels, (size_t)a.width * (size_t)a.height * sizeof *a.pixels) == 0;
}

TEST(every_flip_moves_the_mark_as_in_tiled) {
    static const int32_t marks[8][2] = {{1, 0},  {0, 1},  {1, 15},  {0, 14},
                                        {14, 0}, {15, 1}, {14, 15}, {15, 14}};
    for (uint32_t flips = 0; flips < 8; flips++) {
        const tg_world *world = world_of_tmx(
            tmx(1, 1,
                format_text("<layer width='1' height='1'><data encoding='csv'>%u</data></layer>",
                            flips << 29 | 6)),
            "");
        assert_int_equal(pixel(whole_map(world), marks[flips][0], marks[flips][1]), MARK);
        const tg_canvas doubled = new_canvas(32, 32);
        tg_render(renderer_of(world), world, (tg_camera){1, 0, 0, 32, 32}, doubled);
        assert_int_equal(pixel(doubled, marks[flips][0] * 2 + 1, marks[flips][1] * 2), MARK);
    }
}

TEST(layers_are_blended_tinted_shifted_or_hidden) {
    const tg_canvas canvas = picture_of(
        4, 1,
        format_text("%s%s%s%s%s", tmx_layer("", "", "2222"), tmx_layer("opacity='0.5'", "", "6..."),
                    tmx_layer("tintcolor='#ff0080'", "", ".6.."),
                    tmx_layer("visible='0'", "", "..6."), tmx_layer("offsetx='4'", "", "...6")));
    assert_int_equal(pixel(canvas, 8, 8), colour_of_tile(4));
    assert_int_equal(pixel(canvas, 17, 0), 0xFFFF0080);
    assert_int_equal(pixel(canvas, 40, 8), colour_of_tile(2));
    assert_int_equal(pixel(canvas, 51, 8), colour_of_tile(2));
    assert_int_equal(pixel(canvas, 52, 8), colour_of_tile(6));
}

TEST(an_animated_tile_changes_with_the_ticks) {
    const char *set = "<tileset firstgid='15' tilewidth='16' tileheight='16'><image "
                      "source='tiles.png' width='256' height='16'/><tile id='0'><animation>"
                      "<frame tileid='2' duration='500'/><frame tileid='4' "
                      "duration='500'/></animation></tile></tileset>";
    tg_world *world = world_of_tmx(tmx(1, 1, format_text("%s%s", set, tmx_layer("", "", "f"))), "");
    assert_int_equal(pixel(whole_map(world), 8, 8), colour_of_tile(3));
    hold(world, 0, 30);
    assert_int_equal(pixel(whole_map(world), 8, 8), colour_of_tile(5));
}

TEST(a_large_tile_is_drawn_when_its_cell_is_out_of_view) {
    const char *set = "<tileset firstgid='15' tilewidth='64' tileheight='96'><image "
                      "source='other.png' width='64' height='96'/></tileset>";
    const tg_world *world =
        world_of_tmx(tmx(4, 6, format_text("%s%s", set, tmx_layer("", "", "./././././f"))), "");
    const tg_canvas canvas = new_canvas(8, 8);
    tg_render(renderer_of(world), world, (tg_camera){1, 56, 0, 16, 16}, canvas);
    assert_int_equal(pixel(canvas, 0, 0), OTHER | 3);
}

TEST(stamps_and_repeated_images_are_drawn) {
    const tg_canvas canvas = picture_of(9, 2,
                                        "<imagelayer repeatx='1' offsetx='2'><image "
                                        "source='other.png' trans='00f001'/></imagelayer>"
                                        "<objectgroup><object gid='6' x='0' y='0' width='32' "
                                        "height='32' rotation='90'/></objectgroup>");
    assert_int_equal(pixel(canvas, 31, 2), MARK);
    assert_int_equal(pixel(canvas, 130, 0), OTHER);
    assert_false(shows(canvas, 82, 0, OTHER));
}

TEST(a_bridge_hides_only_those_under_it) {
    const char *body =
        format_text("%s%s", tmx_layer("", "", "555/857/555"), tmx_layer("", "", ".../.4./..."));
    tg_world *over = walker(3, 3, body, "start 0 1"), *under = walker(3, 3, body, "start 1 0");
    press(over, "right");
    press(under, "down");
    assert_true(shows(whole_map(over), 24, 24, HERO));
    assert_int_equal(pixel(whole_map(under), 24, 24), colour_of_tile(4));
    assert_true(shows(whole_map(under), 24, 12, HERO));
}

TEST(a_head_on_the_stairs_is_in_front_of_the_bridge) {
    assert_true(shows(whole_map(walker(1, 2, tmx_layer("", "", "4/7"), "start 0 1")), 8, 12, HERO));
}

TEST(a_layer_that_is_above_hides_everyone) {
    assert_int_equal(
        pixel(whole_map(walker(1, 1, tmx_layer("", "above=true", "8"), "start 0 0")), 8, 8),
        colour_of_tile(8));
}

TEST(the_lower_actor_is_in_front) {
    const char *people =
        "start 0 1\ncharacter a {\nat 0 0\nsprite other\n}\ncharacter b {\nat 0 2\nsprite other\n}";
    const tg_canvas canvas = whole_map(walker(1, 3, tmx_layer("", "", "5/5/5"), people));
    assert_true(shows(canvas, 8, 12, HERO));
    assert_true(shows(canvas, 8, 28, OTHER));
}

TEST(a_walk_moves_by_pixels_through_its_cycle_with_the_camera_on_it) {
    tg_world *world = walker(3, 1, tmx_layer("", "", "555"), "start 0 0");
    uint32_t frames = 0;
    int32_t last = tg_camera_on_player(world, 64, 64).x;
    for (uint32_t tick = 0; tick < 32; tick++) {
        tg_step(world, TG_INPUT_RIGHT);
        const tg_camera camera = tg_camera_on_player(world, 64, 64);
        const tg_canvas canvas = new_canvas(64, 64);
        tg_render(renderer_of(world), world, camera, canvas);
        assert_int_equal(camera.x, ++last);
        assert_true(shows(canvas, 24, 32, HERO) && shows(canvas, 39, 32, HERO));
        frames |= 1U << (pixel(canvas, 32, 32) & 0xF);
    }
    assert_int_equal(frames, 0xF << TG_RIGHT * 4);
}

TEST(a_hop_lifts_the_actor_off_its_shadow) {
    tg_world *world = walker(1, 3, tmx_layer("", "", "5/9/5"), "start 0 0");
    do tg_step(world, TG_INPUT_DOWN);
    while (tg_view_player(world).progress < 128);
    const tg_canvas canvas = whole_map(world);
    assert_true(shows(canvas, 8, 1, HERO));
    assert_false(shows(canvas, 8, 30, HERO));
    assert_int_not_equal(pixel(canvas, 8, 30), colour_of_tile(9));
    assert_int_equal(pixel(canvas, 8, 24), colour_of_tile(9));
}

TEST(tall_grass_hides_feet_and_stirs) {
    tg_world *world = walker(3, 1, tmx_layer("", "", "522"), "start 0 0");
    assert_true(shows(whole_map(world), 8, 15, HERO));
    hold(world, TG_INPUT_RIGHT, 12);
    const tg_canvas entering = whole_map(world);
    uint32_t leaves = 0;
    for (int32_t i = 0; i < 48 * 16; i++)
        leaves += entering.pixels[i] != MARK && (entering.pixels[i] & 0xFF00) != 0;
    assert_true(leaves > 0);
    press(world, "wait");
    assert_int_equal(pixel(whole_map(world), 24, 15), colour_of_tile(2));
    assert_true(shows(whole_map(world), 24, 8, HERO));
}

TEST(a_joined_map_is_drawn_and_can_be_pointed_at) {
    const char *text =
        "map m {\nstart 0 0\njoin_left west\n}\nmap west {\ngrid \"\"\"\n~~\n\"\"\"\n}";
    const tg_world *world = world_of_tmx(tmx(1, 1, tmx_layer("", "", "5")), text);
    const tg_camera camera = tg_camera_on_player(world, 112, 16);
    const tg_canvas canvas = new_canvas(112, 16);
    tg_render(renderer_of(world), world, camera, canvas);
    assert_true((pixel(canvas, 24, 8) & 0xFF) > 0xC0);
    assert_true((pixel(canvas, 8, 8) & 0xFF) < 0x40);
    const tg_place place = tg_camera_place_at(world, camera, 47, 3);
    assert_string_equal(
        format_text("%s %d", tg_name(tg_world_pack(world), TG_KIND_MAP, place.map), place.x),
        "west 1");
    assert_int_equal(tg_camera_place_at(world, camera, 15, 3).map, 0);
    assert_int_equal(tg_camera_tile_rect(camera, -1, 0).x, 32);
}

TEST(every_built_in_terrain_looks_different) {
    static const char *const kinds[] = {
        "floor",      "wall",       "grass",      "water",        "ice",
        "cave",       "stairs",     "high_floor", "high_grass",   "bridge over floor",
        "ledge_down", "ledge_left", "one_way_up", "one_way_left", "edge_up",
        "edge_right", "sand"};
    tg_canvas seen[sizeof kinds / sizeof *kinds];
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        seen[i] = whole_map(world_of(format_text(
            "terrain sand\nmap m {\nlegend { \"x\" %s }\ngrid \"\"\"\nx\n\"\"\"\n}", kinds[i])));
        for (size_t j = 0; j < i; j++) assert_false(same(seen[i], seen[j]));
    }
}

TEST(a_tile_without_its_image_gets_built_in_art_and_one_warning) {
    static const char *const files[][2] = {{"missing.png", "missing.png: it cannot be read\n"},
                                           {"broken.png", "broken.png: it is not a PNG file\n"}};
    for (size_t i = 0; i < 2; i++) {
        const char *set =
            format_text("<tileset firstgid='15' tilewidth='16' tileheight='16'><image source='%s' "
                        "width='16' height='16'/><tile id='0' type='wall'/></tileset>",
                        files[i][0]);
        const tg_world *world =
            world_of_tmx(tmx(2, 1, format_text("%s%s", set, tmx_layer("", "", "ff"))), "");
        const char *log = "";
        tg_renderer *renderer =
            keep(tg_renderer_new(
                     tg_world_pack(world),
                     &(tg_renderer_opts){.read = read_image, .warn = note_warning, .user = &log}),
                 free_renderer);
        const tg_canvas canvas = new_canvas(32, 16);
        tg_render(renderer, world, (tg_camera){1, 0, 0, 16, 16}, canvas);
        assert_true(same(canvas, whole_map(world_of("map m {\ngrid \"\"\"\n##\n\"\"\"\n}"))));
        assert_string_equal(log, files[i][1]);
    }
}

TEST(a_species_is_drawn_from_its_sprite_or_from_its_name) {
    const tg_world *world = world_of("sprite Minnoo \"other.png\"\nencounters e {\nland 9% {\n1 "
                                     "Burrowl 1\n1 Dewmoth 1\n1 Minnoo 1\n}\n}");
    tg_canvas seen[3];
    for (tg_id species = 1; species <= 3; species++) {
        seen[species - 1] = new_canvas(64, 64);
        const tg_rect rect = tg_render_figure(
            renderer_of(world),
            (tg_figure){.species = species, .x = 32, .y = 60, .scale = 2, .facing = TG_LEFT},
            seen[species - 1]);
        assert_int_equal(rect.y + rect.height, 60);
        assert_int_equal(pixel(seen[species - 1], 32, 48) >> 24, 0xFF);
    }
    assert_false(same(seen[0], seen[1]));
    assert_int_equal(pixel(seen[2], 16, 12), OTHER | 4);
}

TEST(any_part_of_a_picture_is_the_same_when_drawn_alone) {
    tg_world *world = world_from(
        pack_of(build_with((tg_compile_opts){.path = TG_SOURCE_DIR "/examples/fernvale"})),
        (tg_world_opts){0});
    tg_renderer *renderer =
        keep(tg_renderer_new(tg_world_pack(world),
                             &(tg_renderer_opts){.root = TG_SOURCE_DIR "/examples/fernvale"}),
             free_renderer);
    press(world, "up*12");
    const tg_camera camera = tg_camera_on_player(world, 320, 240);
    const tg_canvas whole = new_canvas(320, 240), pieces = new_canvas(320, 240);
    tg_render(renderer, world, camera, whole);
    for (int32_t i = 0; i < 8 * 24; i++) {
        const int32_t x = i % 8 * 40, y = i / 8 * 10;
        tg_render(renderer, world, (tg_camera){camera.map, camera.x + x, camera.y + y, 16, 16},
                  (tg_canvas){&pieces.pixels[y * 320 + x], 40, 10, 320});
    }
    assert_true(same(whole, pieces));
}

TEST(an_absurd_camera_draws_only_the_background) {
    const tg_world *world = walker(1, 1, tmx_layer("", "", "2"), "start 0 0");
    const tg_camera cameras[] = {{1, INT32_MAX, INT32_MIN, 1, 1},
                                 {1, INT32_MIN, INT32_MAX, INT32_MAX, -4},
                                 {999, 0, 0, 0, 0}};
    for (size_t i = 0; i < sizeof cameras / sizeof *cameras; i++) {
        const tg_canvas canvas = new_canvas(8, 8);
        tg_render(renderer_of(world), world, cameras[i], canvas);
        assert_int_equal(pixel(canvas, 0, 0), 0xFF1C2530);
    }
}

static void close_gif(void *gif) {
    DGifCloseFile(gif, NULL);
}

static const GifFileType *read_gif(const char *name) {
    GifFileType *gif = DGifOpenFileName(format_text("%s/%s", scratch_folder(), name), NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(keep(gif, close_gif)), GIF_OK);
    return gif;
}

static tg_canvas last_frame_of(const GifFileType *gif, int *centiseconds) {
    const tg_canvas canvas = new_canvas(gif->SWidth, gif->SHeight);
    for (int i = 0; i < gif->ImageCount; i++) {
        const GifImageDesc *part = &gif->SavedImages[i].ImageDesc;
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB((GifFileType *)gif, i, &control);
        *centiseconds += control.DelayTime;
        for (int j = 0; j < part->Width * part->Height; j++) {
            const GifColorType colour = part->ColorMap->Colors[gif->SavedImages[i].RasterBits[j]];
            canvas.pixels[(part->Top + j / part->Width) * canvas.width + part->Left +
                          j % part->Width] =
                OPAQUE | (uint32_t)(colour.Red << 16 | colour.Green << 8 | colour.Blue);
        }
    }
    return canvas;
}

TEST(a_recorded_run_lasts_as_long_and_ends_on_its_screenshot) {
    assert_int_equal(shell("tallgrass new w && tallgrass run w --input 'left*2 wait*28' --view "
                           "96x64 --zoom 2 --screenshot a.png --record-gif a.gif")
                         .status,
                     0);
    const bytes file = read_file(format_text("%s/a.png", scratch_folder()));
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, file.data, file.size));
    assert_int_equal(image.width, 192);
    image.format = PNG_FORMAT_BGRA;
    const tg_canvas still = new_canvas(192, 128);
    assert_true(png_image_finish_read(&image, NULL, still.pixels, 0, NULL));
    int centiseconds = 0;
    assert_true(same(still, last_frame_of(read_gif("a.gif"), &centiseconds)));
    assert_int_equal(centiseconds, 150);
}

TEST(a_film_of_too_many_colours_keeps_near_ones) {
    const tg_canvas canvas = new_canvas(256, 256);
    for (uint32_t i = 0; i < 256 * 256; i++) canvas.pixels[i] = OPAQUE | (i * 0x9E3779B1U >> 8);
    tg_film *film = tg_film_new(256, 256);
    tg_film_add(film, canvas, 6);
    size_t size = 0;
    const void *data = keep(tg_film_finish(film, &size), free);
    FILE *file = fopen(scratch_file("b.gif", ""), "wb");
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    int centiseconds = 0;
    const tg_canvas shown = last_frame_of(read_gif("b.gif"), &centiseconds);
    for (uint32_t i = 0; i < 256 * 256; i++)
        assert_int_equal((shown.pixels[i] ^ canvas.pixels[i]) & 0xE0E0C0, 0);
}

TEST(run_refuses_a_wrong_view_and_an_unwritable_picture) {
    assert_int_equal(
        shell("tallgrass new w && tallgrass run w --view 10 --screenshot a.png").status, 2);
    assert_int_equal(shell("tallgrass run w --zoom 2").status, 2);
    assert_contains(shell("tallgrass run w --view 16000x16000 --screenshot a.png").err,
                    "too large");
    assert_int_equal(shell("tallgrass run w --screenshot nowhere/a.png").status, 1);
    assert_int_equal(shell("test -e a.png").status, 1);
}

TEST(each_emote_has_its_own_bubble_until_its_time_is_up) {
    static const char *const names[] = {"alert", "question", "heart", "unheard_of"};
    tg_canvas pictures[4];
    for (uint32_t i = 0; i < 4; i++) {
        tg_world *world = world_of(format_text(
            TEXT_MAP("..\n..\n@.\nS.\n", "S: sign { script { emote player %s } }"), names[i]));
        const tg_canvas plain = whole_map(world);
        tg_step(world, TG_INPUT_ACTION);
        hold(world, 0, 20);
        pictures[i] = whole_map(world);
        assert_false(same(pictures[i], plain));
        for (uint32_t other = 0; other < i; other++)
            assert_false(same(pictures[i], pictures[other]));
        hold(world, 0, 60);
        assert_true(same(whole_map(world), plain));
    }
}

TEST(a_hidden_trainer_is_drawn_as_itself_only_once_revealed) {
    static const char *const hides[] = {"", "buried", "disguise hedge"};
    tg_canvas before[3], after[3];
    for (uint32_t i = 0; i < 3; i++) {
        tg_world *world =
            world_of(format_text(TEXT_MAP("@\nT\n", "T: trainer t { %s }"), hides[i]));
        before[i] = whole_map(world);
        press(world, "a");
        after[i] = whole_map(world);
        assert_true(same(after[i], after[0]));
        for (uint32_t other = 0; other < i; other++) assert_false(same(before[i], before[other]));
    }
}

TEST(a_rare_creature_sparkles_where_the_world_asks_for_it) {
    const char *text = "visible { sparkle %s }\n" TEXT_MAP(
        "...\n@C.\n", "C: creature {\nspecies B\nlevel 1\nrare %s\n}");
    const tg_canvas plain = whole_map(world_of(format_text(text, "true", "false")));
    assert_true(same(plain, whole_map(world_of(format_text(text, "false", "true")))));
    assert_false(same(plain, whole_map(world_of(format_text(text, "true", "true")))));
}

TEST(the_sky_keeps_to_a_canvas_that_is_part_of_a_wider_one) {
    tg_world *world = world_of(TEXT_MAP("@.\n", ""));
    assert_int_equal(tg_set_text(world, "time", "night"), TG_OK);
    const tg_canvas whole = new_canvas(32, 16), left = {whole.pixels, 16, 16, 32};
    tg_canvas_fill(whole, (tg_rect){0, 0, 32, 16}, MARK);
    tg_render_sky(world, tg_camera_on_player(world, 16, 16), left, 0);
    for (int32_t y = 0; y < 16; y++)
        for (int32_t x = 0; x < 32; x++) assert_int_equal(pixel(whole, x, y) == MARK, x >= 16);
}
