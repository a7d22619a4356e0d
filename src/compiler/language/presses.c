#include "compiler/language/presses.h"

#include "compiler/base/nearest.h"
#include "runtime/core/bytes.h"

#include <stdio.h>
#include <stdlib.h>

#define SPACES " \t\r\n"

enum { MAX_COUNT = 1000000000, START_WALKING = 1 << 16, START_RUNNING = 1 << 17 };

static const struct {
    const char *word;
    uint32_t input;
} words[] = {
    {"up", TG_INPUT_UP},
    {"down", TG_INPUT_DOWN},
    {"left", TG_INPUT_LEFT},
    {"right", TG_INPUT_RIGHT},
    {"a", TG_INPUT_ACTION},
    {"wait", 0},
    {"face_up", TG_INPUT_UP | TG_INPUT_TURN},
    {"face_down", TG_INPUT_DOWN | TG_INPUT_TURN},
    {"face_left", TG_INPUT_LEFT | TG_INPUT_TURN},
    {"face_right", TG_INPUT_RIGHT | TG_INPUT_TURN},
    {"run", START_RUNNING},
    {"walk", START_WALKING},
};

static bool read_word(tg_press_reader *reader, uint32_t *input) {
    const size_t size = strcspn(reader->text, SPACES ",;*");
    char word[32] = {0};
    memcpy(word, reader->text, size >= sizeof word ? sizeof word - 1 : size ? size : 1);
    reader->text += size;
    for (uint32_t i = 0; i < TG_COUNT_OF(words); i++) {
        *input = words[i].input;
        if (tg_text_alike(word, words[i].word)) return true;
    }
    tg_nearest nearest = tg_nearest_to(word);
    for (uint32_t i = 0; i < TG_COUNT_OF(words); i++) tg_consider(&nearest, words[i].word);
    if (word[strspn(word, "0123456789")] == '\0')
        (void)snprintf(reader->error, sizeof reader->error,
                       "a count follows its key after a '*', as in: up*%s", word);
    else if (nearest.best)
        (void)snprintf(reader->error, sizeof reader->error, "unknown key '%s'; did you mean '%s'?",
                       word, nearest.best);
    else
        (void)snprintf(reader->error, sizeof reader->error,
                       "unknown key '%s'; write keys as in: up down*3 left right a wait*60", word);
    return false;
}

static bool read_count(tg_press_reader *reader, uint32_t *count) {
    const char *at = reader->text + strspn(reader->text, SPACES);
    *count = 1;
    if (*at != '*') return true;
    at += 1 + strspn(at + 1, SPACES);
    const size_t digits = strspn(at, "0123456789");
    const unsigned long long value = digits ? strtoull(at, NULL, 10) : 0;
    reader->text = at + digits;
    *count = (uint32_t)value;
    if (digits > 0 && value <= MAX_COUNT) return true;
    (void)snprintf(reader->error, sizeof reader->error,
                   "'*' must be followed by a count from 0 to %d", MAX_COUNT);
    return false;
}

bool tg_next_press(tg_press_reader *reader, tg_press *out) {
    for (;;) {
        reader->text += strspn(reader->text, SPACES ",;");
        if (*reader->text == '\0' || !read_word(reader, &out->input) ||
            !read_count(reader, &out->count))
            return false;
        if (out->input >= START_WALKING) {
            reader->running = out->input == START_RUNNING;
        } else if (out->count > 0) {
            if (reader->running && out->input) out->input |= TG_INPUT_RUN;
            return true;
        }
    }
}
