// How the port's host programs complain.
#ifndef TG_GBA_REPORT_H
#define TG_GBA_REPORT_H

#include "tallgrass/compiler.h"

/// Each prints "SUBJECT: error: ..." or the like. An error is counted, and the program goes on.
__attribute__((format(printf, 2, 3))) void report_error(const char *subject, const char *format,
                                                        ...);
__attribute__((format(printf, 2, 3))) void report_warning(const char *subject, const char *format,
                                                          ...);
bool has_errors(void);

/// Prints its diagnostics. NULL if there were errors.
tg_build *compile_world(const char *path);

#endif
