// Writing JSON through yajl, which would crash if its own few allocations failed: here they come
// from the caller's stack.
#ifndef TG_COMPILER_DOCUMENTS_JSON_WRITER_H
#define TG_COMPILER_DOCUMENTS_JSON_WRITER_H

#include <stddef.h>
#include <stdint.h>
#include <yajl/yajl_gen.h>

typedef struct tg_json_room {
    uint64_t words[256];
    size_t used;
} tg_json_room;

/// It lives in `room`, and needs no freeing.
yajl_gen tg_json_writer(tg_json_room *room, yajl_print_t print, void *user);
/// One string, with its quotes.
void tg_print_json_string(const char *text, yajl_print_t print, void *user);

#endif
