// Errors and warnings. Reporting one never stops the build: readers go on with a harmless value,
// so that one run finds every fault.
#ifndef TG_COMPILER_BASE_DIAGNOSTICS_H
#define TG_COMPILER_BASE_DIAGNOSTICS_H

#include "compiler/base/nearest.h"
#include "compiler/base/sources.h"

/// Errors, and warnings, past this many are only counted: the file is not what we take it for.
#define TG_MAX_REPORTS 1000U
/// A search for the nearest name may read all of a world's, so only the first faults get one.
#define TG_MAX_SEARCHES 200U

typedef struct tg_report {
    tg_at at;
    uint32_t order;
    const char *message, *hint;
    const char *name; ///< NULL for an error.
    tg_texts details; ///< Lines below the hint.
} tg_report;

typedef struct tg_reports {
    TG_LIST(tg_report) kept;
    TG_LIST(tg_diagnostic) finished;
    uint32_t errors, warnings, searches;
    bool hintable; ///< The last one was kept.
} tg_reports;

void tg_error(tg_build *build, tg_at at, const char *format, ...) TG_PRINTF(3, 4);
/// `name`, such as "repeated-map", is what `silence` takes.
void tg_warn(tg_build *build, tg_at at, const char *name, const char *format, ...) TG_PRINTF(4, 5);

/// Adds the fix to the last error or warning.
void tg_hint(tg_build *build, const char *format, ...) TG_PRINTF(2, 3);
/// Adds a line below that.
void tg_detail(tg_build *build, const char *line);
/// Ask before each search among names whose number grows with the world.
bool tg_may_search(tg_build *build);
/// Suggests the best candidate, if there is one, and says whether there was.
bool tg_hint_nearest(tg_build *build, const tg_nearest *nearest);
/// The same among the names bound in `space`.
bool tg_hint_bound(tg_build *build, const char *space, const char *word);

/// A message in the form of a diagnostic, for what is found after the build: a failed test.
const char *tg_format_report(tg_build *build, const tg_report *report);

/// Sorts the reports and puts them in their public form.
void tg_finish_diagnostics(tg_build *build);

#endif
