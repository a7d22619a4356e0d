// The script machine's part of the state.
#ifndef TG_RUNTIME_SCRIPT_STATE_H
#define TG_RUNTIME_SCRIPT_STATE_H

#include "tallgrass/base.h"

/// Scripts that can wait their turn: a tile's, a map's two, and those that follow a battle.
#define TG_SCRIPT_QUEUE 8U

typedef struct tg_queued_script {
    tg_id script, self;
} tg_queued_script;

/// All zeros whenever the player has control, so none of it is saved.
typedef struct tg_machine {
    uint32_t busy; ///< A script is running or waits its turn.
    uint32_t next; ///< The next instruction, or 0 between two scripts.
    uint32_t depth, sleep;
    tg_id self;
    tg_id speaker; ///< Of the next text, in place of `self`.
    uint32_t locked;
    uint32_t settled_at; ///< The tick at which the features that it has moved are at rest.
    uint32_t queued;
    tg_queued_script queue[TG_SCRIPT_QUEUE];
    // The battle in hand.
    tg_id trainers[2];
    uint32_t current;
    uint32_t resume_depth; ///< Of the stack while its sequence runs; 0 if no script called that.
} tg_machine;

/// What outlasts a script.
typedef struct tg_story {
    tg_place checkpoint; ///< Map 0 for the world's start.
    /// Until the player takes a step, only trainers after this one may spot them. So each does at
    /// most once, and no two can pass the player back and forth.
    tg_id last_spotter;
    uint32_t rematch_steps;
} tg_story;

#endif
