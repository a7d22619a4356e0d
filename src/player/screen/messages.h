// What the player says for itself: the key help, notices, and a world's errors.
#ifndef TG_PLAYER_SCREEN_MESSAGES_H
#define TG_PLAYER_SCREEN_MESSAGES_H

#include "notices.h"
#include "screen/paint.h"

void help_draw(const painter *paint);
/// The few keys that a newcomer needs, along the bottom.
void hint_draw(const painter *paint);
/// Downward from `top`, on the right.
void notices_draw(const notice_board *board, const painter *paint, double top);
/// Across the top, as many as fit. Returns where the card ends.
double errors_draw(const GPtrArray *errors, const painter *paint, bool playing);

#endif
