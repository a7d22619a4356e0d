// The two loaders that come with the compiler.
#include "tallgrass/compiler.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char *read_disk(void *user, const char *path, tg_sink *sink) {
    (void)user;
    FILE *file = fopen(path, "rb");
    if (!file) return strerror(errno);
    char buffer[1 << 15];
    size_t size = 0;
    do size = fread(buffer, 1, sizeof buffer, file);
    while (size > 0 && tg_sink_write(sink, buffer, size));
    const char *why = ferror(file) ? strerror(errno) : NULL;
    (void)fclose(file);
    return why;
}

static bool list_disk(void *user, const char *path, tg_sink *sink) {
    (void)user;
    DIR *folder = opendir(path);
    if (!folder) return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        char full[4096];
        struct stat status;
        const int size = snprintf(full, sizeof full, "%s/%s/", path, entry->d_name);
        if (size < 0 || (size_t)size >= sizeof full) continue;
        full[size - 1] = '\0';
        const bool is_folder = stat(full, &status) == 0 && S_ISDIR(status.st_mode);
        full[size - 1] = '/';
        tg_sink_write(sink, full + strlen(path) + 1, strlen(entry->d_name) + is_folder);
    }
    closedir(folder);
    return true;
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
