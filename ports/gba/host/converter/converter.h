// What the parts of the converter share. Each draws with the renderer, and appends to the atlas.
#ifndef TG_GBA_CONVERTER_H
#define TG_GBA_CONVERTER_H

#include "host/converter/gallery.h"
#include "host/report.h"
#include "tallgrass/bake.h"

typedef struct converter {
    const char *path; ///< Of the world, for messages.
    const tg_pack *pack;
    tg_world *world; ///< A new game.
    tg_renderer *renderer;
    byte_list out;
    atlas header;
    atlas_map *maps;       ///< By id.
    atlas_object *objects; ///< By id.
    gallery sprites;
    bool *feature_sprites; ///< By id: whether a feature has it as its picture.
    uint32_t carriers;
    interner tables;         ///< Of variants,
    byte_list table_offsets; ///< and where each was written.
} converter;

/// The row of that type at an offset, until the next thing is appended.
#define WRITTEN(job, type, offset) ((type *)((job)->out.data + (offset)))

/// A map, then those that adjoin it.
typedef struct surroundings {
    tg_map_view *maps;
    uint32_t count;
} surroundings;

typedef struct feature_list {
    tg_id map;
    tg_feature_view *views;
    uint32_t count;
} feature_list;

/// Converts every map, with its features.
void convert_maps(converter *job);
/// Writes one map's planes.
void convert_scenery(converter *job, tg_id map, gallery *cells);
void convert_features(converter *job, const feature_list *features, gallery *cells);
/// Sets variables so that features lay little ground, and gives what `restore_ground` takes.
byte_list bare_ground(converter *job, const feature_list *features);
void restore_ground(converter *job, byte_list changes);
/// The tiles of a feature's box count row by row.
tg_place place_in_box(tg_id map, const tg_feature_view *feature, uint32_t index);
/// Reports if some screenful of a map has more different cells than video memory holds.
void check_crowding(const converter *job, surroundings around);

bool is_actor(tg_object_info object);
/// Actors, emotes and skies. Features must have been converted.
void convert_figures(converter *job);
/// `own_font` is tried before the usual ones, and may be NULL.
void convert_font(converter *job, const char *own_font);

#endif
