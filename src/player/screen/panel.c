#include "screen/panel.h"

enum { ROW_HEIGHT = 18, CARD_WIDTH = 186 };

/// The first page. The standard library declares them all.
static const struct {
    const char *name;
    int32_t step;
} usual[] = {{"time", 1},    {"weather", 1},  {"lead_level", 1}, {"repel", 50},
             {"bicycle", 1}, {"can_surf", 1}, {"rod", 1}};

enum { PAGE_ROWS = G_N_ELEMENTS(usual) };

static gint by_name(gconstpointer a, gconstpointer b, gpointer pack) {
    return g_ascii_strcasecmp(tg_name(pack, TG_KIND_VARIABLE, *(const tg_id *)a),
                              tg_name(pack, TG_KIND_VARIABLE, *(const tg_id *)b));
}

/// The usual ones, then all the others by name.
static GArray *list_variables(const tg_pack *pack) {
    tg_id first[PAGE_ROWS];
    for (uint32_t i = 0; i < PAGE_ROWS; i++)
        first[i] = tg_find(pack, TG_KIND_VARIABLE, usual[i].name);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(tg_id));
    for (tg_id id = 1; id <= tg_count(pack, TG_KIND_VARIABLE); id++) {
        bool listed = false;
        for (uint32_t i = 0; i < PAGE_ROWS; i++) listed |= first[i] == id;
        if (!listed) g_array_append_val(ids, id);
    }
    g_array_sort_with_data(ids, by_name, (gpointer)pack);
    g_array_prepend_vals(ids, first, PAGE_ROWS);
    return ids;
}

static char *text_of(const tg_pack *pack, tg_id id, int32_t value) {
    const uint32_t type = tg_variable_get_info(pack, id).type;
    if (type == TG_WORD) return g_strdup(tg_name(pack, TG_KIND_WORD, (tg_id)value));
    return type == TG_FLAG ? g_strdup(value ? "on" : "off") : g_strdup_printf("%d", value);
}

static int32_t next_value(const tg_variable_info *info, int32_t value, int64_t change) {
    if (info->type == TG_FLAG) return !value;
    if (info->type == TG_NUMBER) return (int32_t)CLAMP(value + change, info->min, info->max);
    if (info->word_count == 0) return value;
    uint32_t index = 0;
    while (index < info->word_count && info->words[index] != (tg_id)value) index++;
    index += change > 0 ? 1 : info->word_count - 1;
    return (int32_t)info->words[index % info->word_count];
}

void panel_press(panel_state *panel, game_state *game, button pressed, bool fast) {
    const tg_pack *pack = tg_world_pack(game->world);
    g_autoptr(GArray) ids = list_variables(pack);
    panel->row = MIN(panel->row, ids->len - 1);
    if (pressed == BUTTON_DOWN) panel->row = (panel->row + 1) % ids->len;
    if (pressed == BUTTON_UP) panel->row = (panel->row + ids->len - 1) % ids->len;
    if (pressed != BUTTON_LEFT && pressed != BUTTON_RIGHT && pressed != BUTTON_ACTION) return;

    const tg_id id = g_array_index(ids, tg_id, panel->row);
    const tg_variable_info info = tg_variable_get_info(pack, id);
    const int32_t step = (panel->row < PAGE_ROWS ? usual[panel->row].step : 1) * (fast ? 10 : 1);
    g_autofree char *value =
        text_of(pack, id,
                next_value(&info, tg_get(game->world, id), pressed == BUTTON_LEFT ? -step : step));
    trail_set_text(&game->trail, game->world, tg_name(pack, TG_KIND_VARIABLE, id), value);
}

static void draw_row(const painter *paint, box area, const tg_world *world, tg_id id, bool chosen) {
    const tg_pack *pack = tg_world_pack(world);
    const double middle = area.y + area.height / 2, right = area.x + area.width;
    text_style style = {.size = 11, .colour = chosen ? PAPER : INK, .width = 86, .lines = 1};
    if (chosen) {
        paint_box(paint, area, 4, LEAF);
        paint_arrow(paint, right - 77, middle, TG_LEFT, PAPER);
        paint_arrow(paint, right - 8, middle, TG_RIGHT, PAPER);
    }
    paint_text(paint, area.x + 6, area.y + 2, style, tg_name(pack, TG_KIND_VARIABLE, id));
    g_autofree char *value = text_of(pack, id, tg_get(world, id));
    style.anchor = 0.5;
    style.width = 62;
    paint_text(paint, right - 42.5, area.y + 2, style, value);
}

void panel_draw(const panel_state *panel, const painter *paint, const tg_world *world) {
    g_autoptr(GArray) ids = list_variables(tg_world_pack(world));
    const uint32_t chosen = MIN(panel->row, ids->len - 1), page = chosen / PAGE_ROWS;
    const box card = {paint->width - CARD_WIDTH - MARGIN - 2, MARGIN + 2, CARD_WIDTH,
                      PAGE_ROWS * ROW_HEIGHT + 32};
    paint_card(paint, card);
    paint_text(paint, card.x + 11, card.y + 6, (text_style){.size = 12, .colour = LEAF},
               "Variables");
    g_autofree char *pages = g_strdup_printf("%u / %u", page + 1, (ids->len - 1) / PAGE_ROWS + 1);
    paint_text(paint, card.x + card.width - 11, card.y + 9,
               (text_style){.size = 9, .colour = FADED_INK, .anchor = 1}, pages);
    for (uint32_t row = 0, i = page * PAGE_ROWS; row < PAGE_ROWS && i < ids->len; row++, i++)
        draw_row(paint,
                 (box){card.x + 5, card.y + 26 + row * ROW_HEIGHT, card.width - 10, ROW_HEIGHT},
                 world, g_array_index(ids, tg_id, i), i == chosen);
}
