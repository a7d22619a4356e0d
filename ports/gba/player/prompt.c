// The card of a pending request: its text a page at a time, and then its options.
#include "player/cards.h"
#include "player/scene.h"

enum {
    PAGE_LINES = 2,
    TEXT_ROW = ROWS - 1 - PAGE_LINES * LINE_ROWS,
    WIDEST_NAME = 12,
    MOST_OPTIONS = 5,
    FRAMES_A_SLIDE = 16,
    LONG_STRIDE = 10,
    STAGE_ROW = 3,
    STAGE_ROWS = 9,
    STAGE_COLUMNS = 9, ///< For each creature.
};

static const char *page, *next_page;
static uint32_t choice, last;
static bool has_options;
/// A chosen option that is too long slides along: by so many characters, and whether more is to
/// come.
static uint32_t slid;
static bool is_cut_short;

static uint32_t count_creatures(void) {
    const tg_request *request = tg_pending(game.world);
    return (request->creatures[0].species ? 1U : 0U) + (request->creatures[1].species ? 1U : 0U);
}

static void draw_speaker(void) {
    const tg_request *request = tg_pending(game.world);
    char name[OPTION_BYTES];
    writer out = writer_on(name, sizeof name);
    if (request->actor.serial && request->kind != TG_EVENT_BATTLE)
        write_title(&out, tg_object_get_info(game.pack, request->object).name);
    const int32_t width = least(width_of(span_of(name)), WIDEST_NAME);
    if (width == 0) return;
    draw_card(1, TEXT_ROW - 2 - LINE_ROWS, width, LINE_ROWS);
    draw_line(1, TEXT_ROW - 2 - LINE_ROWS, width, span_of(name));
}

static span option_text(char buffer[OPTION_BYTES], uint32_t option) {
    writer out = writer_on(buffer, OPTION_BYTES);
    describe_option(&out, option);
    return (span){buffer, out.next};
}

/// Gives the column where its card begins.
static int32_t draw_options(void) {
    char text[OPTION_BYTES];
    int32_t width = 1;
    uint32_t first = choice < MOST_OPTIONS ? 0 : choice - (MOST_OPTIONS - 1);
    for (uint32_t i = 0; i < MOST_OPTIONS && i <= last - first; i++)
        width = least(most(width, width_of(option_text(text, first + i))), WIDEST_LINE - 1);
    const uint32_t room = (uint32_t)least(lines_left(width), MOST_OPTIONS),
                   shown = last < room ? last + 1 : room;
    first = choice < shown ? 0 : choice - (shown - 1);
    const int32_t x = COLUMNS - 2 - width, bottom = TEXT_ROW - 2,
                  top = bottom - (int32_t)shown * LINE_ROWS;
    draw_card(x, top, width + 1, bottom - top);
    for (uint32_t i = 0; i < shown; i++) {
        span line = option_text(text, first + i);
        for (uint32_t skipped = 0; first + i == choice && skipped < slid; skipped++)
            next_glyph(&line.start);
        if (first + i == choice) is_cut_short = width_of(line) > width;
        draw_line(x + 1, top + (int32_t)i * LINE_ROWS, width, line);
    }
    draw_mark(x, top + (int32_t)(choice - first) * LINE_ROWS, MARK_CHOSEN);
    if (first + shown - 1 < last) draw_mark(x + width, bottom, MARK_MORE);
    return x - 1;
}

static void draw(void) {
    video_excuse();
    cards_clear();
    draw_card(1, TEXT_ROW, WIDEST_LINE, PAGE_LINES * LINE_ROWS);
    next_page = page;
    for (int32_t line = 0; line < PAGE_LINES; line++)
        draw_line(1, TEXT_ROW + line * LINE_ROWS, WIDEST_LINE, take_line(&next_page, WIDEST_LINE));
    if (count_creatures())
        draw_card(1, STAGE_ROW, (int32_t)count_creatures() * STAGE_COLUMNS, STAGE_ROWS);
    const bool offers = has_options && !*next_page;
    if (!offers) draw_mark(WIDEST_LINE - 1, ROWS - 1, MARK_MORE);
    if (!offers || draw_options() >= WIDEST_NAME + 2) draw_speaker();
}

void prompt_open(void) {
    writer out = writer_on((char *)game.spare.next, (size_t)(game.spare.end - game.spare.next));
    page = out.next;
    describe_request(&out);
    has_options = last_option(&last);
    choice = slid = 0;
    draw();
}

static void move_choice(uint32_t pressed) {
    slid = 0;
    if (pressed & BUTTON_DOWN) choice = choice < last ? choice + 1 : 0;
    if (pressed & BUTTON_UP) choice = choice > 0 ? choice - 1 : last;
    if (pressed & BUTTON_RIGHT && last - choice >= LONG_STRIDE) choice += LONG_STRIDE;
    if (pressed & BUTTON_LEFT && choice >= LONG_STRIDE) choice -= LONG_STRIDE;
}

bool prompt_press(uint32_t pressed) {
    const bool offers = has_options && !*next_page;
    if (offers && pressed & BUTTON_PAD) {
        move_choice(pressed);
        draw();
        return true;
    }
    if (offers && is_cut_short && status.frames % FRAMES_A_SLIDE == 0) {
        slid++;
        draw();
    }
    if (!(pressed & (offers ? BUTTON_A : BUTTON_A | BUTTON_B))) return true;
    if (*next_page) {
        page = next_page;
        draw();
        return true;
    }
    cards_clear();
    tg_reply(game.world, answer_for(choice));
    return false;
}

void prompt_plan(void) {
    enum { FRAMES_A_STEP = 16 };
    for (uint32_t i = 0; i < count_creatures(); i++) {
        const atlas_figure *figure =
            figure_of_species(tg_pending(game.world)->creatures[i].species);
        const atlas_art art =
            figure->art[0][TG_DOWN][status.frames / FRAMES_A_STEP % TG_SHEET_COLUMNS];
        const atlas_sprite *still = sprite_box(figure->art[0][TG_DOWN][0]);
        const bool is_small = still->width < SPRITE_SIDE && still->height < SPRITE_SIDE;
        // A doubled picture stands twice as high, and this puts its middle on the card's.
        const int32_t height = (CELL - still->y) << is_small;
        sprites_add(&(sprite){art,
                              TILE + (2 * (int32_t)i + 1) * STAGE_COLUMNS * TILE / 2 - CELL / 2,
                              STAGE_ROW * TILE + (STAGE_ROWS * TILE + height) / 2 - CELL,
                              TEXT_LAYER, is_small ? SPRITE_DOUBLED : SPRITE_PLAIN, 0});
    }
}
