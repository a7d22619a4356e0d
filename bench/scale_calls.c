// The C interface on Fernvale alone, and with a generated game of 1,000 maps or of 10,000 round
// it. The player stays in Fernvale, so the three columns of a tick do the very same work.
#include "support/worlds.h"

enum { SIZES = 3 };

typedef struct subject {
    tg_build *build;
    tg_world *world;
    void *snapshot, *save;
    size_t state_size, save_size;
    const struct routine *routine;
} subject;

/// Something that the player can do again and again.
typedef struct routine {
    const char *name, *map;
    int16_t x, y;
    tg_direction facing;
    const char *keys;
    tg_event_kind causes;
    const char *flag; ///< Flipped before each round.
} routine;

static const routine routines[] = {
    {"a tick on the route", "route", 8, 22, TG_DOWN, "wait", TG_EVENT_NONE, NULL},
    {"a tick that a flag was set for", "route", 8, 22, TG_DOWN, "wait", TG_EVENT_NONE,
     "met_on_the_hill"},
    {"over a join and back", "route", 14, 27, TG_DOWN, "down up", TG_EVENT_CROSS, NULL},
    {"through a warp and back", "town", 8, 9, TG_UP, "up down", TG_EVENT_WARP, NULL},
    {"a talk that heals", "route", 12, 13, TG_UP, "a", TG_EVENT_REQUEST, NULL},
    {"a cast of the rod, and its battle", "town", 21, 17, TG_RIGHT, "a", TG_EVENT_BATTLE, NULL},
    {"a trainer's talk or battle", "route", 13, 16, TG_RIGHT, "a", TG_EVENT_BATTLE, "rowan.beaten"},
};

static void require(tg_result result, const char *what) {
    if (result != TG_OK) bench_fail("%s failed", what);
}

/// Returns how often the routine's event came.
static uint64_t go_through(void *user, uint64_t count) {
    const subject *s = user;
    const routine *r = s->routine;
    const tg_id flag = r->flag ? tg_find(tg_world_pack(s->world), TG_KIND_VARIABLE, r->flag) : 0;
    tg_driver *driver = tg_driver_from_keys(r->keys, (uint32_t)count);
    uint64_t caused = 0;
    do {
        uint32_t events = 0;
        const tg_event *event = tg_events(s->world, &events);
        while (events-- > 0) caused += event++->kind == r->causes;
        if (r->flag && tg_has_control(s->world))
            require(tg_set(s->world, flag, !tg_get(s->world, flag)), r->flag);
    } while (driver && tg_driver_step(driver, s->world));
    if (!driver || tg_driver_error(driver)) bench_fail("cannot press '%s'", r->keys);
    tg_driver_free(driver);
    return caused;
}

static void begin_routine(subject *s, const routine *r) {
    const tg_id map = tg_find(tg_world_pack(s->world), TG_KIND_MAP, r->map);
    s->routine = r;
    require(tg_restore(s->world, s->snapshot, s->state_size), "restoring");
    require(tg_set_text(s->world, "rod", "old_rod"), "taking the rod");
    require(tg_warp(s->world, (tg_place){.map = (uint16_t)map, .x = r->x, .y = r->y}, r->facing),
            r->name);
    if (r->causes && go_through(s, 100) < 25) bench_fail("'%s' did not happen", r->name);
}

static uint64_t open_pack(void *user, uint64_t count) {
    size_t size = 0;
    const void *bytes = tg_build_bytes(((subject *)user)->build, &size);
    const tg_pack *pack = NULL;
    while (count-- > 0) require(tg_pack_open(bytes, size, &pack, NULL), "opening");
    return tg_pack_hash(pack);
}

static uint64_t init(void *user, uint64_t count) {
    while (count-- > 0) tg_world_free(bench_world(((subject *)user)->build, (tg_world_opts){0}));
    return 0;
}

static uint64_t save(void *user, uint64_t count) {
    subject *s = user;
    const size_t room = tg_save_limit(s->world);
    while (count-- > 0) require(tg_save(s->world, s->save, room, &s->save_size), "saving");
    return s->save_size;
}

static uint64_t load(void *user, uint64_t count) {
    const subject *s = user;
    while (count-- > 0) require(tg_load(s->world, s->save, s->save_size, NULL), "loading");
    return 0;
}

static uint64_t hash(void *user, uint64_t count) {
    uint64_t sum = 0;
    while (count-- > 0) sum += tg_hash(((subject *)user)->world);
    return sum;
}

static uint64_t restore(void *user, uint64_t count) {
    const subject *s = user;
    while (count-- > 0) require(tg_restore(s->world, s->snapshot, s->state_size), "restoring");
    return 0;
}

/// Late in the game: half the generated story is done, and half the generated trainers beaten.
static subject subject_of(tg_build *build) {
    const tg_pack *pack = tg_build_pack(build);
    tg_memory memory = tg_world_needs(pack, NULL);
    subject s = {.build = build, .state_size = memory.state_size};
    memory.state = malloc(memory.state_size);
    memory.scratch = malloc(memory.scratch_size);
    require(tg_world_init(pack, NULL, memory, &s.world), "making a world");
    for (tg_id id = 1; id <= tg_count(pack, TG_KIND_VARIABLE); id += 2)
        if (strpbrk(tg_name(pack, TG_KIND_VARIABLE, id), "0123456789"))
            (void)tg_set(s.world, id, true);
    s.save = malloc(tg_save_limit(s.world));
    s.snapshot = malloc(s.state_size);
    if (!s.save || !s.snapshot) bench_fail("out of memory");
    memcpy(s.snapshot, memory.state, s.state_size);
    return s;
}

static void time_calls(subject *games) {
    static const struct {
        const char *name;
        bench_work *work;
    } calls[] = {{"tg_pack_open", open_pack}, {"tg_world_init", init}, {"tg_save", save},
                 {"tg_load", load},           {"tg_hash", hash},       {"tg_restore", restore}};
    bench_note("1,000 maps, and 10,000");
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
        bench_report_series((bench_series){
            .name = calls[i].name,
            .values = {bench_time(calls[i].work, &games[0]), bench_time(calls[i].work, &games[1])},
            .growth = BENCH_TENFOLD});
    bench_report_series(
        (bench_series){.name = "the state",
                       .unit = "bytes",
                       .values = {(double)games[0].state_size, (double)games[1].state_size},
                       .growth = 10});
    bench_report_series(
        (bench_series){.name = "a save",
                       .unit = "bytes",
                       .values = {(double)games[0].save_size, (double)games[1].save_size},
                       .growth = BENCH_TENFOLD});
}

static void time_routines(subject *subjects) {
    bench_note("Fernvale alone, among 1,000 maps, and among 10,000");
    for (size_t i = 0; i < sizeof routines / sizeof *routines; i++) {
        bench_series series = {.name = routines[i].name, .growth = BENCH_SAME};
        for (size_t size = 0; size < SIZES; size++) {
            begin_routine(&subjects[size], &routines[i]);
            series.values[size] = bench_time(go_through, &subjects[size]);
        }
        bench_report_series(series);
    }
}

int main(void) {
    // Static, since they last until the end.
    static subject subjects[SIZES];
    tg_build *fernvale =
        bench_compile((tg_compile_opts){.path = TG_SOURCE_DIR "/examples/fernvale"});
    subjects[0] = subject_of(fernvale);
    subjects[1] = subject_of(bench_compile_among(fernvale, BENCH_GAME_MAPS));
    subjects[2] = subject_of(bench_compile_among(fernvale, 10 * BENCH_GAME_MAPS));
    time_calls(subjects + 1);
    time_routines(subjects);
    return 0;
}
