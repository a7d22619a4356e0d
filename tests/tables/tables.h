// What the tests of table files and answers share.
#ifndef TG_TESTS_TABLES_TABLES_H
#define TG_TESTS_TABLES_TABLES_H

#include "support/support.h"
#include "tallgrass/answers.h"

#define ODDS_HEADER "map\tversion\ttable\tspecies\tpercent\tmin_level\tmax_level\n"

/// Runs a command on a file, called "tables", that holds `text`.
static inline outcome on_file(const char *command, const char *text, const char *options) {
    scratch_file("tables", text);
    return shell("tallgrass %s tables %s", command, options);
}

/// The rows of a TSV result after its header, with spaces for tabs.
static inline const char *rows_of(outcome result) {
    if (result.status != 0) fail_msg("%s", result.err);
    char *rows = keep(strdup(strchr(result.out, '\n') + 1), free);
    for (char *tab = strchr(rows, '\t'); tab; tab = strchr(tab, '\t')) *tab = ' ';
    return rows;
}

static inline const char *odds_rows(const char *text, const char *options) {
    return rows_of(on_file("odds --format tsv", text, options));
}

/// What `check` says of a text, which must give this exit status.
static inline const char *checked(const char *text, int status) {
    const outcome result = on_file("check", text, "");
    if (result.status != status) fail_msg("status %d: %s", result.status, result.err);
    return result.err;
}

/// The tables that are in force under `settings`, each as
/// "version/table " in the order of a listing.
static inline const char *in_force(const char *text, const char *settings) {
    const tg_memory_file files[] = {{"tables", text, 0}, {0}};
    const tg_compile_opts opts = {.path = "tables", .loader = tg_memory_loader(files)};
    tg_world *world = world_from(pack_of(build_with(opts)), (tg_world_opts){0});
    char name[32], value[32];
    for (int used = 0; sscanf(settings, " %31[^=]=%31s%n", name, value, &used) == 2;
         settings += used)
        set(world, name, value);
    tg_answers *answers = tg_answers_new(world, NULL);
    const tg_listing *listing = tg_list_tables(answers);
    const char *names = "";
    for (uint32_t i = 0; i < listing->count; i++) {
        const tg_listed_table *table = &listing->tables[i];
        if (tg_odds_of(tg_answers_odds(answers), table->id, 0)->in_force)
            names = format_text("%s%s/%s ", names, table->info.version, table->info.name);
    }
    tg_answers_free(answers);
    return names;
}

#endif
