// Cards of text over the picture: drawing them, and the ones that there are. Places and widths are
// in the hardware's tiles of 8 pixels, and a line of text is two high.
#ifndef TG_GBA_PLAYER_CARDS_H
#define TG_GBA_PLAYER_CARDS_H

#include "player/player.h"

enum {
    TILE = 8,
    COLUMNS = SCREEN_WIDTH / TILE,
    ROWS = SCREEN_HEIGHT / TILE,
    LINE_ROWS = 2,
    WIDEST_LINE = COLUMNS - 2
};

// text.c

/// A piece of UTF-8.
typedef struct span {
    const char *start, *end;
} span;

/// Text that is being put together, and is cut short if it does not fit.
typedef struct writer {
    char *next, *end;
} writer;

span span_of(const char *text);
/// Moves past a character, and gives its glyph.
const atlas_glyph *next_glyph(const char **text);
/// In tiles.
int32_t width_of(span text);
/// Takes the next line of that width off the text.
span take_line(const char **text, int32_t width);

writer writer_on(char *buffer, size_t size);
void write_text(writer *out, const char *text);
/// "old_rod" as "Old rod".
void write_title(writer *out, const char *name);
void write_number(writer *out, int32_t number);
void write_message(writer *out, tg_id message);

// cards.c

typedef enum card_mark { MARK_CHOSEN, MARK_MORE } card_mark;

void cards_start(void);
/// Takes every card away.
void cards_clear(void);
/// Its border goes about that area.
void draw_card(int32_t x, int32_t y, int32_t width, int32_t height);
/// Cut at `width`.
void draw_line(int32_t x, int32_t y, int32_t width, span text);
void draw_mark(int32_t x, int32_t y, card_mark mark);
/// How many more lines of that width there is memory for.
int32_t lines_left(int32_t width);
void cards_show(void);

// requests.c

enum { OPTION_BYTES = 128 };

/// Whether the pending request asks nothing of the one who plays.
bool is_routine(void);
void describe_request(writer *out);
/// The last of its options, from 0; or false if it has none.
bool last_option(uint32_t *last);
void describe_option(writer *out, uint32_t option);
int32_t answer_for(uint32_t option);

// prompt.c: the pending request.

void prompt_open(void);
/// False once it has been answered.
bool prompt_press(uint32_t pressed);
/// Its sprites.
void prompt_plan(void);

// menu.c

void menu_open(void);
/// False once it has closed.
bool menu_press(uint32_t pressed);

// notice.c

/// A line that shows for a while, as play goes on.
void notice_post(const char *text);
void notice_tick(void);
/// Stops it from clearing the cards that are drawn next.
void notice_drop(void);

#endif
