// Holds docs/limits.md to the code. Where a world at the limit is cheap to build, it must build,
// and one past the limit must not. The other figures are compared with their constants.
#include "compiler/build.h"
#include "compiler/documents/document.h"
#include "compiler/formats/slots.h"
#include "compiler/tiled/reader.h"
#include "limits/excess.h"
#include "render/renderer.h"
#include "support/tiled.h"
#include "tallgrass/odds.h"

static tg_build *folders(uint32_t n) {
    return build_files((tg_memory_file[]){{format_text("%sw.tg", many(n, "a/")), "", 0}, {0}});
}

static tg_build *blocks(uint32_t n) {
    return build_text(format_text("script s {\n%s%s", many(n - 1, "if 1 {\n"), many(n, "}\n")));
}

static tg_build *brackets(uint32_t n) {
    return build_text(format_text("define d = %s1%s", many(n, "("), many(n, ")")));
}

static tg_build *terms(uint32_t n) {
    return build_text(
        format_text("flag f\ndefine d = %sf%s", n % 2 ? "" : "not ", many((n - 1) / 2, " + f")));
}

static tg_build *levels(uint32_t n) {
    return build_tmx(tmx(1, 1, format_text("%s%s", many(n - 1, "<a>"), many(n - 1, "</a>"))), "");
}

static tg_build *side(uint32_t n) {
    return build_tmx(tmx(n, 1, ""), "");
}

static tg_build *surfaces(uint32_t n) {
    return build_tmx(tmx(1, 1, tmx_layer("", format_text("surface=%u", n - 1), "5")), "");
}

static tg_build *joins(uint32_t n) {
    return build_text(format_text(TEXT_MAP("%s\n", "%s") "%s", many(n, "."),
                                  many(n, "join_up n$ $\n"), many(n, NAMED_MAP("n$", ".\n", ""))));
}

static tg_build *marks(uint32_t n) {
    // The floor is one kind of tile.
    return build_tmx(tmx(1, 1, tmx_objects(many(n - 1, "<object id='^' x='0' y='0'/>"))), "");
}

static tg_build *heights(uint32_t n) {
    return build_tmx(tmx(1, 1, many(n, tmx_layer("", "height=^", "5"))), "");
}

static tg_build *tile_side(uint32_t n) {
    return build_tmx(format_text("<map width='1' height='1' tilewidth='%u' tileheight='1'/>", n),
                     "");
}

static tg_build *properties(uint32_t n) {
    const char *list = many(n, "<property name='p$' value='1'/>");
    return build_tmx(tmx(1, 1, format_text("<properties>%s</properties>", list)), "");
}

static tg_build *property_name(uint32_t n) {
    return build_tmx(tmx(1, 1, tmx_properties(format_text("%s=1", many(n, "p")))), "");
}

static tg_build *route(uint32_t n) {
    return build_text(format_text("script s { move player up*%u }", n));
}

static tg_build *sight(uint32_t n) {
    return build_text(format_text(TEXT_MAP("W\n", "W: trainer w { sight %u }"), n));
}

static tg_build *visible(uint32_t n) {
    return build_text(format_text(
        "encounters e { land { 1 A } }\n" TEXT_MAP(",\n", "encounters e\nvisible %u"), n));
}

static tg_build *tables(uint32_t n) {
    return build_text(
        format_text("var v = 0\nencounters e {\n%s}", many(n, "land when v == $ { 1 A }\n")));
}

static tg_build *nested_tables(uint32_t n) {
    return build_text(format_text("loot l0 { 1 A }\n%s", many(n - 1, "loot l^ { 1 table l$ }\n")));
}

static tg_build *level(uint32_t n) {
    return build_text(format_text("encounters e { land { 1 A %u } }", n));
}

static tg_build *former_names(uint32_t n) {
    return build_text(format_text("flag f\n%s", many(n, "rename variable old$ to f\n")));
}

static tg_build *presses(uint32_t n) {
    return build_text(format_text("test \"t\" { press up*%u }", n));
}

static const struct limit {
    const char *row;
    tg_build *(*build)(uint32_t n);
    uint64_t constant;
} limits[] = {
    {"Bytes of a file", NULL, TG_MAX_FILE_SIZE},
    {"Bytes of a pack", NULL, TG_MAX_PACK_SIZE},
    {"Folders", folders, 0},
    {"Blocks", blocks, 0},
    {"Brackets", brackets, 0},
    {"Terms", terms, 0},
    {"Levels of an XML", levels, 0},
    {"Values in an XML", NULL, TG_MAX_DOCUMENT_NODES},
    {"Errors listed", NULL, TG_MAX_REPORTS},
    {"Maps", NULL, TG_MAX_MAPS},
    {"Tiles in all", NULL, TG_MAX_WORLD_TILES},
    {"Tiles on a side", side, 0},
    {"Surfaces", surfaces, 0},
    {"Joins", joins, 0},
    {"Objects that mark", marks, 0},
    {"Heights", heights, 0},
    {"Different tiles", NULL, TG_MAX_DIFFERENT_TILES},
    {"Pixels on a side", tile_side, 0},
    {"Pixels of an image", NULL, TG_MAX_IMAGE_PIXELS},
    {"Tiled properties", properties, 0},
    {"Bytes of a property", property_name, 0},
    {"Actors", NULL, TG_MAX_ACTORS},
    {"Events", NULL, TG_MAX_EVENTS},
    {"Steps", route, 0},
    {"Tiles of a trainer", sight, 0},
    {"Creatures placed", NULL, TG_MAX_PLACED},
    {"Creatures that", visible, 0},
    {"Bytes of all host", NULL, TG_MAX_HOST_BYTES},
    {"Tables in", tables, 0},
    {"Rows", NULL, TG_MAX_ROWS},
    {"Tables, one", nested_tables, 0},
    {"A level", level, 0},
    {"A weight", NULL, TG_MAX_SLOT_WEIGHT},
    {"Ways", NULL, TG_ODDS_MAX_WAYS},
    {"Former names", former_names, 0},
    {"Presses", presses, 0},
    {"At first", NULL, TG_BUDGET_AT_FIRST},
    {"For each byte", NULL, TG_BUDGET_FOR_A_BYTE},
    {"For each Tiled map", NULL, TG_BUDGET_FOR_A_MAP},
};

static const char *page(void) {
    return (const char *)read_file(TG_SOURCE_DIR "/docs/limits.md").data;
}

static uint32_t figure_of(const char *row) {
    const char *at = strstr(page(), format_text("\n| %s", row));
    if (!at) fail_msg("the page has no row '%s'", row);
    uint32_t figure = 0;
    for (at = at ? strstr(at, " | ") + 3 : " "; *at != ' '; at++)
        if (*at != ',') figure = figure * 10 + (uint32_t)(*at - '0');
    return figure;
}

TEST(each_limit_is_what_the_page_says) {
    for (const struct limit *limit = limits; limit < limits + TG_COUNT_OF(limits); limit++) {
        const uint32_t figure = figure_of(limit->row);
        if (!limit->build && figure != limit->constant) fail_msg("'%s' differs", limit->row);
        if (!limit->build) continue;
        const tg_build *within = limit->build(figure);
        if (!tg_build_pack(within)) fail_msg("'%s': %.400s", limit->row, diagnostics_of(within));
        if (tg_build_pack(limit->build(figure + 1))) fail_msg("'%s' allows more", limit->row);
        release_all();
    }
}

TEST(the_page_has_no_figure_that_is_not_checked) {
    uint32_t rows = 0;
    for (const char *end = page(); (end = strstr(end + 1, " |\n")) != NULL;)
        rows += tg_is_digit(end[-1]);
    assert_int_equal(rows, TG_COUNT_OF(limits));
}

TEST(the_example_world_earns_far_more_than_it_spends) {
    const tg_build *build =
        build_with((tg_compile_opts){.path = TG_SOURCE_DIR "/examples/fernvale", .strict = true});
    int64_t size = 0;
    for (uint32_t i = 0; i < build->sources.count; i++) size += build->sources.items[i]->size;
    assert_true(build->budget.left - TG_BUDGET_AT_FIRST > size * TG_BUDGET_FOR_A_BYTE * 3 / 4);
}

static bool list_without_end(void *has_returned, const char *path, tg_sink *sink) {
    (void)path;
    while (tg_sink_write(sink, "name", 4)) continue;
    return *(bool *)has_returned = true;
}

TEST(a_build_that_stops_lets_its_loader_return_first) {
    bool has_returned = false;
    const tg_loader loader = {tg_disk_loader().read, list_without_end, &has_returned};
    assert_contains(diagnostics_of(build_with((tg_compile_opts){.loader = loader})),
                    "far more work");
    assert_true(has_returned);
}
