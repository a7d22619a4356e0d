// Preloaded into the tool, it refuses the allocation numbered $TG_REFUSE_FROM, from 1, and those
// after it up to $TG_REFUSE_TO. It makes the file "refused" when it does.
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-*): the C library's own names

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

static bool is_refused(void) {
    static long count;
    const char *from = getenv("TG_REFUSE_FROM"), *to = getenv("TG_REFUSE_TO");
    if (!from || !to || ++count < strtol(from, NULL, 10) || count > strtol(to, NULL, 10))
        return false;
    close(open("refused", O_CREAT | O_WRONLY, 0600));
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return is_refused() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return is_refused() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    return is_refused() ? NULL : __libc_realloc(memory, size);
}

// NOLINTEND(bugprone-reserved-identifier, readability-*)
