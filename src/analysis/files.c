#include "tallgrass/files.h"

#include "analysis/buffer.h"
#include "system/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_SIZE = 256 << 20 };

const char *tg_read_file(const char *path, char **bytes, size_t *size) {
    *bytes = NULL;
    *size = 0;
    FILE *file = tg_open_to_read(path);
    if (!file) return strerror(errno);
    tg_buffer all = {0};
    char piece[1 << 15];
    size_t length = 0;
    do {
        length = fread(piece, 1, sizeof piece, file);
        tg_buffer_add(&all, piece, length);
    } while (length > 0 && all.size <= MAX_FILE_SIZE && !all.failed);

    const char *why = all.size > MAX_FILE_SIZE ? "it is larger than 256 MB" : NULL;
    if (ferror(file) || all.failed) why = strerror(errno);
    (void)fclose(file);
    if (why) {
        free(all.text);
        return why;
    }
    *bytes = all.text;
    *size = all.size;
    return NULL;
}

const char *tg_write_file(const char *path, const void *bytes, size_t size) {
    return tg_replace_file(path, bytes, size);
}
