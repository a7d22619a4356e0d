// `odds`, `where` and `convert` as whole processes: on the largest real table files if $TG_CORPUS
// has them, and otherwise on generated files of the same size.
#include "support/bench.h"

#include <unistd.h>

enum { SPECIES = 800, LEGACY_SIZE = 148358, JSON_SIZE = 1714077 };

static const char tool[] = BENCH_TOOL;

typedef struct kind {
    const char *name;
    uint32_t slots;
} kind;

static char *finish(const char *name, tg_buffer *text) {
    if (text->failed) bench_fail("out of memory");
    char *path = bench_file(name, text->text);
    free(text->text);
    return path;
}

static char *generate_legacy(void) {
    static const kind kinds[] = {{"Land", 12},  {"LandNight", 12}, {"Water", 5},
                                 {"OldRod", 2}, {"GoodRod", 3},    {"SuperRod", 5}};
    tg_random random;
    tg_random_seed(&random, 1, 0);
    tg_buffer text = {0};
    for (uint32_t map = 1; text.size < LEGACY_SIZE && !text.failed; map++) {
        tg_buffer_print(&text, "#########################\n%03u # Road %u\n25,10,10\n", map, map);
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
            tg_buffer_print(&text, "%s\n", kinds[i].name);
            for (uint32_t slot = 0; slot < kinds[i].slots; slot++) {
                const uint32_t level = 2 + tg_random_below(&random, 60);
                tg_buffer_print(&text, "KIND%u,%u,%u\n",
                                (map * 7 + tg_random_below(&random, 12)) % SPECIES, level,
                                level + 3);
            }
        }
    }
    return finish("encounters.txt", &text);
}

static void add_json_table(tg_buffer *text, tg_random *random, kind table, uint32_t map) {
    tg_buffer_print(text, ",\n%10s\"%s\": {\n%12s\"encounter_rate\": 20,\n%12s\"mons\": [", "",
                    table.name, "", "");
    for (uint32_t slot = 0; slot < table.slots; slot++) {
        const uint32_t level = 2 + tg_random_below(random, 60);
        tg_buffer_print(text,
                        "%s\n%14s{\n%16s\"min_level\": %u,\n%16s\"max_level\": "
                        "%u,\n%16s\"species\": \"SPECIES_KIND%u\"\n%14s}",
                        slot ? "," : "", "", "", level, "", level + 3, "",
                        (map * 7 + tg_random_below(random, 6)) % 100, "");
    }
    tg_buffer_print(text, "\n%12s]\n%10s}", "", "");
}

static char *generate_json(void) {
    static const kind kinds[] = {{"land_mons", 12}, {"water_mons", 5}, {"fishing_mons", 10}};
    tg_random random;
    tg_random_seed(&random, 1, 0);
    tg_buffer text = {0};
    tg_buffer_text(&text, "{\"wild_encounter_groups\": [{\"for_maps\": true, \"encounters\": [");
    for (uint32_t map = 0; text.size < JSON_SIZE && !text.failed; map++) {
        tg_buffer_print(&text, "%s\n{\"map\": \"MAP_ROAD%u\", \"base_label\": \"gRoad%u%s\"",
                        map ? "," : "", map / 2, map / 2, map % 2 ? "_Night" : "");
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
            add_json_table(&text, &random, kinds[i], map);
        tg_buffer_text(&text, "}");
    }
    tg_buffer_text(&text, "]}]}\n");
    return finish("wild_encounters.json", &text);
}

/// The species that most tables have, which gives `where` the most to do.
static char *commonest_species(const char *path) {
    const char *pipeline = "\"$0\" odds \"$1\" --format tsv 2>/dev/null | cut -f4 | sort | uniq -c "
                           "| sort -rn | awk 'NR == 1 { printf \"%s\", $2 }'";
    char *name = bench_output((const char *const[]){"sh", "-c", pipeline, tool, path, NULL});
    if (strncmp(name, "SPECIES_", strlen("SPECIES_")) != 0) bench_fail("odds named no species");
    return name;
}

static void time_legacy(const char *path) {
    static const char *const rows[][2] = {{"odds, 148 KB legacy file", "text"},
                                          {"odds as tsv, 148 KB legacy file", "tsv"}};
    for (size_t i = 0; i < 2; i++) {
        const char *const argv[] = {tool, "odds", path, "--format", rows[i][1], NULL};
        bench_report(
            (bench_row){.name = rows[i][0], .ours = bench_process(argv), .limit = 6 * BENCH_MS});
    }
}

static void beside_python_times(const char *name, const char *const *argv, const char *json,
                                double times) {
    // The system's own, since a version manager's wrapper would flatter us.
    const char *python = access("/usr/bin/python3", X_OK) == 0 ? "/usr/bin/python3" : "python3";
    const char *const peer[] = {python, "-c", "import json, sys; json.load(open(sys.argv[1]))",
                                json, NULL};
    bench_report((bench_row){.name = name,
                             .ours = bench_process(argv),
                             .peer_name = "json.load",
                             .peer = bench_process(peer),
                             .times = times});
}

static void beside_python(const char *name, const char *const *argv) {
    beside_python_times(name, argv, argv[2], 2);
}

/// The later rows read the sheet that the first one writes.
static void time_convert(const char *json) {
    char *sheet = bench_file("tables.csv", ""), *out = bench_file("converted", "");
    const char *const rows[][5] = {
        {"convert to csv, 1.7 MB JSON file", json, "--to", "csv", sheet},
        {"convert to tg, 1.7 MB JSON file", json, "--to", "tg", out},
        {"convert to emerald, 1.7 MB JSON file", json, "--to", "emerald", out},
        {"convert its sheet back onto that file", sheet, "--onto", json, out}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const char *const *row = rows[i];
        const char *const argv[] = {tool, "convert", row[1], row[2], row[3], "-o", row[4], NULL};
        beside_python_times(row[0], argv, json, 1);
    }
    free(out);
    free(sheet);
}

int main(void) {
    char *legacy = bench_corpus("essentials/legacy-02.txt"),
         *json = bench_corpus("emerald/emerald-03.json");
    const bool generated = !legacy || !json;
    if (!legacy) legacy = generate_legacy();
    if (!json) json = generate_json();
    char *species = commonest_species(json);
    time_legacy(legacy);
    beside_python("odds, 1.7 MB JSON file", (const char *const[]){tool, "odds", json, NULL});
    beside_python("odds as tsv, 1.7 MB JSON file",
                  (const char *const[]){tool, "odds", json, "--format", "tsv", NULL});
    beside_python("where, 1.7 MB JSON file",
                  (const char *const[]){tool, "where", json, species, NULL});
    time_convert(json);
    if (generated) bench_note("the table files are generated, since TG_CORPUS is unset");
    free(species);
    free(json);
    free(legacy);
    return 0;
}
