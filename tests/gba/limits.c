// The cartridge that comes out, and what is said of a world that does not fit.
#include "gba/rig.h"

#include "gba/tiled_world.h"

static const char *refusal_of(const char *world) {
    const outcome made = convert(world, "");
    assert_int_equal(made.status, 1);
    assert_int_not_equal(shell("test -e world.gba").status, 0);
    return made.err;
}

TEST(make_builds_a_world_whose_path_has_spaces) {
    const outcome made = shell("cp -r '%s' \"Ann's first world\" && make -sC '%s' gba INSTALL=true "
                               "WORLD=\"$PWD/Ann's first world/\" ROM=\"$PWD/my game.gba\"",
                               EXAMPLE("starter"), TG_SOURCE_DIR);
    assert_int_equal(made.status, 0);
    const bytes rom = read_file(format_text("%s/my game.gba", scratch_folder()));
    static const uint8_t no_logo[0x9C];
    assert_memory_equal(rom.data + 4, no_logo, sizeof no_logo);
    assert_memory_equal(rom.data + 0xA0, "ANN'S FIRST ", 12);
    assert_int_equal(rom.data[0xB2], 0x96);
    uint32_t sum = 0x19;
    for (size_t i = 0xA0; i <= 0xBD; i++) sum += rom.data[i];
    assert_int_equal(sum % 256, 0);
    size_t marks = 0;
    for (size_t i = 0; i + 6 < rom.size; i += 4) marks += memcmp(rom.data + i, "SRAM_V", 6) == 0;
    assert_int_equal(marks, 1);
}

static uint32_t all_different(int32_t x, int32_t y, int32_t layer) {
    return layer ? 0 : (uint32_t)(1 + y % 11 * 16 + x % 16) | (x / 16 % 2 ? TG_FLIP_X : 0);
}

static uint32_t too_many(int32_t x, int32_t y, int32_t layer) {
    return layer && y == 20 && x >= 20 && x < 28 ? (uint32_t)(180 + x) : all_different(x, y, layer);
}

static uint32_t just_enough(int32_t x, int32_t y, int32_t layer) {
    return layer && x == 27 ? 0 : too_many(x, y, layer);
}

TEST(too_many_tiles_on_one_screen_are_refused_with_their_place) {
    assert_contains(
        refusal_of(tiled_world(40, 30, few_colours, too_many)),
        "the tiles of map 'field' do not fit: the screen about 19,15 shows 184 different ones");
}

TEST(as_many_tiles_as_are_allowed_are_all_drawn) {
    gba_rig *rig = rig_of(tiled_world(40, 30, few_colours, just_enough));
    walk(rig, BUTTON_DOWN | BUTTON_B, 12);
    for (uint32_t frame = 0; frame < 150; frame++)
        assert_int_equal(difference(rig, BUTTON_RIGHT | BUTTON_B, 0), 0);
    assert_int_equal(rig->status.crowded, 0);
    assert_int_equal(rig->status.dropped, 0);
}

static uint32_t many_colours(int32_t x, int32_t y) {
    return 0xFF000000U | (uint32_t)(x / 8 << 19 | y / 8 << 11);
}

TEST(too_many_colours_are_counted_and_drawn_as_the_nearest) {
    gba_rig *rig = rig_of(tiled_world(20, 16, few_colours, all_different));
    const outcome made = convert(tiled_world(20, 16, many_colours, all_different), "");
    assert_int_equal(made.status, 0);
    assert_contains(
        made.err,
        "the palette of map 'field' does not fit: it needs 704 colours and has room for 239");
    reboot(rig, NULL);
    hold(rig, 0, 20);
    tg_renderer_free(rig->renderer);
    rig->renderer =
        tg_renderer_new(tg_world_pack(rig->world), &(tg_renderer_opts){.root = scratch_folder()});
    assert_int_equal(difference(rig, 0, 2), 0);
}

static uint32_t rainbow(int32_t x, int32_t y) {
    return many_colours(x * 8 % 256, y * 8 % 256);
}

TEST(a_sprite_that_is_too_large_or_too_colourful_is_named) {
    scratch_image("giant.png", 4 * 65, 4 * 16, few_colours);
    scratch_image("parrot.png", 4 * 16, 4 * 16, rainbow);
    const char *said = refusal_of(scratch_file(
        "world.tg",
        "sprite giant \"giant.png\"\nsprite parrot \"parrot.png\"\n" TEXT_MAP("@\n", "")));
    assert_contains(said,
                    "giant.png: error: the sprite 'giant' does not fit: its frames are 65 by 16");
    assert_contains(said,
                    "the palette of the sprites (parrot.png has the most, 1024) does not fit");
}

static const char *crowd_of(uint32_t rows) {
    tg_buffer text = {0};
    for (uint32_t row = 0; row < rows; row++) tg_buffer_text(&text, "CCCCCCCCCCCCCCCCCCCC\n");
    return scratch_file(
        "world.tg", format_text("sprite extra \"extra.png\"\n" TEXT_MAP(
                                    "@...................\n%s", "C: character { sprite extra }"),
                                (char *)keep(text.text, free)));
}

TEST(a_world_too_large_for_the_memory_is_refused_with_its_sizes) {
    scratch_image("extra.png", 64, 64, few_colours);
    const char *said = refusal_of(crowd_of(60));
    assert_contains(said, "does not fit the console's memory");
    assert_contains(said, "and there are 229376");
    assert_contains(said, "a save may not fit the battery's memory");
}

TEST(a_world_too_large_for_a_cartridge_is_refused_with_its_largest_map) {
    shell("{ echo 'map plain {'; echo 'grid \"\"\"'; yes \"$(printf %%04096d 0 | tr 0 .)\" | head "
          "-n 2100;"
          " echo '\"\"\"'; echo 'start 0 0'; echo '}'; } >world.tg");
    assert_contains(refusal_of("world.tg"), "the largest map is 'plain', with 8601600 tiles");
}

TEST(characters_that_the_font_lacks_are_named_and_another_font_supplies_them) {
    scratch_file("world.tg", TEXT_MAP("@S\n", "S: sign { say \"Tea: चाय\" }"));
    assert_contains(convert("world.tg", "").err,
                    "lacks 3 of the world's characters, such as U+091A in \"Tea: चाय\"");
    assert_string_equal(
        convert("world.tg", "--font /usr/share/fonts/opentype/unifont/unifont.otf").err, "");
    assert_contains(convert("world.tg", "--font world.tg").err,
                    "world.tg: error: cannot read it as a font");
}

TEST(vietnamese_and_invisible_characters_need_no_other_font) {
    scratch_file("world.tg", TEXT_MAP("@S\n", "S: sign { say \"Tiếng Việt\u200B ♥\uFE0F\" }"));
    assert_string_equal(convert("world.tg", "").err, "");
}

TEST(an_accent_apart_from_its_letter_is_pointed_out) {
    scratch_file("world.tg", TEXT_MAP("@S\n", "S: sign { say \"Cafe\u0301\" }"));
    assert_contains(convert("world.tg", "").err, "the accent U+0301 in \"Cafe\u0301\"");
}

TEST(a_world_that_cannot_be_played_is_refused) {
    assert_contains(refusal_of(scratch_file("world.tg", TEXT_MAP("..\n", ""))), "has no start");
    assert_contains(refusal_of(scratch_file("world.tg", "map {")), "world.tg:1:");
    assert_contains(refusal_of("nowhere"), "nowhere");
}
