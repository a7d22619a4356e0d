// Makes a cartridge of a world: the player's program, then the atlas.
#include "host/cartridge.h"
#include "host/converter/converter.h"
#include "tallgrass/replay.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct request {
    const char *world, *rom, *font, *language;
} request;

static void warn_of_image(void *user, const char *path, const char *cause) {
    (void)user;
    report_warning(path, "cannot use this image, so built-in art stands in: %s", cause);
}

/// Before the slow work: each tile takes two bytes at least.
static void check_size(const converter *job, size_t pack_size) {
    size_t tiles = 0, largest = 0;
    tg_id largest_map = 0;
    for (tg_id map = 1; map <= tg_count(job->pack, TG_KIND_MAP); map++) {
        const tg_map_info info = tg_map_get_info(job->pack, map);
        const size_t area = (size_t)info.width * info.height;
        if (area > largest) largest_map = map, largest = area;
        tiles += area;
    }
    if (pack_size + tiles * sizeof(atlas_art) > CARTRIDGE_LIMIT)
        report_error(job->path,
                     "the world does not fit a cartridge's %d bytes: its pack takes %zu, and its "
                     "tiles %zu more; the largest map is '%s', with %zu tiles",
                     CARTRIDGE_LIMIT, pack_size, tiles * sizeof(atlas_art),
                     tg_name(job->pack, TG_KIND_MAP, largest_map), largest);
}

static void check_memory(const converter *job) {
    const tg_memory needs = tg_world_needs(job->pack, NULL);
    const size_t views = job->header.feature_limit * (sizeof(tg_feature_view) + FEATURE_BYTES) +
                         job->header.actor_limit * sizeof(tg_actor_view);
    if (needs.state_size + needs.scratch_size + views > WORLD_MEMORY)
        report_error(
            job->path,
            "the world does not fit the console's memory: it needs %zu bytes of state, %zu of "
            "scratch and %zu to draw its actors and features, and there are %d",
            needs.state_size, needs.scratch_size, views, WORLD_MEMORY);
    if (tg_save_limit(job->world) > SAVE_CAPACITY)
        report_warning(job->path,
                       "a save may not fit the battery's memory: it can take up to %zu bytes, and "
                       "each of the two copies has %d",
                       tg_save_limit(job->world), SAVE_CAPACITY);
}

static void fill_atlas(converter *job, const request *wanted) {
    job->maps = allocate(tg_count(job->pack, TG_KIND_MAP) + 1, sizeof *job->maps);
    job->objects = allocate(tg_count(job->pack, TG_KIND_OBJECT) + 1, sizeof *job->objects);
    job->feature_sprites = allocate(tg_count(job->pack, TG_KIND_SPRITE) + 1, sizeof(bool));
    job->sprites = gallery_new(true);
    convert_maps(job);
    convert_figures(job);
    convert_font(job, wanted->font);
    check_memory(job);
    memcpy(job->out.data, &job->header, sizeof job->header);
    interner_free(&job->tables);
    free(job->table_offsets.data);
    free(job->maps);
    free(job->objects);
    free(job->feature_sprites);
}

/// The last name in a path.
static const char *title_of(const char *path) {
    const char *title = path;
    for (const char *at = path; *at; at++)
        if (at[0] == '/' && at[1] != '\0') title = at + 1;
    return title;
}

static void convert(const request *wanted, const tg_build *build) {
    converter job = {.path = wanted->world, .pack = tg_build_pack(build)};
    job.world = tg_world_new(job.pack, NULL);
    job.renderer = tg_renderer_new(
        job.pack, &(tg_renderer_opts){.root = tg_build_root(build), .warn = warn_of_image});
    size_t size = 0;
    const void *pack = tg_build_bytes(build, &size);
    append(&job.out, NULL, sizeof job.header);
    job.header.pack = append_aligned(&job.out, pack, size);
    job.header.pack_size = (uint32_t)size;
    job.header.language = wanted->language ? tg_find_language(job.pack, wanted->language) : 0;

    if (!job.world || !job.renderer)
        report_error(job.path, "out of memory");
    else if (!tg_view_player(job.world).at.map)
        report_error(job.path,
                     "the world has no start: put an '@' in a grid, or a 'start' on a map");
    if (wanted->language && !job.header.language)
        report_error(job.path, "the world has no translation into '%s'", wanted->language);
    check_size(&job, size);
    if (!has_errors()) fill_atlas(&job, wanted);
    const char *why = has_errors() ? NULL
                                   : write_cartridge(wanted->rom, TG_GBA_PROGRAMS "/player.bin",
                                                     title_of(job.path), &job.out);
    if (why)
        report_error(wanted->rom, "cannot write this ROM, with %zu bytes of world: %s",
                     job.out.size, why);
    if (!has_errors()) printf("Wrote %s\n", wanted->rom);
    free(job.out.data);
    tg_renderer_free(job.renderer);
    tg_world_free(job.world);
}

static bool read_arguments(int argc, char **argv, request *wanted) {
    static const struct option options[] = {
        {"font", required_argument, NULL, 'f'}, {"language", required_argument, NULL, 'l'}, {0}};
    for (int letter; (letter = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (letter == '?') return false;
        *(letter == 'f' ? &wanted->font : &wanted->language) = *optarg ? optarg : NULL;
    }
    if (argc - optind != 2) return false;
    wanted->world = argv[optind];
    wanted->rom = argv[optind + 1];
    return true;
}

int main(int argc, char **argv) {
    request wanted = {0};
    if (!read_arguments(argc, argv, &wanted)) {
        (void)fputs("usage: tallgrass-gba [--font FILE] [--language NAME] WORLD ROM\n", stderr);
        return 2;
    }
    tg_build *build = compile_world(wanted.world);
    if (build) convert(&wanted, build);
    tg_build_free(build);
    return has_errors();
}
