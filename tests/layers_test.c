// Dependencies point one way: which folders may include which of the private headers under src/.
#include "support/support.h"

#include <unistd.h>

static bool exists(const char *folder, const char *path) {
    return access(format_text(TG_SOURCE_DIR "/%s/%s", folder, path), F_OK) == 0;
}

/// The lines of `folder` that include a private header whose path has none of the beginnings in
/// `allowed`. A header of the folder's own comes first, as it does for the compiler.
static const char *trespasses(const char *folder, const char *const *allowed) {
    const outcome found = shell("cd '" TG_SOURCE_DIR "' && grep -rnE '^ *# *include *[<\"]' %s "
                                "--include='*.[ch]' --exclude-dir=node_modules",
                                folder);
    assert_int_equal(found.status, 0);
    const char *all = "";
    for (char *line = strtok(keep(strdup(found.out), free), "\n"); line;
         line = strtok(NULL, "\n")) {
        const char *start = strpbrk(line, "<\"") + 1;
        const char *path = format_text("%.*s", (int)strcspn(start, ">\""), start);
        bool barred = exists("src", path) && !exists(folder, path);
        for (const char *const *each = allowed; *each; each++)
            barred = barred && strncmp(path, *each, strlen(*each)) != 0;
        if (barred || strstr(path, "..")) all = format_text("%s%s\n", all, line);
    }
    return all;
}
#define TRESPASSES(folder, ...) trespasses(folder, (const char *const[]){__VA_ARGS__, NULL})
#define assert_uses_only(...) assert_string_equal(TRESPASSES(__VA_ARGS__), "")

TEST(each_part_uses_only_the_parts_below_it) {
    assert_uses_only("src/system", "system/");
    assert_uses_only("src/runtime", "runtime/");
    assert_uses_only("src/runtime/core", "runtime/core/");
    assert_uses_only("src/render", "render/", "system/");
    assert_uses_only("src/compiler", "compiler/", "runtime/", "system/");
    assert_uses_only("src/analysis", "analysis/", "compiler/", "runtime/", "system/");
    assert_uses_only("src/cli", "cli/", "analysis/", "compiler/", "runtime/core/", "system/");
}

TEST(hosts_use_only_the_public_headers) {
    static const char *const hosts[] = {"include", "examples", "src/player", "ports/gba",
                                        "ports/web"};
    for (size_t i = 0; i < sizeof hosts / sizeof *hosts; i++) assert_uses_only(hosts[i], NULL);
}

TEST(an_include_that_is_not_allowed_is_found) {
    assert_contains(TRESPASSES("src/render", "render/"), "#include \"system/system.h\"");
}
