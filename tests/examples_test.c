// The worlds under examples/.
#include "support/support.h"

#include <glob.h>

TEST(every_example_world_is_clean_and_passes_its_tests) {
    glob_t folders;
    assert_int_equal(glob(TG_SOURCE_DIR "/examples/*/", 0, NULL, &folders), 0);
    assert_int_equal(
        glob(TG_SOURCE_DIR "/examples/fernvale/features/*/", GLOB_APPEND, NULL, &folders), 0);
    for (size_t i = 0; i < folders.gl_pathc; i++) {
        const outcome checked = shell("tallgrass check '%s'", folders.gl_pathv[i]);
        assert_string_equal(checked.err, "");
        assert_int_equal(checked.status, 0);
        const outcome tested = shell("tallgrass test '%s'", folders.gl_pathv[i]);
        if (tested.status != 0) fail_msg("%s%s", tested.out, tested.err);
    }
    globfree(&folders);
}

TEST(a_copy_of_an_example_needs_nothing_beside_it) {
    const outcome copied = shell("for world in " TG_SOURCE_DIR "/examples/*/ " TG_SOURCE_DIR
                                 "/examples/fernvale/features/lift/; do rm -rf copy && "
                                 "cp -R \"$world\" copy && tallgrass check copy || exit; done");
    assert_string_equal(copied.err, "");
    assert_int_equal(copied.status, 0);
}
