// Targets for packs, snapshots, saves and images. Each mends the checksums of what it has damaged,
// or the search would never get past them.
#include "fuzz/fuzz.h"
#include "runtime/core/bytes.h"
#include "runtime/pack/layout.h"

#include <zlib.h>

enum { TURNS = 40, EDIT_SIZE = 7 };

// A pack or a snapshot is a real one with edits, so the inputs hold for any layout. They begin with
// a byte for the world and one for the game. An edit is a byte for the section, two for the place
// in it, one for the manner, and three for the value.

void seed_edits(void) {
    for (uint32_t i = 0; i < example_count() * 4; i++) {
        const uint8_t seed[2 + EDIT_SIZE] = {(uint8_t)(i / 4), (uint8_t)i, (uint8_t)(i * 7),
                                             (uint8_t)(i * 5)};
        add_seed(seed, sizeof seed);
    }
}

static void edit(uint8_t *bytes, size_t size, fuzz_input *input) {
    const uint32_t place = take(input, 2), manner = take(input, 1), width = 1U << manner % 3;
    uint32_t value = take(input, 3), old = 0;
    if (size < width) return;
    uint8_t *at = bytes + place % (size / width) * width;
    memcpy(&old, at, width);
    if (manner & 0x80) value = old + (value & 0xFF) - 0x80;
    if (manner & 0x40) value = manner & 0x20 ? ~value : tg_rotate(value, 8);
    memcpy(at, &value, width);
}

void fuzz_pack(fuzz_input input) {
    const tg_pack *original = example(take(&input, 1)), *pack = NULL;
    const uint32_t seed = take(&input, 1);
    tg_pack *copy = copy_of(original, original->size);
    while (input.size >= EDIT_SIZE) {
        const uint32_t section = take(&input, 1) % (TG_SECTION_COUNT + 1);
        if (section == TG_SECTION_COUNT) {
            edit((uint8_t *)copy, sizeof *copy, &input);
            continue;
        }
        // Past the first record, which must be zeros.
        const tg_span rows = original->sections[section];
        const size_t record = tg_record_sizes[section];
        edit((uint8_t *)copy + rows.first + record, (rows.count - 1) * record, &input);
    }
    if (copy->size >= sizeof *copy && copy->size <= original->size)
        copy->hash = tg_pack_digest(copy);
    tg_fault fault;
    if (tg_pack_open(copy, original->size, &pack, &fault) == TG_OK) {
        game it = begin_game(pack, seed);
        play(&it, TURNS);
        if (seed % 2 == 0) query_pack(pack);
        if (seed % 8 == 1 && it.world) draw(it.world, (fuzz_input){0});
        end_game(&it);
    } else {
        touch(fault.part);
        touch(fault.cause);
    }
    free(copy);
}

/// A game of the input's world, part of the way through.
static game game_under_way(fuzz_input *input) {
    const tg_pack *pack = example(take(input, 1));
    const uint32_t seed = take(input, 1);
    game it = begin_game(pack, seed);
    REQUIRE(it.world);
    it.is_genuine = true;
    play(&it, seed / 8);
    it.is_genuine = false;
    return it;
}

/// What was refused must have left the world alone, and what was taken must be safe to play.
static void play_on(game *it, tg_result result, uint64_t hash_before) {
    if (result == TG_OK)
        play(it, TURNS);
    else
        REQUIRE(tg_hash(it->world) == hash_before);
    end_game(it);
}

void fuzz_snapshot(fuzz_input input) {
    game it = game_under_way(&input);
    uint8_t *snapshot = copy_of(it.memory.state, it.memory.state_size);
    while (input.size >= EDIT_SIZE) {
        (void)take(&input, 1);
        edit(snapshot, it.memory.state_size, &input);
    }
    const uint64_t before = tg_hash(it.world);
    play_on(&it, tg_restore(it.world, snapshot, it.memory.state_size), before);
    free(snapshot);
}

// After the world and the game, a save's input is its version and then its sections. Here each is
// a tag and contents that end at a parting, so that the search can change their sizes.

enum { SAVE_HEADER = 12, SAVE_FRAME = 8 };
static const uint8_t parting[4] = "\xFE|\xFE|";

void seed_saves(void) {
    for (uint32_t i = 0; i < example_count() * 4; i++) {
        uint8_t seed[1 << 14] = {(uint8_t)(i / 4), (uint8_t)(i * 67)}, save[sizeof seed / 2];
        game it = game_under_way(&(fuzz_input){seed, 2});
        size_t size = 0, used = 3;
        if (tg_save(it.world, save, sizeof save, &size) == TG_OK) {
            seed[1] %= 8; // The game that loads it need not be far along.
            seed[2] = save[4];
            for (size_t at = SAVE_HEADER; at + SAVE_FRAME < size;) {
                const size_t length = take(&(fuzz_input){save + at + 4, 4}, 4);
                memcpy(seed + used, save + at, 4);
                memcpy(seed + used + 4, save + at + SAVE_FRAME, length);
                memcpy(seed + used + 4 + length, parting, sizeof parting);
                used += SAVE_FRAME + length;
                at += SAVE_FRAME + length;
            }
            add_seed(seed, used);
        }
        end_game(&it);
    }
}

static void put_word(uint8_t *at, size_t word) {
    for (size_t i = 0; i < 4; i++) at[i] = (uint8_t)(word >> i * 8);
}

static void note_change(void *user, tg_load_change change, const char *what, const char *name) {
    (void)user, (void)change;
    touch(what);
    touch(name);
}

void fuzz_save(fuzz_input input) {
    game it = game_under_way(&input);
    const uint32_t version = take(&input, 1);
    size_t size = SAVE_HEADER + input.size + 4, at = SAVE_HEADER;
    uint8_t *save = malloc(size);
    REQUIRE(save);
    memcpy(save, (const uint8_t[]){'T', 'G', 'S', 'V'}, 4);
    put_word(save + 4, version);
    put_word(save + 8, size);
    // Bytes after the last parting go in as they are.
    memcpy(save + at, input.bytes, input.size);
    for (size_t start = 0, end = 4; end + sizeof parting <= input.size; end++) {
        if (memcmp(input.bytes + end, parting, sizeof parting) != 0) continue;
        put_word(save + at + start + 4, end - start - 4);
        memcpy(save + at + start + SAVE_FRAME, input.bytes + start + 4, end - start - 4);
        start = end + sizeof parting;
        end = start + 3;
    }
    put_word(save + size - 4, tg_hash_bytes(0, save, size - 4));
    const uint64_t before = tg_hash(it.world);
    play_on(&it, tg_load(it.world, save, size, &(tg_load_report){.note = note_change}), before);
    free(save);
}

/// The image stands in for a world's tileset and for each of its sprites.
void fuzz_png(fuzz_input input) {
    static game it;
    if (!it.world) it = begin_game(example(0), 1);
    uint8_t *png = copy_of(input.bytes, input.size);
    for (size_t at = 8; at + 12 <= input.size;) {
        const size_t size = (size_t)png[at + 1] << 16 | (size_t)png[at + 2] << 8 | png[at + 3];
        if (size > input.size - at - 12) break;
        const uLong check = crc32(0, png + at + 4, (uInt)size + 4);
        for (size_t i = 0; i < 4; i++) png[at + 8 + size + i] = (uint8_t)(check >> (24 - i * 8));
        at += size + 12;
    }
    draw(it.world, (fuzz_input){png, input.size});
    free(png);
}
