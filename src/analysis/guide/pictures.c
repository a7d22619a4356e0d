// Maps and sprites, as addresses that hold the picture itself.
#include "analysis/guide/guide.h"

#include <b64/cencode.h>
#include <stdlib.h>

/// A larger map is drawn with smaller tiles.
enum { LONGEST_SIDE = 2048 };

static tg_canvas new_canvas(tg_guide_maker *maker, int32_t width, int32_t height) {
    free(maker->pixels);
    maker->pixels = calloc((size_t)width * (size_t)height, sizeof(uint32_t));
    if (!maker->pixels) tg_guide_out_of_memory(maker);
    return (tg_canvas){maker->pixels, width, height, 0};
}

static const char *address_of(tg_guide_maker *maker, tg_canvas canvas) {
    static const char scheme[] = "data:image/png;base64,";
    size_t size = 0;
    free(maker->png);
    maker->png = tg_encode_png(canvas, &size);
    if (!maker->png) tg_guide_out_of_memory(maker);
    char *address = TG_NEW(maker->memory, char, sizeof scheme + size * 3 / 2 + 8);
    char *end = address + sizeof scheme - 1;
    memcpy(address, scheme, sizeof scheme);
    base64_encodestate state;
    base64_init_encodestate(&state);
    end += base64_encode_block(maker->png, (int)size, end, &state);
    end[base64_encode_blockend(end, &state)] = '\0';
    return address;
}

const char *tg_map_picture(tg_guide_maker *maker, tg_id map) {
    if (!maker->opts.renderer) return NULL;
    int32_t width = 0, height = 0;
    tg_camera camera = tg_camera_on_map(maker->pack, map, &width, &height);
    const tg_map_info info = tg_map_get_info(maker->pack, map);
    while ((width > LONGEST_SIDE || height > LONGEST_SIDE) && camera.tile_width > 1 &&
           camera.tile_height > 1) {
        camera.tile_width /= 2;
        camera.tile_height /= 2;
        width = (int32_t)info.width * camera.tile_width;
        height = (int32_t)info.height * camera.tile_height;
    }
    if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
        tg_guide_note(maker, tg_print(maker->memory, "the map '%s' is too large for a picture",
                                      tg_name(maker->pack, TG_KIND_MAP, map)));
        return NULL;
    }
    if (width < 1 || height < 1) return NULL;
    const tg_canvas canvas = new_canvas(maker, width, height);
    // A world without a player has no actors, so no hidden creature walks into the picture.
    tg_render(maker->opts.renderer, maker->world, camera, canvas);
    return address_of(maker, canvas);
}

const char *tg_species_picture(tg_guide_maker *maker, tg_id species) {
    const char *name = tg_name(maker->pack, TG_KIND_SPECIES, species);
    if (!maker->opts.renderer || !tg_find(maker->pack, TG_KIND_SPRITE, name)) return NULL;
    tg_figure figure = {.species = species, .facing = TG_DOWN};
    const tg_rect frame = tg_render_figure(maker->opts.renderer, figure, (tg_canvas){0});
    if (frame.width < 1 || frame.height < 1) return NULL;
    const tg_canvas canvas = new_canvas(maker, frame.width, frame.height);
    figure.x = -frame.x;
    figure.y = -frame.y;
    tg_render_figure(maker->opts.renderer, figure, canvas);
    return address_of(maker, canvas);
}
