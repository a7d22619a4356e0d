#include "notices.h"

#include "tallgrass/base.h"

#include <stdio.h>
#include <string.h>

static void take_down(notice_board *board, uint32_t index) {
    board->count--;
    for (uint32_t i = index; i < board->count; i++) board->items[i] = board->items[i + 1];
}

void notices_add(notice_board *board, notice_kind kind, const char *format, ...) {
    notice fresh = {.kind = kind,
                    .ticks_left = (kind == NOTICE_WARNING ? 8 : 3) * TG_TICKS_PER_SECOND};
    va_list values;
    va_start(values, format);
    g_vsnprintf(fresh.text, sizeof fresh.text, format, values);
    va_end(values);
    // Names come from the world's files, and must not steer a terminal.
    for (char *at = fresh.text; *at != '\0'; at++)
        if (g_ascii_iscntrl(*at)) *at = ' ';
    if (kind != NOTICE_GAME && !board->quiet) (void)fprintf(stderr, "%s\n", fresh.text);

    for (uint32_t i = board->count; i-- > 0;)
        if (strcmp(board->items[i].text, fresh.text) == 0) take_down(board, i);
    if (board->count == MAX_NOTICES) take_down(board, 0);
    board->items[board->count++] = fresh;
}

void notices_tick(notice_board *board) {
    for (uint32_t i = board->count; i-- > 0;)
        if (--board->items[i].ticks_left == 0) take_down(board, i);
}
