// Every command, as a whole process, on a generated game of 1,000 maps and on ten times that.
// `bench_scale FOLDER MAPS` only writes such a game.
#include "support/worlds.h"

#define OUT TG_BINARY_DIR "/bench/scale_output"

enum { MAX_WORDS = 12 };

/// In its words, WORLD stands for the world's folder, and PACK and SAVE for files beside it.
typedef struct command {
    const char *name;
    const char *words[MAX_WORDS];
    double limit;
    bool is_slow; ///< Timed on 100 and 1,000 maps unless $TG_BENCH_SLOW is set.
    int status;
} command;

static const char sheet[] = OUT ".csv", picture[] = OUT ".png", site[] = OUT;

static const command commands[] = {
    {.name = "build", .words = {"build", "WORLD", "-o", "PACK"}, .limit = 500 * BENCH_MS},
    {.name = "check", .words = {"check", "WORLD"}, .limit = 500 * BENCH_MS},
    {.name = "odds", .words = {"odds", "WORLD"}},
    {.name = "where, a species of every table", .words = {"where", "WORLD", "Bramarar"}},
    {.name = "convert to csv", .words = {"convert", "WORLD", "--to", "csv", "-o", sheet}},
    {.name = "simulate",
     .words = {"simulate", "WORLD", "--map", "route_7", "--table", "land", "--steps", "100000"}},
    {.name = "test", .words = {"test", "WORLD"}},
    {.name = "explain", .words = {"explain", "WORLD", "miner_7"}},
    {.name = "strings", .words = {"strings", "WORLD"}},
    {.name = "run a pack, and save",
     .words = {"run", "PACK", "--input", "right*40", "--save", "SAVE"}},
    {.name = "run a pack, load, screenshot",
     .words = {"run", "PACK", "--load", "SAVE", "--input", "left", "--screenshot", picture}},
    {.name = "diff, with itself", .words = {"diff", "WORLD", "WORLD"}},
    {.name = "guide", .words = {"guide", "WORLD", "-o", site}, .is_slow = true},
    {.name = "solve", .words = {"solve", "WORLD"}, .is_slow = true},
};

static bench_cost cost_of(const command *c, const char *world) {
    char pack[1024], save[1024];
    (void)snprintf(pack, sizeof pack, "%s.pack", world);
    (void)snprintf(save, sizeof save, "%s.save", world);
    const char *argv[MAX_WORDS + 1] = {BENCH_TOOL};
    for (size_t i = 0; c->words[i]; i++) {
        argv[i + 1] = c->words[i];
        if (strcmp(c->words[i], "WORLD") == 0) argv[i + 1] = world;
        if (strcmp(c->words[i], "PACK") == 0) argv[i + 1] = pack;
        if (strcmp(c->words[i], "SAVE") == 0) argv[i + 1] = save;
    }
    return bench_process_cost(argv, c->status);
}

static void compare(const command *c, const char *world, const char *tenfold) {
    const bench_cost small = cost_of(c, world), large = cost_of(c, tenfold);
    bench_report_series((bench_series){.name = c->name,
                                       .values = {small.time, large.time},
                                       .growth = BENCH_TENFOLD,
                                       .limit = c->limit});
    bench_report_series((bench_series){.name = "  its memory",
                                       .unit = "MB",
                                       .values = {small.megabytes, large.megabytes},
                                       .growth = BENCH_TENFOLD_MEMORY});
}

static void compare_commands(bool slow, const char *world, const char *tenfold) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (commands[i].is_slow == slow) compare(&commands[i], world, tenfold);
}

static void compare_shapes(void) {
    static const struct {
        const char *name;
        void (*write)(const char *folder, uint32_t count);
        uint32_t count;
        int status;
    } shapes[] = {{"check, 5,000 objects on one map", bench_write_crowd, 5000, 0},
                  {"check, 20,000 errors in one file", bench_write_typos, 10000, 1},
                  {"check, 2,000 small files", bench_write_scraps, 2000, 0}};
    bench_note("other shapes, and ten times each");
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        char folders[2][1024];
        for (uint32_t size = 0; size < 2; size++) {
            (void)snprintf(folders[size], sizeof folders[size], OUT "_%zu_%u", i, size);
            shapes[i].write(folders[size], shapes[i].count * (size ? 10 : 1));
        }
        compare(&(command){.name = shapes[i].name,
                           .words = {"check", "WORLD"},
                           .status = shapes[i].status},
                folders[0], folders[1]);
    }
}

int main(int argc, char **argv) {
    if (argc == 3) {
        bench_write_game(argv[1], (uint32_t)strtoul(argv[2], NULL, 10));
        return 0;
    }
    if (argc != 1) bench_fail("usage: bench_scale [FOLDER MAPS]");
    bench_write_game(BENCH_GAME, BENCH_GAME_MAPS);
    bench_write_game(BENCH_TENFOLD_GAME, 10 * BENCH_GAME_MAPS);
    bench_note("1,000 maps, and 10,000");
    compare_commands(false, BENCH_GAME, BENCH_TENFOLD_GAME);
    if (getenv("TG_BENCH_SLOW")) {
        compare_commands(true, BENCH_GAME, BENCH_TENFOLD_GAME);
    } else {
        bench_note("100 maps, and 1,000; TG_BENCH_SLOW=1 takes 1,000 and 10,000");
        bench_write_game(OUT "_tenth", BENCH_GAME_MAPS / 10);
        compare_commands(true, OUT "_tenth", BENCH_GAME);
    }
    compare_shapes();
    return 0;
}
