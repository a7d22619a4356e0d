// Saves that are cut short, altered or malformed.
#include "support/saves.h"

#define STORED TG_SOURCE_DIR "/tests/stored/"

enum { HEADER = 12, FRAME = 8, CHECKSUM = 4 };

/// A game in mid-step, and all of its memory as it was.
typedef struct running {
    tg_world *world;
    tg_memory memory;
    void *state, *scratch;
    uint32_t calls;
} running;

static void count_call(void *game, const tg_call *call) {
    (void)call;
    ((running *)game)->calls++;
}

static void *copy_of(const void *data, size_t size) {
    return memcpy(keep(malloc(size + !size), free), data, size);
}

static running *running_game(void) {
    const tg_pack *pack = pack_of(build_with((tg_compile_opts){.path = STORED "full.tg"}));
    running *game = keep(calloc(1, sizeof *game), free);
    game->memory = tg_world_needs(pack, NULL);
    game->memory.state = keep(calloc(1, game->memory.state_size), free);
    game->memory.scratch = keep(calloc(1, game->memory.scratch_size), free);
    assert_int_equal(tg_world_init(pack, NULL, game->memory, &game->world), TG_OK);
    tg_step(game->world, TG_INPUT_RIGHT);
    tg_observe(game->world, count_call, game);
    game->state = copy_of(game->memory.state, game->memory.state_size);
    game->scratch = copy_of(game->memory.scratch, game->memory.scratch_size);
    return game;
}

static void never_noted(void *user, tg_load_change change, const char *what, const char *name) {
    (void)user;
    fail_msg("a refused save reported change %d to the %s %s", change, what, name);
}

static tg_fault refusal(const running *game, bytes save, tg_result result) {
    tg_load_report report = {.note = never_noted};
    assert_int_equal(tg_load(game->world, save.data, save.size, &report), result);
    assert_true(report.fault.cause && report.fault.part && report.fault.offset <= save.size);
    assert_int_equal(game->calls, 0);
    assert_int_equal(memcmp(game->state, game->memory.state, game->memory.state_size), 0);
    return report.fault;
}

static void assert_scratch_untouched(const running *game) {
    assert_memory_equal(game->scratch, game->memory.scratch, game->memory.scratch_size);
}

static bytes full_save(void) {
    return read_file(STORED "1-full.save");
}

TEST(every_truncation_is_refused_and_leaves_the_game_untouched) {
    const running *game = running_game();
    const bytes save = full_save();
    for (size_t size = 0; size < save.size; size++)
        assert_string_equal(
            refusal(game, (bytes){copy_of(save.data, size), size}, TG_ERR_DAMAGED).cause,
            size < 4 ? "this is not a tallgrass save" : "it is cut short");
    refusal(game, (bytes){NULL, 99}, TG_ERR_DAMAGED);
    assert_scratch_untouched(game);
}

TEST(every_other_value_of_every_byte_is_refused_and_leaves_the_game_untouched) {
    const running *game = running_game();
    const bytes stored = full_save(), save = {copy_of(stored.data, stored.size), stored.size};
    for (size_t at = 0; at < save.size; at++) {
        for (uint32_t flip = 1; flip < 256; flip++) {
            save.data[at] = (uint8_t)(stored.data[at] ^ flip);
            refusal(game, save, TG_ERR_DAMAGED);
        }
        save.data[at] = stored.data[at];
    }
    assert_scratch_untouched(game);
    assert_int_equal(tg_load(game->world, save.data, save.size, NULL), TG_OK);
}

static size_t find_section(bytes save, const char *tag) {
    size_t at = HEADER;
    while (memcmp(save.data + at, tag, 4) != 0) at += FRAME + word_at(save.data + at + 4);
    return at;
}

static void put_word(uint8_t *at, size_t value) {
    memcpy(at, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
}

/// The full save, sealed again with `added` in place of `removed` bytes from `at` on.
static bytes spliced(size_t at, size_t removed, const void *added, size_t size) {
    const bytes old = full_save();
    const bytes save = {keep(malloc(old.size - removed + size), free), old.size - removed + size};
    memcpy(save.data, old.data, at);
    memcpy(save.data + at, added, size);
    memcpy(save.data + at + size, old.data + at + removed, old.size - at - removed);
    put_word(save.data + 8, save.size);
    seal_save(save);
    return save;
}

static bytes with_section(const char *tag, const void *contents, size_t size) {
    const size_t at = find_section(full_save(), tag);
    const bytes save = spliced(at + FRAME, word_at(full_save().data + at + 4), contents, size);
    put_word(save.data + at + 4, size);
    seal_save(save);
    return save;
}

static bytes without_section(const char *tag) {
    const size_t at = find_section(full_save(), tag);
    return spliced(at, FRAME + word_at(full_save().data + at + 4), "", 0);
}

TEST(a_fault_in_the_frames_is_named) {
    const running *game = running_game();
    const size_t end = full_save().size - CHECKSUM;
    assert_string_equal(refusal(game, spliced(end, 0, "ABC", 3), TG_ERR_DAMAGED).cause,
                        "one runs past the end");
    assert_string_equal(refusal(game, spliced(end, 0, "VARS\1\0\0\0", 8), TG_ERR_DAMAGED).cause,
                        "one runs past the end");
    assert_contains(refusal(game, spliced(end, 0, "NEWS\0\0\0\0", 8), TG_ERR_VERSION).cause,
                    "a later version");
    assert_string_equal(refusal(game, without_section("GAME"), TG_ERR_DAMAGED).cause,
                        "one is missing");
    assert_string_equal(refusal(game, without_section("ACTS"), TG_ERR_DAMAGED).cause,
                        "one is missing");
    const bytes save = full_save();
    put_word(save.data + 8, HEADER);
    assert_string_equal(refusal(game, save, TG_ERR_DAMAGED).cause, "its size is impossible");
}

TEST(a_section_that_a_save_lacks_is_left_at_its_defaults) {
    tg_world *world = running_game()->world;
    assert_string_equal(load_notes(world, without_section("ENCS")), "");
    assert_int_equal(tg_roamer_get_info(world, 1).creature.species, 0);
    assert_int_equal(get(world, "debt"), -300);
}

TEST(bytes_after_the_end_of_a_save_are_ignored) {
    const bytes save = full_save(), padded = {keep(calloc(2, save.size), free), 2 * save.size};
    memcpy(padded.data, save.data, save.size);
    assert_string_equal(load_notes(running_game()->world, padded), "");
}

#define MALFORMED(tag, part_name, contents)                                                        \
    assert_string_equal(                                                                           \
        refusal(game, with_section(tag, contents, sizeof(contents) - 1), TG_ERR_DAMAGED).part,     \
        part_name)

TEST(a_malformed_section_is_named_though_the_checksum_fits) {
    const running *game = running_game();
    MALFORMED("GAME", "game", "\1\1\1\1\0\0\0\0"); // A random stream of zeros never leaves zero.
    MALFORMED("GAME", "game", "\xFF\xFF\xFF\xFF\xFF\1\1\1\1");
    MALFORMED("VARS", "variables", "debt");
    MALFORMED("VARS", "variables", "debt\0\3\0");
    MALFORMED("ENCS", "encounters", "\0\0");
    MALFORMED("STRY", "story", "meadow\0\x11\0\0\0\0");
    MALFORMED("FEAT", "features", "\0\0\0\0meadow.beam\0beam\0\3ab");
    MALFORMED("WILD", "creatures", "\0\2");
    MALFORMED("ACTS", "actors", "\0\0\x42");
    // An actor whose serial is 0.
    MALFORMED("ACTS", "actors",
              "\0\0\0"
              "\0"
              "\0\0\0\0"
              "\0\0\0\0"
              "\0"
              "\0\0\0\0\0\0\0\0\0\0");
    const size_t at = find_section(full_save(), "GAME"), size = word_at(full_save().data + at + 4);
    const bytes longer = with_section("GAME", full_save().data + at + FRAME, size + 1);
    assert_string_equal(refusal(game, longer, TG_ERR_DAMAGED).part, "game");
}
