// Paths are worked out as text, since a loader need not have a disk behind it.
#include "compiler/build.h"

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

/// How much of a path no `..` can undo: "/", "C:/", the "//" before a server's name, or nothing.
static size_t root_size(const char *path) {
    if (is_slash(path[0]))
        return is_slash(path[1]) && path[2] != '\0' && !is_slash(path[2]) ? 2 : 1;
    if (path[0] == '\0' || path[1] != ':') return 0;
    return is_slash(path[2]) ? 3 : 2;
}

static const char *file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1])) name--;
    return name;
}

const char *tg_join_path(tg_build *build, const char *folder, const char *relative) {
    const char *in = root_size(relative) ? relative : tg_print(build, "%s/%s", folder, relative);
    char *out = TG_NEW(build, char, strlen(in) + 2);
    const size_t root = root_size(in == relative ? relative : folder);
    size_t size = 0, undoable = 0;
    for (; size < root; in++) out[size++] = (char)(is_slash(*in) ? '/' : *in);
    while (*in != '\0') {
        const size_t part = strcspn(in, "/\\");
        const bool up = part == 2 && in[0] == '.' && in[1] == '.';
        if (up && undoable > 0) {
            while (size > root && out[--size] != '/') continue;
            undoable--;
        } else if (part > 1 || (part == 1 && in[0] != '.')) {
            if (size > root) out[size++] = '/';
            memcpy(out + size, in, part);
            size += part;
            undoable += !up;
        }
        in += part + (in[part] != '\0');
    }
    return size ? tg_intern(build, out, size) : tg_word_of(build, ".");
}

const char *tg_path_folder(tg_build *build, const char *path) {
    const size_t size = (size_t)(file_name(path) - path);
    const size_t root = root_size(path), kept = size > root ? size - 1 : root;
    return kept ? tg_intern(build, path, kept) : tg_word_of(build, ".");
}

const char *tg_path_from(tg_build *build, tg_at at, const char *relative) {
    return tg_join_path(build, tg_path_folder(build, tg_source_of(build, at)->path), relative);
}

const char *tg_path_stem(tg_build *build, const char *path) {
    const char *name = file_name(path), *dot = strrchr(name, '.');
    return tg_intern(build, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

bool tg_path_ends_in(const char *path, const char *extension) {
    const size_t size = strlen(path), tail = strlen(extension);
    return size >= tail && tg_text_alike(path + size - tail, extension);
}

bool tg_pattern_matches(tg_build *build, const char *pattern, const char *path) {
    const char *star = NULL, *retry = NULL;
    while (*path != '\0') {
        tg_spend(build, 2);
        if (*pattern == '*') {
            star = ++pattern;
            retry = path;
        } else if (*pattern == *path) {
            pattern++;
            path++;
        } else if (star) {
            pattern = star;
            path = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

tg_word tg_path_from_root(tg_build *build, const char *path) {
    const char *root = strcmp(build->root, ".") == 0 ? "" : build->root;
    const size_t top = root_size(root);
    if (*root == '\0' || top != root_size(path) || strncmp(root, path, top) != 0)
        return tg_word_of(build, path);
    const char *up = "";
    for (bool shared = true; *root != '\0';) {
        const size_t part = strcspn(root, "/");
        shared = shared && strncmp(root, path, part) == 0 && path[part] == '/';
        if (shared)
            path += part + 1;
        else
            up = tg_print(build, "../%s", up);
        root += part + (root[part] == '/');
    }
    return tg_word_of(build, tg_print(build, "%s%s", up, path));
}
