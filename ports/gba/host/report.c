#include "host/report.h"

#include <stdarg.h>
#include <stdio.h>

static bool failed;

static void report(const char *subject, const char *kind, const char *format, va_list arguments) {
    (void)fprintf(stderr, "%s: %s: ", subject, kind);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
}

void report_error(const char *subject, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(subject, "error", format, arguments);
    va_end(arguments);
    failed = true;
}

void report_warning(const char *subject, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(subject, "warning", format, arguments);
    va_end(arguments);
}

bool has_errors(void) {
    return failed;
}

tg_build *compile_world(const char *path) {
    tg_build *build = tg_compile(&(tg_compile_opts){.path = path});
    if (!build) {
        report_error(path, "out of memory");
        return NULL;
    }
    uint32_t count = 0;
    const tg_diagnostic *diagnostics = tg_build_diagnostics(build, &count);
    for (uint32_t i = 0; i < count; i++) (void)fputs(diagnostics[i].text, stderr);
    if (tg_build_pack(build)) return build;
    tg_build_free(build);
    failed = true;
    return NULL;
}
