// Sixty ticks a second, whatever the display's rate.
#ifndef TG_PLAYER_PACE_H
#define TG_PLAYER_PACE_H

#include <stdint.h>

/// Set `last` to the present to begin. Times are in microseconds.
typedef struct tick_pace {
    int64_t last;
    int64_t owed; ///< In millionths of a tick.
} tick_pace;

/// How many ticks to run now.
uint32_t pace_ticks(tick_pace *pace, int64_t now);
/// The milliseconds until the next one, rounded up.
uint32_t pace_wait(const tick_pace *pace);

#endif
