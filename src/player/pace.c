#include "pace.h"

#include "tallgrass/base.h"

/// After a longer stall, such as a laptop's sleep, the game goes on from where it was.
enum { TICK = 1000000, MOST_OWED = 15 * TICK };

uint32_t pace_ticks(tick_pace *pace, int64_t now) {
    pace->owed += (now - pace->last) * TG_TICKS_PER_SECOND;
    pace->last = now;
    if (pace->owed > MOST_OWED) pace->owed = MOST_OWED;
    if (pace->owed < TICK) return 0;
    // Half a tick is left owing when catching up. Otherwise a 60 Hz display whose frames fall
    // near the ticks would get two ticks and then none, over and over.
    const int64_t ticks = pace->owed < TICK * 5 / 2 ? 1 : (pace->owed - TICK / 2) / TICK;
    pace->owed -= ticks * TICK;
    return (uint32_t)ticks;
}

uint32_t pace_wait(const tick_pace *pace) {
    const int64_t millisecond = (int64_t)TG_TICKS_PER_SECOND * 1000;
    return pace->owed < TICK ? (uint32_t)((TICK - pace->owed + millisecond - 1) / millisecond) : 0;
}
