// Large worlds other than the generated game by itself.
#include "support/worlds.h"

#include "compiler/build.h"
#include "system/system.h"

void bench_flush(tg_buffer *text, const char *path_format, ...) {
    tg_buffer path = {0};
    va_list arguments;
    va_start(arguments, path_format);
    tg_buffer_vprint(&path, path_format, arguments);
    va_end(arguments);
    if (path.failed || text->failed) bench_fail("out of memory");
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)tg_make_folder(path.text);
        *slash = '/';
    }
    // Not tg_write_file, which would wait for the disk after each of thousands of files.
    FILE *file = fopen(path.text, "wb");
    if (!file || fwrite(text->text, 1, text->size, file) != text->size || fclose(file) != 0)
        bench_fail("cannot write %s", path.text);
    text->size = 0;
    free(path.text);
}

tg_build *bench_compile_among(const tg_build *world, uint32_t maps) {
    tg_buffer text = {0}, folder = {0};
    tg_buffer_print(&folder, TG_BINARY_DIR "/bench/among_%u", maps);
    if (folder.failed) bench_fail("out of memory");
    bench_write_game(folder.text, maps);
    uint32_t count = 0;
    const char *const *inputs = tg_build_inputs(world, &count);
    for (uint32_t i = 0; i < count; i++)
        if (tg_path_ends_in(inputs[i], ".tg") || tg_path_ends_in(inputs[i], ".tmx"))
            tg_buffer_print(&text, "import \"%s\"\n", inputs[i]);
    const tg_pack_settings *settings = tg_settings(tg_build_pack(world));
    tg_buffer_print(&text, "start %s %d %d facing %s\n",
                    tg_name(tg_build_pack(world), TG_KIND_MAP, settings->start.map),
                    settings->start.x, settings->start.y,
                    tg_direction_names[settings->start_facing]);
    bench_flush(&text, "%s/guest.tg", folder.text);
    tg_build *build = bench_compile((tg_compile_opts){.path = folder.text});
    free(folder.text);
    free(text.text);
    return build;
}

void bench_write_crowd(const char *folder, uint32_t count) {
    enum { ACROSS = 100, SPACING = 4, TILE = 16 };
    static const char *const kinds[][3] = {{"sign", "say", "Keep off."},
                                           {"trigger", "say", "Crunch."},
                                           {"warp", "to", "plaza 1 1"},
                                           {"character", "say", "Busy today."},
                                           {"trainer", "intro", "You there!"}};
    tg_buffer text = {0}, xml = {0};
    tg_buffer_text(&text, "map plaza {\n  start 1 1\n");
    tg_buffer_print(&xml,
                    "<map orientation=\"orthogonal\" width=\"%d\" height=\"%u\" tilewidth=\"%d\" "
                    "tileheight=\"%d\">\n<objectgroup>\n",
                    (ACROSS + 1) * SPACING, (count / ACROSS + 2) * SPACING, TILE, TILE);
    for (uint32_t i = 0; i < count; i++) {
        const char *const *kind = kinds[i % 5], *quote = strcmp(kind[1], "to") == 0 ? "" : "\"";
        const uint32_t x = (i % ACROSS + 1) * SPACING, y = (i / ACROSS + 1) * SPACING;
        if (i % 2)
            tg_buffer_print(&text, "  %s thing_%u {\n    at %u %u\n    %s %s%s%s\n  }\n", kind[0],
                            i, x, y, kind[1], quote, kind[2], quote);
        else
            tg_buffer_print(
                &xml,
                "<object id=\"%u\" name=\"thing_%u\" type=\"%s\" x=\"%u\" y=\"%u\">"
                "<properties><property name=\"%s\" value=\"%s\"/></properties></object>\n",
                i + 1, i, kind[0], x * TILE, y * TILE, kind[1], kind[2]);
    }
    tg_buffer_text(&text, "}\n");
    tg_buffer_text(&xml, "</objectgroup>\n</map>\n");
    bench_flush(&text, "%s/world.tg", folder);
    bench_flush(&xml, "%s/plaza.tmx", folder);
    free(text.text);
    free(xml.text);
}

void bench_write_typos(const char *folder, uint32_t count) {
    tg_buffer text = {0};
    for (uint32_t i = 0; i < count; i++)
        tg_buffer_print(&text,
                        "flag opened_chest_%u\n"
                        "script open_chest_%u {\n  set opnead_chest_%u\n  call opn_chest_%u\n}\n",
                        i, i, i, i);
    bench_flush(&text, "%s/world.tg", folder);
    free(text.text);
}

void bench_write_scraps(const char *folder, uint32_t count) {
    tg_buffer text = {0};
    for (uint32_t i = 0; i < count; i++) {
        tg_buffer_print(&text, "import \"scrap_%u.tg\"\nflag seen_%u\n", (i + 1) % count, i);
        tg_buffer_print(&text, "script see_%u { set seen_%u }\n", i, i);
        bench_flush(&text, "%s/scrap_%u.tg", folder, i);
    }
    free(text.text);
}
