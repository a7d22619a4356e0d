#include "gba/rig.h"

#include "tallgrass/files.h"

enum { WIDTH = 240, HEIGHT = 160, LONGEST_BOOT = 3600, LONGEST_STEP = 600, FADE_FRAMES = 12 };

static uint32_t expected[WIDTH * HEIGHT];

outcome convert(const char *world, const char *options) {
    return shell("'" TG_BINARY_DIR "/ports/gba/tallgrass-gba' %s '%s' world.gba", options, world);
}

static void free_rig(void *thing) {
    gba_rig *rig = thing;
    if (rig->console) emulator_free(rig->console);
    tg_renderer_free(rig->renderer);
    free(rig);
}

gba_rig *rig_of(const char *world) {
    const outcome made = convert(world, "");
    assert_string_equal(made.err, "");
    assert_int_equal(made.status, 0);
    const tg_build *build = build_with((tg_compile_opts){.path = world});
    gba_rig *rig = keep(calloc(1, sizeof *rig), free_rig);
    rig->rom = format_text("%s/world.gba", scratch_folder());
    rig->world = world_from(pack_of(build), (tg_world_opts){0});
    rig->renderer =
        tg_renderer_new(pack_of(build), &(tg_renderer_opts){.root = tg_build_root(build)});
    reboot(rig, NULL);
    hold(rig, 0, FADE_FRAMES);
    return rig;
}

gba_rig *rig_of_text(const char *text) {
    return rig_of(scratch_file("world.tg", text));
}

static void mirror(gba_rig *rig) {
    emulator_read(rig->console, EMULATOR_MAILBOX, &rig->status, sizeof rig->status);
    void *snapshot = malloc(rig->status.state_size);
    emulator_read(rig->console, rig->status.state_address, snapshot, rig->status.state_size);
    // In a frame that takes long, the world may be in the middle of a step.
    tg_restore(rig->world, snapshot, rig->status.state_size);
    free(snapshot);
    assert_int_equal(emulator_faults(rig->console), 0);
}

void reboot(gba_rig *rig, const uint8_t *sram) {
    if (rig->console) emulator_free(rig->console);
    rig->console = emulator_new(rig->rom, sram);
    assert_non_null(rig->console);
    assert_true(emulator_await(rig->console, LONGEST_BOOT, &rig->status, sizeof rig->status));
    mirror(rig);
}

uint8_t *sram_of(gba_rig *rig) {
    return memcpy(keep(malloc(EMULATOR_SRAM_SIZE), free), emulator_sram(rig->console),
                  EMULATOR_SRAM_SIZE);
}

void hold(gba_rig *rig, uint32_t buttons, uint32_t frames) {
    while (frames--) emulator_frame(rig->console, buttons);
    mirror(rig);
}

void tap(gba_rig *rig, uint32_t buttons) {
    hold(rig, buttons, 3);
    hold(rig, 0, 5);
}

void settle(gba_rig *rig) {
    for (uint32_t frames = 0; !tg_has_control(rig->world) && !tg_pending(rig->world); frames++) {
        assert_true(frames < LONGEST_STEP);
        hold(rig, 0, 1);
    }
    hold(rig, 0, 4);
}

void walk(gba_rig *rig, uint32_t buttons, uint32_t tiles) {
    for (; tiles > 0 && !tg_pending(rig->world); tiles--) {
        const tg_place from = tg_view_player(rig->world).at;
        tg_place at = from;
        for (uint32_t frames = 0; !tg_pending(rig->world) && memcmp(&at, &from, sizeof at) == 0;
             frames++) {
            if (frames == LONGEST_STEP) fail_msg("the player is stuck at %s", where(rig->world));
            hold(rig, buttons, 1);
            at = tg_view_player(rig->world).at;
        }
    }
    settle(rig);
}

static void draw_expected(const gba_rig *rig) {
    const tg_camera camera = {tg_camera_on_player(rig->world, 0, 0).map, rig->status.camera_x,
                              rig->status.camera_y, 16, 16};
    tg_render(rig->renderer, rig->world, camera, (tg_canvas){expected, WIDTH, HEIGHT, 0});
}

static bool are_unlike(uint32_t a, uint32_t b, int32_t leeway) {
    for (uint32_t shift = 3; shift < 24; shift += 8)
        if (abs((int32_t)(a >> shift & 31) - (int32_t)(b >> shift & 31)) > leeway) return true;
    return false;
}

uint32_t difference(gba_rig *rig, uint32_t buttons, int32_t leeway) {
    draw_expected(rig); // What the next frame shows has been planned by now.
    hold(rig, buttons, 1);
    const uint32_t *shown = emulator_screen(rig->console).pixels;
    uint32_t count = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++)
        count += are_unlike(shown[i], expected[i], leeway);
    return (count * 1000 + WIDTH * HEIGHT - 1) / (WIDTH * HEIGHT);
}

static void write_png(const char *path, tg_canvas canvas) {
    size_t size = 0;
    const void *png = keep(tg_encode_png(canvas, &size), free);
    assert_null(tg_write_file(path, png, size));
}

void keep_picture(gba_rig *rig, const char *name) {
    const char *folder = getenv("PICTURES");
    if (!folder) return;
    write_png(format_text("%s/%s.png", folder, name), emulator_screen(rig->console));
    draw_expected(rig);
    write_png(format_text("%s/%s.renderer.png", folder, name),
              (tg_canvas){expected, WIDTH, HEIGHT, 0});
}

void scratch_image(const char *name, int32_t width, int32_t height,
                   uint32_t (*paint)(int32_t x, int32_t y)) {
    uint32_t *pixels = keep(calloc((size_t)width * (size_t)height, sizeof *pixels), free);
    for (int32_t i = 0; i < width * height; i++) pixels[i] = paint(i % width, i / width);
    write_png(format_text("%s/%s", scratch_folder(), name), (tg_canvas){pixels, width, height, 0});
}
