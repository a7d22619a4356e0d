#include "analysis/solver/solver.h"

bool tg_map_changes_shape(const tg_solver *solver, tg_id map) {
    return !solver && map;
}

bool tg_is_dormant(const tg_solver *solver, const tg_world *world, tg_id variable) {
    return !solver && world && variable;
}
