// A command lives for milliseconds, and on a large file the kernel would spend a third of them
// handing out small pages one at a time. Where the system allows it, ask for large ones.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for MADV_HUGEPAGE.
#define _DEFAULT_SOURCE
#include "cli/question.h"

#if defined(__GLIBC__) && defined(__linux__)
#include <malloc.h>
#include <sys/mman.h>

enum { LARGE_PAGE = 2 << 20, HEAP_SIZE = 24 << 20 };

void cli_prepare_heap(void) {
    static void *volatile before_large_pages;
    if (before_large_pages) return;
    // Large blocks too then come from the heap, which keeps its size once it has grown.
    if (!mallopt(M_MMAP_THRESHOLD, HEAP_SIZE + LARGE_PAGE) ||
        !mallopt(M_TRIM_THRESHOLD, 2 * HEAP_SIZE))
        return;
    char *block = malloc(HEAP_SIZE);
    if (!block) return;
    const size_t skipped = LARGE_PAGE - (uintptr_t)block % LARGE_PAGE;
    (void)madvise(block + skipped, HEAP_SIZE - 2 * LARGE_PAGE, MADV_HUGEPAGE);
    // Uses up the small pages before the first large one without touching them.
    before_large_pages = realloc(block, skipped);
}
#else
void cli_prepare_heap(void) {}
#endif
