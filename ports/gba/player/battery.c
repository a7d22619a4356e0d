// Keeps the game in the cartridge's 32 KB of SRAM, in two copies. A save goes over the copy that is
// not the one to fall back on. Its mark is removed first and put back last, so a cut in the power
// at any byte leaves the other copy, or both.
#include "player/player.h"

enum { COPIES = 2, COPY_BYTES = 16 << 10, WHOLE = 0x54 };

typedef struct label {
    uint32_t mark;     ///< WHOLE, which is a single byte.
    uint32_t checksum; ///< Of the rest of the label, and the save.
    uint32_t number;   ///< One more than that of the save before.
    uint16_t size, language;
} label;

typedef struct copy {
    label label;
    uint8_t save[SAVE_CAPACITY];
} copy;

_Static_assert(sizeof(copy) == COPY_BYTES, "two copies fill the memory");

/// Emulators and flash cartridges look for this to learn what kind of memory to provide.
__attribute__((used, aligned(4))) static const char memory_kind[] = "SRAM_V100";

static uint32_t next_copy, last_number;

/// The memory has an 8-bit bus, which it shares with the ROM, so this runs from RAM.
GBA_FAST static void move_bytes(volatile void *to, const volatile void *from, size_t size) {
    for (size_t i = 0; i < size; i++)
        ((volatile uint8_t *)to)[i] = ((const volatile uint8_t *)from)[i];
}

/// FNV-1a.
static uint32_t checksum_of(const copy *data) {
    uint32_t sum = 0x811C9DC5U;
    for (size_t i = offsetof(label, number); i < sizeof(label) + data->label.size; i++)
        sum = (sum ^ ((const uint8_t *)data)[i]) * 0x01000193U;
    return sum;
}

static label label_of(uint32_t index) {
    label found;
    move_bytes(&found, BATTERY_MEMORY + index * COPY_BYTES, sizeof found);
    return found;
}

static bool read_copy(uint32_t index, copy *data) {
    data->label = label_of(index);
    if (data->label.mark != WHOLE || data->label.size > SAVE_CAPACITY) return false;
    move_bytes(data->save, BATTERY_MEMORY + index * COPY_BYTES + sizeof(label), data->label.size);
    return checksum_of(data) == data->label.checksum;
}

const char *battery_load(void) {
    copy *data = (copy *)game.spare.next;
    const uint32_t newest = label_of(1).number > label_of(0).number;
    bool lost = false;
    for (uint32_t tried = 0; tried < COPIES; tried++) {
        const uint32_t index = newest ^ tried;
        const bool whole = read_copy(index, data);
        if (whole && data->label.number > last_number) last_number = data->label.number;
        if (whole && tg_load(game.world, data->save, data->label.size, NULL) == TG_OK) {
            next_copy = !index;
            choose_language(data->label.language);
            return lost ? "One copy of the save was damaged." : "Welcome back.";
        }
        lost = lost || data->label.mark == WHOLE;
    }
    return lost ? "The save cannot be read." : NULL;
}

const char *battery_save(void) {
    copy *data = (copy *)game.spare.next;
    size_t size = 0;
    video_excuse();
    const tg_result result = tg_save(game.world, data->save, sizeof data->save, &size);
    if (result != TG_OK)
        return result == TG_ERR_MEMORY ? "The game is too large to save." : "You cannot save now.";
    data->label = (label){
        .number = last_number + 1, .size = (uint16_t)size, .language = (uint16_t)game.language};
    data->label.checksum = checksum_of(data);
    volatile uint8_t *place = BATTERY_MEMORY + next_copy * COPY_BYTES;
    move_bytes(place, data, sizeof(label) + size);
    *place = WHOLE;
    if (!read_copy(next_copy, data)) return "This cartridge cannot save.";
    last_number++;
    next_copy = !next_copy;
    return "Saved.";
}
