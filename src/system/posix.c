#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath

#include "system/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

bool tg_is_separator(char letter) {
    return letter == '/';
}

tg_file_kind tg_file_kind_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return lstat(path, &status) == 0 ? TG_FILE_SPECIAL : TG_FILE_ABSENT;
    if (S_ISDIR(status.st_mode)) return TG_FILE_FOLDER;
    return S_ISREG(status.st_mode) ? TG_FILE_PLAIN : TG_FILE_SPECIAL;
}

bool tg_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool tg_is_same_file(const char *path, const char *other) {
    struct stat a, b;
    return stat(path, &a) == 0 && S_ISREG(a.st_mode) && stat(other, &b) == 0 &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

FILE *tg_open_to_read(const char *path) {
    return fopen(path, "rb");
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
    char name[PATH_MAX];
    FILE *file = NULL;
    // A killed run may have left its draft under this process's number.
    for (long number = getpid(); !file; number++) {
        if (snprintf(name, sizeof name, "%s.%ld.tmp", path, number) >= PATH_MAX)
            return ENAMETOOLONG;
        file = fopen(name, "wbx");
        if (!file && errno != EEXIST) return errno;
    }
    if (old) (void)fchmod(fileno(file), old->st_mode & 0777);
    int error = write_and_close(file, bytes, size, true);
    if (!error && rename(name, path) != 0) error = errno;
    if (error) (void)remove(name);
    return error;
}

const char *tg_replace_file(const char *path, const void *bytes, size_t size) {
    struct stat old;
    char target[PATH_MAX];
    int error = 0;
    if (stat(path, &old) != 0)
        error = replace(path, NULL, bytes, size);
    else if (!S_ISREG(old.st_mode))
        error = write_and_close(fopen(path, "wb"), bytes, size, false);
    else // A link keeps pointing where it did.
        error = realpath(path, target) ? replace(target, &old, bytes, size) : errno;
    return error ? strerror(error) : NULL;
}

bool tg_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool tg_visit_folder(const char *path, void (*visit)(void *user, const char *name), void *user) {
    DIR *folder = opendir(path);
    if (!folder) return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        char name[PATH_MAX];
        struct stat status;
        const bool is_folder =
            fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode);
        (void)snprintf(name, sizeof name, "%s%s", entry->d_name, is_folder ? "/" : "");
        visit(user, name);
    }
    closedir(folder);
    return true;
}

/// Spreadsheets write Windows' wider form of these: the standard Shift JIS has no circled digits
/// and no backslash.
static const char *iconv_name(const char *encoding) {
    static const char *const wider[][2] = {{"shift_jis", "CP932"},
                                           {"shift-jis", "CP932"},
                                           {"sjis", "CP932"},
                                           {"euc-kr", "CP949"},
                                           {"gb2312", "GBK"}};
    for (size_t i = 0; i < sizeof wider / sizeof *wider; i++)
        if (strcasecmp(encoding, wider[i][0]) == 0) return wider[i][1];
    return encoding;
}

tg_decoded tg_decode_text(const char *encoding, const char *bytes, size_t size, char *out,
                          size_t *out_size) {
    iconv_t decoder = iconv_open("UTF-8", iconv_name(encoding));
    if ((intptr_t)decoder == -1) return TG_UNKNOWN_ENCODING;
    char *in = (char *)bytes, *end = out;
    size_t room = 4 * size;
    const bool whole = iconv(decoder, &in, &size, &end, &room) != (size_t)-1;
    (void)iconv(decoder, NULL, NULL, &end, &room); // A last letter may be waiting for an accent.
    iconv_close(decoder);
    *out_size = (size_t)(end - out);
    return whole ? TG_DECODED : TG_DECODED_PART;
}

bool tg_errors_go_to_terminal(void) {
    return isatty(STDERR_FILENO);
}

void tg_become_program(char *const *words) {
    char own[PATH_MAX] = "", path[2 * PATH_MAX];
    const char *slash =
        readlink("/proc/self/exe", own, sizeof own - 1) > 0 ? strrchr(own, '/') : NULL;
    (void)snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - own) : 0, own, words[0]);
    execvp(path, words);
}
