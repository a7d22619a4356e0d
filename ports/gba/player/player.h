// What the parts of the player share. A frame is planned while the last one is being drawn, by the
// `_plan` calls, and reaches the hardware between two frames, by the `_show` calls.
#ifndef TG_GBA_PLAYER_H
#define TG_GBA_PLAYER_H

#include "atlas.h"
#include "player/status.h"
#include "system/hardware.h"
#include "system/system.h"

#define ATLAS ((const atlas *)gba_payload)
#define AT(type, offset) ((const type *)(gba_payload + (offset)))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct running_game {
    const tg_pack *pack;
    tg_world *world;
    tg_memory memory;
    tg_id language;
    gba_heap spare; ///< What is left for a save, or for a text.
} running_game;

extern running_game game;
extern player_status status;

static inline int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t most(int32_t a, int32_t b) {
    return a > b ? a : b;
}

void start_game(uint32_t seed);
void choose_language(tg_id language);

// video.c

/// Video memory holds the cells, then the tiles of text, then a map for each hardware layer.
enum { TEXT_TILES = CELL_SLOTS * CELL_BYTES, FIRST_MAP_BLOCK = 28, TEXT_LAYER = 0 };

static inline uint16_t *layer_map(uint32_t layer) {
    return (uint16_t *)(VIDEO_MEMORY + (FIRST_MAP_BLOCK + layer) * MAP_BLOCK_BYTES);
}

/// Also a sprite's priority that puts it just over that level.
static inline uint32_t layer_of(atlas_level level) {
    return LEVEL_COUNT - level;
}

void video_start(void);
/// Sleeps until the screen has been drawn.
void video_wait(void);
/// Says that this frame may take long, behind a dark screen or a message.
void video_excuse(void);
/// Whether the frame has time left for work that can wait.
bool video_has_time(void);
/// Both aligned to 4, as is the size.
void video_copy(void *to, const void *from, size_t size);

// controls.c

/// Reads the buttons, and gives those newly pressed. A held direction is pressed again and again.
uint32_t controls_read(void);
/// What they ask of the world.
uint32_t controls_input(void);
/// Forgets the presses that a card has used.
void controls_forget(void);

// battery.c

/// Loads the newest copy that is good, and gives a notice about it, or NULL if nothing was saved.
const char *battery_load(void);
/// Gives a notice of how it went.
const char *battery_save(void);

#endif
