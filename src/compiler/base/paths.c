// Paths are worked out as text, since a loader need not have a disk behind it.
#include "compiler/build.h"

static bool is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] != '\0' && path[1] == ':');
}

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *tg_join_path(tg_build *build, const char *folder, const char *relative) {
    const char *in = is_absolute(relative) ? relative : tg_print(build, "%s/%s", folder, relative);
    char *out = TG_NEW(build, char, strlen(in) + 2);
    const size_t root = in[0] == '/' || in[0] == '\\';
    size_t size = root, undoable = 0;
    if (root) out[0] = '/';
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
    return size ? tg_intern(build, path, size > 1 ? size - 1 : 1) : tg_word_of(build, ".");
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

bool tg_pattern_matches(const char *pattern, const char *path) {
    const char *star = NULL, *retry = NULL;
    while (*path != '\0') {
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
    if (*root == '\0' || (*root == '/') != (*path == '/')) return tg_word_of(build, path);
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
