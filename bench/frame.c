// Software drawing, and what it takes to get from a Tiled map's file to its first frame.
#include "support/bench.h"
#include "tallgrass/render.h"

#define FERNVALE TG_SOURCE_DIR "/examples/fernvale"

enum { WIDTH = 320, HEIGHT = 240, LAYERS = 4 };

typedef struct scene {
    tg_build *build;
    tg_world *world;
    tg_renderer *renderer;
} scene;

static void refuse_image(void *user, const char *path, const char *cause) {
    (void)user;
    bench_fail("%s: %s", path, cause);
}

static scene open_scene(tg_build *build) {
    const tg_renderer_opts opts = {.root = tg_build_root(build), .warn = refuse_image};
    const scene out = {build, bench_world(build, (tg_world_opts){.seed = 1}),
                       tg_renderer_new(tg_build_pack(build), &opts)};
    if (!out.renderer) bench_fail("out of memory");
    return out;
}

static void close_scene(scene here) {
    tg_renderer_free(here.renderer);
    tg_world_free(here.world);
    tg_build_free(here.build);
}

static uint64_t draw(void *user, uint64_t count) {
    static uint32_t pixels[WIDTH * HEIGHT];
    const scene *here = user;
    for (uint64_t i = 0; i < count; i++) {
        tg_step(here->world, i / 48 % 2 ? TG_INPUT_LEFT : TG_INPUT_RIGHT);
        tg_render(here->renderer, here->world, tg_camera_on_player(here->world, WIDTH, HEIGHT),
                  (tg_canvas){pixels, WIDTH, HEIGHT, 0});
    }
    return pixels[0];
}

static uint64_t first_frame(void *path, uint64_t count) {
    uint64_t sum = 0;
    for (uint64_t i = 0; i < count; i++) {
        scene here = open_scene(bench_compile((tg_compile_opts){.path = path}));
        sum += draw(&here, 1);
        close_scene(here);
    }
    return sum;
}

static void report_frame(const char *name, tg_build *build) {
    scene here = open_scene(build);
    bench_report((bench_row){.name = name, .ours = bench_time(draw, &here), .limit = 2 * BENCH_MS});
    close_scene(here);
}

/// Every cell of every layer has a tile.
static char *write_tiled_map(uint32_t side) {
    tg_buffer text = {0};
    tg_buffer_print(&text,
                    "<map width='%u' height='%u' tilewidth='16' tileheight='16'>"
                    "<tileset firstgid='1' source='" FERNVALE "/maps/fernvale.tsx'/>",
                    side, side);
    for (uint32_t layer = 0; layer < LAYERS; layer++) {
        static const uint32_t firsts[LAYERS] = {1, 20, 9, 307};
        tg_buffer_print(&text, "<layer width='%u' height='%u'><data encoding='csv'>", side, side);
        for (uint32_t cell = 0; cell < side * side; cell++)
            tg_buffer_print(&text, "%s%u", cell ? "," : "", firsts[layer] + cell * 7 / 3 % 2);
        tg_buffer_text(&text, "</data></layer>");
    }
    tg_buffer_print(&text, "<objectgroup><object type='start' x='%u' y='%u'/></objectgroup></map>",
                    side * 8, side * 8);
    char *path = bench_file("frame.tmx", text.text);
    free(text.text);
    return path;
}

static tg_build *compile_text_map(uint32_t side) {
    tg_buffer text = {0};
    tg_buffer_text(&text, "map field {\ngrid \"\"\"\n");
    for (uint32_t y = 0; y < side; y++) {
        for (uint32_t x = 0; x < side; x++)
            tg_buffer_print(&text, "%c",
                            x == side / 2 && y == side / 2 ? '@' : "..,,~#."[(x / 3 + y / 2) % 7]);
        tg_buffer_text(&text, "\n");
    }
    tg_buffer_text(&text, "\"\"\"\n}\n");
    tg_build *build = bench_compile_text(text.text);
    free(text.text);
    return build;
}

int main(void) {
    report_frame("frame, Fernvale", bench_compile((tg_compile_opts){.path = FERNVALE}));
    report_frame("frame, text map of 1024x1024", compile_text_map(1024));
    char *path = write_tiled_map(32);
    report_frame("frame, 4 full layers of 32x32", bench_compile((tg_compile_opts){.path = path}));
    free(path);
    path = write_tiled_map(1024);
    report_frame("frame, 4 full layers of 1024x1024",
                 bench_compile((tg_compile_opts){.path = path}));
    bench_report((bench_row){.name = "files to first frame, 1024x1024",
                             .ours = bench_time(first_frame, path)});
    free(path);
    bench_report((bench_row){.name = "files to first frame, Fernvale",
                             .ours = bench_time(first_frame, FERNVALE),
                             .limit = 50 * BENCH_MS});
    return 0;
}
