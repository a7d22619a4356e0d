#include "game/watch.h"

#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

/// A fraction of a millisecond's worth. A larger world takes a few ticks to go round.
enum { FILES_A_POLL = 256 };

/// All zeros for a file that is not there.
typedef struct stamp {
    uint64_t device, inode, size, seconds, nanoseconds, is_folder;
} stamp;

typedef struct watched {
    char *path;
    stamp seen;
} watched;

struct file_watch {
    watched *files;
    guint count, next;
};

static stamp stamp_of(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return (stamp){0};
    // The time of the last change of any kind: a copy can keep its time of writing, but not this.
    return (stamp){file.st_dev,
                   file.st_ino,
                   (uint64_t)file.st_size,
                   (uint64_t)file.st_ctim.tv_sec,
                   (uint64_t)file.st_ctim.tv_nsec,
                   S_ISDIR(file.st_mode)};
}

static bool differ(stamp a, stamp b) {
    return memcmp(&a, &b, sizeof a) != 0;
}

static void forget_files(file_watch *watch) {
    for (guint i = 0; i < watch->count; i++) g_free(watch->files[i].path);
    g_free(watch->files);
}

file_watch *watch_new(void) {
    return g_new0(file_watch, 1);
}

void watch_free(file_watch *watch) {
    forget_files(watch);
    g_free(watch);
}

bool watch_poll(file_watch *watch) {
    for (guint i = 0; i < watch->count && i < FILES_A_POLL; i++) {
        const watched *file = &watch->files[watch->next];
        if (differ(file->seen, stamp_of(file->path))) return true;
        watch->next = (watch->next + 1) % watch->count;
    }
    return false;
}

bool watch_accept(file_watch *watch) {
    bool edited = false;
    for (guint i = 0; i < watch->count; i++) {
        const stamp now = stamp_of(watch->files[i].path);
        edited = edited || (!now.is_folder && differ(now, watch->files[i].seen));
        watch->files[i].seen = now;
    }
    return edited;
}

void watch_follow(file_watch *watch, const GPtrArray *paths) {
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < watch->count; i++)
        g_hash_table_insert(known, watch->files[i].path, &watch->files[i].seen);
    watched *files = g_new(watched, paths->len);
    for (guint i = 0; i < paths->len; i++) {
        const stamp *seen = g_hash_table_lookup(known, paths->pdata[i]);
        files[i] = (watched){g_strdup(paths->pdata[i]), seen ? *seen : stamp_of(paths->pdata[i])};
    }
    forget_files(watch);
    *watch = (file_watch){.files = files, .count = paths->len};
}

bool watch_has(const file_watch *watch, const char *path) {
    const stamp target = stamp_of(path);
    for (guint i = 0; target.inode && !target.is_folder && i < watch->count; i++) {
        const stamp *seen = &watch->files[i].seen;
        if (seen->device == target.device && seen->inode == target.inode) return true;
    }
    return false;
}
