// Targets for the files that people write. An input is the text of one file, and may go on with
// more: a line "=== NAME" begins the file of that name.
#include "analysis/explain.h"
#include "analysis/template.h"
#include "fuzz/fuzz.h"
#include "runtime/core/bytes.h"
#include "tallgrass/convert.h"
#include "tallgrass/guide.h"

enum { MAX_FILES = 8, TURNS = 24 };

typedef struct folder {
    tg_memory_file files[MAX_FILES + 2];
    uint32_t count;
    char *text;
    uint32_t hash; ///< Picks among the things to try, since trying all would slow the search.
} folder;

static void add_file(folder *to, const char *name, const char *bytes, size_t size) {
    to->files[to->count++] = (tg_memory_file){name, size ? bytes : "", size};
}

static folder unpack(fuzz_input input, const char *name) {
    static const char mark[] = "\n=== ";
    folder out = {.text = calloc(input.size + 1, 1)};
    REQUIRE(out.text);
    if (input.size) memcpy(out.text, input.bytes, input.size);
    out.hash = tg_hash_bytes(0, out.text, input.size);
    char *start = out.text;
    while (out.count + 1 < MAX_FILES) {
        char *next = strstr(start, mark), *end = next ? strchr(next + 1, '\n') : NULL;
        if (!end) break;
        add_file(&out, name, start, (size_t)(next + 1 - start));
        name = next + strlen(mark);
        *end = '\0';
        start = end + 1;
    }
    add_file(&out, name, start, (size_t)(out.text + input.size - start));
    return out;
}

static uint32_t pick(folder *from, uint32_t bound) {
    const uint32_t choice = from->hash % bound;
    from->hash /= bound;
    return choice;
}

/// Returns how many are errors.
static uint32_t read_diagnostics(const tg_build *build) {
    uint32_t count = 0, errors = 0;
    const tg_diagnostic *said = tg_build_diagnostics(build, &count);
    for (uint32_t i = 0; i < count; i++) {
        errors += said[i].is_error;
        touch(said[i].file);
        // What the compiler accepts, the runtime must open.
        REQUIRE(strstr(said[i].message, "a fault in tallgrass") != said[i].message);
    }
    return errors;
}

static void print_diagnostics(const tg_build *build) {
    uint32_t count = 0;
    const tg_diagnostic *said = tg_build_diagnostics(build, &count);
    for (uint32_t i = 0; i < count; i++) (void)fputs(said[i].text, stderr);
}

static tg_build *compile(const tg_memory_file *files, tg_compile_opts opts) {
    opts.loader = tg_memory_loader(files);
    tg_build *build = tg_compile(&opts);
    REQUIRE(build);
    if (getenv("TG_FUZZ_SHOW")) print_diagnostics(build);
    REQUIRE((read_diagnostics(build) == 0) == (tg_build_pack(build) != NULL));
    return build;
}

static void ask(const tg_pack *pack, folder *in, const char *names) {
    game it = begin_game(pack, 1);
    tg_answers *answers = it.world ? tg_answers_new(it.world, NULL) : NULL;
    if (answers && names) {
        const tg_names_opts opts = {.path = names, .loader = tg_memory_loader(in->files)};
        REQUIRE(tg_use_names(answers, &opts, &(uint32_t){0}));
    }
    if (answers) {
        const uint32_t table = 1 + in->hash % (tg_table_count(pack) + 1);
        switch (pick(in, 8)) {
        case 0: (void)tg_where(answers, tg_name(pack, TG_KIND_SPECIES, 1)); break;
        case 1: (void)tg_make_guide(answers, &(tg_guide_opts){0}); break;
        case 2: (void)tg_odds_of(tg_answers_odds(answers), table, TG_ODDS_STEPS); break;
        default: (void)tg_odds_of(tg_answers_odds(answers), table, TG_ODDS_LEVELS);
        }
        (void)tg_list_tables(answers);
    }
    tg_answers_free(answers);
    end_game(&it);
}

/// What a conversion writes must be readable again, though a legacy file may need its `--slots`.
static void convert(tg_build *build, folder *in, const char *onto) {
    tg_convert_opts opts = {.onto = onto, .approximate = true, .prune = onto && pick(in, 2)};
    if (!onto) opts.to = (tg_table_format)(TG_TO_TG + pick(in, TG_TO_CSV));
    const tg_converted result = tg_convert(build, &opts);
    REQUIRE((read_diagnostics(build) == 0) == (result.bytes != NULL));
    if (!result.bytes || result.size == 0) return;
    if (getenv("TG_FUZZ_SHOW")) (void)fwrite(result.bytes, 1, result.size, stderr);
    const char *name = opts.to == TG_TO_TG ? "a.tg" : "a";
    const tg_memory_file files[] = {{name, result.bytes, result.size}, {0}};
    tg_build *again = compile(files, (tg_compile_opts){.path = name});
    REQUIRE(tg_build_pack(again) || onto || opts.to == TG_TO_ESSENTIALS_LEGACY);
    tg_build_free(again);
}

static void explain(tg_build *build, const tg_world *world, bool spotted) {
    bool *known = calloc(tg_count(build->pack, TG_KIND_VARIABLE) + 1, sizeof *known);
    if (tg_count(build->pack, TG_KIND_TRAINER) > 0)
        (void)tg_explain(build, 1, spotted, world, known);
    free(known);
    tg_buffer template = {0};
    tg_write_template(build, &template);
    free(template.text);
}

static void use_world(tg_build *build, folder *in) {
    size_t size = 0;
    const void *bytes = tg_build_bytes(build, &size);
    if (!bytes) return;
    void *copy = copy_of(bytes, size);
    const tg_pack *pack = NULL;
    REQUIRE(tg_pack_open(copy, size, &pack, NULL) == TG_OK);
    game it = begin_game(pack, in->hash);
    it.is_genuine = true;
    play(&it, TURNS);
    switch (it.world ? pick(in, 8) : 0) {
    case 0: query_pack(pack); break;
    case 1: ask(pack, in, NULL); break;
    case 2: convert(build, in, NULL); break;
    case 3: explain(build, it.world, pick(in, 2)); break;
    case 4: draw(it.world, (fuzz_input){0}); break;
    default: break;
    }
    end_game(&it);
    free(copy);
}

static void try_world(fuzz_input input, const char *name, const char *world) {
    folder in = unpack(input, name);
    if (world) add_file(&in, "given.tg", world, strlen(world));
    tg_build *build = compile(in.files, (tg_compile_opts){.strict = pick(&in, 2)});
    use_world(build, &in);
    tg_build_free(build);
    free(in.text);
}

void fuzz_language(fuzz_input input) {
    try_world(input, "world.tg", NULL);
}

void fuzz_tmx(fuzz_input input) {
    try_world(input, "m.tmx", NULL);
}

void fuzz_tmj(fuzz_input input) {
    try_world(input, "m.tmj", NULL);
}

void fuzz_po(fuzz_input input) {
    try_world(input, "ja.po",
              "var cups = 0\n"
              "map m { grid \"\"\"\n@S\n\"\"\"\n S: sign { script {\n"
              "  say \"That was cup number {cups}.\" as count\n"
              "  ask \"Would you like some tea?\" as offer { \"Yes, please\" as yes }\n"
              "} } }\n");
}

/// A second file is the original that the first is written back into.
static void try_tables(fuzz_input input, const char *name) {
    static const char *const slots[] = {"Sand=80,20", "honey_mons=9,1"};
    folder in = unpack(input, name);
    tg_compile_opts opts = {.path = name, .slots = slots, .slot_count = 2};
    opts.strict = pick(&in, 2);
    if (pick(&in, 16) == 0) opts.encoding = pick(&in, 2) ? "windows-1252" : "utf-16";
    tg_build *build = compile(in.files, opts);
    if (tg_build_pack(build) && pick(&in, 3) == 0)
        ask(tg_build_pack(build), &in, NULL);
    else if (tg_build_pack(build))
        convert(build, &in, in.count > 1 || pick(&in, 4) == 0 ? in.files[in.count - 1].path : NULL);
    tg_build_free(build);
    free(in.text);
}

void fuzz_tables(fuzz_input input) {
    try_tables(input, "tables");
}

void fuzz_csv(fuzz_input input) {
    try_tables(input, "tables.csv");
}

/// The same text as a list of species, and as a list of names and spoilers.
void fuzz_lists(fuzz_input input) {
    static const char world[] = "encounters route { land 9% { 1 Minnoo 3 } }\n"
                                "encounters cave { water 9% { 1 SPECIES_PADLET_1 3 } }\n";
    folder in = unpack(input, "list");
    add_file(&in, "given.tg", world, strlen(world));
    const bool of_species = pick(&in, 2);
    tg_build *build = compile(in.files, (tg_compile_opts){.species = of_species ? "list" : NULL});
    if (!of_species && tg_build_pack(build)) ask(tg_build_pack(build), &in, "list");
    tg_build_free(build);
    free(in.text);
}
