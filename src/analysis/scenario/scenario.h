// Runs the tests that a world declares.
#ifndef TG_ANALYSIS_SCENARIO_SCENARIO_H
#define TG_ANALYSIS_SCENARIO_SCENARIO_H

#include "analysis/buffer.h"
#include "compiler/build.h"
#include "tallgrass/world.h"

/// Runs a test in `world`, which is fresh from the test's seed. If it fails, returns false and
/// adds why to `report`, in the form of a diagnostic.
bool tg_run_test(tg_build *build, const tg_model_test *test, tg_world *world, tg_buffer *report);

#endif
