// Messages, files and fields, written so that users' text stays text.
#include "cli/cli.h"
#include "compiler/documents/json_writer.h"
#include "system/system.h"
#include "tallgrass/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void complain(const char *subject, const char *format, va_list arguments) TG_PRINTF(2, 0);

static void complain(const char *subject, const char *format, va_list arguments) {
    (void)fflush(stdout);
    (void)fprintf(stderr, "%s: error: ", subject);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
}

cli_status cli_usage_error(const cli_arguments *arguments, const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain("tallgrass", format, values);
    va_end(values);
    (void)fprintf(stderr, "See `tallgrass %s%s--help`.\n",
                  arguments ? arguments->command->name : "", arguments ? " " : "");
    return CLI_BAD_USAGE;
}

cli_status cli_error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain("tallgrass", format, values);
    va_end(values);
    return CLI_BAD_INPUT;
}

cli_status cli_file_error(const char *path, const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain(path, format, values);
    va_end(values);
    return CLI_BAD_INPUT;
}

static bool is_source(const tg_build *build, const char *path) {
    uint32_t count = 0;
    const char *const *inputs = build ? tg_build_inputs(build, &count) : NULL;
    for (uint32_t i = 0; i < count; i++)
        if (tg_is_same_file(path, inputs[i])) return true;
    return false;
}

cli_status cli_write_file(const tg_build *build, const char *path, const void *bytes, size_t size) {
    (void)fflush(stdout);
    const char *why = is_source(build, path) ? "it is one of the world's own files"
                                             : tg_write_file(path, bytes, size);
    return why ? cli_file_error(path, "cannot write it: %s", why) : CLI_OK;
}

/// Makes the folder that the first `size` bytes name, after those that lead to it.
static cli_status make_folder(char *path, size_t size) { // NOLINT(misc-no-recursion): one a folder
    if (size == 0) return CLI_OK;
    const char separator = path[size];
    path[size] = '\0';
    cli_status status = CLI_OK;
    if (tg_file_kind_of(path) == TG_FILE_ABSENT) {
        if (errno == ENOENT) status = cli_make_folders(path);
        if (status == CLI_OK && !tg_make_folder(path) && errno != EEXIST)
            status = cli_file_error(path, "cannot make this folder: %s", strerror(errno));
    }
    path[size] = separator;
    return status;
}

cli_status cli_make_folders(char *path) { // NOLINT(misc-no-recursion)
    size_t size = strlen(path);
    while (size > 0 && !tg_is_separator(path[size])) size--;
    return make_folder(path, size);
}

void cli_require_memory(bool has_memory) {
    if (!has_memory) exit((int)cli_error("out of memory"));
}

static void print_piece(void *file, const char *text, size_t size) {
    (void)fwrite(text, 1, size, file);
}

void cli_print_json_text(const char *text) {
    tg_print_json_string(text, print_piece, stdout);
}

void cli_print_cell(const char *text) {
    tg_buffer cell = {0};
    tg_buffer_cell(&cell, text);
    cli_require_memory(!cell.failed);
    (void)fputs(cell.text, stdout);
    free(cell.text);
}
