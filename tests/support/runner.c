// The `main` of every test program, and what is freed after each test.
#include "support/support.h"

enum { MAX_TESTS = 256 };

static struct CMUnitTest tests[MAX_TESTS];
static void (*bodies[MAX_TESTS])(void);
static size_t test_count;

typedef struct kept {
    void *thing;
    void (*release)(void *);
    struct kept *next;
} kept;

static kept *last_kept;

void *keep(void *thing, void (*release)(void *)) {
    kept *entry = malloc(sizeof *entry);
    if (!entry || !thing) abort();
    *entry = (kept){thing, release, last_kept};
    last_kept = entry;
    return thing;
}

void release_all(void) {
    while (last_kept) {
        const kept entry = *last_kept;
        free(last_kept);
        last_kept = entry.next;
        entry.release(entry.thing);
    }
}

static int release_kept(void **state) {
    (void)state;
    release_all();
    return 0;
}

static void run_body(void **state) {
    (*(void (**)(void)) * state)();
}

void add_test(const char *name, void (*test)(void)) {
    if (test_count == MAX_TESTS) abort();
    bodies[test_count] = test;
    tests[test_count] =
        (struct CMUnitTest){name, run_body, NULL, release_kept, &bodies[test_count]};
    test_count++;
}

const char *format_text(const char *format, ...) {
    tg_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    tg_buffer_vprint(&text, format, arguments);
    va_end(arguments);
    return keep(text.text, free);
}

void assert_contains_at(const char *text, const char *part, bool wanted, const char *file,
                        int line) {
    if (text && (strstr(text, part) != NULL) == wanted) return;
    (void)fprintf(stderr, "%s \"%s\" in:\n%.4000s\n", wanted ? "missing" : "unwanted", part,
                  text ? text : "(null)");
    _fail(file, line);
}

uint32_t count_of(const char *text, const char *part) {
    // Not strstr, which under AddressSanitizer measures the whole text on each call.
    const size_t size = strlen(part);
    uint32_t count = 0;
    for (; *text != '\0'; text++) count += *text == *part && strncmp(text, part, size) == 0;
    return count;
}

int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0 || test_count == 0;
}
