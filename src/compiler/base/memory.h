// A build owns all its memory and frees it at once. Running out unwinds to `tg_compile`, so
// nothing here returns NULL.
#ifndef TG_COMPILER_BASE_MEMORY_H
#define TG_COMPILER_BASE_MEMORY_H

#include "tallgrass/compiler.h"

#include <setjmp.h>
#include <stdarg.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define TG_PRINTF(at, first) __attribute__((format(printf, at, first)))
#else
#define TG_PRINTF(at, first)
#endif

typedef struct tg_arena {
    struct tg_block *blocks;
    char *free, *end;
    jmp_buf out_of_memory;
} tg_arena;

/// Runs `work`, and says whether it got to its end. For those who hold what is not the build's,
/// such as a library's parser: they release that, and then go on with `tg_unwind`.
bool tg_attempt(tg_build *build, void (*work)(void *user), void *user);
_Noreturn void tg_unwind(tg_build *build);

/// Zeroed, and aligned to 8.
void *tg_alloc(tg_build *build, size_t count, size_t size);
#define TG_NEW(build, type, count) ((type *)tg_alloc(build, count, sizeof(type)))

/// Like `realloc`, for NULL or what it returned before. A size of 0 frees.
void *tg_resize(tg_build *build, void *memory, size_t size);
/// Lets `tg_alloc` hand out memory of the build's that is done with: fresh pages are slow.
void tg_reuse(tg_build *build, void *memory, size_t size);
void tg_arena_free(tg_arena *arena);

/// A growing array; all zeros is an empty one. Growing moves its items.
#define TG_LIST(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/// Returns `items` with room for `extra` more after `count`.
void *tg_reserve(tg_build *build, void *items, uint32_t count, size_t extra, uint32_t *capacity,
                 size_t size);

/// Appends a value, which must not itself grow the list.
#define TG_PUSH(build, list, ...)                                                                  \
    ((list).items =                                                                                \
         tg_reserve(build, (list).items, (list).count, 1, &(list).capacity, sizeof *(list).items), \
     (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)
#define TG_LAST(list) ((list).items[(list).count - 1])

char *tg_print(tg_build *build, const char *format, ...) TG_PRINTF(2, 3);
char *tg_vprint(tg_build *build, const char *format, va_list arguments) TG_PRINTF(2, 0);

#endif
