// Finds the files of a world, and follows its imports.
#include "compiler/stages.h"

/// Deeper than this, a folder is taken for a loop of links.
enum { MAX_FOLDER_DEPTH = 16, MAX_FOLDERS = 100000 };

static bool is_language(const tg_source *source) {
    return tg_path_ends_in(source->path, ".tg");
}

static void load_language(tg_build *build, tg_source *source) {
    TG_EACH_STATEMENT (statement, tg_parse(build, source)) {
        const tg_declaration *row = tg_declarations;
        while (row->key && strcmp(row->key, statement->key) != 0) row++;
        if (row->load) row->load(build, statement);
        if (row->key) {
            TG_PUSH(build, build->statements, statement);
            continue;
        }
        tg_nearest nearest = tg_nearest_to(statement->key);
        for (row = tg_declarations; row->key; row++) tg_consider(&nearest, row->key);
        tg_error(build, statement->at, "unknown declaration '%s'", statement->tokens->text);
        if (tg_is_object_class(statement->key))
            tg_hint(build, "a %s stands on a map: put it inside `map NAME { }`", statement->key);
        else
            tg_hint_nearest(build, &nearest);
    }
}

const tg_file_format tg_language_format = {.recognises = is_language, .load = load_language};

const tg_file_format *tg_format_of(const tg_source *source) {
    const tg_file_format *const *format = tg_file_formats;
    while (*format && !(*format)->recognises(source)) format++;
    return *format ? *format : &tg_language_format;
}

static void join_world(tg_source *source) {
    if (source && !source->format) source->format = tg_format_of(source);
}

/// Imports only queue their files, so neither a cycle nor a long chain of them recurses.
static void load_queued(tg_build *build) {
    for (bool again = true; again;) {
        again = false;
        for (uint32_t i = 0; i < build->sources.count; i++) {
            tg_source *source = build->sources.items[i];
            if (!source->format || source->loaded) continue;
            source->loaded = again = true;
            if (source->format->load) source->format->load(build, source);
        }
    }
}

tg_cursor tg_import_options(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    tg_take_path(&in);
    return in;
}

void tg_import(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word path = tg_take_path(&in);
    tg_source *source = path ? tg_read_source(build, path, at) : NULL;
    if (!source) return;
    join_world(source);
    TG_PUSH(build, source->imports, statement);
    if (!source->format->has_options && tg_expect_end(&in))
        tg_expect_block(build, statement, false);
}

void tg_read_exclude(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    do {
        const tg_word pattern = tg_take_path(&in);
        if (pattern) TG_PUSH(build, build->exclusions, pattern);
    } while (tg_accept(&in, ","));
    tg_expect_end(&in);
}

void tg_read_silence(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    do {
        const tg_word name = tg_take_name(&in, "the name of a warning");
        if (name && !tg_bound(name, "silenced")) tg_bind(build, "silenced", name, 0, statement->at);
    } while (tg_accept(&in, ","));
    tg_expect_end(&in);
}

static bool is_excluded(tg_build *build, const char *path) {
    for (uint32_t i = 0; i < build->exclusions.count; i++)
        if (tg_pattern_matches(build, build->exclusions.items[i], path)) return true;
    return false;
}

/// Notes a file's exclusions before anything of it counts, since it may itself be excluded by a
/// later file of its folder. Its faults are reported when it is loaded.
static void peek_exclusions(tg_build *build, const char *path) {
    const char *why = NULL;
    const tg_source *source = tg_try_source(build, path, &why);
    if (!source || !strstr(source->text, "xclude")) return;
    const tg_reports before = build->reports;
    build->reports = (tg_reports){0};
    TG_EACH_STATEMENT (statement, tg_parse(build, source))
        if (strcmp(statement->key, "exclude") == 0) tg_read_exclude(build, statement);
    build->reports = before;
}

typedef struct folder {
    const char *path;
    uint32_t depth;
} folder;

typedef TG_LIST(folder) folders;

/// Adds a folder's files to the world and its folders to the queue. Returns how many files.
static uint32_t scan_folder(tg_build *build, folder here, folders *queue) {
    tg_texts names = {0};
    uint32_t found = 0;
    if (!tg_list_folder(build, here.path, &names)) return 0;
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < names.count; i++) {
            const char *name = names.items[i], *path = tg_join_path(build, here.path, name);
            // Hidden files include the "._" twins that macOS leaves in archives.
            if (name[0] == '.' || is_excluded(build, path)) continue;
            const bool is_text = tg_path_ends_in(name, ".tg");
            if (pass == 0) {
                if (is_text) peek_exclusions(build, path);
            } else if (is_text || tg_path_ends_in(name, ".tmx") || tg_path_ends_in(name, ".tmj") ||
                       tg_path_ends_in(name, ".po")) {
                join_world(tg_read_source(build, path, (tg_at){0}));
                found += !tg_path_ends_in(name, ".po");
            } else if (tg_path_ends_in(name, "/") && (i == 0 || name != names.items[i - 1])) {
                TG_PUSH(build, *queue, (folder){path, here.depth + 1});
            }
        }
    }
    return found;
}

static void scan_world(tg_build *build, const char *root) {
    folders queue = {0};
    uint32_t found = 0;
    TG_PUSH(build, queue, (folder){root, 0});
    for (uint32_t i = 0; i < queue.count; i++) {
        if (queue.items[i].depth > MAX_FOLDER_DEPTH || i == MAX_FOLDERS) {
            tg_error(build, (tg_at){0}, "there are too many folders at '%s'", queue.items[i].path);
            tg_hint(build, "`exclude` a link that leads back into the world");
            return;
        }
        found += scan_folder(build, queue.items[i], &queue);
    }
    if (found > 0) return;
    tg_error(build, (tg_at){0}, "this folder has no .tg, .tmx or .tmj file");
    tg_hint(build, "name a table file itself, or start a world with `tallgrass new`");
}

void tg_load_world(tg_build *build) {
    for (const tg_memory_file *file = tg_stdlib; file->path; file++) {
        tg_source *source = tg_add_source(build, file->path, file->bytes, file->size);
        source->built_in = true;
        join_world(source);
    }
    const char *path = tg_join_path(build, ".", build->opts.path);
    tg_texts names = {0};
    if (tg_list_folder(build, path, &names)) {
        build->root = path;
        scan_world(build, path);
    } else {
        build->root = tg_path_folder(build, path);
        if (tg_path_ends_in(path, ".tiled-project")) {
            tg_error(build, (tg_at){0}, "this is Tiled's project file, not a world");
            tg_hint(build, "name the folder that holds it");
        } else {
            join_world(tg_read_source(build, path, (tg_at){0}));
        }
    }
    load_queued(build);
}
