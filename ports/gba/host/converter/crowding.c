// The player keeps only the cells on the screen in video memory, so a map may have any number of
// them. This slides the screen over a map to find where the most different ones meet.
#include "host/converter/converter.h"

#include <stdlib.h>

typedef struct tally {
    const converter *job;
    surroundings around;
    interner stacks; ///< Pairs: what lies below, and the art over it.
    byte_list uses;  ///< By kind of cell, a `uint32_t`.
    uint32_t kinds;
} tally;

static void count_kind(tally *count, uint32_t kind, int32_t change) {
    if (kind == 0) return;
    const size_t needed = (kind + 1) * sizeof(uint32_t);
    if (!count->uses.data || needed > count->uses.size)
        append(&count->uses, NULL, needed - count->uses.size);
    uint32_t *uses = (uint32_t *)count->uses.data + kind;
    count->kinds -= *uses != 0;
    *uses += (uint32_t)change;
    count->kinds += *uses != 0;
}

static void count_cell(tally *count, const atlas_map *map, uint32_t x, uint32_t y, int32_t change) {
    uint32_t kinds[LEVEL_COUNT] = {0};
    for (uint32_t i = 0; i < map->plane_count; i++) {
        const atlas_plane *plane = &WRITTEN(count->job, atlas_plane, map->planes)[i];
        const atlas_art art = plane_art(count->job->out.data, plane, x, y);
        uint32_t *kind = &kinds[level_of(plane->cover)];
        const uint32_t pair[] = {*kind, art};
        if (art) *kind = *kind ? UINT16_MAX + 1U + intern(&count->stacks, pair, sizeof pair) : art;
    }
    for (uint32_t level = 0; level < LEVEL_COUNT; level++) count_kind(count, kinds[level], change);
}

static void count_column(tally *count, int32_t x, int32_t top, int32_t change) {
    for (uint32_t i = 0; i < count->around.count; i++) {
        const tg_map_view view = count->around.maps[i];
        const atlas_map *map = &count->job->maps[view.map];
        if ((uint32_t)(x - view.x) >= map->width) continue;
        for (int32_t y = top - view.y; y < top - view.y + WINDOW_ROWS; y++)
            if ((uint32_t)y < map->height)
                count_cell(count, map, (uint32_t)(x - view.x), (uint32_t)y, change);
    }
}

void check_crowding(const converter *job, surroundings around) {
    const tg_id id = around.maps[0].map;
    const int32_t width = (int32_t)job->maps[id].width, height = (int32_t)job->maps[id].height;
    tally count = {.job = job, .around = around};
    uint32_t most = 0;
    int32_t worst_x = 0, worst_y = 0;
    for (int32_t y = 0; y < height; y++) {
        const int32_t top = y - WINDOW_ROWS / 2, first = -WINDOW_COLUMNS / 2,
                      end = width + WINDOW_COLUMNS / 2;
        for (int32_t x = first; x < end + WINDOW_COLUMNS; x++) {
            if (x - WINDOW_COLUMNS >= first) count_column(&count, x - WINDOW_COLUMNS, top, -1);
            if (x < end) count_column(&count, x, top, 1);
            if (count.kinds <= most) continue;
            most = count.kinds;
            worst_x = x - WINDOW_COLUMNS / 2;
            worst_y = y;
        }
    }
    if (most >= CELL_SLOTS)
        report_error(
            job->path,
            "the tiles of map '%s' do not fit: the screen about %d,%d shows %u "
            "different ones, counting those over the player apart, and video memory holds %d",
            tg_name(job->pack, TG_KIND_MAP, id), worst_x, worst_y, most, CELL_SLOTS - 1);
    interner_free(&count.stacks);
    free(count.uses.data);
}
