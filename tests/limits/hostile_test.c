// Small files that ask for vast amounts of work or memory. Each must get its answer within 512 MB
// and a few seconds of processor time: on a desktop none takes one, and the rest is for slow
// machines.
#include "limits/excess.h"
#include "support/tiled.h"
#include "tallgrass/files.h"

#include <b64/cencode.h>
#include <zlib.h>
#include <zstd.h>

#define OVERSPENT "far more work"
#define TOO_MANY_TILES "more than the 16 tiles"

enum { MEGABYTE = 1 << 20, SIDE = 4096 };

/// Runs a command on the files written so far, and then clears them away.
static void expect(const char *command, int status, const char *message) {
    skip_if_sanitized();
    const outcome got = shell("ulimit -v 524288; ulimit -t 3; tallgrass %s", command);
    if (got.status != status || !strstr(got.err, message))
        fail_msg("status %d, and wanted '%s' in: %.600s", got.status, message, got.err);
    release_all();
}

static void expect_of_text(const char *text, const char *message) {
    scratch_file("w.tg", text);
    expect("check .", *message ? 1 : 0, message);
}

static void expect_of_map(uint32_t side, const char *body, const char *message) {
    scratch_file("m.tmx", tmx(side, side, body));
    expect("check .", *message ? 1 : 0, message);
}

// Compressed data. A megabyte is packed once, and then repeated.

static const uint32_t *megabyte_of(uint32_t tile) {
    uint32_t *tiles = keep(malloc(MEGABYTE), free);
    for (size_t i = 0; i < MEGABYTE / sizeof *tiles; i++) tiles[i] = tile;
    return tiles;
}

static tg_buffer as_zstd(uint32_t megabytes) {
    char frame[4096];
    const size_t size = ZSTD_compress(frame, sizeof frame, megabyte_of(2), MEGABYTE, 1);
    assert_false(ZSTD_isError(size));
    tg_buffer all = {0};
    while (megabytes-- > 0) tg_buffer_add(&all, frame, size);
    keep(all.text, free);
    return all;
}

/// It has no end, which only a reader that unpacked it all would see.
static tg_buffer as_deflate(uint32_t megabytes, int window_bits) {
    const uint32_t *zeros = megabyte_of(0);
    Bytef block[4096];
    z_stream stream = {0};
    assert_int_equal(deflateInit2(&stream, 9, Z_DEFLATED, window_bits, 8, Z_RLE), Z_OK);
    tg_buffer all = {0};
    for (uint32_t i = 0; i < megabytes; i++) {
        if (i < 2) {
            stream.next_in = (Bytef *)zeros, stream.avail_in = MEGABYTE;
            stream.next_out = block, stream.avail_out = sizeof block;
            assert_int_equal(deflate(&stream, Z_FULL_FLUSH), Z_OK);
        }
        tg_buffer_add(&all, block, sizeof block - stream.avail_out);
    }
    deflateEnd(&stream);
    keep(all.text, free);
    return all;
}

static const char *layer(uint32_t side, const char *compression, tg_buffer data) {
    char *text = keep(calloc(2, data.size + 8), free);
    base64_encodestate state;
    base64_init_encodestate(&state);
    base64_encode_blockend(text + base64_encode_block(data.text, (int)data.size, text, &state),
                           &state);
    return format_text("<layer width='%u' height='%u'><data encoding='base64' compression='%s'>%s"
                       "</data></layer>",
                       side, side, compression, text);
}

static const char *vast_layer(void) {
    return layer(SIDE, "zstd", as_zstd(SIDE * SIDE * 4 / MEGABYTE));
}

TEST(a_gigabyte_of_compressed_tiles_is_never_unpacked) {
    expect_of_map(4, layer(4, "zlib", as_deflate(1024, MAX_WBITS)), TOO_MANY_TILES);
    expect_of_map(4, layer(4, "gzip", as_deflate(1024, MAX_WBITS + 16)), TOO_MANY_TILES);
    expect_of_map(4, layer(4, "zstd", as_zstd(1024)), TOO_MANY_TILES);
}

TEST(entities_that_multiply_are_never_expanded) {
    scratch_file("m.tmx", format_text("<!DOCTYPE map [<!ENTITY e0 'a'>%s]><map name='&e40;'/>",
                                      many(40, "<!ENTITY e^ '&e$;&e$;'>")));
    expect("check .", 1, "may not declare entities");
}

static void add_big_endian(tg_buffer *out, uLong number) {
    for (int shift = 24; shift >= 0; shift -= 8)
        tg_buffer_add(out, &(uint8_t){(uint8_t)(number >> shift)}, 1);
}

static void add_chunk(tg_buffer *png, const char *type, tg_buffer data) {
    add_big_endian(png, data.size);
    tg_buffer_text(png, type);
    tg_buffer_add(png, data.text, data.size);
    add_big_endian(png,
                   crc32(0, (Bytef *)png->text + png->size - data.size - 4, (uInt)data.size + 4));
}

/// One bit a pixel, and cut short after seven eighths of the largest image that is allowed.
static void write_png(uint32_t side) {
    tg_buffer png = {0}, header = {0};
    add_big_endian(&header, side);
    add_big_endian(&header, side);
    tg_buffer_add(&header, "\1\0\0\0\0", 5);
    tg_buffer_text(&png, "\x89PNG\r\n\x1A\n");
    add_chunk(&png, "IHDR", header);
    add_chunk(&png, "IDAT", as_deflate(7, MAX_WBITS));
    assert_null(tg_write_file(format_text("%s/a.png", scratch_folder()), png.text, png.size));
    free(png.text);
    free(header.text);
}

TEST(images_that_unpack_to_gigabytes_are_left_out) {
    static const uint32_t sides[] = {100000, 8192};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        write_png(sides[i]);
        // Each other colour to make clear is another image.
        const char *layers =
            many(10, "<imagelayer><image source='a.png' trans='00000$'/></imagelayer>");
        scratch_file("m.tmx", tmx(4, 4, layers));
        scratch_file("w.tg", "start m 0 0");
        expect("run . --screenshot out.png", 0, "it is too large");
    }
}

// Huge maps

TEST(the_largest_map_builds) {
    expect_of_map(SIDE, vast_layer(), "");
    expect_of_text(format_text("map m {\ngrid \"\"\"\n%s\"\"\"\n}",
                               many(SIDE, format_text("%s\n", many(SIDE, ".")))),
                   "");
}

TEST(the_budget_allows_the_largest_map_three_full_layers) {
    skip_if_sanitized();
    pack_of(build_tmx(tmx(SIDE, SIDE, many(3, vast_layer())), ""));
}

TEST(the_largest_map_is_drawn_only_in_part) {
    static const char *const commands[][2] = {{"run . --screenshot out.png", "built-in art"},
                                              {"guide . -o out", "'m' is too large for a picture"}};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        scratch_file("m.tmx", tmx(SIDE, SIDE, vast_layer()));
        scratch_file("w.tg", "encounters e { land { 1 A } }\nmap m { encounters e }\nstart m 0 0");
        expect(commands[i][0], 0, commands[i][1]);
    }
}

TEST(a_larger_map_is_refused) {
    expect_of_map(SIDE + 1, "", "from 1 to 4096");
    expect_of_map(2000000000, "", "from 1 to 4096");
    expect_of_map(
        1,
        "<layer><data encoding='csv'><chunk x='-9000000' y='0' width='1' height='1'>1</chunk>"
        "<chunk x='9000000' y='0' width='1' height='1'>1</chunk></data></layer>",
        "from 1 to 4096");
}

TEST(many_vast_layers_or_maps_are_refused) {
    expect_of_map(SIDE, many(8, vast_layer()), OVERSPENT);
    expect_of_map(SIDE, many(100, vast_layer()), OVERSPENT);
    for (int i = 0; i < 100; i++) scratch_file(format_text("%d.tmx", i), tmx(SIDE, SIDE, ""));
    expect("check .", 1, "tiles in all");
}

TEST(many_vast_areas_are_refused_at_their_line) {
    static const char *const objects[] = {
        "<object type='grass' x='0' y='0' width='65536' height='65536'/>",
        "<object type='grass' x='0' y='0' width='65536' height='65536'><ellipse/></object>",
        "<object type='grass' x='0' y='0'><polyline points='0,0 1e8,1e8 0,9 1e8,0'/></object>"};
    for (size_t i = 0; i < sizeof objects / sizeof *objects; i++)
        expect_of_map(SIDE, tmx_objects(many(1000, objects[i])), "m.tmx:3:");
    static const char *const keys[] = {"zone", "encounters none", "trigger", "say \"a\""};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i += 2) {
        scratch_file("m.tmx", tmx(SIDE, SIDE, ""));
        const char *area = format_text("%s { at 0 0\nsize 4096 4096\n%s }\n", keys[i], keys[i + 1]);
        expect_of_text(format_text("map m {\n%s}", many(1000, area)), OVERSPENT);
    }
}

// Cycles

TEST(imports_may_form_a_cycle) {
    for (int i = 0; i < 200; i++)
        scratch_file(format_text("%d.tg", i), format_text("import \"%d.tg\"", (i + 1) % 200));
    expect("check 0.tg", 0, "");
    scratch_file("o.tx", "<template><object template='o.tx'/></template>");
    expect_of_map(4,
                  format_text("%s%s", tmx_properties("import=m.tmx"),
                              tmx_objects("<object template='o.tx'/>")),
                  "");
}

TEST(links_that_lead_back_into_the_world_are_an_error) {
    assert_int_equal(shell("ln -s . a && ln -s . b").status, 0);
    scratch_file("w.tg", "import \"a/w.tg\"\nimport \"b/w.tg\"\n");
    expect("check w.tg", 1, OVERSPENT);
    assert_int_equal(shell("ln -s . a && ln -s . b").status, 0);
    expect_of_text("flag f", "link that leads back");
}

TEST(a_file_without_end_is_refused) {
    expect_of_text(many(1000, "import \"/dev/zero\"\n"), "larger than 64 MB");
}

// Nesting

TEST(deep_nesting_is_refused) {
    expect_of_text(format_text("script s %s", many(200000, "{ if 1 ")), "nested more than 64");
    expect_of_text(format_text("define a = %s", many(500000, "(")), "nested too deeply");
    expect_of_text(format_text("define a = %s 1", many(200000, "not - ")), "nested too deeply");
    expect_of_map(4, many(200000, "<group>"), "nested more than 200");
    scratch_file("m.tmj", many(500000, "["));
    expect("check .", 1, "nested more than 200");
}

TEST(long_chains_need_no_stack) {
    expect_of_text(format_text("snippet s0 { end }\n%s", many(50000, "snippet s^ { call s$ }\n")),
                   "");
    expect_of_text(format_text("script s {\nif 1 { end }%s\n}", many(50000, " else if 1 { end }")),
                   "");
}

// Expansion

TEST(snippets_that_double_compile_and_are_stopped_as_they_run) {
    scratch_file("w.tg",
                 format_text("var x = 0\nsnippet s0 { set x += 1 }\n%s" TEXT_MAP(
                                 "@\n", "on_enter { call s60 }") "test \"t\" { expect x == 0 }",
                             many(60, "snippet s^ {\ncall s$\ncall s$\n}\n")));
    expect("test .", 1, "error");
}

TEST(definitions_and_tables_that_multiply_are_refused) {
    const char *const doubling = "define d^ = d$ + d$\n";
    expect_of_text(format_text("define d0 = 1\n%s", many(20, doubling)), "too long");
    expect_of_text("define a = min(b, b, b)\ndefine b = min(a, a, a)", "in terms of itself");
    expect_of_text(format_text("define d0 = 1\n%sscript s {\n%s}", many(10, doubling),
                               many(50000, "if d10 { end }\n")),
                   OVERSPENT);
    expect_of_text(
        format_text("loot l0 { 1 A }\n%s",
                    many(7, format_text("loot l^ {\n%s}\n",
                                        "1 table l$\n1 table l$\n1 table l$\n1 table l$\n"
                                        "1 table l$\n1 table l$\n1 table l$\n1 table l$\n"))),
        "nested too deeply");
}

static void expect_of_template(const char *object) {
    scratch_file("o.tx", format_text("<template>%s</template>", object));
    expect_of_map(64, tmx_objects(many(10000, "<object template='o.tx' x='0' y='0'/>")), OVERSPENT);
}

TEST(a_large_template_used_many_times_is_refused) {
    expect_of_template(format_text("<object><properties>%s</properties></object>",
                                   many(4000, "<property name='p$' value='1'/>")));
    expect_of_template(format_text("<object type='sign'>%s</object>",
                                   tmx_properties(format_text("say=%s", many(200000, "a")))));
    expect_of_template(format_text("<object><polygon points='%s'/></object>", many(50000, "0,0 ")));
}

static void expect_of_crowd(const char *keys) {
    const char *rows = many(170, format_text("%s\n", many(170, "A")));
    expect_of_text(format_text(TEXT_MAP("%s", "A: character {\n%s\n}"), rows, keys), OVERSPENT);
}

TEST(a_large_block_for_a_common_letter_is_refused) {
    expect_of_crowd(format_text("script {\n%s}", many(1000, "say \"a\"\n")));
    expect_of_crowd("patrol wait*30000");
}

TEST(many_rules_for_many_objects_are_refused) {
    scratch_file("m.tmx", tmx(64, 64, tmx_objects(many(20000, "<object type='a'/>"))));
    expect_of_text(format_text("tiled {\n%s}", many(20000, "object class \"*b\" is wall\n")),
                   OVERSPENT);
}

TEST(what_outgrows_the_memory_is_a_message) {
    expect_of_text(many(16 * MEGABYTE, "+"), "out of memory");
}
