// What to draw. Positions are relative to the top-left corner of the player's map, so adjoining
// maps and their actors line up without more work. Nothing here changes the world.
#ifndef TALLGRASS_VIEW_H
#define TALLGRASS_VIEW_H

#include "tallgrass/base.h"

/// View positions count this many units to a tile.
#define TG_TILE 256
/// Heights count this many units to a tile.
#define TG_TILE_HEIGHT 16

typedef struct tg_map_view {
    tg_id map;
    int32_t x, y; ///< Of its top-left corner, in whole tiles.
} tg_map_view;

/// The player's map, then those that adjoin it. Like `tg_view_actors`, it writes at most
/// `capacity` and returns how many there are.
TG_API uint32_t tg_view_maps(const tg_world *world, tg_map_view *out, uint32_t capacity);

typedef enum tg_motion {
    TG_MOTION_NONE,
    TG_MOTION_TURN,
    TG_MOTION_WALK, ///< Any step under its own power, at any speed.
    TG_MOTION_RUN,
    TG_MOTION_JUMP,  ///< Two tiles, over a ledge.
    TG_MOTION_SLIDE, ///< On ice.
    TG_MOTION_COUNT
} tg_motion;

typedef enum tg_travel { TG_ON_FOOT, TG_CYCLING, TG_SURFING } tg_travel;

typedef enum tg_riding {
    TG_NOT_RIDING,
    TG_RIDING_ON_TOP,
    TG_RIDING_INSIDE, ///< Do not draw it.
    TG_LEAPING,       ///< From `from` to `at`, which may face different ways.
} tg_riding;

typedef struct tg_actor_view {
    tg_actor actor;
    tg_id object; ///< What placed it; 0 for the player.
    tg_id sprite;
    tg_place at, from;      ///< Where its motion ends and began; the same when it stands.
    int32_t x, y;           ///< The top-left corner of its tile-sized footprint, in TG_TILE units.
    int32_t height;         ///< Of the surface under it. It orders drawing; it does not shift it.
    int32_t hop;            ///< How far above its shadow to draw it, in TG_TILE units.
    uint8_t facing;         ///< A `tg_direction`.
    uint8_t motion;         ///< A `tg_motion`.
    uint8_t progress;       ///< Through the motion, in 256ths.
    uint8_t travel;         ///< A `tg_travel`.
    uint8_t frame;          ///< The walk cycle's column: 0 and 2 stand, 1 and 3 step.
    uint8_t buried;         ///< 1 for a trainer who has not come out yet: draw a mound, or nothing.
    uint8_t riding;         ///< A `tg_riding`.
    uint8_t emote_progress; ///< In 256ths.
    tg_id emote;            ///< A word, such as "alert", for an icon above its head; or 0.
    tg_creature creature;   ///< Who it is, if it is a wild creature or the companion.
    uint8_t sparkles;       ///< 1 for a rare variant, where the world has them glitter.
} tg_actor_view;

/// Every actor, the player first.
TG_API uint32_t tg_view_actors(const tg_world *world, tg_actor_view *out, uint32_t capacity);
/// One actor. Fails with TG_ERR_UNKNOWN once it is gone.
TG_API tg_result tg_view_actor(const tg_world *world, tg_actor actor, tg_actor_view *out);
/// All zeros while there is no player.
TG_API tg_actor_view tg_view_player(const tg_world *world);

/// Which way a surface faces. Steps lead only between surfaces that face the same way.
typedef enum tg_orientation {
    TG_FLOOR,
    TG_CEILING,
    TG_WALL_NORTH,
    TG_WALL_SOUTH,
    TG_WALL_WEST,
    TG_WALL_EAST,
    TG_ORIENTATION_COUNT
} tg_orientation;

typedef enum tg_trait {
    TG_TRAIT_SOLID = 1 << 0,
    TG_TRAIT_WATER = 1 << 1,
    TG_TRAIT_SLIDE = 1 << 2,
    TG_TRAIT_LEDGE = 1 << 3,  ///< Jumped over, in the directions of `enter`.
    TG_TRAIT_RUSTLE = 1 << 4, ///< Hides feet and stirs when entered.
    TG_TRAIT_DECK = 1 << 5,   ///< Lies above another surface.
    TG_TRAIT_WARP = 1 << 6,
    TG_TRAIT_LEVEL = 1 << 7, ///< Entered only from exactly its own height.
} tg_trait;

typedef struct tg_ground {
    tg_id terrain; ///< 0 where the tile has no such surface, and off the map.
    tg_id zone;    ///< Of TG_KIND_ENCOUNTERS: the zone drawn over it, or 0.
    int32_t height;
    uint8_t traits;       ///< `tg_trait` bits.
    uint8_t enter, leave; ///< The directions of travel allowed, as `1 << direction` bits.
    uint8_t orientation;  ///< A `tg_orientation`.
} tg_ground;

TG_API tg_ground tg_ground_at(const tg_world *world, tg_place place);

/// Where a step from `from` would end, over ledges and joins too, or false if the ground forbids
/// it. Actors are not counted, and water is open.
TG_API bool tg_next_place(const tg_world *world, tg_place from, tg_direction direction,
                          tg_place *out);
/// Who stands on `place` or is moving to or from it, or {0}.
TG_API tg_actor tg_actor_at(const tg_world *world, tg_place place);

#endif
