// What the solver may do to a world and a host may not. A replay of a finding does the same, with a
// line for each.
#ifndef TG_ANALYSIS_PLAY_LIBERTIES_H
#define TG_ANALYSIS_PLAY_LIBERTIES_H

#include "runtime/features/features.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"
#include "tallgrass/replay.h"

/// From now on nothing happens by itself: no wild creature comes, and whoever walks about is gone.
void tg_step_aside(tg_world *world);
/// Has a character who walks or looks about be at a place, as sooner or later it would.
void tg_pose(tg_world *world, tg_id object, tg_place at, tg_direction facing);
/// Has a new game enter its first map again, so that what is drawn then can be forced.
void tg_begin_again(tg_world *world);
/// As if a wild battle had been lost.
void tg_faint(tg_world *world);

/// They are reported to the observer like the host's calls.
enum {
    TG_CALL_ASIDE = TG_CALL_KIND_COUNT,
    TG_CALL_POSE, ///< object, map, x, y, and the surface times 4 plus the facing
    TG_CALL_BEGIN,
    TG_CALL_FAINT,
    TG_CALL_ROLL, ///< What the next draw of the scripts' stream was made to be.
    TG_RECORDED_KIND_COUNT
};

#endif
