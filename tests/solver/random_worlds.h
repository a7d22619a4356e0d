// Small seeded worlds, each with a map `m` and a goal `end`.
#ifndef TG_TESTS_SOLVER_RANDOM_WORLDS_H
#define TG_TESTS_SOLVER_RANDOM_WORLDS_H

#include "runtime/world/world.h"
#include "support/support.h"

enum { WIDTH = 7, HEIGHT = 5 };

/// More with TG_WORLDS=100000 in the environment.
static inline uint32_t world_count(void) {
    const char *more = getenv("TG_WORLDS");
    return more ? (uint32_t)strtoul(more, NULL, 10) : 2000;
}

static inline const char *pick(tg_random *random, const char *const *options) {
    uint32_t count = 1;
    while (options[count]) count++;
    return options[tg_random_below(random, count)];
}

static inline const char *random_trainer(tg_random *random, const char *extra) {
    static const char *const facings[] = {"up", "down", "left", "right", NULL};
    const char *facing = pick(random, facings);
    return format_text("trainer {\nfacing %s\nsight %u\n%s\n}", facing,
                       1 + tg_random_below(random, 4), extra);
}

static inline const char *random_object(tg_random *random) {
    static const char *const extras[] = {"",
                                         "",
                                         "",
                                         "all_round",
                                         "may_lose",
                                         "on_win { set f }",
                                         "on_win { hide self }",
                                         "spots_when f",
                                         "double",
                                         "when not g",
                                         NULL};
    static const char *const scripts[] = {"set f",
                                          "set f = not f",
                                          "if f { set g }",
                                          "ask \"?\" {\n\"a\" { clear f }\n\"b\" { set g }\n}",
                                          "set idle",
                                          "if not g { move player left }",
                                          "if not g { move player down*3 }",
                                          "checkpoint",
                                          "if idle { say \"x\" } else { set idle }",
                                          "warp checkpoint",
                                          "call outer",
                                          "request key",
                                          "while not g {\nif f { set g }\nset f\n}",
                                          NULL};
    static const char *const conditions[] = {"not f", "g", "not g", "f", "idle", NULL};
    switch (tg_random_below(random, 9)) {
    case 0: return format_text("sign { script {\n%s\n} }", pick(random, scripts));
    case 1: return format_text("trigger { script {\n%s\n} }", pick(random, scripts));
    case 2: return format_text("character { when %s }", pick(random, conditions));
    case 3:
        return format_text("character { script {\n%s\n} }",
                           tg_random_below(random, 3) ? "hide self" : "move self up");
    case 4: return format_text("warp {\nto m end\nwhen %s\n}", pick(random, conditions));
    default: return random_trainer(random, pick(random, extras));
    }
}

static inline const char *plain_trainer(tg_random *random) {
    return random_trainer(random, "");
}

/// Also those that act by the clock, whom a search over snapshots cannot follow.
static inline const char *random_bystander(tg_random *random) {
    static const char *const others[] = {"creature {\nspecies Burrowl\nlevel 3\n}",
                                         "boulder",
                                         "trainer {\nlook\nsight 2\n}",
                                         "trainer {\nwander 1\nsight 1\n}",
                                         "character { wander }",
                                         NULL};
    const uint32_t kind = tg_random_below(random, 8);
    if (kind == 0) return pick(random, others);
    return kind < 4 ? random_object(random) : plain_trainer(random);
}

typedef const char *object_maker(tg_random *random);

/// `make` gives what each of the letters A to E stands for.
static inline const char *random_map(tg_random *random, const char *name, uint32_t width,
                                     const char *letters, const char *rest, object_maker *make) {
    static const char *const palettes[] = {"...........#",      "..........#####v>",
                                           "........###v<>^_",  "......................#>_",
                                           "..............#~v", NULL};
    const char *palette = pick(random, palettes);
    char grid[HEIGHT * (WIDTH + 1) + 1] = {0};
    const uint32_t size = HEIGHT * (width + 1);
    for (uint32_t i = 0; i < size; i++)
        grid[i] = (char)(i % (width + 1) == width
                             ? '\n'
                             : palette[tg_random_below(random, (uint32_t)strlen(palette))]);
    for (const char *letter = letters; *letter != '\0'; letter++) {
        char *cell = NULL;
        do cell = &grid[tg_random_below(random, size)];
        while (*cell == '\n' || strchr(letters, *cell));
        *cell = *letter;
        if (*letter >= 'A' && *letter <= 'E')
            rest = format_text("%s\n%c: %s", rest, *letter, make(random));
    }
    return format_text("map %s {\ngrid \"\"\"\n%s\"\"\"\n%s\n}\n", name, grid, rest);
}

static inline const char *random_maps(tg_random *random) {
    const uint32_t kind = tg_random_below(random, 6), fewer = tg_random_below(random, 3);
    object_maker *make = fewer == 0 ? plain_trainer : random_object;
    if (kind < 2)
        return random_map(random, "m", WIDTH, &"ABC@X"[fewer], "X: goal end", random_object);
    if (kind < 4)
        return random_map(random, "m", WIDTH, &"ABCD@X"[fewer], "X: goal end", plain_trainer);
    const char *first = random_map(
        random, "m", 4, kind == 4 ? "AX" : "AXW",
        kind == 4 ? "X: goal end\njoin_right n" : "X: goal end\nW: warp door { to n door }", make);
    return format_text("%s%s", first,
                       random_map(random, "n", 4, kind == 4 ? "A@" : "A@W",
                                  kind == 4 ? "" : "W: warp door { to m door }", make));
}

/// Adds what the objects of these maps refer to.
static inline const char *world_around(const char *maps) {
    return format_text("flag f\nflag g\nflag idle\nscript unused {\nset f\nset g\nset idle\n}\n"
                       "script inner {\nif f { return }\nset g\n}\n"
                       "script outer {\ncall inner\nset f\n}\n"
                       "request key {\nanswers 0..0\neffect { set f }\n}\n"
                       "movement {\nwalk 1\njump 1\nslide 1\n}\nscripts {\nemote 1\npatience 1\n}\n"
                       "%s",
                       maps);
}

#endif
