// Short messages that show for a while in a corner of the window.
#ifndef TG_PLAYER_NOTICES_H
#define TG_PLAYER_NOTICES_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_NOTICES = 5 };

typedef enum notice_kind {
    NOTICE_GAME, ///< Part of playing. The other kinds also go to standard error.
    NOTICE_DONE,
    NOTICE_WARNING,
} notice_kind;

typedef struct notice {
    char text[512];
    notice_kind kind;
    uint32_t ticks_left;
} notice;

/// All zeros is empty.
typedef struct notice_board {
    notice items[MAX_NOTICES]; ///< The oldest first.
    uint32_t count;
    bool quiet; ///< Nothing goes to standard error.
} notice_board;

void notices_add(notice_board *board, notice_kind kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void notices_tick(notice_board *board);

#endif
