// Video memory holds only the cells that are on the screen, each once, so a map may have any
// number.
#include "player/scene.h"

enum { BUCKETS = 256, CELL_WORDS = CELL_BYTES / 4 };

typedef struct slot {
    art_stack stack, drawn; ///< `drawn` has pictures in place of films.
    uint16_t uses;
    uint8_t next;     ///< In its bucket.
    uint8_t released; ///< The low byte of the frame in which it last was.
    bool is_waiting;
} slot;

static slot slots[CELL_SLOTS];
static uint8_t buckets[BUCKETS];
/// Slots that were refilled while the screen still shows what they held.
static uint8_t waiting[CELL_SLOTS];
static uint32_t waiting_count;
static uint32_t last_taken, animated_frame, last_animated, left_to_animate;

static uint8_t *bucket_of(const art_stack *stack) {
    const uint32_t sum = stack->words[0] + stack->words[1] * 5;
    return &buckets[(sum + (sum >> 16) * 7 + (sum >> 8)) % BUCKETS];
}

static bool are_same(const art_stack *a, const art_stack *b) {
    return a->words[0] == b->words[0] && a->words[1] == b->words[1];
}

/// Four pixels at a time: each that is not 0 replaces the one under it.
GBA_FAST static void overlay(uint32_t *under, const uint32_t *over) {
    for (uint32_t i = 0; i < CELL_WORDS; i++) {
        const uint32_t top_bits = (((over[i] & 0x7F7F7F7FU) + 0x7F7F7F7FU) | over[i]) & 0x80808080U;
        under[i] = (under[i] & ~((top_bits >> 7) * 0xFF)) | over[i];
    }
}

static void draw(uint32_t index) {
    if (slots[index].is_waiting) return;
    const atlas_gallery *gallery = &scene.map->gallery;
    art_stack now = slots[index].stack;
    for (uint32_t i = 0; i < STACK_DEPTH && now.art[i]; i++)
        now.art[i] = (atlas_art)picture_of(gallery, now.art[i]);
    if (are_same(&now, &slots[index].drawn)) return;
    slots[index].drawn = now;
    const uint32_t *pictures = AT(uint32_t, gallery->pictures),
                   *pixels = pictures + now.art[0] * CELL_WORDS;
    uint32_t mixed[CELL_WORDS];
    for (uint32_t i = 1; i < STACK_DEPTH && slots[index].stack.art[i]; i++) {
        if (i == 1) video_copy(mixed, pixels, CELL_BYTES);
        overlay(mixed, pictures + now.art[i] * CELL_WORDS);
        pixels = mixed;
    }
    video_copy(VIDEO_MEMORY + index * CELL_BYTES, pixels, CELL_BYTES);
}

static bool is_film(const art_stack *stack) {
    return (stack->words[0] | stack->words[1]) & ((uint32_t)ATLAS_FILM << 16 | ATLAS_FILM);
}

void slots_clear(void) {
    memset(buckets, 0, sizeof buckets);
    waiting_count = 0;
    for (uint32_t i = 0; i < CELL_SLOTS; i++)
        slots[i] = (slot){.drawn.art = {ATLAS_FILM}, .released = (uint8_t)(status.frames - 1)};
}

static uint32_t following(uint32_t index) {
    return index + 1 < CELL_SLOTS ? index + 1 : 1;
}

/// One that was released in this frame is still on the screen, so it is the last choice.
static uint32_t find_unused(void) {
    uint32_t found = 0;
    for (uint32_t tried = 1; tried < CELL_SLOTS; tried++) {
        last_taken = following(last_taken);
        if (slots[last_taken].uses) continue;
        found = last_taken;
        if (slots[found].released != (uint8_t)status.frames) break;
    }
    return found;
}

static void refill(uint32_t index, const art_stack *stack) {
    uint8_t *link = bucket_of(&slots[index].stack);
    while (*link && *link != index) link = &slots[*link].next;
    if (*link) *link = slots[index].next;
    if (slots[index].released == (uint8_t)status.frames && !slots[index].is_waiting) {
        slots[index].is_waiting = true;
        waiting[waiting_count++] = (uint8_t)index;
    }
    slots[index].stack = *stack;
    slots[index].next = *bucket_of(stack);
    *bucket_of(stack) = (uint8_t)index;
}

uint32_t slots_take(const art_stack *stack) {
    if (!stack->art[0]) return 0;
    uint32_t index = *bucket_of(stack);
    while (index && !are_same(&slots[index].stack, stack)) index = slots[index].next;
    if (!index && (index = find_unused()) != 0) refill(index, stack);
    if (!index)
        status.crowded++;
    else if (slots[index].uses++ == 0)
        draw(index);
    return index;
}

void slots_release(uint32_t index) {
    if (index && --slots[index].uses == 0) slots[index].released = (uint8_t)status.frames;
}

void slots_animate(void) {
    if (animated_frame != scene.film_frame) left_to_animate = CELL_SLOTS - 1;
    animated_frame = scene.film_frame;
    for (; left_to_animate > 0; left_to_animate--) {
        const uint32_t index = following(last_animated);
        if (slots[index].uses && is_film(&slots[index].stack)) {
            if (!video_has_time()) return;
            draw(index);
        }
        last_animated = index;
    }
}

void slots_show(void) {
    while (waiting_count > 0) {
        const uint32_t index = waiting[--waiting_count];
        slots[index].is_waiting = false;
        draw(index);
    }
}
