#include "analysis/odds/paths.h"

static uint32_t follow(void *user, const tg_choice *choice) {
    tg_paths *paths = user;
    if (paths->made == TG_MAX_CHOICES) return 0;
    uint32_t outcome = paths->made < paths->planned ? paths->choices[paths->made].outcome : 0;
    uint32_t low = outcome, high = outcome + 1;
    if (choice->cuts) {
        low = outcome ? choice->cuts[outcome - 1] : 0;
        while (choice->cuts[outcome] == low) outcome++;
        high = choice->cuts[outcome];
    }
    paths->choices[paths->made].outcome = outcome;
    paths->choices[paths->made++].is_last = high == choice->bound;
    paths->chance *= (double)(high - low) / choice->bound;
    return low;
}

void tg_paths_begin(tg_paths *paths, tg_world *world) {
    paths->world = world;
    paths->made = 0;
    paths->started = false;
    world->oracle = follow;
    world->oracle_user = paths;
}

void tg_paths_end(tg_paths *paths) {
    paths->world->oracle = NULL;
    paths->world->oracle_user = NULL;
}

bool tg_paths_next(tg_paths *paths) {
    uint32_t depth = paths->made;
    while (depth > 0 && paths->choices[depth - 1].is_last) depth--;
    if (depth == 0 && paths->started) {
        tg_paths_end(paths);
        return false;
    }
    if (depth > 0) paths->choices[depth - 1].outcome++;
    paths->planned = depth;
    paths->made = 0;
    paths->chance = 1;
    paths->started = true;
    return true;
}
