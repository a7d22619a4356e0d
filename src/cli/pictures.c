#include "cli/pictures.h"

#include "runtime/core/bytes.h"
#include "tallgrass/render.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_SIDE = 16384,
    MAX_PIXELS = 64 << 20,
    MAX_ZOOM = 16,
    TICKS_A_FRAME = 2,
    MAX_FILM_MINUTES = 5,
    MAX_FILM_TICKS = MAX_FILM_MINUTES * 60 * TG_TICKS_PER_SECOND,
};

struct cli_pictures {
    const cli_arguments *arguments;
    const tg_build *build;
    tg_renderer *renderer;
    int32_t width, height; ///< Before the zoom; 0 for the whole map.
    int32_t zoom;
    tg_canvas canvas;
    tg_film *film;
    uint64_t ticks;
    const char *fault;
};

static void warn_of_image(void *user, const char *path, const char *cause) {
    (void)user;
    (void)fprintf(stderr, "%s: warning: built-in art stands in for this image: %s\n", path, cause);
}

static bool read_view(const char *text, cli_pictures *pictures) {
    if (tg_text_alike(text, "map")) return true;
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    const long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    pictures->width = (int32_t)width;
    pictures->height = (int32_t)height;
    return *end == '\0' && width >= 1 && height >= 1 && width <= MAX_SIDE && height <= MAX_SIDE;
}

cli_status cli_pictures_begin(const cli_arguments *arguments, const tg_build *build,
                              cli_pictures **out) {
    const char *view = cli_value(arguments, "view");
    cli_pictures wanted = {.arguments = arguments, .build = build};
    uint64_t zoom = 1;
    if (!cli_number(arguments, "zoom", 1, MAX_ZOOM, &zoom)) return CLI_BAD_USAGE;
    if (!read_view(view ? view : "320x240", &wanted))
        return cli_usage_error(
            arguments, "--view is 'map' or a size such as 240x160, up to %d a side, not '%s'",
            MAX_SIDE, view);
    if (!cli_value(arguments, "screenshot") && !cli_value(arguments, "record-gif"))
        return view || zoom > 1
                   ? cli_usage_error(arguments,
                                     "--view and --zoom go with --screenshot or --record-gif")
                   : CLI_OK;

    wanted.zoom = (int32_t)zoom;
    *out = malloc(sizeof **out);
    if (!*out) return cli_error("out of memory");
    **out = wanted;
    const tg_renderer_opts opts = {.root = tg_build_root(build), .warn = warn_of_image};
    (*out)->renderer = tg_renderer_new(tg_build_pack(build), &opts);
    return (*out)->renderer ? CLI_OK : cli_error("out of memory");
}

/// With `resizing`, a view of the whole map takes that map's size rather than the last picture's.
static bool draw(cli_pictures *pictures, const tg_world *world, bool resizing) {
    int32_t width = pictures->width, height = pictures->height;
    tg_camera camera = tg_camera_on_player(world, width, height);
    if (width == 0) camera = tg_camera_on_map(tg_world_pack(world), camera.map, &width, &height);
    camera.x *= pictures->zoom;
    camera.y *= pictures->zoom;
    camera.tile_width *= pictures->zoom;
    camera.tile_height *= pictures->zoom;
    if (resizing) {
        free(pictures->canvas.pixels);
        pictures->canvas = (tg_canvas){NULL, width * pictures->zoom, height * pictures->zoom, 0};
        const int64_t count = (int64_t)pictures->canvas.width * pictures->canvas.height;
        if (count > 0 && count <= MAX_PIXELS)
            pictures->canvas.pixels = malloc((size_t)count * sizeof(uint32_t));
        if (!pictures->canvas.pixels)
            pictures->fault = count ? "out of memory" : "the world has no map to draw";
        if (count > MAX_PIXELS)
            pictures->fault = "the picture would be too large; choose a smaller --view or --zoom";
    }
    if (!pictures->fault) tg_render(pictures->renderer, world, camera, pictures->canvas);
    return !pictures->fault;
}

static void film_frame(cli_pictures *pictures, const tg_world *world, uint32_t ticks) {
    if (pictures->fault || !draw(pictures, world, !pictures->film)) return;
    if (!pictures->film)
        pictures->film = tg_film_new(pictures->canvas.width, pictures->canvas.height);
    if (pictures->film)
        tg_film_add(pictures->film, pictures->canvas, ticks);
    else
        pictures->fault =
            pictures->canvas.width > UINT16_MAX || pictures->canvas.height > UINT16_MAX
                ? "the picture is too large for a GIF"
                : "out of memory";
}

void cli_pictures_watch(cli_pictures *pictures, const tg_world *world) {
    if (!pictures || !cli_value(pictures->arguments, "record-gif")) return;
    if (pictures->ticks == MAX_FILM_TICKS)
        (void)fprintf(stderr, "warning: the GIF shows only the first %d minutes, and the end\n",
                      MAX_FILM_MINUTES);
    if (pictures->ticks < MAX_FILM_TICKS && pictures->ticks % TICKS_A_FRAME == 0)
        film_frame(pictures, world, TICKS_A_FRAME);
    pictures->ticks++;
}

static cli_status write_picture(const cli_pictures *pictures, const char *path, void *bytes,
                                size_t size) {
    const cli_status status =
        bytes && !pictures->fault
            ? cli_write_file(pictures->build, path, bytes, size)
            : cli_file_error(path, "%s", pictures->fault ? pictures->fault : "out of memory");
    free(bytes);
    return status;
}

cli_status cli_pictures_write(cli_pictures *pictures, const tg_world *world) {
    if (!pictures) return CLI_OK;
    const char *still = cli_value(pictures->arguments, "screenshot"),
               *moving = cli_value(pictures->arguments, "record-gif");
    cli_status status = CLI_OK;
    size_t size = 0;
    if (moving) {
        // The end is held for a moment before the loop begins again.
        film_frame(pictures, world, TG_TICKS_PER_SECOND / 2);
        void *bytes = pictures->film ? tg_film_finish(pictures->film, &size) : NULL;
        pictures->film = NULL;
        status = write_picture(pictures, moving, bytes, size);
    }
    if (still && status == CLI_OK) {
        void *bytes = draw(pictures, world, true) ? tg_encode_png(pictures->canvas, &size) : NULL;
        status = write_picture(pictures, still, bytes, size);
    }
    return status;
}

void cli_pictures_free(cli_pictures *pictures) {
    if (!pictures) return;
    size_t size = 0;
    if (pictures->film) free(tg_film_finish(pictures->film, &size));
    tg_renderer_free(pictures->renderer);
    free(pictures->canvas.pixels);
    free(pictures);
}
