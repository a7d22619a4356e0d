#include "cli/solve_picture.h"

#include "tallgrass/render.h"

#include <stdlib.h>
#include <string.h>

/// A map is enlarged up to about this many pixels across, and of a larger one only part is shown.
enum { GOOD_SIDE = 900, LARGEST_SIDE = 4096 };

#define PATH_COLOUR 0xFFFFE04AU
#define EDGE_COLOUR 0xFF20242CU
#define POCKET_COLOUR 0xB0F81850U
#define TRAP_COLOUR 0xFFFF2030U
#define GOAL_COLOUR 0xFF30E070U

typedef struct picture {
    tg_canvas canvas;
    tg_camera camera;
} picture;

static tg_rect grown(tg_rect rect, int32_t by) {
    return (tg_rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static void outline(const picture *p, tg_place at, uint32_t colour) {
    if (at.map != p->camera.map) return;
    const tg_rect r = tg_camera_tile_rect(p->camera, at.x, at.y);
    const int32_t line = r.width / 8 + 1;
    const tg_rect sides[] = {{r.x, r.y, r.width, line},
                             {r.x, r.y + r.height - line, r.width, line},
                             {r.x, r.y, line, r.height},
                             {r.x + r.width - line, r.y, line, r.height}};
    for (int i = 0; i < 8; i++)
        tg_canvas_fill(p->canvas, grown(sides[i % 4], i < 4), i < 4 ? EDGE_COLOUR : colour);
}

/// From the middle of one tile to the middle of the next; where the path leaps, only a dot.
static tg_rect stroke(const picture *p, tg_place from, tg_place to) {
    const bool joined = from.map == to.map && (from.x == to.x || from.y == to.y) &&
                        abs(from.x - to.x) + abs(from.y - to.y) <= 2;
    const tg_rect b = tg_camera_tile_rect(p->camera, to.x, to.y);
    const tg_rect a = joined ? tg_camera_tile_rect(p->camera, from.x, from.y) : b;
    return grown((tg_rect){(a.x < b.x ? a.x : b.x) + b.width / 2,
                           (a.y < b.y ? a.y : b.y) + b.height / 2, abs(a.x - b.x), abs(a.y - b.y)},
                 b.width / (joined ? 16 : 6) + 1);
}

static void mark(const picture *p, const tg_pack *pack, const tg_finding *finding) {
    for (uint32_t i = 0; i < finding->pocket_size; i++)
        if (finding->pocket[i].map == p->camera.map)
            tg_canvas_fill(
                p->canvas,
                tg_camera_tile_rect(p->camera, finding->pocket[i].x, finding->pocket[i].y),
                POCKET_COLOUR);
    for (int32_t edge = 1; edge >= 0; edge--)
        for (uint32_t i = 0; i < finding->path_length; i++)
            if (finding->path[i].map == p->camera.map)
                tg_canvas_fill(
                    p->canvas,
                    grown(stroke(p, i ? finding->path[i - 1] : (tg_place){0}, finding->path[i]),
                          edge),
                    edge ? EDGE_COLOUR : PATH_COLOUR);
    outline(p, tg_object_get_info(pack, finding->goal).at, GOAL_COLOUR);
    if (finding->kind != TG_FINDING_SOLUTION) outline(p, finding->at, TRAP_COLOUR);
}

static int32_t fit(int32_t *size, int32_t centre) {
    const int32_t whole = *size;
    if (whole <= LARGEST_SIDE) return 0;
    *size = LARGEST_SIDE;
    const int32_t start = centre < LARGEST_SIDE / 2 ? 0 : centre - LARGEST_SIDE / 2;
    return start < whole - LARGEST_SIDE ? start : whole - LARGEST_SIDE;
}

static picture frame(const tg_pack *pack, tg_place at) {
    picture p = {0};
    p.camera = tg_camera_on_map(pack, at.map, &p.canvas.width, &p.canvas.height);
    int32_t zoom =
        GOOD_SIDE / (p.canvas.width > p.canvas.height ? p.canvas.width : p.canvas.height);
    zoom = zoom > 4 ? 4 : zoom + (zoom == 0);
    p.camera.tile_width *= zoom;
    p.camera.tile_height *= zoom;
    p.canvas.width *= zoom;
    p.canvas.height *= zoom;
    p.camera.x = fit(&p.canvas.width, at.x * p.camera.tile_width);
    p.camera.y = fit(&p.canvas.height, at.y * p.camera.tile_height);
    p.canvas.pixels = calloc((size_t)p.canvas.width * (size_t)p.canvas.height, sizeof(uint32_t));
    return p;
}

/// The world as the finding's replay leaves it.
static tg_world *play_out(const tg_pack *pack, const char *replay) {
    tg_driver *driver = replay ? tg_driver_from_replay("", replay, strlen(replay)) : NULL;
    if (replay && !driver) return NULL;
    const tg_world_opts opts = driver ? tg_driver_opts(driver) : (tg_world_opts){0};
    tg_world *world = tg_world_new(pack, &opts);
    while (world && driver && tg_driver_step(driver, world)) continue;
    tg_driver_free(driver);
    return world;
}

/// A missing image is no matter here, since built-in art shows the way as well.
static void on_lack(void *user, const char *path, const char *cause) {
    (void)user, (void)path;
    cli_require_memory(strcmp(cause, "out of memory") != 0);
}

cli_status cli_write_finding_picture(const tg_build *build, const tg_finding *finding,
                                     const char *path) {
    const tg_pack *pack = tg_build_pack(build);
    tg_world *world = play_out(pack, finding->replay);
    tg_renderer *renderer =
        tg_renderer_new(pack, &(tg_renderer_opts){.root = tg_build_root(build), .warn = on_lack});
    picture p = {0};
    void *png = NULL;
    size_t size = 0;
    if (world && renderer)
        p = frame(pack, finding->at.map ? finding->at : tg_view_player(world).at);
    if (p.canvas.pixels) {
        tg_render(renderer, world, p.camera, p.canvas);
        mark(&p, pack, finding);
        png = tg_encode_png(p.canvas, &size);
    }
    const cli_status status =
        png ? cli_write_file(build, path, png, size) : cli_error("out of memory");
    free(png);
    free(p.canvas.pixels);
    tg_renderer_free(renderer);
    tg_world_free(world);
    return status;
}
