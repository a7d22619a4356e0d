#include "compiler/build.h"

#include <stdlib.h>
#include <utf8proc.h>

/// Bytes of a long line, such as minified JSON, to show on each side of the caret.
enum { CONTEXT = 80 };

static void report(tg_build *build, tg_at at, const char *name, const char *format,
                   va_list arguments) TG_PRINTF(4, 0);

static void report(tg_build *build, tg_at at, const char *name, const char *format,
                   va_list arguments) {
    tg_reports *reports = &build->reports;
    reports->hintable = ++*(name ? &reports->warnings : &reports->errors) <= TG_MAX_REPORTS;
    if (!reports->hintable) return;
    const char *message = tg_vprint(build, format, arguments);
    TG_PUSH(build, reports->kept, (tg_report){at, reports->kept.count, message, NULL, name, {0}});
}

void tg_error(tg_build *build, tg_at at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(build, at, NULL, format, arguments);
    va_end(arguments);
}

void tg_warn(tg_build *build, tg_at at, const char *name, const char *format, ...) {
    build->reports.hintable = false;
    if (tg_bound(tg_word_of(build, name), "silenced")) return;
    va_list arguments;
    va_start(arguments, format);
    report(build, at, name, format, arguments);
    va_end(arguments);
}

void tg_hint(tg_build *build, const char *format, ...) {
    if (!build->reports.hintable) return;
    va_list arguments;
    va_start(arguments, format);
    const char *hint = tg_vprint(build, format, arguments);
    va_end(arguments);
    TG_LAST(build->reports.kept).hint = hint;
}

void tg_detail(tg_build *build, const char *line) {
    if (build->reports.hintable) TG_PUSH(build, TG_LAST(build->reports.kept).details, line);
}

bool tg_hint_nearest(tg_build *build, const tg_nearest *nearest) {
    if (nearest->best) tg_hint(build, "did you mean '%s'?", nearest->best);
    return nearest->best != NULL;
}

bool tg_may_search(tg_build *build) {
    enum { ALWAYS = 20, MOST_NAMES_READ = 8 << 20 };
    const uint64_t searches = ++build->reports.searches;
    return searches <= ALWAYS ||
           (searches <= TG_MAX_SEARCHES && searches * build->bindings.count <= MOST_NAMES_READ);
}

bool tg_hint_bound(tg_build *build, const char *space, const char *word) {
    if (!tg_may_search(build)) return false;
    tg_nearest nearest = tg_nearest_to(word);
    for (uint32_t i = 0; i < build->bindings.count; i++)
        if (strcmp(build->bindings.items[i]->space, space) == 0)
            tg_consider(&nearest, build->bindings.items[i]->word);
    return tg_hint_nearest(build, &nearest);
}

/// Copies text so that it cannot steer a terminal, and adds up the cells that it fills.
static const char *printable(tg_build *build, const char *text, size_t size, uint32_t *width) {
    char *out = TG_NEW(build, char, size + 1);
    for (size_t in = 0, used = 0; in < size;) {
        utf8proc_int32_t point = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate((const uint8_t *)text + in, (utf8proc_ssize_t)(size - in), &point);
        const size_t taken = length > 0 ? (size_t)length : 1;
        if (length <= 0 || utf8proc_category(point) == UTF8PROC_CATEGORY_CC) {
            out[used++] = point == '\t' ? ' ' : '?';
            ++*width;
        } else {
            memcpy(out + used, text + in, taken);
            used += taken;
            *width += (uint32_t)utf8proc_charwidth(point);
        }
        in += taken;
    }
    return out;
}

static bool continues_character(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

/// The line with a caret under it.
static const char *excerpt(tg_build *build, const tg_source *source, uint32_t line_start,
                           uint32_t offset) {
    uint32_t start = offset - line_start > CONTEXT ? offset - CONTEXT : line_start, end = offset;
    while (start < offset && continues_character(source->text[start])) start++;
    while (end < source->size && source->text[end] != '\n' && source->text[end] != '\r' &&
           (end - offset < CONTEXT ||
            (end - offset < CONTEXT + 3 && continues_character(source->text[end]))))
        end++;
    uint32_t indent = 0, rest = 0;
    const char *before = printable(build, source->text + start, offset - start, &indent);
    const char *after = printable(build, source->text + offset, end - offset, &rest);
    return tg_print(build, "    %s%s\n    %*s^\n", before, after, (int)indent, "");
}

static const char *plain(tg_build *build, const char *text) {
    uint32_t width = 0;
    return printable(build, text, strlen(text), &width);
}

static tg_diagnostic diagnostic_of(tg_build *build, const tg_report *report) {
    const tg_source *source = tg_source_of(build, report->at);
    tg_diagnostic result = {.is_error = !report->name,
                            .line = tg_line_of(build, report->at),
                            .file = source ? source->path : build->opts.path,
                            .message = report->message,
                            .name = report->name ? report->name : ""};
    const char *place = result.file, *lines = "";
    if (source && result.line) {
        const uint32_t start = source->line_starts.items[result.line - 1];
        const uint32_t offset = report->at.offset < source->size ? report->at.offset : source->size;
        result.column = 1;
        for (uint32_t i = start; i < offset; i++)
            result.column += !continues_character(source->text[i]);
        place = tg_print(build, "%s:%u:%u", result.file, result.line, result.column);
        lines = excerpt(build, source, start, offset);
    }
    result.text = tg_print(
        build, "%s: %s: %s%s\n%s%s", plain(build, place), result.is_error ? "error" : "warning",
        plain(build, report->message), report->name ? tg_print(build, " [%s]", report->name) : "",
        lines, report->hint ? tg_print(build, "    %s\n", plain(build, report->hint)) : "");
    for (uint32_t i = 0; i < report->details.count; i++)
        result.text =
            tg_print(build, "%s      %s\n", result.text, plain(build, report->details.items[i]));
    return result;
}

const char *tg_format_report(tg_build *build, const tg_report *report) {
    return diagnostic_of(build, report).text;
}

static int compare_reports(const void *left, const void *right) {
    const tg_report *a = left, *b = right;
    if (a->at.source != b->at.source) return a->at.source < b->at.source ? -1 : 1;
    if (a->at.offset != b->at.offset) return a->at.offset < b->at.offset ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static void finish(tg_build *build, const tg_report *report) {
    const tg_diagnostic diagnostic = diagnostic_of(build, report);
    TG_PUSH(build, build->reports.finished, diagnostic);
}

void tg_finish_diagnostics(tg_build *build) {
    tg_reports *reports = &build->reports;
    tg_report *kept = reports->kept.items;
    if (kept) qsort(kept, reports->kept.count, sizeof *kept, compare_reports);
    for (uint32_t i = 0; kept && i < reports->kept.count; i++) {
        // One statement can be read many times, as for a letter that is all over a grid.
        const bool repeat = i > 0 && memcmp(&kept[i].at, &kept[i - 1].at, sizeof(tg_at)) == 0 &&
                            strcmp(kept[i].message, kept[i - 1].message) == 0;
        const bool silenced = kept[i].name && tg_bound(tg_word_of(build, kept[i].name), "silenced");
        if (!repeat && !silenced) finish(build, &kept[i]);
    }
    const uint32_t unlisted = reports->errors + reports->warnings - reports->kept.count;
    if (unlisted)
        finish(build, &(tg_report){.message = tg_print(build, "%u more are not listed", unlisted),
                                   .name = reports->errors > TG_MAX_REPORTS ? NULL : "too-many"});
}
