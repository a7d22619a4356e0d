// Worlds are generated, played, saved and edited over several releases. A model says exactly what
// each earlier save keeps in the latest release, and what loading it reports.
#include "runtime/core/bytes.h"
#include "runtime/core/pick.h"
#include "support/saves.h"

enum { SEEDS = 150, RELEASES = 4, MAX_THINGS = 64, MAPS = 4, PEOPLE = 4 };

typedef enum sort {
    NUMBER,
    FLAG,
    CHOICE,
    WORD,
    MAP,
    PERSON,
    TRAINER,
    BOULDER,
    HOSTED,
    AREA,
    ROAMER,
    SPECIES,
    SORTS
} sort;

static const char *const nouns[] = {"var",    "flag",       "variable", "word",
                                    "map",    "character",  "trainer",  "feature",
                                    "object", "encounters", "roamer",   "species"};

/// A thing is its position in a design, whatever it is called.
typedef struct thing {
    sort sort;
    uint32_t owner; ///< A word's variable, an object's map, a species' roamer; else itself.
    enum { UNBORN, PRESENT, REMOVED } life;
    bool essential; ///< Never removed.
    bool by_key;    ///< Its renames are declared with `formerly`.
    bool altered;   ///< A number's range is 0..4 and not 0..9; a map has a wall in its corner.
    uint32_t renames;
} thing;

typedef struct design {
    thing things[MAX_THINGS];
    uint32_t count, home, areas[2];
} design;

/// What was done in a game before it was saved.
typedef struct game {
    design design;
    bytes save;
    /// A variable's number or word; whether a person is hidden, a trainer beaten, or a roamer's
    /// species met; a roamer's area.
    uint32_t values[MAX_THINGS];
    uint32_t map, column, boulder; ///< Where the player is, and the column of that map's boulder.
} game;

static tg_random dice;

static uint32_t roll(uint32_t bound) {
    return tg_random_below(&dice, bound);
}

#define EACH(id, d) for (uint32_t id = 0; (id) < (d)->count; (id)++)

static bool exists(const design *d, uint32_t id) {
    return d->things[id].life == PRESENT && d->things[d->things[id].owner].life == PRESENT;
}

static bool is_object(sort of) {
    return of >= PERSON && of <= HOSTED;
}

static const char *name_at(const design *d, uint32_t id, uint32_t renames) {
    return format_text("%.3s%u%c", nouns[d->things[id].sort], id, (char)('a' + renames));
}

static const char *name_of(const design *d, uint32_t id) {
    return name_at(d, id, d->things[id].renames);
}

static const char *full_name(const design *d, uint32_t id) {
    return format_text("%s.%s", name_of(d, d->things[id].owner), name_of(d, id));
}

static const char *beaten_flag(const design *d, uint32_t id) {
    return format_text("%s.beaten", name_of(d, id));
}

// Making and editing a design

static uint32_t add(design *d, sort of, uint32_t owner, bool essential) {
    d->things[d->count] = (thing){.sort = of,
                                  .owner = owner,
                                  .life = essential || roll(3) ? PRESENT : UNBORN,
                                  .essential = essential,
                                  .by_key = (of == MAP || is_object(of)) && roll(2)};
    return d->count++;
}

static design first_design(void) {
    design d = {0};
    for (uint32_t i = 0; i < 2; i++) {
        add(&d, NUMBER, d.count, false);
        add(&d, FLAG, d.count, false);
        const uint32_t choice = add(&d, CHOICE, d.count, false);
        for (uint32_t word = 0; word < 3; word++) add(&d, WORD, choice, word == 0);
        d.areas[i] = add(&d, AREA, d.count, true);
    }
    add(&d, SPECIES, add(&d, ROAMER, d.count, false), false);
    for (uint32_t i = 0; i < MAPS; i++) {
        const uint32_t map = add(&d, MAP, d.count, i == 0);
        if (i == 0) d.home = map;
        for (uint32_t n = 0; n < PEOPLE; n++) add(&d, n % 2 ? TRAINER : PERSON, map, false);
        add(&d, BOULDER, map, false);
        add(&d, HOSTED, map, false);
    }
    return d;
}

static void edit(design *d) {
    const bool only_renames = roll(4) == 0;
    EACH(id, d) {
        thing *it = &d->things[id];
        if (exists(d, id) && roll(3) == 0) it->renames++;
        if (only_renames || roll(6)) continue;
        if (it->life == UNBORN)
            it->life = PRESENT;
        else if (!it->essential && roll(2))
            it->life = REMOVED;
        else
            it->altered = !it->altered;
    }
}

// Writing it

typedef struct lines {
    const char *items[MAX_THINGS * (RELEASES + 1)];
    uint32_t count;
} lines;

static void push(lines *list, const char *line) {
    list->items[list->count++] = line;
}

static const char *shuffled(lines *list) {
    const char *text = "";
    while (list->count > 0) {
        const uint32_t pick = roll(list->count);
        text = format_text("%s%s\n", text, list->items[pick]);
        list->items[pick] = list->items[--list->count];
    }
    return text;
}

static const char *formerly(const design *d, uint32_t id) {
    const char *text = "";
    for (uint32_t i = 0; d->things[id].by_key && i < d->things[id].renames; i++)
        text = format_text("%s%s %s", text, i ? "," : "formerly", name_at(d, id, i));
    return text;
}

/// Any name that its map has had will do before an object's.
static const char *name_in_rename(const design *d, uint32_t id, uint32_t renames) {
    const thing *it = &d->things[id];
    if (!is_object(it->sort) || it->sort == TRAINER) return name_at(d, id, renames);
    return format_text("%s.%s", name_at(d, it->owner, roll(d->things[it->owner].renames + 1)),
                       name_at(d, id, renames));
}

static const char *map_text(const design *d, uint32_t map) {
    lines keys = {0};
    push(&keys, formerly(d, map));
    push(&keys, format_text("encounters %s", name_of(d, d->areas[0])));
    push(&keys, format_text("warp {\nat 7 0\nto %s 0 2\n}", name_of(d, map)));
    EACH(id, d) {
        if (id == map || d->things[id].owner != map || !exists(d, id)) continue;
        const sort of = d->things[id].sort;
        const char *head = format_text("%s {\n%s\n", name_of(d, id), formerly(d, id));
        push(&keys, of == BOULDER ? format_text("boulder %sat 1 2\n}", head)
                    : of == HOSTED
                        ? format_text("host_feature %sat 0 4\nkind beam\nbytes 2\n}", head)
                        : format_text("%s %sat %u 0\nfacing up\n}", nouns[of], head, id - map));
    }
    return format_text("map %s {\ngrid \"\"\"\n........\n........\n%c.......\n........\n.......%c\n"
                       "\"\"\"\n%s}",
                       name_of(d, map), map == d->home ? '@' : '.',
                       d->things[map].altered ? '#' : '.', shuffled(&keys));
}

static const char *choice_text(const design *d, uint32_t choice) {
    const char *words = name_of(d, choice + 1);
    for (uint32_t id = choice + 2; id <= choice + 3; id++)
        if (exists(d, id))
            words = roll(2) ? format_text("%s, %s", words, name_of(d, id))
                            : format_text("%s, %s", name_of(d, id), words);
    return format_text("var %s = %s in (%s)", name_of(d, choice), name_of(d, choice + 1), words);
}

static const char *declaration(const design *d, uint32_t id) {
    const char *name = name_of(d, id), *here = name_of(d, d->areas[0]),
               *there = name_of(d, d->areas[1]);
    switch (d->things[id].sort) {
    case NUMBER: return format_text("var %s = 1 in 0..%d", name, d->things[id].altered ? 4 : 9);
    case FLAG: return format_text("flag %s", name);
    case CHOICE: return choice_text(d, id);
    case MAP: return map_text(d, id);
    case PERSON: return format_text("script hide_%u { hide %s }", id, full_name(d, id));
    case AREA: return format_text("encounters %s { land 100%% { 1 Burrowl 3 } }", name);
    case ROAMER:
        return format_text("roamer %s {\ncreature %s 20\nin %s to %s\nin %s to %s\n}", name,
                           exists(d, id + 1) ? name_of(d, id + 1) : "Burrowl", here, there, there,
                           here);
    default: return "";
    }
}

/// A host feature is given `stamp` on entering, and leaves its byte in `stamp_seen` when loaded.
static uint8_t stamp, stamp_seen;

static void give_stamp(const tg_host_feature *feature) {
    *(uint8_t *)feature->bytes = stamp;
}

static void see_stamp(const tg_host_feature *feature) {
    stamp_seen = *(const uint8_t *)feature->bytes;
}

enum { NO_STAMP, STAMP_OF_PLAY, STAMP_OF_LOAD };

static tg_world *world_with(const design *d) {
    lines all = {0};
    EACH(id, d) {
        const thing *it = &d->things[id];
        if (!exists(d, id)) continue;
        push(&all, declaration(d, id));
        for (uint32_t i = 0; !it->by_key && i < it->renames; i++)
            push(&all, format_text("rename %s %s to %s", nouns[it->sort], name_in_rename(d, id, i),
                                   name_in_rename(d, id, i + 1)));
    }
    static const tg_feature_hooks hooks = {.enter = give_stamp, .load = see_stamp};
    tg_world *world = world_of(shuffled(&all));
    stamp = STAMP_OF_PLAY;
    (void)tg_register_feature(world, "beam", &hooks, NULL);
    return world;
}

// Playing it

static tg_id id_of(const tg_world *world, tg_kind kind, const char *name) {
    const tg_id id = tg_find(tg_world_pack(world), kind, name);
    assert_string_equal(tg_name(tg_world_pack(world), kind, id), name);
    return id;
}

static tg_roamer_info roamer_of(const tg_world *world, const design *d, uint32_t id) {
    return tg_roamer_get_info(world, id_of(world, TG_KIND_ROAMER, name_of(d, id)));
}

static void meet_roamer(tg_world *world, const design *d, uint32_t id) {
    const tg_id land = id_of(world, TG_KIND_WORD, "land");
    for (uint32_t tries = 0; !roamer_of(world, d, id).creature.species; tries++) {
        tg_meeting meeting;
        assert_in_range(tries, 0, 999);
        const tg_table grass = {roamer_of(world, d, id).encounters, land};
        assert_int_equal(tg_encounter_enter(world, grass.encounters, true), TG_OK);
        if (tg_encounter_step(world, grass, &meeting))
            assert_int_equal(tg_encounter_end(world, TG_FLED), TG_OK);
    }
}

static uint32_t any_of(const design *d, sort of, uint32_t first, uint32_t count) {
    for (;;) {
        const uint32_t id = first + roll(count);
        if (d->things[id].sort == of && exists(d, id)) return id;
    }
}

static uint32_t play_with(tg_world *world, const design *d, uint32_t id) {
    const sort of = d->things[id].sort;
    const uint32_t value = of == NUMBER   ? roll(d->things[id].altered ? 5 : 10)
                           : of == CHOICE ? any_of(d, WORD, id + 1, 3)
                                          : roll(2);
    if (of == NUMBER || of == FLAG) set(world, name_of(d, id), format_text("%u", value));
    if (of == CHOICE) set(world, name_of(d, id), name_of(d, value));
    if (of == TRAINER && value) set(world, beaten_flag(d, id), "true");
    if (of == SPECIES && value) meet_roamer(world, d, id - 1);
    if (of == PERSON && value) {
        const tg_id script = id_of(world, TG_KIND_SCRIPT, format_text("hide_%u", id));
        assert_int_equal(tg_start_script(world, script), TG_OK);
        press(world, "wait");
    }
    return value;
}

static tg_place place_on(const tg_world *world, const design *d, uint32_t map, uint32_t x,
                         uint32_t y) {
    return (tg_place){(uint16_t)id_of(world, TG_KIND_MAP, name_of(d, map)), 0, (int16_t)x,
                      (int16_t)y};
}

/// 0 if the player's map has none.
static uint32_t boulder_column(const tg_world *world) {
    tg_place at = tg_view_player(world).at;
    for (at.x = 7; at.x > 0 && !(tg_ground_at(world, at).traits & TG_TRAIT_SOLID);) at.x--;
    return (uint32_t)at.x;
}

static game play(tg_world *world, const design *d) {
    game played = {.design = *d, .map = any_of(d, MAP, 0, d->count)};
    EACH(id, d)
    if (exists(d, id)) played.values[id] = play_with(world, d, id);
    assert_int_equal(tg_warp(world, place_on(world, d, played.map, 0, 2), TG_RIGHT), TG_OK);
    for (uint32_t i = roll(7); i > 0; i--) press(world, "right wait*40");
    played.column = (uint32_t)tg_view_player(world).at.x;
    played.boulder = boulder_column(world);
    EACH(id, d)
    if (exists(d, id) && d->things[id].sort == ROAMER)
        played.values[id] = d->areas[roamer_of(world, d, id).encounters !=
                                     id_of(world, TG_KIND_ENCOUNTERS, name_of(d, d->areas[0]))];
    played.save = save_of(world);
    return played;
}

// The model

typedef struct check {
    const game *game;
    const design *old, *now;
    tg_world *world;
    lines notes; ///< Those that are expected.
} check;

static uint32_t times_reported[SORTS], times_followed[SORTS];

static void expect_dropped(check *c, uint32_t id, const char *what, const char *name) {
    push(&c->notes, format_text("dropped %s %s;", what, name));
    times_reported[c->old->things[id].sort]++;
}

static void check_variable(check *c, uint32_t id) {
    const sort of = c->now->things[id].sort;
    const bool had = exists(c->old, id), has = exists(c->now, id);
    const uint32_t saved = c->game->values[id], most = c->now->things[id].altered ? 4 : 9;
    const bool fits = has && (of == CHOICE ? exists(c->now, saved) : saved <= most);
    if (had && !fits && (of != FLAG || saved))
        expect_dropped(c, id, "variable", name_of(c->old, id));
    if (!has) return;
    uint32_t expected = had ? (saved < most ? saved : most) : of == NUMBER;
    if (of == CHOICE)
        expected = id_of(c->world, TG_KIND_WORD, name_of(c->now, had && fits ? saved : id + 1));
    assert_int_equal(get(c->world, name_of(c->now, id)), expected);
}

static void check_person(check *c, uint32_t id) {
    const uint32_t map = c->now->things[id].owner, done = c->game->values[id];
    const bool is_trainer = c->now->things[id].sort == TRAINER;
    if (exists(c->old, id) && !exists(c->now, id)) {
        if (is_trainer && done) expect_dropped(c, id, "variable", beaten_flag(c->old, id));
        if (map == c->game->map || (done && !is_trainer))
            expect_dropped(c, id, "character", full_name(c->old, id));
    }
    if (!exists(c->now, id)) return;
    if (is_trainer) assert_int_equal(get(c->world, beaten_flag(c->now, id)), done);
    assert_int_equal(tg_warp(c->world, place_on(c->world, c->now, map, 0, 2), TG_UP), TG_OK);
    const tg_actor actor = tg_actor_at(c->world, place_on(c->world, c->now, map, id - map, 0));
    assert_int_equal(actor.serial != 0, is_trainer || !done);
}

static void check_feature(check *c, uint32_t id) {
    const thing *it = &c->now->things[id];
    const bool is_here = it->owner == c->game->map;
    if (exists(c->old, id) && !exists(c->now, id)) {
        // A host feature's variable is a flag that is set while the player is there.
        if (it->sort == BOULDER || is_here)
            expect_dropped(c, id, "variable", full_name(c->old, id));
        if (it->sort == HOSTED && is_here) expect_dropped(c, id, "feature", full_name(c->old, id));
    }
}

static void check_roamer(check *c, uint32_t id) {
    const bool met = c->game->values[id + 1] != 0;
    if (met && !exists(c->now, id + 1))
        expect_dropped(c, id + 1, "species", name_of(c->old, id + 1));
    if (!exists(c->old, id)) return;
    if (!exists(c->now, id)) {
        expect_dropped(c, id, "roamer", name_of(c->old, id));
        return;
    }
    const tg_roamer_info info = roamer_of(c->world, c->now, id);
    assert_int_equal(info.encounters,
                     id_of(c->world, TG_KIND_ENCOUNTERS, name_of(c->now, c->game->values[id])));
    assert_string_equal(tg_name(tg_world_pack(c->world), TG_KIND_SPECIES, info.creature.species),
                        met && exists(c->now, id + 1) ? name_of(c->now, id + 1) : "");
}

static void check_player(check *c) {
    const uint32_t map = c->game->map;
    bool new_people = false, has_puzzle = false;
    bool new_layout = c->old->things[map].altered != c->now->things[map].altered;
    for (uint32_t id = map + 1; id <= map + PEOPLE + 2; id++) {
        const bool had = exists(c->old, id), has = exists(c->now, id);
        *(id <= map + PEOPLE ? &new_people : &new_layout) |= had != has;
        has_puzzle |= id > map + PEOPLE && (had || has);
    }
    const bool is_gone = !exists(c->now, map), restarts = new_layout && has_puzzle;
    const char *there = name_of(c->now, is_gone ? c->now->home : map);
    if (is_gone)
        expect_dropped(c, map, "map", name_of(c->old, map));
    else if (new_people || new_layout)
        push(&c->notes, format_text("reset map %s;", name_of(c->old, map)));
    if (is_gone || (restarts && c->game->column > 0))
        push(&c->notes, format_text("moved player %s;", there));
    assert_string_equal(where(c->world),
                        format_text("%s %u,2", there, is_gone || restarts ? 0 : c->game->column));
    const uint32_t boulder = (is_gone ? c->now->home : map) + PEOPLE + 1;
    assert_int_equal(boulder_column(c->world),
                     is_gone || restarts ? exists(c->now, boulder) : c->game->boulder);
    const uint32_t hosted = boulder + 1, kept = is_gone || restarts ? STAMP_OF_LOAD : STAMP_OF_PLAY;
    assert_int_equal(stamp_seen, exists(c->now, hosted) ? kept : NO_STAMP);
}

static void check_load(const game *played, tg_world *world, const design *now) {
    check c = {.game = played, .old = &played->design, .now = now, .world = world};
    stamp = STAMP_OF_LOAD;
    stamp_seen = NO_STAMP;
    const char *notes = load_notes(world, played->save);
    check_player(&c);
    EACH(id, now) {
        const sort of = now->things[id].sort;
        if (of <= CHOICE) check_variable(&c, id);
        if (of == BOULDER || of == HOSTED) check_feature(&c, id);
        if (of == ROAMER) check_roamer(&c, id);
        times_followed[of] += exists(c.old, id) && exists(now, id) &&
                              now->things[id].renames > c.old->things[id].renames + 1;
    }
    // Last, since this visits their maps.
    EACH(id, now)
    if (now->things[id].sort == PERSON || now->things[id].sort == TRAINER) check_person(&c, id);
    for (uint32_t i = 0; i < c.notes.count; i++) assert_contains(notes, c.notes.items[i]);
    if (count_of(notes, ";") != c.notes.count)
        fail_msg("reported:\n%s\nexpected only:\n%s", notes, shuffled(&c.notes));
}

TEST(an_older_save_keeps_and_reports_exactly_what_the_edits_imply) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        tg_random_seed(&dice, seed, 0);
        design d = first_design();
        game games[RELEASES];
        for (uint32_t release = 0; release < RELEASES; release++) {
            tg_world *world = world_with(&d);
            games[release] = play(world, &d);
            for (uint32_t old = 0; old <= release; old++) check_load(&games[old], world, &d);
            edit(&d);
        }
        release_all();
    }
    for (sort of = 0; of < SORTS; of++) {
        assert_in_range(times_followed[of], 10, UINT32_MAX);
        if (of != WORD && of != AREA) assert_in_range(times_reported[of], 10, UINT32_MAX);
    }
}
