// Wild creatures that can be seen, and the companion. They are actors like any other: events and
// `tg_view_actors` tell you who they are and where. Nothing here changes the world.
#ifndef TALLGRASS_WILD_H
#define TALLGRASS_WILD_H

#include "tallgrass/encounters.h"

typedef enum tg_creature_role {
    TG_NO_CREATURE,
    TG_GENERATED, ///< It appeared near the player, and gives way to everyone else.
    TG_PLACED,
    TG_COMPANION,
} tg_creature_role;

/// What a creature does once it has noticed the player.
typedef enum tg_movement {
    TG_MOVEMENT_WANDER, ///< It never notices.
    TG_MOVEMENT_CHASE,
    TG_MOVEMENT_FLEE,
    TG_MOVEMENT_WATCH,
    TG_MOVEMENT_APPROACH,
    TG_MOVEMENT_VANISH,
    TG_MOVEMENT_STILL, ///< It neither notices nor wanders.
    TG_MOVEMENT_COUNT
} tg_movement;

typedef struct tg_creature_info {
    uint32_t role; ///< A `tg_creature_role`.
    tg_creature creature;
    uint32_t origin; ///< A `tg_origin`.
    tg_id roamer;
    tg_place home;        ///< Where it appeared.
    const char *behavior; ///< The name of the one that holds now.
    uint32_t movement;    ///< A `tg_movement`.
    uint32_t view_distance, view_width;
    bool alert; ///< It has noticed the player.
    bool is_protected;
} tg_creature_info;

/// Zeros and an empty string for an actor that is gone, or is no creature.
TG_API tg_creature_info tg_creature_get_info(const tg_world *world, tg_actor actor);

/// Whether a creature, as it stands and faces now, would see a player who walked on `place`.
TG_API bool tg_creature_sees(const tg_world *world, tg_actor actor, tg_place place);

/// {0} while it is not out.
TG_API tg_actor tg_companion(const tg_world *world);

#endif
