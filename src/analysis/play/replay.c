// The driver that follows a replay. In an edited world it does what it can, and says so.
#include "analysis/play/calls.h"
#include "analysis/play/driver.h"
#include "analysis/play/liberties.h"

#include <stdlib.h>

enum { MAX_WORDS = 8 };

typedef struct line {
    char *words[MAX_WORDS];
    uint32_t count;
} line;

static void say(tg_driver *driver, bool is_error, const char *format, ...) TG_PRINTF(3, 4);

static void say(tg_driver *driver, bool is_error, const char *format, ...) {
    tg_buffer *out = is_error ? &driver->error : &driver->warnings;
    va_list arguments;
    va_start(arguments, format);
    tg_buffer_print(out, "%s:%u: %s: ", driver->name.text, driver->line ? driver->line : 1,
                    is_error ? "error" : "warning");
    tg_buffer_vprint(out, format, arguments);
    if (!is_error) tg_buffer_text(out, "\n");
    va_end(arguments);
}

/// The next line that has words and is no comment.
static bool next_line(tg_driver *driver, line *out) {
    for (out->count = 0; out->count == 0 && driver->next_line < driver->text.size;) {
        const char *start = driver->text.text + driver->next_line;
        const size_t size = strcspn(start, "\r\n");
        driver->next_line += size + 1 + (start[size] == '\r' && start[size + 1] == '\n');
        driver->line++;
        driver->words.size = 0;
        tg_buffer_add(&driver->words, start, size);
        if (driver->words.failed) return false;
        char *rest = NULL;
        for (char *word = strtok_r(driver->words.text, " \t", &rest);
             word && out->count < MAX_WORDS && strncmp(word, "//", 2) != 0;
             word = strtok_r(NULL, " \t", &rest))
            out->words[out->count++] = word;
    }
    return out->count > 0;
}

static bool is_setting(const line *words, const char *key, int base, uint64_t max,
                       uint64_t *value) {
    return words->count == 2 && tg_text_alike(words->words[0], key) &&
           tg_parse_number(words->words[1], base, max, value);
}

/// Takes a line that is not a call. With a world, it compares that with the recording.
static bool read_setting(tg_driver *driver, const line *words, const tg_world *world) {
    uint64_t value = 0;
    if (words->count == 2 && tg_text_alike(words->words[0], "engine")) {
        if (world && strcmp(words->words[1], TG_VERSION) != 0)
            say(driver, false, "another version of tallgrass recorded this; this is " TG_VERSION);
    } else if (is_setting(words, "world", 16, UINT32_MAX, &value)) {
        if (world && value != tg_pack_hash(tg_world_pack(world)))
            say(driver, false, "the world differs from the one that was recorded");
    } else if (is_setting(words, "end", 16, UINT64_MAX, &value)) {
        if (world && value != tg_hash(world))
            say(driver, false, "the run ends in another state than the recorded one");
        driver->ended = true;
    } else if (is_setting(words, "seed", 10, UINT64_MAX, &value)) {
        driver->opts.seed = value;
    } else if (is_setting(words, "actors", 10, TG_MAX_ACTORS, &value)) {
        driver->opts.actors = (uint32_t)value;
    } else if (is_setting(words, "events", 10, TG_MAX_EVENTS, &value)) {
        driver->opts.events = (uint32_t)value;
    } else {
        return false;
    }
    return true;
}

static tg_call_reading read_call(const tg_pack *pack, const line *words, tg_call *call,
                                 uint64_t *repeats) {
    uint32_t used = 0;
    const tg_call_reading reading = tg_read_call(pack, words->words, words->count, call, &used);
    *repeats = 1;
    if (reading != TG_CALL_READ || used == words->count) return reading;
    return call->kind == TG_CALL_STEP && used + 1 == words->count &&
                   tg_parse_number(words->words[used], 10, UINT32_MAX, repeats)
               ? TG_CALL_READ
               : TG_CALL_MALFORMED;
}

/// Only the first is worth telling: the rest follow from it.
static void stray(tg_driver *driver, const char *how) {
    if (!driver->strayed) say(driver, false, "from here on the run differs: %s", how);
    driver->strayed = true;
}

static bool follow(tg_driver *driver, tg_world *world) {
    for (line words; driver->press.count == 0;) {
        if (!next_line(driver, &words)) return false;
        if (read_setting(driver, &words, world)) continue;
        tg_call call;
        uint64_t repeats = 0;
        if (read_call(tg_world_pack(world), &words, &call, &repeats) != TG_CALL_READ) {
            stray(driver, tg_result_text(TG_ERR_UNKNOWN));
        } else if (call.kind == TG_CALL_STEP) {
            driver->press = (tg_press){(uint32_t)call.arguments[0], (uint32_t)repeats};
        } else {
            const tg_result result = tg_make_call(world, &call);
            if (result != TG_OK) stray(driver, tg_result_text(result));
            // A call that raises a request is followed by a step in which no time passes. It is
            // not recorded, but without it the request would go unreported.
            if (result == TG_OK && tg_pending(world) && call.kind != TG_CALL_SET) {
                tg_step(world, 0);
                return true;
            }
        }
    }
    if (tg_pending(world))
        stray(driver, "the world asks something that the replay does not answer");
    tg_answer_by_default(world);
    driver->press.count--;
    tg_step(world, driver->press.input);
    return true;
}

static uint32_t force_roll(void *user, const tg_choice *choice) {
    tg_driver *driver = user;
    uint32_t roll = 0;
    if (choice->stream != TG_STREAM_SCRIPTS || driver->next_roll == driver->rolls.size)
        return tg_random_roll(&driver->world->state->streams[choice->stream], choice->bound);
    memcpy(&roll, driver->rolls.text + driver->next_roll, sizeof roll);
    driver->next_roll += sizeof roll;
    return roll % choice->bound;
}

static bool follow_with_rolls(tg_driver *driver, tg_world *world) {
    driver->world = world;
    world->oracle = driver->rolls.size > 0 ? force_roll : NULL;
    world->oracle_user = driver;
    const bool more = follow(driver, world);
    world->oracle = NULL;
    // Whoever plays on meets the world as it is.
    if (!more) world->bare = false;
    return more;
}

static bool read_heading(tg_driver *driver) {
    line words;
    uint64_t version = 0;
    driver->line = 0;
    driver->next_line = strncmp(driver->text.text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    if (!next_line(driver, &words) || words.count != 3 ||
        !tg_text_alike(words.words[0], "tallgrass") || !tg_text_alike(words.words[1], "replay") ||
        !tg_parse_number(words.words[2], 10, UINT32_MAX, &version))
        say(driver, true, "this is not a replay: those are UTF-8 text that begins '%s %u'",
            TG_REPLAY_HEADING, TG_REPLAY_VERSION);
    else if (version > TG_REPLAY_VERSION)
        say(driver, true, "a later version of tallgrass wrote this replay");
    return driver->error.size == 0;
}

/// Once, so that a bad line is found before anything runs.
static void read_through(tg_driver *driver) {
    if (!read_heading(driver)) return;
    for (line words; next_line(driver, &words);) {
        tg_call call;
        uint64_t repeats = 0;
        if (read_setting(driver, &words, NULL)) continue;
        if (read_call(NULL, &words, &call, &repeats) == TG_CALL_READ) {
            if (call.kind == TG_CALL_ROLL)
                tg_buffer_add(&driver->rolls, call.arguments, sizeof(uint32_t));
            continue;
        }
        say(driver, true, "cannot read this line; a replay's lines look like 'step right 16'");
        return;
    }
    if (!driver->ended) say(driver, false, "the replay has no 'end' line, so it may be cut short");
    read_heading(driver);
}

tg_driver *tg_driver_from_replay(const char *name, const char *text, size_t size) {
    tg_driver *driver = calloc(1, sizeof *driver);
    if (!driver) return NULL;
    driver->step = follow_with_rolls;
    tg_buffer_escaped(&driver->name, name);
    tg_buffer_add(&driver->text, text, size);
    if (!driver->name.failed && !driver->text.failed) read_through(driver);
    return tg_driver_if_whole(driver);
}
