// Scratch files, the corpus, and running the command-line tool.
#include "tallgrass/files.h"
#include "support/support.h"

#include <sys/wait.h>

static char folder[64];

static int run_shell(const char *command) {
    const int status = system(command); // NOLINT(cert-env33-c): the tests' own commands
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void remove_folder(void *unused) {
    (void)unused;
    char command[sizeof folder + 16];
    (void)snprintf(command, sizeof command, "rm -rf %s", folder);
    run_shell(command);
    folder[0] = '\0';
}

const char *scratch_folder(void) {
    if (folder[0] != '\0') return folder;
    memcpy(folder, "/tmp/tallgrass-XXXXXX", sizeof "/tmp/tallgrass-XXXXXX");
    assert_non_null(mkdtemp(folder));
    return keep(folder, remove_folder);
}

const char *scratch_file(const char *name, const char *text) {
    const char *path = format_text("%s/%s", scratch_folder(), name);
    assert_null(tg_write_file(path, text, strlen(text)));
    return path;
}

bytes read_file(const char *path) {
    char *text = NULL;
    size_t size = 0;
    const char *why = tg_read_file(path, &text, &size);
    if (why) fail_msg("%s: %s", path, why);
    return (bytes){keep(text, free), size};
}

const char *corpus_path(const char *relative) {
    const char *corpus = getenv("TG_CORPUS");
    if (!corpus || *corpus == '\0') skip();
    return format_text("%s/%s", corpus, relative);
}

outcome shell(const char *format, ...) {
    tg_buffer command = {0};
    // A sanitizer's report must not pass for the tool's own status 1.
    tg_buffer_print(&command,
                    "cd %s && export PATH=\"" TG_BINARY_DIR ":$PATH\" ASAN_OPTIONS=exitcode=99 "
                    "UBSAN_OPTIONS=exitcode=99 && { ",
                    scratch_folder());
    va_list arguments;
    va_start(arguments, format);
    tg_buffer_vprint(&command, format, arguments);
    va_end(arguments);
    tg_buffer_text(&command, "\n} </dev/null >.out 2>.err");
    const int status = run_shell(keep(command.text, free));
    return (outcome){status, (const char *)read_file(format_text("%s/.out", folder)).data,
                     (const char *)read_file(format_text("%s/.err", folder)).data};
}
