// What the tests of visible creatures share.
#ifndef TG_TESTS_WILD_CREATURES_H
#define TG_TESTS_WILD_CREATURES_H

#include "support/story.h"

enum { MOST_ACTORS = 64 };

typedef struct crowd {
    tg_actor_view views[MOST_ACTORS];
    uint32_t count;
} crowd;

static inline crowd creatures_of(const tg_world *world, tg_creature_role role) {
    tg_actor_view all[MOST_ACTORS];
    crowd found = {0};
    const uint32_t count = tg_view_actors(world, all, MOST_ACTORS);
    assert_in_range(count, 0, MOST_ACTORS);
    for (uint32_t i = 0; i < count; i++)
        if (tg_creature_get_info(world, all[i].actor).role == role)
            found.views[found.count++] = all[i];
    return found;
}

static inline uint32_t generated_in(const tg_world *world) {
    return creatures_of(world, TG_GENERATED).count;
}

static inline tg_actor_view the_one(const tg_world *world, tg_creature_role role) {
    const crowd found = creatures_of(world, role);
    assert_int_equal(found.count, 1);
    return found.views[0];
}

/// Lets ticks pass until an event of that kind, which must come within `limit`.
static inline tg_event await_event(tg_world *world, tg_event_kind kind, uint32_t limit) {
    for (uint32_t tick = 0; tick < limit; tick++) {
        tg_step(world, 0);
        uint32_t count = 0;
        const tg_event *events = tg_events(world, &count);
        for (uint32_t i = 0; i < count; i++)
            if (events[i].kind == kind) return events[i];
    }
    fail_msg("no event of kind %d in %u ticks", kind, limit);
    return (tg_event){0};
}

/// A new world of the same pack with this one's save loaded, which must be the same state.
static inline tg_world *reloaded(const tg_world *world) {
    tg_world *copy = world_from(tg_world_pack(world), (tg_world_opts){.seed = 99});
    const bytes save = save_of(world);
    assert_int_equal(tg_load(copy, save.data, save.size, NULL), TG_OK);
    assert_int_equal(tg_hash(copy), tg_hash(world));
    return copy;
}

static inline int steps_between(tg_place a, tg_place b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

#endif
