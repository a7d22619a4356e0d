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
    const tg_pack_ground *ground;
    int32_t dx, dy; ///< From here to the player.
    uint32_t first; ///< The direction in which the way here begins.
} tg_path_node;

/// How a map stands on generating creatures, for a player on land or afloat, under one epoch's
/// variables.
typedef struct tg_table_note {
    uint32_t map, epoch;
    const tg_pack_wild_options *options; ///< The map's.
    uint8_t water;                       ///< That trait of the ground under the player.
    bool has_table;
    bool wanted, lured; ///< Whether the map's `when` and `lure_when` hold.
} tg_table_note;

/// A survey keeps its answers for so many grounds of a map, and asks again about the rest.
#define TG_KEPT_GROUNDS 64U

/// The tiles around a place whose ground is fit for a creature to appear on.
typedef struct tg_spawn_survey {
    tg_place centre; ///< Map 0 for none. It lasts no longer than the note that it was made under.
    uint32_t width, height, words;
    uint32_t count;        ///< Of the bits that are set.
    uint32_t surface, row; ///< How far it has got.
    /// By ground of the map, on that surface: how far from the player one must be to appear on it.
    uint8_t distances[TG_KEPT_GROUNDS];
    uint32_t tiles[]; ///< `words` of them: a bit for each tile, by surface, row and column.
} tg_spawn_survey;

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

    tg_spawn_survey *survey;
} tg_wild;

#endif
