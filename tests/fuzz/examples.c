// The worlds whose packs, saves and replays are tampered with.
#include "fuzz/fuzz.h"

#include <glob.h>

enum { MAX_EXAMPLES = 64 };

static tg_build *builds[MAX_EXAMPLES];
static uint32_t count;

uint32_t example_count(void) {
    static const char *const patterns[] = {TG_SOURCE_DIR "/examples/fernvale",
                                           TG_SOURCE_DIR "/examples/teahouse",
                                           TG_SOURCE_DIR "/examples/fernvale/features/*/",
                                           TG_SOURCE_DIR "/tests/wild/*.tg",
                                           TG_SOURCE_DIR "/tests/stored/*.tg",
                                           TG_SOURCE_DIR "/tests/fuzz/seeds/language/*.tg",
                                           NULL};
    if (count > 0) return count;
    for (const char *const *pattern = patterns; *pattern; pattern++) {
        glob_t found;
        REQUIRE(glob(*pattern, 0, NULL, &found) == 0 && count + found.gl_pathc <= MAX_EXAMPLES);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            builds[count] = tg_compile(&(tg_compile_opts){.path = found.gl_pathv[i]});
            REQUIRE(tg_build_pack(builds[count++]));
        }
        globfree(&found);
    }
    return count;
}

const tg_pack *example(uint32_t number) {
    const uint32_t known = example_count();
    REQUIRE(known > 0);
    return tg_build_pack(builds[number % known]);
}
