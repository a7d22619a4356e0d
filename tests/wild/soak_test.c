// Random play with every system on, checking at each tick what must always hold.
#include "analysis/play/driver.h"
#include "runtime/pack/layout.h"
#include "wild/creatures.h"

enum { SEEDS = 6, TICKS = 40000, LONGEST_WAIT = 900, LONGEST_STAY = 6000 };

typedef struct soak {
    tg_world *world;
    tg_random random;
    uint32_t reasons, sources; ///< Bits of those that have come up.
    uint32_t last_control, last_step;
} soak;

static uint32_t below(soak *s, uint32_t bound) {
    return tg_random_below(&s->random, bound);
}

static void check_creature(const tg_world *world, const tg_actor_view *view) {
    const tg_creature_info info = tg_creature_get_info(world, view->actor);
    const tg_ground here = tg_ground_at(world, view->at), home = tg_ground_at(world, info.home);
    if (info.role == TG_COMPANION && view->at.map == tg_view_player(world).at.map)
        assert_in_range(steps_between(view->at, tg_view_player(world).at), 1, 2);
    if (info.role != TG_GENERATED && info.role != TG_PLACED) return;
    assert_int_equal(here.traits & (TG_TRAIT_WATER | TG_TRAIT_WARP), home.traits & TG_TRAIT_WATER);
    // The first map keeps its creatures to their terrain, but for the walk up to a battle.
    if (info.home.map == 1 && tg_has_control(world)) {
        assert_int_equal(here.terrain, home.terrain);
        assert_int_equal(view->at.map, 1);
    }
}

static void check_actors(const tg_world *world) {
    tg_actor_view all[MOST_ACTORS];
    const uint32_t count = tg_view_actors(world, all, MOST_ACTORS);
    for (uint32_t i = 0; i < count; i++) {
        const tg_ground ground = tg_ground_at(world, all[i].at);
        assert_true(ground.terrain && !(ground.traits & (TG_TRAIT_SOLID | TG_TRAIT_LEDGE)));
        for (uint32_t j = 0; j < i; j++)
            assert_memory_not_equal(&all[i].at, &all[j].at, sizeof(tg_place));
        check_creature(world, &all[i]);
    }
    assert_in_range(generated_in(world), 0, 6);
}

static void check_events(soak *s) {
    uint32_t count = 0, battles = 0;
    const tg_event *events = tg_events(s->world, &count);
    for (const tg_event *event = events; event < events + count; event++) {
        assert_true(event->kind != TG_EVENT_ERROR && event->kind != TG_EVENT_FULL);
        if (event->kind == TG_EVENT_DESPAWN) s->reasons |= 1U << event->value;
        if (event->kind == TG_EVENT_BATTLE) s->sources |= 1U << tg_pending(s->world)->source;
        if (event->kind == TG_EVENT_STEP && event->actor.serial == TG_PLAYER_SERIAL)
            s->last_step = event->tick;
        battles += event->kind == TG_EVENT_BATTLE;
    }
    assert_in_range(battles, 0, 1);
    if (tg_has_control(s->world)) s->last_control = tg_tick(s->world);
    assert_in_range(tg_tick(s->world) - s->last_control, 0, LONGEST_WAIT);
    assert_in_range(tg_tick(s->world) - s->last_step, 0, LONGEST_STAY);
}

static void meddle(soak *s) {
    static const char *const changes[][2] = {
        {"time", "day"},     {"time", "night"},   {"repel", "9"},       {"lure", "20"},
        {"lead_level", "3"}, {"lead_level", "7"}, {"bicycle", "true"},  {"bicycle", "false"},
        {"bicycle", "no"},   {"partner", "true"}, {"partner", "false"}, {"can_surf", "true"}};
    const char *const *change = changes[below(s, sizeof changes / sizeof *changes)];
    set(s->world, change[0], change[1]);
}

static void play_tick(soak *s) {
    const tg_request *request = tg_pending(s->world);
    if (request && tg_reply(s->world, (int32_t)below(s, TG_OUTCOME_COUNT)) != TG_OK)
        tg_answer_by_default(s->world);
    if (below(s, 200) == 0) meddle(s);
    const uint32_t roll = below(s, 40);
    const uint32_t input = roll < 8 ? 1U << roll % 4 | (roll < 4 ? TG_INPUT_RUN : 0) : 0;
    tg_step(s->world, roll == 8 ? TG_INPUT_ACTION : input);
}

static const tg_pack *soak_pack(void) {
    return pack_of(build_with((tg_compile_opts){.path = TG_SOURCE_DIR "/tests/wild/soak.tg"}));
}

SOAK(nothing_that_must_hold_ever_breaks) {
    const tg_pack *pack = soak_pack();
    soak s = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        s.world = world_from(pack, (tg_world_opts){.seed = seed});
        s.last_control = s.last_step = 0;
        tg_random_seed(&s.random, seed, 9);
        for (uint32_t tick = 0; tick < TICKS; tick++) {
            play_tick(&s);
            check_actors(s.world);
            check_events(&s);
        }
    }
    assert_int_equal(s.reasons, (1U << TG_DESPAWN_CARRIED) - 1);
    assert_int_equal(s.sources, 1U << TG_SOURCE_STEP | 1U << TG_SOURCE_VISIBLE);
}

SOAK(a_loaded_or_restored_game_goes_on_as_the_first_does) {
    const tg_pack *pack = soak_pack();
    soak s = {.world = world_from(pack, (tg_world_opts){.seed = 7})};
    tg_random_seed(&s.random, 7, 9);
    for (int round = 0; round < 300; round++) {
        soak twin = s;
        if (tg_has_control(s.world)) {
            twin.world = reloaded(s.world);
        } else {
            const bytes snapshot = snapshot_of(s.world);
            twin.world = world_from(pack, (tg_world_opts){0});
            assert_int_equal(tg_restore(twin.world, snapshot.data, snapshot.size), TG_OK);
        }
        for (int tick = 0; tick < 200; tick++) {
            play_tick(&s);
            play_tick(&twin);
        }
        assert_int_equal(tg_hash(twin.world), tg_hash(s.world));
    }
}

SOAK(a_damaged_snapshot_is_refused_or_safe_to_step) {
    soak s = {.world = world_from(soak_pack(), (tg_world_opts){.seed = 3})};
    tg_random_seed(&s.random, 3, 9);
    for (int tick = 0; tick < 300; tick++) play_tick(&s);
    const bytes snapshot = snapshot_of(s.world);
    uint32_t refused = 0;
    for (size_t at = 0; at < snapshot.size; at++) {
        const uint8_t flip = (uint8_t)(1U << below(&s, 8));
        snapshot.data[at] ^= flip;
        const bool taken = tg_restore(s.world, snapshot.data, snapshot.size) == TG_OK;
        refused += !taken;
        for (int tick = 0; taken && tick < 100; tick++) play_tick(&s);
        snapshot.data[at] ^= flip;
    }
    assert_in_range(refused, 1, snapshot.size - 1);
}

SOAK(a_forged_creature_record_is_refused_or_safe_to_step) {
    const tg_pack *good = soak_pack();
    tg_pack *forged = keep(malloc(good->size), free);
    const uint32_t first = good->sections[TG_SECTION_wildlife].first;
    const uint32_t end = good->sections[TG_SECTION_placed + 1].first;
    soak s = {0};
    tg_random_seed(&s.random, 5, 9);
    uint32_t opened = 0;
    for (uint32_t at = first; at < end; at++) {
        memcpy(forged, good, good->size);
        ((uint8_t *)forged)[at] = (uint8_t)below(&s, at % 4 ? 256 : 8);
        forged->hash = tg_pack_digest(forged);
        const tg_pack *pack = NULL;
        if (tg_pack_open(forged, good->size, &pack, NULL) != TG_OK) continue;
        opened++;
        s.world = tg_world_new(pack, NULL);
        for (int tick = 0; tick < 300; tick++) play_tick(&s);
        tg_world_free(s.world);
    }
    assert_in_range(opened, 1, end - first - 1);
}
