#include "screen/messages.h"

enum { HELP_ROW = 17, HELP_WIDTH = 380, FADE_TICKS = 15 };

static const char *const help[][3] = {
    {"", "Keyboard", "Gamepad"},
    {"Walk; tap to turn", "Arrows or WASD", "Pad or left stick"},
    {"Talk, read, fish, choose", "Space, Enter or Z", "A"},
    {"Run", "Hold Shift or X", "Hold B"},
    {"Time, weather and more", "Tab", "Start"},
    {"Terrain, zones and odds", "F3", "Y"},
    {"Save, load", "F5, F9", "Left, right shoulder"},
    {"Record, play back", "F6, F7", ""},
    {"New game", "F8", ""},
    {"Full screen", "F11", ""},
    {"This help", "F1 or H", "Back"},
    {"Close a card", "Esc", "X"},
    {"Quit", "Ctrl+Q", ""},
};

void help_draw(const painter *paint) {
    static const double columns[] = {16, 164, 272};
    const uint32_t rows = G_N_ELEMENTS(help);
    const double height = rows * HELP_ROW + 42;
    const box card = {(paint->width - HELP_WIDTH) / 2, (paint->height - height) / 2, HELP_WIDTH,
                      height};
    paint_card(paint, card);
    for (uint32_t row = 0; row < rows; row++) {
        const double y = card.y + 10 + row * HELP_ROW;
        if (row % 2)
            paint_box(paint, (box){card.x + 8, y, card.width - 16, HELP_ROW}, 3, 0xFFF4EBD2);
        for (uint32_t column = 0; column < G_N_ELEMENTS(columns); column++)
            paint_text(paint, card.x + columns[column], y + 2,
                       (text_style){.size = 10, .colour = row ? INK : LEAF}, help[row][column]);
    }
    paint_text(paint, paint->width / 2, card.y + height - 23,
               (text_style){.size = 10, .colour = LEAF, .anchor = 0.5},
               "Save any of the world's files, and it changes around you.");
}

void hint_draw(const painter *paint) {
    paint_label(paint, paint->width / 2, paint->height - MARGIN - 18,
                (text_style){.size = 10, .colour = PAPER, .anchor = 0.5}, NIGHT,
                "Arrows walk  ·  Space talks  ·  Shift runs  ·  F1 for more");
}

static uint32_t faded(uint32_t colour, uint32_t ticks_left) {
    const uint32_t alpha = (colour >> 24) * MIN(ticks_left, FADE_TICKS) / FADE_TICKS;
    return alpha << 24 | (colour & 0xFFFFFFU);
}

void notices_draw(const notice_board *board, const painter *paint, double top) {
    static const uint32_t colours[] = {
        [NOTICE_GAME] = PAPER, [NOTICE_DONE] = SPROUT, [NOTICE_WARNING] = GOLD};
    for (const notice *item = board->items; item < board->items + board->count; item++) {
        const text_style style = {.size = 10,
                                  .colour = faded(colours[item->kind], item->ticks_left),
                                  .width = item->kind == NOTICE_WARNING ? 280 : 170,
                                  .lines = item->kind == NOTICE_WARNING ? 4 : 1,
                                  .anchor = 1};
        const uint32_t ground = faded(NIGHT, item->ticks_left);
        top += paint_label(paint, paint->width - MARGIN, top, style, ground, item->text).height + 3;
    }
}

double errors_draw(const GPtrArray *errors, const painter *paint, bool playing) {
    box card = {MARGIN, MARGIN, paint->width - 2 * MARGIN, 24};
    const text_style style = {
        .size = 8, .colour = PAPER, .monospace = true, .width = card.width - 20, .lines = 3};
    // The player stays in sight, in the middle.
    const double room = playing ? paint->height / 2 - 28 : paint->height - 2 * MARGIN;
    guint shown = 0;
    for (; shown < errors->len; shown++) {
        const double height = text_box(paint->type, style, errors->pdata[shown]).height + 6;
        if (shown > 0 && card.height + height > room) break;
        card.height += height;
    }
    paint_box(paint, card, 6, NIGHT);
    paint_box(paint, (box){card.x, card.y, card.width, 18}, 6, EMBER);
    g_autofree char *heading = g_strdup_printf(
        "%u error%s%s. %s", errors->len, errors->len == 1 ? "" : "s",
        shown < errors->len ? ", all listed in the terminal" : "",
        playing ? "The last good world plays on." : "The world starts when you save a fix.");
    paint_text(paint, card.x + 10, card.y + 2, (text_style){.size = 10, .colour = PAPER}, heading);
    double y = card.y + 24;
    for (guint i = 0; i < shown; i++)
        y += paint_text(paint, card.x + 10, y, style, errors->pdata[i]).height + 6;
    return card.y + card.height;
}
