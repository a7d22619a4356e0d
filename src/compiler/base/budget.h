// A few bytes can ask for a great deal: a vast map, a template used a million times, a definition
// that doubles. Rather than a limit for each such product, a build has one budget of work, which
// grows with what it has read. A unit is a byte of memory kept, or about a nanosecond; it is
// counted and never timed, so a world gets the same answer on a slow machine.
//
// Memory, words, tokens and records are counted where they are made. Any other loop needs
// `tg_spend` only if its length is not bound by one of those.
#ifndef TG_COMPILER_BASE_BUDGET_H
#define TG_COMPILER_BASE_BUDGET_H

#include "compiler/base/sources.h"

#define TG_BUDGET_AT_FIRST 1000000000U
#define TG_BUDGET_FOR_A_BYTE 256U
/// Each Tiled map learns its tiles anew, however well they were compressed.
#define TG_BUDGET_FOR_A_MAP 1000000U

typedef struct tg_budget {
    int64_t left;
    bool in_force; ///< Only while compiling: analyses have limits of their own.
    tg_at at;      ///< What is being worked on, to blame.
} tg_budget;

/// If the budget is in force, reports that it is used up and unwinds.
void tg_overspend(tg_build *build);

#endif
