// What every program on the cartridge starts with: its memory, and the bytes that the host
// appended.
#ifndef TG_GBA_SYSTEM_H
#define TG_GBA_SYSTEM_H

#include "tallgrass/tallgrass.h"

/// Puts a zeroed variable in the 256 KB of slow RAM.
#define GBA_SLOW __attribute__((section(".ewram")))
/// The same, at its very start, where an emulator finds it without symbols. One for each program.
#define GBA_MAILBOX __attribute__((section(".ewram.mailbox"), used))
/// Runs a function as ARM code from the fast RAM. It may not call the runtime, which returns only
/// to Thumb code.
#define GBA_FAST __attribute__((section(".iwram"), target("arm"), noinline))

/// What follows the program in the ROM, aligned to 8.
extern const uint8_t gba_payload[];

/// Sets the mailbox's first word, once all else in it has been written.
static inline void gba_publish(volatile uint32_t *word, uint32_t value) {
    __asm__ volatile("" ::: "memory");
    *word = value;
}

/// RAM that no variable uses.
typedef struct gba_heap {
    uint8_t *next, *end;
} gba_heap;

gba_heap gba_fast_heap(void);
gba_heap gba_slow_heap(void);
/// Aligned to 8, and not cleared. NULL if it does not fit.
void *gba_take(gba_heap *heap, size_t size);
/// Takes each block from the fast heap if it fits there. One that fits in neither is NULL.
tg_memory gba_take_world(const tg_pack *pack, const tg_world_opts *opts, gba_heap *fast,
                         gba_heap *slow);
/// Starts a world in those blocks, or gives NULL.
tg_world *gba_new_world(const tg_pack *pack, const tg_world_opts *opts, gba_heap *fast,
                        gba_heap *slow);

void *memcpy(void *restrict to, const void *restrict from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);

#endif
