// Why each step of a trainer's sequences runs or does not, as far as that is known before playing.
#ifndef TG_ANALYSIS_EXPLAIN_H
#define TG_ANALYSIS_EXPLAIN_H

#include "compiler/script/script.h"

typedef enum tg_verdict { TG_STEP_OUT, TG_STEP_IN, TG_STEP_MAYBE } tg_verdict;

/// An either-or gives two.
typedef struct tg_explained_step {
    const char *snippet;
    tg_verdict verdict;
    const char *condition; ///< As written, or "".
    const char *why;
    tg_at at;
} tg_explained_step;

typedef struct tg_explanation {
    const char *sequence;
    const char *remark; ///< What keeps the sequence from starting in the usual way, or "".
    uint32_t depth;     ///< Of its deepest chain of calls.
    TG_LIST(tg_explained_step) steps;
} tg_explanation;

/// The sequence for being spotted, or else talked to, in memory that `build` owns. `known` tells
/// for each variable's id whether to take its value from `world` or to leave it open.
tg_explanation tg_explain(tg_build *build, tg_id trainer, bool spotted, const tg_world *world,
                          const bool *known);

#endif
