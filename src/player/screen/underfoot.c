// The overlay's card.
#include "screen/overlay.h"
#include "tallgrass/tallgrass.h"

enum { CARD_WIDTH = 160, ROW_HEIGHT = 13, MOST_SPECIES = 12, PADDING = 7 };

static const text_style plain = {
    .size = 9, .colour = PAPER, .width = CARD_WIDTH - 2 * PADDING, .lines = 1};

void underfoot_forget(underfoot_odds *kept) {
    tg_odds_free(kept->odds);
    *kept = (underfoot_odds){0};
}

const tg_table_odds *underfoot_odds_of(underfoot_odds *kept, const tg_world *world) {
    const uint32_t table = tg_table_at(world, tg_view_player(world).at);
    uint64_t variables = 0;
    for (tg_id id = tg_count(tg_world_pack(world), TG_KIND_VARIABLE); id > 0; id--)
        variables = (variables ^ (uint32_t)tg_get(world, id)) * 0x100000001B3U + 1;
    if (table == kept->table && variables == kept->variables) return kept->result;
    underfoot_forget(kept);
    tg_odds *odds = table ? tg_odds_new(world) : NULL;
    *kept = (underfoot_odds){odds, odds ? tg_odds_of(odds, table, 0) : NULL, table, variables};
    return kept->result;
}

static gint by_falling_chance(gconstpointer a, gconstpointer b) {
    const double first = ((const tg_species_odds *)a)->chance;
    const double second = ((const tg_species_odds *)b)->chance;
    return (first < second) - (first > second);
}

static void draw_species(const painter *paint, box row, const tg_pack *pack,
                         const tg_species_odds *odds) {
    text_style style = plain;
    if (odds->chance > 0)
        paint_box(paint, (box){row.x - 2, row.y, MAX((row.width + 4) * odds->chance, 4), 12}, 2,
                  LEAF);
    else
        style.colour = FADED_INK;
    style.width = 72;
    paint_text(paint, row.x, row.y, style, tg_name(pack, TG_KIND_SPECIES, odds->species));
    g_autofree char *levels = odds->min_level == odds->max_level
                                  ? g_strdup_printf("%u", odds->min_level)
                                  : g_strdup_printf("%u–%u", odds->min_level, odds->max_level);
    g_autofree char *percent = g_strdup_printf("%.1f%%", odds->chance * 100);
    style.anchor = 1;
    paint_text(paint, row.x + row.width - 40, row.y, style, levels);
    paint_text(paint, row.x + row.width, row.y, style, percent);
}

static GPtrArray *describe(const tg_world *world, uint32_t table, const tg_table_odds *odds) {
    const tg_pack *pack = tg_world_pack(world);
    const tg_place at = tg_view_player(world).at;
    const tg_ground ground = tg_ground_at(world, at);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(lines,
                    g_strdup_printf("%s %d, %d", tg_name(pack, TG_KIND_MAP, at.map), at.x, at.y));
    g_ptr_array_add(lines,
                    g_strdup_printf("%s, height %d", tg_name(pack, TG_KIND_TERRAIN, ground.terrain),
                                    ground.height));
    if (ground.zone)
        g_ptr_array_add(lines,
                        g_strdup_printf("zone %s", tg_name(pack, TG_KIND_ENCOUNTERS, ground.zone)));
    const tg_table_info info = tg_table_get_info(pack, table);
    g_ptr_array_add(lines, odds ? g_strdup_printf("%s %s: %.4g%% a step", info.map, info.name,
                                                  odds->trigger * 100)
                                : g_strdup("no encounters here"));
    if (odds && odds->turned_away > 0)
        g_ptr_array_add(lines, g_strdup_printf("%.1f%% are turned away", odds->turned_away * 100));
    if (odds && odds->nothing > 0)
        g_ptr_array_add(lines, g_strdup_printf("%.1f%% find nothing", odds->nothing * 100));
    if (odds && odds->species_count > MOST_SPECIES)
        g_ptr_array_add(lines, g_strdup_printf("the likeliest %d of %u species", MOST_SPECIES,
                                               odds->species_count));
    return lines;
}

void underfoot_draw(underfoot_odds *kept, const painter *paint, const tg_world *world) {
    const tg_table_odds *odds = underfoot_odds_of(kept, world);
    g_autoptr(GPtrArray) lines = describe(world, kept->table, odds);
    g_autoptr(GArray) species = g_array_new(FALSE, FALSE, sizeof(tg_species_odds));
    if (odds) g_array_append_vals(species, odds->species, odds->species_count);
    g_array_sort(species, by_falling_chance);
    const uint32_t shown = MIN(species->len, MOST_SPECIES);

    paint_box(paint, (box){MARGIN, MARGIN, CARD_WIDTH, (lines->len + shown) * ROW_HEIGHT + 10}, 6,
              NIGHT);
    box row = {MARGIN + PADDING, MARGIN + 5, plain.width, ROW_HEIGHT};
    for (uint32_t i = 0; i < lines->len; i++) {
        text_style style = plain;
        style.colour = i == 0 ? GOLD : MIST;
        paint_text(paint, row.x, row.y, style, lines->pdata[i]);
        row.y += ROW_HEIGHT;
    }
    for (uint32_t i = 0; i < shown; i++) {
        draw_species(paint, row, tg_world_pack(world), &g_array_index(species, tg_species_odds, i));
        row.y += ROW_HEIGHT;
    }
}
