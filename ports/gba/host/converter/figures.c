// Bakes the sprites of actors, of what goes with them, and of the weather.
#include "host/converter/converter.h"

#include "host/converter/palette.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// The tile that a figure is drawn on is so far into a stage that holds the largest sprite twice.
enum { STAGE = 2 * SPRITE_SIDE + CELL, STAGE_X = SPRITE_SIDE, STAGE_Y = 2 * SPRITE_SIDE - CELL };
/// A hop that takes a figure off the stage, and leaves its shadow and its sparkle.
enum { OUT_OF_SIGHT = 64 * TG_TILE, SOMEONE = TG_PLAYER_SERIAL + 1 };

typedef struct studio {
    converter *job;
    uint16_t map; ///< Sheets are scaled as this map's tiles are.
    uint32_t pixels[STAGE * STAGE];
    bool too_large;
    tg_id sprite;               ///< Whose sheet is being baked, or 0.
    tg_id last_in[ALL_COLOURS]; ///< By colour, the last sheet that had it.
    uint32_t colours, most_colours;
    tg_id most_colourful;
} studio;

static tg_canvas draw(studio *stage, tg_actor_view actor, bool in_grass, uint32_t tick) {
    const tg_canvas canvas = {memset(stage->pixels, 0, sizeof stage->pixels), STAGE, STAGE, 0};
    if (!actor.actor.serial) actor.actor.serial = SOMEONE;
    actor.at = actor.from = (tg_place){.map = stage->map, .x = -1};
    tg_bake_actor(stage->job->renderer, stage->job->world,
                  (tg_camera){stage->map, -STAGE_X, -STAGE_Y, CELL, CELL}, &actor, in_grass, tick,
                  canvas);
    return canvas;
}

static void count_colours(studio *stage, tg_rect part) {
    for (int32_t i = 0; i < part.width * part.height; i++) {
        const uint32_t pixel =
            stage->pixels[(part.y + i / part.width) * STAGE + part.x + i % part.width];
        tg_id *last = &stage->last_in[console_colour(pixel)];
        if (!(pixel >> 31) || *last == stage->sprite) continue;
        *last = stage->sprite;
        if (++stage->colours <= stage->most_colours) continue;
        stage->most_colours = stage->colours;
        stage->most_colourful = stage->sprite;
    }
}

static atlas_art keep(studio *stage, tg_canvas canvas) {
    const tg_rect part = opaque_part(canvas);
    if (tg_sprite_image(stage->job->pack, stage->sprite)) count_colours(stage, part);
    if (part.width <= SPRITE_SIDE && part.height <= SPRITE_SIDE)
        return gallery_add(&stage->job->sprites, canvas, part, STAGE_X, STAGE_Y);
    stage->too_large = true;
    return 0;
}

static atlas_offset bake_figure(studio *stage, tg_actor_view actor) {
    atlas_figure figure;
    for (uint32_t in_grass = 0; in_grass < 2; in_grass++)
        for (actor.facing = 0; actor.facing < TG_SHEET_ROWS; actor.facing++)
            for (actor.frame = 0; actor.frame < TG_SHEET_COLUMNS; actor.frame++)
                figure.art[in_grass][actor.facing][actor.frame] =
                    keep(stage, draw(stage, actor, in_grass, 0));
    return append_aligned(&stage->job->out, &figure, sizeof figure);
}

static void report_too_large(const studio *stage, tg_id sprite) {
    const converter *job = stage->job;
    const tg_rect frame =
        tg_render_figure(job->renderer, (tg_figure){.sprite = sprite}, (tg_canvas){0});
    report_error(tg_image_get_info(job->pack, tg_sprite_image(job->pack, sprite)).path,
                 "the sprite '%s' does not fit: its frames are %d by %d pixels, and with a map's "
                 "tile drawn as %d by %d, a sprite can be %d by %d",
                 tg_name(job->pack, TG_KIND_SPRITE, sprite), frame.width, frame.height, CELL, CELL,
                 SPRITE_SIDE, SPRITE_SIDE);
}

static void bake_sheets(studio *stage) {
    converter *job = stage->job;
    const uint32_t count = tg_count(job->pack, TG_KIND_SPRITE);
    job->header.sprite_figures =
        append_aligned(&job->out, NULL, (count + 1) * sizeof(atlas_offset));
    for (tg_id sprite = 1; sprite <= count; sprite++) {
        stage->too_large = false;
        stage->sprite = sprite;
        stage->colours = 0;
        const atlas_offset figure = bake_figure(stage, (tg_actor_view){.sprite = sprite});
        WRITTEN(job, atlas_offset, job->header.sprite_figures)[sprite] = figure;
        if (stage->too_large && !job->feature_sprites[sprite]) report_too_large(stage, sprite);
    }
    stage->sprite = 0;
}

static void bake_species(studio *stage) {
    converter *job = stage->job;
    const uint32_t count = tg_count(job->pack, TG_KIND_SPECIES);
    job->header.species_figures =
        append_aligned(&job->out, NULL, (count + 1) * sizeof(atlas_offset));
    for (tg_id species = 1; species <= count; species++) {
        const tg_id sprite =
            tg_find(job->pack, TG_KIND_SPRITE, tg_name(job->pack, TG_KIND_SPECIES, species));
        const atlas_offset figure =
            sprite ? WRITTEN(job, atlas_offset, job->header.sprite_figures)[sprite]
                   : bake_figure(stage, (tg_actor_view){.creature.species = species});
        WRITTEN(job, atlas_offset, job->header.species_figures)[species] = figure;
    }
}

bool is_actor(tg_object_info object) {
    return strcmp(object.class_name, "character") == 0 ||
           strcmp(object.class_name, "trainer") == 0 || strcmp(object.class_name, "creature") == 0;
}

static void bake_people(studio *stage) {
    static const char *const mounts[] = {
        [TG_ON_FOOT] = "player", [TG_CYCLING] = "player_cycle", [TG_SURFING] = "player_surf"};
    converter *job = stage->job;
    for (uint32_t travel = TG_ON_FOOT; travel <= TG_SURFING; travel++)
        job->header.player_figures[travel] = bake_figure(
            stage, (tg_actor_view){.actor.serial = TG_PLAYER_SERIAL,
                                   .travel = (uint8_t)travel,
                                   .sprite = tg_find(job->pack, TG_KIND_SPRITE, mounts[travel])});
    atlas_offset bush = 0;
    for (tg_id id = 1; id <= tg_count(job->pack, TG_KIND_OBJECT); id++) {
        const tg_object_info info = tg_object_get_info(job->pack, id);
        const bool is_trainer = strcmp(info.class_name, "trainer") == 0;
        atlas_object *object = &job->objects[id];
        object->sprite = info.sprite;
        if (!info.sprite && is_actor(info))
            object->figure = bake_figure(stage, (tg_actor_view){.object = id});
        if (is_trainer && !bush)
            bush = bake_figure(stage, (tg_actor_view){.object = id, .sprite = UINT32_MAX});
        if (is_trainer) object->disguise = bush;
    }
}

/// The hardware blends a shadow, so its picture is opaque.
static atlas_art bake_shadow(studio *stage) {
    const tg_canvas canvas = draw(stage, (tg_actor_view){.hop = OUT_OF_SIGHT}, false, 0);
    for (size_t i = 0; i < (size_t)STAGE * STAGE; i++)
        if (stage->pixels[i]) stage->pixels[i] |= 0xFF000000U;
    return keep(stage, canvas);
}

/// The shape of the light about one tile, in the dark.
static atlas_art bake_light(studio *stage) {
    enum { ROUNDING = 4 };
    const tg_canvas canvas = {memset(stage->pixels, 0, sizeof stage->pixels), STAGE, STAGE, 0};
    for (int32_t cut = 0; cut <= ROUNDING; cut++)
        tg_canvas_fill(canvas,
                       (tg_rect){STAGE_X - CELL / 2 + cut, STAGE_Y - CELL / 2 + ROUNDING - cut,
                                 2 * (CELL - cut), 2 * (CELL - ROUNDING + cut)},
                       UINT32_MAX);
    return keep(stage, canvas);
}

static void bake_trimmings(studio *stage) {
    converter *job = stage->job;
    job->header.mound = keep(stage, draw(stage, (tg_actor_view){.buried = 1}, false, 0));
    job->header.shadow = bake_shadow(stage);
    job->header.light = bake_light(stage);
    atlas_art frames[FILM_FRAMES];
    for (uint32_t i = 0; i < FILM_FRAMES; i++)
        frames[i] = keep(stage, draw(stage, (tg_actor_view){.hop = OUT_OF_SIGHT, .sparkles = 1},
                                     false, i * FILM_TICKS));
    job->header.sparkle = gallery_add_film(&job->sprites, frames);

    const uint32_t words = tg_count(job->pack, TG_KIND_WORD);
    job->header.emotes = append_aligned(&job->out, NULL, (words + 1) * sizeof(atlas_art));
    for (tg_id word = 1; word <= words; word++) {
        const tg_canvas bubble = {memset(stage->pixels, 0, CELL_BYTES * sizeof(uint32_t)), CELL,
                                  CELL, 0};
        tg_bake_emote(tg_name(job->pack, TG_KIND_WORD, word), bubble);
        WRITTEN(job, atlas_art, job->header.emotes)
        [word] = gallery_add(&job->sprites, bubble, (tg_rect){0, 0, CELL, CELL}, 0, 0);
    }
}

static void bake_skies(studio *stage) {
    converter *job = stage->job;
    job->header.skies = append_aligned(&job->out, NULL, 0);
    for (uint32_t i = 0; tg_sky_at(i); i++) {
        const tg_sky *sky = tg_sky_at(i);
        const tg_canvas canvas = {memset(stage->pixels, 0, sizeof stage->pixels), SPRITE_SIDE,
                                  SPRITE_SIDE, 0};
        tg_bake_specks(sky, 0, canvas);
        const atlas_sky row = {
            tg_find(job->pack, TG_KIND_VARIABLE, sky->variable),
            tg_find(job->pack, TG_KIND_WORD, sky->word),
            sky->light,
            sky->haze,
            (int8_t)sky->across,
            (int8_t)sky->down,
            gallery_add(&job->sprites, canvas, (tg_rect){0, 0, SPRITE_SIDE, SPRITE_SIDE}, 0, 0)};
        if (!row.word) continue;
        append(&job->out, &row, sizeof row);
        job->header.sky_count++;
    }
}

void convert_figures(converter *job) {
    studio *stage = allocate(1, sizeof *stage);
    stage->job = job;
    stage->map = tg_view_player(job->world).at.map;
    bake_sheets(stage);
    bake_species(stage);
    bake_people(stage);
    bake_trimmings(stage);
    bake_skies(stage);
    char what[512];
    (void)snprintf(
        what, sizeof what,
        stage->most_colours ? "the sprites (%s has the most, %u)" : "the sprites",
        tg_image_get_info(job->pack, tg_sprite_image(job->pack, stage->most_colourful)).path,
        stage->most_colours);
    free(stage);
    job->header.sprites = gallery_finish(&job->sprites, &job->out, job->path, what);
    job->header.objects = append_aligned(
        &job->out, job->objects, (tg_count(job->pack, TG_KIND_OBJECT) + 1) * sizeof *job->objects);
}
