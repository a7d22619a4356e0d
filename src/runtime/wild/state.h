// The visible creatures' part of the state, and their scratch.
#ifndef TG_RUNTIME_WILD_STATE_H
#define TG_RUNTIME_WILD_STATE_H

#include "runtime/wild/records.h"

/// An actor's `creature` is the position of its mind: the companion's, then one for each that can
/// be generated at once, then one for each that the world places.
enum { TG_COMPANION_MIND = 1, TG_FIRST_GENERATED = 2 };

/// All zeros while it has no actor, except that a placed creature keeps what was rolled for it.
typedef struct tg_mind {
    tg_creature creature;
    tg_place home;
    uint16_t roamer;
    uint16_t rest;  ///< Ticks until its next idle step.
    uint8_t origin; ///< A `tg_origin`.
    uint8_t tries;  ///< Bobs while cornered or until a hop; for one that vanishes, 1 once it began.
    uint8_t detour; ///< Tiles that it has to make good after going round something.
    uint8_t gone;   ///< A placed creature that stays away until the player changes maps.
} tg_mind;

typedef struct tg_wild_state {
    uint32_t countdown;      ///< To the next attempt at generating one.
    uint16_t touching;       ///< The mind of the first that walked into the player.
    uint16_t met;            ///< The mind that is `self` to the running script.
    uint32_t companion_away; ///< It had no room, and waits for the player's next step.
} tg_wild_state;

typedef struct tg_path_node {
    tg_place place;
    int32_t dx, dy; ///< From here to the player.
    uint32_t first; ///< The direction in which the way here begins.
} tg_path_node;

/// Whether a map has a table for a player on land, or afloat, under one epoch's variables.
typedef struct tg_table_note {
    uint32_t map, epoch;
    bool afloat, has_table;
} tg_table_note;

typedef struct tg_wild {
    const tg_pack_wildlife *life; ///< NULL in a world with no visible creatures.
    tg_wild_state *state;
    tg_mind *minds; ///< In the state.
    uint32_t first_placed, mind_count;

    uint16_t *slots; ///< By mind: its actor's slot, or 0.
    uint32_t generated;
    uint16_t *wearers; ///< For each species and its rare variant: how many are about.
    uint32_t palettes, sprite_memory;
    tg_table_note note; ///< The last that was worked out.

    // Working space for one search.
    tg_path_node *nodes;
    uint16_t *seen, *edges;
} tg_wild;

#endif
