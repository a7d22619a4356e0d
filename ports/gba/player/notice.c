// A line at the top of the screen, which goes by itself.
#include "player/cards.h"

enum { FRAMES_SHOWN = 2 * TG_TICKS_PER_SECOND };

static uint32_t frames_left;

void notice_post(const char *text) {
    const span line = take_line(&text, WIDEST_LINE);
    cards_clear();
    draw_card(1, 1, width_of(line), LINE_ROWS);
    draw_line(1, 1, WIDEST_LINE, line);
    frames_left = FRAMES_SHOWN;
}

void notice_tick(void) {
    if (frames_left > 0 && --frames_left == 0) cards_clear();
}

void notice_drop(void) {
    frames_left = 0;
}
