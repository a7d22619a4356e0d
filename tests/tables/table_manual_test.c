// The commands shown in docs/table-files.md and docs/odds.md.
#include "support/support.h"

/// `$ cat NAME` shows a file, which is written; any other command must print what follows it.
static uint32_t run_examples(const char *page) {
    const bytes file = read_file(format_text("%s/docs/%s", TG_SOURCE_DIR, page));
    const char *text = format_text("%.*s", (int)file.size, (const char *)file.data);
    uint32_t count = 0;
    for (const char *at = strstr(text, "\n$ "); at; at = strstr(at + 1, "\n$ ")) {
        const char *end = strchr(at + 1, '\n'), *next = strstr(end, "\n$ "),
                   *fence = strstr(end, "\n```");
        const char *command = format_text("%.*s", (int)(end - at - 3), at + 3);
        const char *shown =
            format_text("%.*s", (int)((next && next < fence ? next : fence) - end), end + 1);
        if (strncmp(command, "cat ", 4) == 0) {
            scratch_file(command + 4, shown);
            continue;
        }
        assert_string_equal(shell("%s%s", command, strstr(command, " check ") ? " 2>&1" : "").out,
                            shown);
        count++;
    }
    return count;
}

TEST(the_page_on_table_files_shows_what_the_commands_print) {
    assert_int_equal(run_examples("table-files.md"), 4);
}

TEST(the_page_on_odds_shows_what_the_commands_print) {
    assert_int_equal(run_examples("odds.md"), 4);
}
