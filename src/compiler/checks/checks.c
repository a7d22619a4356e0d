#include "compiler/checks/checks.h"

void tg_run_checks(tg_build *build) {
    const bool wanted = build->opts.strict || build->opts.species;
    const bool *drawable = wanted && build->pack ? tg_check_tables(build) : NULL;
    if (wanted && build->pack) tg_check_habitats(build);
    if (wanted && build->pack) tg_check_oversights(build);
    if (build->opts.species) tg_check_species(build, drawable);
    if (build->reports.errors > 0) build->pack = NULL;
}
