// libFuzzer's entry points. $TG_FUZZ_TARGET names the target, and a target that makes its own first
// inputs writes them to the folder $TG_FUZZ_SEEDS.
#include "fuzz/fuzz.h"

static const struct target {
    const char *name;
    void (*run)(fuzz_input input);
    void (*seed)(void);
} targets[] =
    {
        {"language", fuzz_language, NULL},
        {"tmx", fuzz_tmx, NULL},
        {"tmj", fuzz_tmj, NULL},
        {"essentials", fuzz_tables, NULL},
        {"legacy", fuzz_tables, NULL},
        {"emerald", fuzz_tables, NULL},
        {"csv", fuzz_csv, NULL},
        {"po", fuzz_po, NULL},
        {"lists", fuzz_lists, NULL},
        {"png", fuzz_png, NULL},
        {"pack", fuzz_pack, seed_edits},
        {"snapshot", fuzz_snapshot, seed_edits},
        {"save", fuzz_save, seed_saves},
        {"replay", fuzz_replay, seed_replays},
        {0},
},
  *chosen;

void fail(const char *condition, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

uint32_t take(fuzz_input *input, uint32_t width) {
    uint32_t number = 0;
    for (uint32_t i = 0; i < width && input->size > 0; i++, input->size--)
        number |= (uint32_t)*input->bytes++ << i * 8;
    return number;
}

void *copy_of(const void *bytes, size_t size) {
    void *copy = malloc(size ? size : 1);
    REQUIRE(copy);
    return size ? memcpy(copy, bytes, size) : copy;
}

void touch(const char *text) {
    REQUIRE(text);
    for (const volatile char *at = text; *at != '\0';) at++;
}

void add_seed(const void *bytes, size_t size) {
    static uint32_t count;
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/made-%u", getenv("TG_FUZZ_SEEDS"), count++);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count, (void)arguments;
    const char *name = getenv("TG_FUZZ_TARGET");
    for (chosen = targets; chosen->name; chosen++) {
        if (!name || strcmp(name, chosen->name) != 0) continue;
        if (chosen->seed && getenv("TG_FUZZ_SEEDS")) chosen->seed();
        return 0;
    }
    for (chosen = targets; chosen->name; chosen++) puts(chosen->name);
    exit(name ? 2 : 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    chosen->run((fuzz_input){bytes, size});
    return 0;
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
