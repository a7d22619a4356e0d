// The two loaders that come with the compiler.
#include "system/system.h"
#include "tallgrass/compiler.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const char *read_disk(void *user, const char *path, tg_sink *sink) {
    (void)user;
    FILE *file = tg_open_to_read(path);
    if (!file) return strerror(errno);
    char buffer[1 << 15];
    size_t size = 0;
    do size = fread(buffer, 1, sizeof buffer, file);
    while (size > 0 && tg_sink_write(sink, buffer, size));
    const char *why = ferror(file) ? strerror(errno) : NULL;
    (void)fclose(file);
    return why;
}

static void add_name(void *sink, const char *name) {
    tg_sink_write(sink, name, strlen(name));
}

static bool list_disk(void *user, const char *path, tg_sink *sink) {
    (void)user;
    return tg_visit_folder(path, add_name, sink);
}

tg_loader tg_disk_loader(void) {
    return (tg_loader){read_disk, list_disk, NULL};
}

static const char *read_memory(void *user, const char *path, tg_sink *sink) {
    for (const tg_memory_file *file = user; file->path; file++) {
        if (strcmp(file->path, path) != 0) continue;
        tg_sink_write(sink, file->bytes, file->size ? file->size : strlen(file->bytes));
        return NULL;
    }
    return "there is no such file";
}

static bool list_memory(void *user, const char *path, tg_sink *sink) {
    const size_t prefix = strcmp(path, ".") == 0 ? 0 : strlen(path) + 1;
    bool found = prefix == 0;
    for (const tg_memory_file *file = user; file->path; file++) {
        if (prefix && (strncmp(file->path, path, prefix - 1) != 0 || file->path[prefix - 1] != '/'))
            continue;
        const char *name = file->path + prefix;
        const size_t size = strcspn(name, "/");
        tg_sink_write(sink, name, size + (name[size] == '/'));
        found = true;
    }
    return found;
}

tg_loader tg_memory_loader(const tg_memory_file *files) {
    return (tg_loader){read_memory, list_memory, (void *)files};
}
