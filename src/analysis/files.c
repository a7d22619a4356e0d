#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath

#include "tallgrass/files.h"

#include "analysis/buffer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILE_SIZE = 256 << 20 };

const char *tg_read_file(const char *path, char **bytes, size_t *size) {
    *bytes = NULL;
    *size = 0;
    FILE *file = fopen(path, "rb");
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

/// Closes the file, and returns `errno` or 0.
static int write_and_close(FILE *file, const void *bytes, size_t size, bool sync) {
    if (!file) return errno;
    const bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                         (!sync || fsync(fileno(file)) == 0);
    const int error = written ? 0 : errno;
    return fclose(file) != 0 && !error ? errno : error;
}

static int replace(const char *path, const struct stat *old, const void *bytes, size_t size) {
    tg_buffer name = {0};
    tg_buffer_print(&name, "%s.%ld.tmp", path, (long)getpid());
    FILE *file = name.failed ? NULL : fopen(name.text, "wbx");
    if (file && old) (void)fchmod(fileno(file), old->st_mode & 0777);
    const bool created = file != NULL;
    int error = write_and_close(file, bytes, size, true);
    if (!error && rename(name.text, path) != 0) error = errno;
    if (error && created) (void)remove(name.text);
    free(name.text);
    return error;
}

const char *tg_write_file(const char *path, const void *bytes, size_t size) {
    struct stat old;
    int error = 0;
    if (stat(path, &old) != 0) {
        error = replace(path, NULL, bytes, size);
    } else if (!S_ISREG(old.st_mode)) {
        // A pipe or a device must be written to, not replaced.
        error = write_and_close(fopen(path, "wb"), bytes, size, false);
    } else {
        char *target = realpath(path, NULL); // A link keeps pointing where it did.
        error = target ? replace(target, &old, bytes, size) : errno;
        free(target);
    }
    return error ? strerror(error) : NULL;
}
