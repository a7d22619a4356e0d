// Bakes every picture that a map's features can show, and the ground that they can lay.
#include "host/converter/converter.h"

#include <stdlib.h>
#include <string.h>

enum { POSE_UNIT = 256, ALL_WAYS = 15 };

/// A feature's look, or without one, a ground.
typedef struct subject {
    const tg_feature_view *feature;
    tg_ground ground;
    gallery *shelf;
} subject;

typedef struct room {
    converter *job;
    tg_id map;
    gallery *cells;
    interner looks;   ///< Those that have been baked,
    byte_list tables; ///< and the `atlas_variants` of each.
    interner grounds; ///< `tg_ground`.
} room;

static atlas_art bake_frame(converter *job, const subject *what, uint32_t joined, uint32_t frame) {
    uint32_t pixels[CELL_BYTES] = {0};
    const tg_canvas canvas = {pixels, CELL, CELL, 0};
    if (what->feature)
        tg_bake_feature(job->renderer, what->feature, joined, frame * FILM_TICKS, canvas);
    else
        tg_bake_ground(job->renderer, job->world, what->ground, joined, frame * FILM_TICKS, canvas);
    return gallery_add(what->shelf, canvas, (tg_rect){0, 0, CELL, CELL}, 0, 0);
}

static atlas_art bake_variant(converter *job, subject what, uint32_t joined, uint32_t pose,
                              uint32_t height, bool moves) {
    tg_feature_view posed = what.feature ? *what.feature : (tg_feature_view){0};
    posed.pose = (int32_t)pose * POSE_UNIT;
    posed.height = (int32_t)height * VARIANT_HEIGHT_STEP;
    if (what.feature) what.feature = &posed;
    atlas_art frames[FILM_FRAMES];
    for (uint32_t i = 0; i < (moves ? FILM_FRAMES : 1); i++)
        frames[i] = bake_frame(job, &what, joined, i);
    return moves ? gallery_add_film(what.shelf, frames) : frames[0];
}

static atlas_variants bake_variants(converter *job, subject what) {
    const bool moves = bake_variant(job, what, 0, 0, 0, true) & ATLAS_FILM;
    const atlas_art plain = bake_variant(job, what, 0, 0, 0, false);
    atlas_variants table = {0};
    if (bake_variant(job, what, ALL_WAYS, 0, 0, false) != plain)
        table.join_mask = VARIANT_JOINS - 1;
    if (bake_variant(job, what, 0, 0, VARIANT_HEIGHTS - 1, false) != plain)
        table.height_mask = VARIANT_HEIGHTS - 1;
    for (uint32_t pose = 1; pose < VARIANT_POSES; pose++)
        if (bake_variant(job, what, 0, pose, 0, false) != plain)
            table.pose_mask = VARIANT_POSES - 1;

    const uint32_t last = variant_index(table, UINT32_MAX, UINT32_MAX, UINT32_MAX);
    atlas_art art[VARIANT_HEIGHTS * VARIANT_POSES * VARIANT_JOINS];
    for (uint32_t height = 0; height <= table.height_mask; height++)
        for (uint32_t pose = 0; pose <= table.pose_mask; pose++)
            for (uint32_t joined = 0; joined <= table.join_mask; joined++)
                art[variant_index(table, joined, pose, height)] =
                    bake_variant(job, what, joined, pose, height, moves);

    // Equal tables are one, which also tells the player that two terrains look the same.
    const size_t size = (last + 1) * sizeof *art;
    const uint32_t count = job->tables.count, number = intern(&job->tables, art, size);
    if (number == count)
        append(&job->table_offsets, &(atlas_offset){append_aligned(&job->out, art, size)},
               sizeof(atlas_offset));
    table.art = ((const atlas_offset *)job->table_offsets.data)[number];
    return table;
}

static atlas_variants variants_of(room *in, const tg_feature_view *feature, gallery *shelf) {
    const uint32_t key[] = {feature->look, feature->reach, feature->directions, shelf->of_sprites};
    const uint32_t count = in->looks.count, number = intern(&in->looks, key, sizeof key);
    if (number == count) {
        const atlas_variants table =
            bake_variants(in->job, (subject){.feature = feature, .shelf = shelf});
        append(&in->tables, &table, sizeof table);
    }
    return ((const atlas_variants *)in->tables.data)[number];
}

/// 0 if the author gave it no picture.
static atlas_offset bake_own_art(converter *job, const tg_feature_view *feature, gallery *shelf) {
    const int32_t columns = (int32_t)feature->columns, count = columns * (int32_t)feature->rows;
    const tg_canvas canvas = {allocate((size_t)count * CELL_BYTES, sizeof(uint32_t)),
                              columns * CELL, count / columns * CELL, 0};
    const bool found = tg_bake_sprite(job->renderer, feature->sprite, canvas);
    const atlas_offset table =
        found ? append_aligned(&job->out, NULL, (size_t)count * sizeof(atlas_art)) : 0;
    for (int32_t i = 0; found && i < count; i++) {
        const tg_rect cell = {i % columns * CELL, i / columns * CELL, CELL, CELL};
        WRITTEN(job, atlas_art, table)[i] = gallery_add(shelf, canvas, cell, cell.x, cell.y);
    }
    job->feature_sprites[feature->sprite] = true;
    free(canvas.pixels);
    return table;
}

static atlas_style style_of(const tg_pack *pack, const tg_feature_view *feature) {
    static const struct {
        const char *look;
        atlas_style style;
    } special[] = {
        {"dark", STYLE_DARK},        {"storeys", STYLE_STOREYS}, {"gear", STYLE_GEAR},
        {"dial", STYLE_DIAL},        {"arm", STYLE_ARM},         {"hour_hand", STYLE_HAND},
        {"minute_hand", STYLE_HAND}, {"rail", STYLE_RAIL},       {"water", STYLE_WATER}};
    if (feature->kind == TG_FEATURE_HOST) return STYLE_UNSEEN;
    // Whatever is drawn over a carrier has to be a sprite, as the carrier is.
    const bool floats = tg_feature_layer(pack, feature) > 1;
    const bool has_image = tg_sprite_image(pack, feature->sprite) != 0;
    for (size_t i = 0; i < sizeof special / sizeof *special; i++) {
        const atlas_style style = special[i].style;
        if (strcmp(special[i].look, tg_name(pack, TG_KIND_WORD, feature->look)) != 0) continue;
        if (style >= STYLE_DARK || style == STYLE_GEAR) return style;
        if (!has_image && (style > STYLE_SPRITES || !floats)) return style;
    }
    if (floats) return STYLE_SPRITES;
    return feature->look || has_image ? STYLE_CELLS : STYLE_UNSEEN;
}

static void add_ground(room *in, tg_ground ground) {
    ground.zone = 0;
    if (ground.terrain) intern(&in->grounds, &ground, sizeof ground);
}

/// What a terrain does is known only where it lies, so this bakes each thing that it might do.
static void add_unseen_ground(room *in, tg_id terrain) {
    static const uint8_t traits[] = {0,
                                     TG_TRAIT_SOLID,
                                     TG_TRAIT_WATER,
                                     TG_TRAIT_SLIDE,
                                     TG_TRAIT_RUSTLE,
                                     TG_TRAIT_DECK,
                                     TG_TRAIT_WARP};
    for (size_t i = 0; i < sizeof traits; i++)
        add_ground(in,
                   (tg_ground){terrain, .traits = traits[i], .enter = ALL_WAYS, .leave = ALL_WAYS});
    for (uint32_t side = TG_DOWN; side <= TG_UP; side++) {
        const uint8_t way = (uint8_t)(1U << side), back = (uint8_t)(1U << (TG_UP - side));
        add_ground(in, (tg_ground){terrain, .traits = TG_TRAIT_SLIDE, .enter = ALL_WAYS ^ back,
                                   .leave = way});
        add_ground(in,
                   (tg_ground){terrain, .traits = TG_TRAIT_LEDGE, .enter = way, .leave = ALL_WAYS});
        add_ground(in, (tg_ground){terrain, .traits = TG_TRAIT_LEDGE, .enter = way | back,
                                   .leave = ALL_WAYS});
    }
}

/// Notes what lies under a feature now, and what it may lay there.
static atlas_offset note_terrains(room *in, const tg_feature_view *feature) {
    converter *job = in->job;
    const uint32_t count = feature->columns * feature->rows;
    const atlas_offset table = append_aligned(&job->out, NULL, count * sizeof(tg_id));
    bool laid = false;
    for (uint32_t i = 0; i < count; i++) {
        const tg_ground ground = tg_ground_at(job->world, place_in_box(in->map, feature, i));
        WRITTEN(job, tg_id, table)[i] = ground.terrain;
        if (ground.terrain != feature->terrain) continue;
        add_ground(in, ground);
        laid = true;
    }
    if (!laid) add_unseen_ground(in, feature->terrain);
    return table;
}

/// What a feature still hides is taken to be like the rest of its map.
static void add_grounds_of_map(room *in) {
    const tg_map_info info = tg_map_get_info(in->job->pack, in->map);
    tg_place at = {.map = (uint16_t)in->map};
    for (at.surface = 0; at.surface < info.surface_count; at.surface++)
        for (at.y = 0; at.y < (int32_t)info.height; at.y++)
            for (at.x = 0; at.x < (int32_t)info.width; at.x++)
                add_ground(in, tg_ground_at(in->job->world, at));
    add_unseen_ground(in, tg_find(in->job->pack, TG_KIND_TERRAIN, "floor"));
}

static void write_grounds(room *in) {
    converter *job = in->job;
    atlas_map *map = &job->maps[in->map];
    if (in->grounds.count > 0 && !map->own_art) add_grounds_of_map(in);
    map->ground_count = (uint16_t)in->grounds.count;
    map->grounds = append_aligned(&job->out, NULL, map->ground_count * sizeof(atlas_ground));
    for (uint32_t i = 0; i < map->ground_count; i++) {
        const tg_ground ground = *(const tg_ground *)interned(&in->grounds, i);
        const atlas_ground row = {
            ground.terrain, (int16_t)ground.height, ground.traits, ways_of(ground),
            bake_variants(job, (subject){.ground = ground, .shelf = in->cells})};
        WRITTEN(job, atlas_ground, map->grounds)[i] = row;
    }
}

static void convert_feature(room *in, const tg_feature_view *feature) {
    converter *job = in->job;
    atlas_feature row = {.style = (uint8_t)style_of(job->pack, feature),
                         .layer = (uint8_t)tg_feature_layer(job->pack, feature)};
    gallery *shelf = row.style >= STYLE_SPRITES ? &job->sprites : in->cells;
    if (row.style != STYLE_UNSEEN && row.style < STYLE_DARK) {
        if (feature->sprite) row.own_art = bake_own_art(job, feature, shelf);
        if (!row.own_art) row.variants = variants_of(in, feature, shelf);
    }
    job->carriers += feature->kind == TG_FEATURE_CARRIER;
    const bool stays = feature->kind == TG_FEATURE_REGION || feature->kind == TG_FEATURE_PLANE;
    if (feature->terrain && stays) row.terrains = note_terrains(in, feature);
    job->objects[feature->object].feature = append_aligned(&job->out, &row, sizeof row);
}

void convert_features(converter *job, const feature_list *features, gallery *cells) {
    room in = {.job = job, .map = features->map, .cells = cells};
    for (uint32_t i = 0; i < features->count; i++) convert_feature(&in, &features->views[i]);
    write_grounds(&in);
    interner_free(&in.looks);
    interner_free(&in.grounds);
    free(in.tables.data);
}
