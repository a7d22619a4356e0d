#include "screen/prompt.h"

#include <math.h>

enum {
    CARD_WIDTH = SCREEN_WIDTH - 4 * MARGIN,
    PADDING = 14,
    TEXT_WIDTH = CARD_WIDTH - 2 * PADDING - 6,
    LINE_HEIGHT = 19,
    CARD_HEIGHT = PAGE_LINES * LINE_HEIGHT + 15,
    REVEAL_SPEED = 16, ///< Units a tick.
};

static const text_style speech = {.size = 14, .width = TEXT_WIDTH};

static uint32_t last_page(const prompt_state *prompt) {
    return (uint32_t)(pango_layout_get_line_count(prompt->layout) - 1) / PAGE_LINES;
}

/// NULL past the end of the text.
static PangoLayoutLine *line_of(const prompt_state *prompt, uint32_t row) {
    return pango_layout_get_line_readonly(prompt->layout, (int)(prompt->page * PAGE_LINES + row));
}

static double width_of(PangoLayoutLine *line) {
    PangoRectangle extent = {0};
    if (line) pango_layout_line_get_extents(line, NULL, &extent);
    return pango_units_to_double(extent.width);
}

static double page_length(const prompt_state *prompt) {
    double length = 0;
    for (uint32_t row = 0; row < PAGE_LINES; row++) length += width_of(line_of(prompt, row));
    return length;
}

static bool is_revealed(const prompt_state *prompt) {
    return prompt->revealed >= page_length(prompt);
}

static bool offers_options(const prompt_state *prompt) {
    return prompt->content.options->len > 0 && prompt->page == last_page(prompt) &&
           is_revealed(prompt);
}

static void turn_dial(prompt_state *prompt, button pressed) {
    const int64_t by = (pressed == BUTTON_UP) - (pressed == BUTTON_DOWN) +
                       10 * ((pressed == BUTTON_RIGHT) - (pressed == BUTTON_LEFT));
    prompt_content *content = &prompt->content;
    prompt->choice = (uint32_t)CLAMP(prompt->choice + by, 0, (int64_t)content->dial);
    g_ptr_array_set_size(content->options, 0);
    g_ptr_array_add(content->options,
                    g_strdup_printf("%d", (int32_t)(content->lowest + (int64_t)prompt->choice)));
}

void prompt_open(prompt_state *prompt, typesetter *type, const tg_world *world) {
    const prompt_state before = *prompt;
    prompt_close(prompt);
    prompt_content *content = &prompt->content;
    content->text = g_string_new("");
    content->options = g_ptr_array_new_with_free_func(g_free);
    describe_request(world, tg_pending(world), content);
    prompt->layout = g_object_ref(typeset(type, speech, content->text->str));
    prompt->page = MIN(before.page, last_page(prompt));
    prompt->choice = content->dial || before.choice < content->options->len ? before.choice : 0;
    if (content->dial) turn_dial(prompt, BUTTON_NONE);
    prompt->ticks = before.ticks;
    prompt->revealed = before.revealed;
}

void prompt_close(prompt_state *prompt) {
    if (!prompt->layout) return;
    g_free(prompt->content.speaker);
    g_string_free(prompt->content.text, TRUE);
    g_ptr_array_unref(prompt->content.options);
    g_object_unref(prompt->layout);
    *prompt = (prompt_state){0};
}

void prompt_tick(prompt_state *prompt) {
    prompt->ticks++;
    prompt->revealed += REVEAL_SPEED;
}

bool prompt_press(prompt_state *prompt, button pressed) {
    const uint32_t count = prompt->content.options->len;
    if (offers_options(prompt) && prompt->content.dial) {
        turn_dial(prompt, pressed);
        return pressed == BUTTON_ACTION;
    }
    if (offers_options(prompt)) {
        if (pressed == BUTTON_DOWN) prompt->choice = (prompt->choice + 1) % count;
        if (pressed == BUTTON_UP) prompt->choice = (prompt->choice + count - 1) % count;
        return pressed == BUTTON_ACTION;
    }
    if (pressed != BUTTON_ACTION && pressed != BUTTON_BACK) return false;
    if (!is_revealed(prompt)) {
        prompt->revealed = page_length(prompt);
        return false;
    }
    if (prompt->page == last_page(prompt)) return true;
    prompt->page++;
    prompt->revealed = 0;
    return false;
}

bool prompt_was_read(const prompt_state *prompt) {
    return prompt->revealed >= 3 * page_length(prompt) + 30 * REVEAL_SPEED;
}

/// Lines are uncovered rather than typed, so no word jumps and no letter changes its shape.
static void draw_page(const prompt_state *prompt, const painter *paint, box card) {
    double left_to_show = prompt->revealed;
    paint_colour(paint, INK);
    for (uint32_t row = 0; row < PAGE_LINES && left_to_show > 0; row++) {
        PangoLayoutLine *line = line_of(prompt, row);
        if (!line) break;
        const double width = width_of(line), hidden = fmax(width - left_to_show, 0);
        const bool leftward = line->resolved_dir == PANGO_DIRECTION_RTL;
        const double x = card.x + PADDING + (leftward ? TEXT_WIDTH - width : 0);
        cairo_save(paint->cairo);
        if (hidden > 0) {
            cairo_rectangle(paint->cairo, x + (leftward ? hidden : 0), card.y, width - hidden,
                            card.height);
            cairo_clip(paint->cairo);
        }
        cairo_move_to(paint->cairo, x, card.y + 3 + (row + 1) * LINE_HEIGHT);
        pango_cairo_show_layout_line(paint->cairo, line);
        cairo_restore(paint->cairo);
        left_to_show -= width;
    }
    cairo_new_path(paint->cairo);
}

/// Above the right end of the text's card.
static void draw_options(const prompt_state *prompt, const painter *paint, box below) {
    const GPtrArray *options = prompt->content.options;
    text_style style = {.size = 13, .width = CARD_WIDTH - 48, .lines = 1};
    const uint32_t shown = MIN(options->len, MOST_OPTIONS_SHOWN);
    const uint32_t choice = prompt->content.dial ? 0 : prompt->choice;
    const uint32_t first = choice < shown ? 0 : choice + 1 - shown;
    box card = {.width = 92, .height = shown * LINE_HEIGHT + 12};
    for (uint32_t i = 0; i < options->len; i++)
        card.width = fmax(card.width, text_box(paint->type, style, options->pdata[i]).width + 40);
    card.x = below.x + below.width - card.width;
    card.y = below.y - card.height - 10;
    paint_card(paint, card);
    for (uint32_t row = 0; row < shown; row++) {
        const box area = {card.x + 5, card.y + 6 + row * LINE_HEIGHT, card.width - 10, LINE_HEIGHT};
        const char *text = options->pdata[first + row];
        const bool chosen = first + row == choice;
        if (chosen) paint_box(paint, area, 4, LEAF);
        if (chosen) paint_arrow(paint, area.x + 9, area.y + area.height / 2, TG_RIGHT, PAPER);
        style.colour = chosen ? PAPER : INK;
        const double gap = area.height - text_box(paint->type, style, text).height;
        paint_text(paint, area.x + 19, area.y + gap / 2, style, text);
    }
}

void prompt_draw(const prompt_state *prompt, const painter *paint, tg_renderer *renderer) {
    const prompt_content *content = &prompt->content;
    const box card = {(paint->width - CARD_WIDTH) / 2, paint->height - CARD_HEIGHT - MARGIN - 4,
                      CARD_WIDTH, CARD_HEIGHT};
    if (content->creatures[0].species)
        stage_draw(content->creatures, prompt->ticks,
                   (box){paint->width / 2 - 116, card.y - 180, 232, 170}, paint, renderer);
    paint_card(paint, card);
    if (content->speaker) {
        const text_style name = {.size = 11, .colour = PAPER, .width = 200, .lines = 1};
        paint_label(paint, card.x + 8, card.y - 14, name, INK, content->speaker);
    }
    draw_page(prompt, paint, card);
    if (offers_options(prompt))
        draw_options(prompt, paint, card);
    else if (is_revealed(prompt))
        paint_arrow(paint, card.x + card.width - 13,
                    card.y + card.height - 12 + (prompt->ticks & 16 ? 1.5 : 0), TG_DOWN,
                    prompt->page == last_page(prompt) ? MIST : LEAF);
}
