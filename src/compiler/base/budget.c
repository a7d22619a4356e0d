#include "compiler/build.h"

void tg_overspend(tg_build *build) {
    tg_budget *budget = &build->budget;
    budget->left = INT64_MAX / 2;
    if (!budget->in_force) return;
    budget->in_force = false;
    tg_error(build, tg_is_built_in(build, budget->at) ? (tg_at){0} : budget->at,
             "this asks for far more work than files of this size may, so the build stops here");
    tg_hint(build, "look for a vast layer or area, something large that is used many times over, "
                   "or a link that leads back into the world");
    build->is_overspent = true;
    tg_unwind(build);
}
