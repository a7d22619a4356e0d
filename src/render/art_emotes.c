// Built-in pictures of the bubbles above actors' heads.
#include "render/art.h"

#include <string.h>

// clang-format off
static const char *const bubble[] = {
    ".kkkkkkkkk.",
    "kwwwwwwwwwk",
    "kwwwwwwwwwk",
    "kwwwwwwwwwk",
    "kwwwwwwwwwk",
    "kwwwwwwwwwk",
    "kwwwwwwwwwk",
    "kwwwwwwwwwk",
    "kwwwwwwwwwk",
    "kwwwwwwwwwk",
    ".kkkkwkkkk.",
    "....kwk....",
    ".....k.....",
    NULL,
};
static const char *const alert[] = {
    "..rrr..",
    "..rrr..",
    "..rrr..",
    "...r...",
    ".......",
    "..rrr..",
    "..rrr..",
    NULL,
};
static const char *const question[] = {
    "..bbb..",
    ".bb.bb.",
    "....bb.",
    "...bb..",
    "...b...",
    ".......",
    "...b...",
    NULL,
};
static const char *const heart[] = {
    ".pp.pp.",
    "ppppppp",
    "ppppppp",
    "ppppppp",
    ".ppppp.",
    "..ppp..",
    "...p...",
    NULL,
};
static const char *const asleep[] = {
    ".......",
    ".bbbbb.",
    "....b..",
    "...b...",
    "..b....",
    ".bbbbb.",
    NULL,
};
static const char *const dots[] = {
    ".......",
    ".......",
    ".......",
    "k..k..k",
    "k..k..k",
    NULL,
};
// clang-format on

void tg_paint_emote(tg_canvas canvas, const char *name) {
    static const uint32_t colours[] = {0xFF30283C, 0xFFFCF8E8, 0xFFE03838, 0xFF3860C8, 0xFFF06090};
    const char *const *icon = dots;
    if (strcmp(name, "alert") == 0) icon = alert;
    if (strcmp(name, "question") == 0) icon = question;
    if (strcmp(name, "heart") == 0) icon = heart;
    if (strcmp(name, "sleep") == 0) icon = asleep;
    tg_paint(canvas, 3, 3, bubble, "kwrbp", colours);
    tg_paint(canvas, 5, 5, icon, "kwrbp", colours);
}
