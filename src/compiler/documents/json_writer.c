#include "compiler/documents/json_writer.h"

#include <string.h>

static void *allocate(void *user, size_t size) {
    tg_json_room *room = user;
    const size_t words = size / sizeof *room->words + 1;
    if (words > sizeof room->words / sizeof *room->words - room->used) return NULL;
    room->used += words;
    return room->words + room->used - words;
}

/// Only the buffer grows that `print` takes the place of.
static void *resize(void *user, void *memory, size_t size) {
    (void)user, (void)memory, (void)size;
    return NULL;
}

static void release(void *user, void *memory) {
    (void)user, (void)memory;
}

yajl_gen tg_json_writer(tg_json_room *room, yajl_print_t print, void *user) {
    room->used = 0;
    yajl_gen writer = yajl_gen_alloc(&(yajl_alloc_funcs){allocate, resize, release, room});
    yajl_gen_config(writer, yajl_gen_print_callback, print, user);
    return writer;
}

void tg_print_json_string(const char *text, yajl_print_t print, void *user) {
    tg_json_room room;
    yajl_gen_string(tg_json_writer(&room, print, user), (const unsigned char *)text, strlen(text));
}
