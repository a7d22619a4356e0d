// What docs/rules.md must list.
#include "runtime/encounters/stages.h"
#include "support/support.h"

static const char *text_of(const char *relative) {
    const bytes file = read_file(format_text("%s/%s", TG_SOURCE_DIR, relative));
    return format_text("%.*s", (int)file.size, (const char *)file.data);
}

#define STAGE_NAME(name, form) "`" #name "`",

TEST(the_manual_lists_every_stage) {
    static const char *const stages[] = {TG_STAGES(STAGE_NAME)};
    const char *list = strstr(text_of("docs/rules.md"), "## Stages");
    for (uint32_t i = 0; i < TG_STAGE_COUNT; i++) assert_contains(list, stages[i]);
}
