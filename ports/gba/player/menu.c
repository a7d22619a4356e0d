// The menu: saving, and the variables that a game would set.
#include "player/cards.h"

enum { WIDTH = 17, LEFT = COLUMNS - 1 - WIDTH, VALUE_COLUMN = 9 };

typedef enum row_kind { ROW_SAVE, ROW_VARIABLE, ROW_LANGUAGE, ROW_NEW_GAME } row_kind;

static const struct row {
    row_kind kind;
    const char *name;
} rows[] = {{ROW_SAVE, "save"},         {ROW_VARIABLE, "time"},     {ROW_VARIABLE, "weather"},
            {ROW_VARIABLE, "bicycle"},  {ROW_VARIABLE, "can_surf"}, {ROW_VARIABLE, "rod"},
            {ROW_LANGUAGE, "language"}, {ROW_NEW_GAME, "new_game"}};

static uint32_t chosen;
static bool is_asking; ///< Whether to give up this game for a new one.

static void describe_value(writer *out, const struct row *row) {
    if (row->kind == ROW_LANGUAGE)
        write_text(out, game.language ? tg_name(game.pack, TG_KIND_LANGUAGE, game.language)
                                      : "original");
    if (row->kind == ROW_NEW_GAME && is_asking) write_text(out, "A again");
    if (row->kind != ROW_VARIABLE) return;
    const tg_id id = tg_find(game.pack, TG_KIND_VARIABLE, row->name);
    const int32_t value = tg_get(game.world, id);
    switch (tg_variable_get_info(game.pack, id).type) {
    case TG_WORD: write_text(out, tg_name(game.pack, TG_KIND_WORD, (tg_id)value)); break;
    case TG_FLAG: write_text(out, value ? "on" : "off"); break;
    default: write_number(out, value); break;
    }
}

static void draw(void) {
    video_excuse();
    cards_clear();
    draw_card(LEFT, 1, WIDTH, COUNT_OF(rows) * LINE_ROWS);
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        const int32_t y = 1 + (int32_t)i * LINE_ROWS;
        char text[OPTION_BYTES];
        writer out = writer_on(text, sizeof text);
        write_title(&out, rows[i].name);
        draw_line(LEFT + 1, y, VALUE_COLUMN - 1, span_of(text));
        out = writer_on(text, sizeof text);
        describe_value(&out, &rows[i]);
        draw_line(LEFT + VALUE_COLUMN, y, WIDTH - VALUE_COLUMN, span_of(text));
        if (i == chosen) draw_mark(LEFT, y, MARK_CHOSEN);
    }
}

static uint32_t turned(uint32_t index, uint32_t count, bool back) {
    return (index + (back ? count - 1 : 1)) % count;
}

static void change_variable(const char *name, bool back) {
    const tg_id id = tg_find(game.pack, TG_KIND_VARIABLE, name);
    const tg_variable_info info = tg_variable_get_info(game.pack, id);
    const int32_t value = tg_get(game.world, id);
    if (info.type == TG_FLAG) {
        tg_set(game.world, id, !value);
    } else if (info.type == TG_NUMBER) {
        if (value != (back ? info.min : info.max))
            tg_set(game.world, id, back ? value - 1 : value + 1);
    } else if (info.word_count > 0) {
        uint32_t index = 0;
        while (index < info.word_count && info.words[index] != (tg_id)value) index++;
        tg_set(game.world, id, (int32_t)info.words[turned(index, info.word_count, back)]);
    }
}

void menu_open(void) {
    chosen = 0;
    is_asking = false;
    draw();
}

bool menu_press(uint32_t pressed) {
    const struct row *row = &rows[chosen];
    if (pressed & BUTTON_A && row->kind == ROW_SAVE) {
        notice_post(battery_save());
        return false;
    }
    const bool starts_over = pressed & BUTTON_A && is_asking;
    if (starts_over) start_game(status.frames);
    if (starts_over || pressed & (BUTTON_B | BUTTON_START)) {
        cards_clear();
        return false;
    }
    if (!(pressed & (BUTTON_A | BUTTON_PAD))) return true;
    is_asking = pressed & BUTTON_A && row->kind == ROW_NEW_GAME;
    if (pressed & (BUTTON_UP | BUTTON_DOWN))
        chosen = turned(chosen, COUNT_OF(rows), pressed & BUTTON_UP);
    else if (row->kind == ROW_VARIABLE)
        change_variable(row->name, pressed & BUTTON_LEFT);
    else if (row->kind == ROW_LANGUAGE)
        choose_language(turned(game.language, tg_count(game.pack, TG_KIND_LANGUAGE) + 1,
                               pressed & BUTTON_LEFT));
    draw();
    return true;
}
