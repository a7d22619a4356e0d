// Uses the installed tools and render libraries: compiles a world, plays keys and draws it.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <tallgrass/guide.h>
#include <tallgrass/replay.h>

int main(int argc, char **argv) {
    tg_build *build = argc == 3 ? tg_compile(&(tg_compile_opts){.path = argv[1]}) : NULL;
    if (!build || !tg_build_pack(build)) return 1;
    tg_world *world = tg_world_new(tg_build_pack(build), &(tg_world_opts){.seed = 1});
    tg_driver *driver = tg_driver_from_keys(argv[2], 1);
    while (tg_driver_step(driver, world)) continue;

    static uint32_t pixels[64 * 64];
    const tg_canvas canvas = {.pixels = pixels, .width = 64, .height = 64};
    tg_renderer *renderer = tg_renderer_new(tg_build_pack(build), NULL);
    tg_render(renderer, world, tg_camera_on_player(world, 64, 64), canvas);
    size_t size = 0;
    free(tg_encode_png(canvas, &size));
    printf("%016" PRIx64 "\n", tg_hash(world));

    tg_renderer_free(renderer);
    tg_driver_free(driver);
    tg_world_free(world);
    tg_build_free(build);
    return size == 0;
}
