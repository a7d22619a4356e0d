// The hardware's sprites. Their pictures are laid out afresh for each frame, and sent only if they
// are not already where they belong.
#include "player/scene.h"

enum {
    SPRITES = 128,
    MATRICES = 32,
    SPRITE_BYTES = 32 << 10,
    TILE_UNIT = 32,
    ONE = 256,
    DOUBLING = -1
};
enum {
    IS_AFFINE = 0x0100,
    IS_HIDDEN = 0x0200,
    HAS_DOUBLE_BOX = 0x0200,
    IS_BLENDED = 0x0400,
    IS_WINDOW = 0x0800,
    HAS_256_COLOURS = 0x2000,
    IS_FLIPPED_DOWN = 0x2000,
};

typedef struct table_entry {
    uint16_t attributes[3];
    int16_t matrix; ///< A matrix is spread over four entries.
} table_entry;

typedef struct upload {
    const atlas_sprite *box;
    uint32_t offset;
} upload;

static table_entry __attribute__((aligned(4))) table[SPRITES];
static upload planned[SPRITES], sent[SPRITES];
static int16_t matrices[MATRICES]; ///< Degrees, or DOUBLING.
static uint32_t sprite_count, shown_count = SPRITES, planned_count, sent_count, bytes_used,
                              matrix_count;

/// Bhaskara's approximation, which is within a 256th.
int32_t sine_of(int32_t degrees) {
    static int16_t known[180];
    while (degrees >= 360) degrees -= 360;
    const int32_t angle = degrees >= 180 ? degrees - 180 : degrees, product = angle * (180 - angle);
    if (!known[angle] && angle) known[angle] = (int16_t)(4 * ONE * product / (40500 - product));
    return degrees >= 180 ? -known[angle] : known[angle];
}

void sprites_begin(void) {
    sprite_count = planned_count = bytes_used = matrix_count = 0;
}

const atlas_sprite *sprite_box(atlas_art art) {
    return &AT(atlas_sprite, ATLAS->sprites.pictures)[picture_of(&ATLAS->sprites, art)];
}

/// SPRITE_BYTES if there is no room.
static uint32_t offset_for(const atlas_sprite *box) {
    for (uint32_t i = planned_count; i-- > 0;)
        if (planned[i].box == box) return planned[i].offset;
    const uint32_t offset = bytes_used, size = (uint32_t)box->width * box->height;
    if (offset + size > SPRITE_BYTES) return SPRITE_BYTES;
    planned[planned_count++] = (upload){box, offset};
    bytes_used += size;
    return offset;
}

/// MATRICES if there is no room.
static uint32_t matrix_for(int32_t degrees) {
    uint32_t index = 0;
    while (index < matrix_count && matrices[index] != degrees) index++;
    if (index < matrix_count || index == MATRICES) return index;
    matrices[matrix_count++] = (int16_t)degrees;
    const int32_t sine = degrees == DOUBLING ? 0 : sine_of(degrees);
    table_entry *entries = &table[index * 4];
    entries[0].matrix = entries[3].matrix =
        (int16_t)(degrees == DOUBLING ? ONE / 2 : sine_of(degrees + 90));
    entries[1].matrix = (int16_t)sine;
    entries[2].matrix = (int16_t)-sine;
    return index;
}

void sprites_add(const sprite *wanted) {
    static const uint16_t modes[] = {[SPRITE_BLENDED] = IS_BLENDED,
                                     [SPRITE_LIGHT] = IS_WINDOW,
                                     [SPRITE_TURNED] = IS_AFFINE | HAS_DOUBLE_BOX,
                                     [SPRITE_DOUBLED] = IS_AFFINE | HAS_DOUBLE_BOX};
    if (!wanted->art) return;
    const atlas_sprite *box = sprite_box(wanted->art);
    const sprite_effect effect = wanted->effect;
    const bool is_affine = modes[effect] & IS_AFFINE;
    int32_t x = wanted->x + box->x, y = wanted->y + box->y;
    if (effect == SPRITE_TURNED) x -= box->width / 2, y -= box->height / 2;
    if (effect == SPRITE_DOUBLED) x += box->x - CELL / 2, y += box->y - CELL;
    if (effect == SPRITE_UPSIDE_DOWN)
        y = wanted->y + CELL - box->y - box->height + least(box->y, 0);
    if (x >= SCREEN_WIDTH || y >= SCREEN_HEIGHT || x + (box->width << is_affine) <= 0 ||
        y + (box->height << is_affine) <= 0)
        return;

    const uint32_t offset = sprite_count < SPRITES ? offset_for(box) : SPRITE_BYTES;
    const uint32_t matrix =
        is_affine ? matrix_for(effect == SPRITE_TURNED ? wanted->degrees : DOUBLING) : 0;
    if (offset == SPRITE_BYTES || matrix == MATRICES) {
        status.crowded++;
        return;
    }
    uint16_t *attributes = table[sprite_count++].attributes;
    attributes[0] = (uint16_t)((y & 0xFF) | modes[effect] | HAS_256_COLOURS | box->shape << 14);
    attributes[1] =
        (uint16_t)((x & 0x1FF) | (int32_t)matrix << 9 |
                   (effect == SPRITE_UPSIDE_DOWN ? IS_FLIPPED_DOWN : 0) | box->size << 14);
    attributes[2] = (uint16_t)(offset / TILE_UNIT | wanted->priority << 10);
}

void sprites_show(void) {
    for (uint32_t i = sprite_count; i < shown_count; i++) table[i].attributes[0] = IS_HIDDEN;
    shown_count = sprite_count;
    video_copy(SPRITE_TABLE, table, sizeof table);
    for (uint32_t i = 0; i < planned_count; i++) {
        const upload next = planned[i];
        if (i >= sent_count || sent[i].box != next.box || sent[i].offset != next.offset)
            video_copy(SPRITE_MEMORY + next.offset, AT(uint8_t, next.box->pixels),
                       (size_t)next.box->width * next.box->height);
        sent[i] = next;
    }
    sent_count = planned_count;
}
