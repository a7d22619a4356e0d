// Cuts a map's picture into cells, a plane for each cover. Whatever the renderer can draw, be it
// flipped, tinted, oversized or placed freely, so becomes plain tiles.
#include "host/converter/converter.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK = 16, CHUNK_PIXELS = CHUNK * CELL };

typedef struct plane_draft {
    int32_t cover;
    atlas_art *cells; ///< For all of the map.
} plane_draft;

typedef struct map_draft {
    converter *job;
    tg_id id;
    atlas_map *map;
    gallery *cells;
    byte_list planes; ///< `plane_draft`.
    uint32_t probes;  ///< A bit for each frame of a film in which some animation first changes.
    uint32_t first[CHUNK_PIXELS * CHUNK_PIXELS], later[CHUNK_PIXELS * CHUNK_PIXELS];
    atlas_art films[CHUNK * CHUNK][FILM_FRAMES];
} map_draft;

static uint32_t first_change(const tg_pack *pack, tg_id map, uint32_t tile) {
    const tg_tile_picture first = tg_tile_get_picture(pack, map, tile, 0);
    for (uint32_t frame = 1; frame < FILM_FRAMES; frame++) {
        const tg_tile_picture later = tg_tile_get_picture(pack, map, tile, frame * FILM_TICKS);
        if (memcmp(&first, &later, sizeof first) != 0) return 1U << frame;
    }
    return 0;
}

static uint32_t find_probes(const tg_pack *pack, tg_id map) {
    enum { BUILT_IN_ART_MOVED = 5 };
    uint32_t probes = 1U << BUILT_IN_ART_MOVED;
    interner seen = {0};
    for (uint32_t i = 0; i < tg_scenery_get_info(pack, map).layer_count; i++) {
        const tg_layer layer = tg_layer_at(pack, map, i);
        const uint32_t area = layer.width * layer.height;
        for (uint32_t at = 0; at < area + layer.stamp_count; at++) {
            const uint32_t tile = at < area ? layer.tiles[at] : layer.stamps[at - area].tile;
            const uint32_t count = seen.count;
            if (tile && intern(&seen, &tile, sizeof tile) == count)
                probes |= first_change(pack, map, tile);
        }
    }
    interner_free(&seen);
    return probes;
}

static atlas_art *plane_for(map_draft *draft, int32_t cover) {
    const plane_draft *planes = (const plane_draft *)draft->planes.data;
    for (size_t i = 0; i < draft->planes.size / sizeof *planes; i++)
        if (planes[i].cover == cover) return planes[i].cells;
    const plane_draft fresh = {cover,
                               allocate(draft->map->width * draft->map->height, sizeof(atlas_art))};
    append(&draft->planes, &fresh, sizeof fresh);
    return fresh.cells;
}

static tg_canvas canvas_for(uint32_t *pixels, tg_rect chunk) {
    return (tg_canvas){pixels, chunk.width * CELL, chunk.height * CELL, 0};
}

static size_t bytes_of(tg_rect chunk) {
    return (size_t)(chunk.width * chunk.height) * CELL_BYTES * sizeof(uint32_t);
}

static bool draw(map_draft *draft, tg_rect chunk, int32_t *cover, uint32_t frame,
                 uint32_t *pixels) {
    const tg_camera camera = {draft->id, chunk.x * CELL, chunk.y * CELL, CELL, CELL};
    memset(pixels, 0, bytes_of(chunk));
    return tg_bake_scenery(draft->job->renderer, draft->job->world, camera, cover,
                           frame * FILM_TICKS, canvas_for(pixels, chunk));
}

static bool moves(map_draft *draft, tg_rect chunk, int32_t cover) {
    for (uint32_t frame = 1; frame < FILM_FRAMES; frame++) {
        if (!(draft->probes >> frame & 1)) continue;
        draw(draft, chunk, &(int32_t){cover}, frame, draft->later);
        if (memcmp(draft->first, draft->later, bytes_of(chunk)) != 0) return true;
    }
    return false;
}

static bool is_unchanged(const map_draft *draft, tg_rect chunk, tg_rect cell) {
    for (int32_t y = cell.y; y < cell.y + CELL; y++) {
        const int32_t at = y * chunk.width * CELL + cell.x;
        if (memcmp(&draft->first[at], &draft->later[at], CELL * sizeof(uint32_t)) != 0)
            return false;
    }
    return true;
}

static void cut_frame(map_draft *draft, tg_rect chunk, uint32_t frame) {
    const tg_canvas canvas = canvas_for(frame ? draft->later : draft->first, chunk);
    for (int32_t i = 0; i < chunk.width * chunk.height; i++) {
        const tg_rect cell = {i % chunk.width * CELL, i / chunk.width * CELL, CELL, CELL};
        draft->films[i][frame] = frame && is_unchanged(draft, chunk, cell)
                                     ? draft->films[i][0]
                                     : gallery_add(draft->cells, canvas, cell, cell.x, cell.y);
    }
}

/// The first frame has been drawn.
static void cut_chunk(map_draft *draft, tg_rect chunk, int32_t cover) {
    const bool is_film = moves(draft, chunk, cover);
    cut_frame(draft, chunk, 0);
    for (uint32_t frame = 1; is_film && frame < FILM_FRAMES; frame++) {
        draw(draft, chunk, &(int32_t){cover}, frame, draft->later);
        cut_frame(draft, chunk, frame);
    }
    for (int32_t i = 0; i < chunk.width * chunk.height; i++) {
        const atlas_art art =
            is_film ? gallery_add_film(draft->cells, draft->films[i]) : draft->films[i][0];
        const int32_t x = chunk.x + i % chunk.width, y = chunk.y + i / chunk.width;
        if (art) plane_for(draft, cover)[y * (int32_t)draft->map->width + x] = art;
    }
}

/// Writes the smallest rectangle that has all of its cells.
static atlas_plane write_plane(map_draft *draft, const plane_draft *plane) {
    const uint32_t width = draft->map->width;
    uint32_t left = width, top = draft->map->height, right = 0, bottom = 0;
    for (uint32_t i = 0; i < width * draft->map->height; i++) {
        if (!plane->cells[i]) continue;
        if (i % width < left) left = i % width;
        if (i % width >= right) right = i % width + 1;
        if (i / width < top) top = i / width;
        bottom = i / width + 1;
    }
    byte_list *out = &draft->job->out;
    const atlas_offset cells = append_aligned(out, NULL, 0);
    for (uint32_t y = top; y < bottom; y++)
        append(out, &plane->cells[y * width + left], (right - left) * sizeof(atlas_art));
    return (atlas_plane){plane->cover, left, top, right - left, bottom - top, cells};
}

static int by_cover(const void *left, const void *right) {
    const plane_draft *a = left, *b = right;
    return (a->cover > b->cover) - (a->cover < b->cover);
}

static void write_planes(map_draft *draft) {
    plane_draft *planes = (plane_draft *)draft->planes.data;
    const size_t count = draft->planes.size / sizeof *planes;
    if (planes) qsort(planes, count, sizeof *planes, by_cover);
    draft->map->plane_count = (uint16_t)count;
    draft->map->planes = append_aligned(&draft->job->out, NULL, count * sizeof(atlas_plane));
    for (size_t i = 0; planes && i < count; i++) {
        const atlas_plane written = write_plane(draft, &planes[i]);
        WRITTEN(draft->job, atlas_plane, draft->map->planes)[i] = written;
        free(planes[i].cells);
    }
    free(planes);
}

void convert_scenery(converter *job, tg_id map, gallery *cells) {
    map_draft *draft = allocate(1, sizeof *draft);
    draft->job = job;
    draft->id = map;
    draft->map = &job->maps[map];
    draft->cells = cells;
    draft->probes = find_probes(job->pack, map);
    const int32_t width = (int32_t)draft->map->width, height = (int32_t)draft->map->height;
    for (int32_t y = 0; y < height; y += CHUNK) {
        for (int32_t x = 0; x < width; x += CHUNK) {
            const tg_rect chunk = {x, y, width - x < CHUNK ? width - x : CHUNK,
                                   height - y < CHUNK ? height - y : CHUNK};
            int32_t next = TG_COVER_NONE;
            for (bool more = true; more;) {
                const int32_t cover = next;
                more = draw(draft, chunk, &next, 0, draft->first);
                cut_chunk(draft, chunk, cover);
            }
        }
    }
    write_planes(draft);
    free(draft);
}
