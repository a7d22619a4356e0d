#include "compiler/build.h"

#include <stdio.h>
#include <stdlib.h>

// AddressSanitizer sees only whole chunks unless it is told of the gaps between their pieces.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif
#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { GAP = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
enum { GAP = 0 };
#endif

enum { CHUNK_SIZE = 64 * 1024 };

typedef struct tg_block {
    struct tg_block *previous, *next;
} tg_block;

void tg_unwind(tg_build *build) {
    longjmp(build->arena.out_of_memory, 1);
}

static bool reaches_its_end(tg_build *build, void (*work)(void *user), void *user) {
    if (setjmp(build->arena.out_of_memory) != 0) return false;
    work(user);
    return true;
}

bool tg_attempt(tg_build *build, void (*work)(void *user), void *user) {
    jmp_buf outer;
    memcpy(outer, build->arena.out_of_memory, sizeof outer);
    const bool finished = reaches_its_end(build, work, user);
    memcpy(build->arena.out_of_memory, outer, sizeof outer);
    return finished;
}

void *tg_resize(tg_build *build, void *memory, size_t size) {
    tg_arena *arena = &build->arena;
    tg_block *old = memory ? (tg_block *)memory - 1 : NULL;
    const tg_block links = old ? *old : (tg_block){.next = arena->blocks};
    tg_block *block = NULL;
    if (size == 0) {
        free(old);
    } else {
        block = size < SIZE_MAX / 2 ? realloc(old, sizeof *block + size) : NULL;
        if (!block) tg_unwind(build);
        *block = links;
    }
    *(links.previous ? &links.previous->next : &arena->blocks) = block ? block : links.next;
    if (links.next) links.next->previous = block ? block : links.previous;
    return block ? block + 1 : NULL;
}

void *tg_alloc(tg_build *build, size_t count, size_t size) {
    tg_arena *arena = &build->arena;
    if (size != 0 && count > SIZE_MAX / 2 / size) tg_unwind(build);
    const size_t wanted = count * size == 0 ? 8 : count * size;
    const size_t bytes = ((wanted + 7) & ~(size_t)7) + GAP;
    tg_spend(build, wanted);
    if (bytes > CHUNK_SIZE / 4) return memset(tg_resize(build, NULL, wanted), 0, wanted);
    if (!arena->free || bytes > (size_t)(arena->end - arena->free))
        tg_reuse(build, tg_resize(build, NULL, CHUNK_SIZE), CHUNK_SIZE);
    arena->free += bytes;
    ASAN_UNPOISON_MEMORY_REGION(arena->free - bytes, wanted);
    return memset(arena->free - bytes, 0, wanted);
}

void tg_reuse(tg_build *build, void *memory, size_t size) {
    if (size < CHUNK_SIZE) return;
    ASAN_POISON_MEMORY_REGION(memory, size);
    build->arena.free = memory;
    build->arena.end = build->arena.free + size;
}

void tg_arena_free(tg_arena *arena) {
    while (arena->blocks) {
        tg_block *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}

void *tg_reserve(tg_build *build, void *items, uint32_t count, size_t extra, uint32_t *capacity,
                 size_t size) {
    if (extra <= *capacity - count) return items;
    const uint64_t needed = (uint64_t)count + extra, doubled = (uint64_t)*capacity * 2 + 4;
    const uint64_t grown = needed > doubled ? needed : doubled;
    if (grown > UINT32_MAX / size) tg_unwind(build);
    tg_spend(build, (grown - *capacity) * size);
    items = tg_resize(build, items, (size_t)grown * size);
    *capacity = (uint32_t)grown;
    return items;
}

/// Names are joined from `%s` and `%u` by the thousand, and `vsnprintf` takes five times as long.
/// Returns the length, or -1 for any other format or if `out` is too small.
static int join_pieces(char *out, size_t capacity, const char *format, va_list arguments) {
    size_t size = 0;
    for (; *format != '\0'; format++) {
        char digits[sizeof "4294967295"], *first = digits + sizeof digits;
        const char *piece = format;
        size_t length = 1;
        if (*format == '%' && *++format == 's') {
            piece = va_arg(arguments, const char *);
            length = strlen(piece);
        } else if (format > piece) {
            if (*format != 'u') return -1;
            unsigned number = va_arg(arguments, unsigned);
            do *--first = (char)('0' + number % 10);
            while ((number /= 10) > 0);
            piece = first;
            length = (size_t)(digits + sizeof digits - first);
        }
        if (length >= capacity - size) return -1;
        memcpy(out + size, piece, length);
        size += length;
    }
    return (int)size;
}

char *tg_vprint(tg_build *build, const char *format, va_list arguments) {
    enum { COST = 100, BYTE_COST = 2 };
    char small[256];
    va_list again;
    va_copy(again, arguments);
    int size = join_pieces(small, sizeof small, format, again);
    va_end(again);
    va_copy(again, arguments);
    if (size < 0) size = vsnprintf(small, sizeof small, format, again);
    va_end(again);
    tg_spend(build, COST + (size > 0 ? (uint64_t)size * BYTE_COST : 0));
    char *text = TG_NEW(build, char, size > 0 ? (size_t)size + 1 : 1);
    if (size >= (int)sizeof small)
        (void)vsnprintf(text, (size_t)size + 1, format, arguments);
    else if (size > 0)
        memcpy(text, small, (size_t)size);
    return text;
}

char *tg_print(tg_build *build, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = tg_vprint(build, format, arguments);
    va_end(arguments);
    return text;
}
