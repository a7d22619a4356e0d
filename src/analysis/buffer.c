#include "analysis/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(tg_buffer *buffer, size_t extra) {
    if (extra < buffer->capacity - buffer->size) return true;
    const size_t capacity = (buffer->size + extra) * 2 + 256;
    char *text = realloc(buffer->text, capacity);
    if (!text) {
        buffer->failed = true;
        return false;
    }
    buffer->text = text;
    buffer->capacity = capacity;
    return true;
}

void tg_buffer_add(tg_buffer *buffer, const void *bytes, size_t size) {
    if (!make_room(buffer, size)) return;
    memcpy(buffer->text + buffer->size, bytes, size);
    buffer->size += size;
    buffer->text[buffer->size] = '\0';
}

void tg_buffer_text(tg_buffer *buffer, const char *text) {
    tg_buffer_add(buffer, text, strlen(text));
}

void tg_buffer_vprint(tg_buffer *buffer, const char *format, va_list arguments) {
    char small[128];
    va_list again;
    va_copy(again, arguments);
    const int size = vsnprintf(small, sizeof small, format, again);
    va_end(again);
    if (size >= 0 && (size_t)size < sizeof small)
        tg_buffer_add(buffer, small, (size_t)size);
    else if (size > 0 && make_room(buffer, (size_t)size))
        buffer->size +=
            (size_t)vsnprintf(buffer->text + buffer->size, (size_t)size + 1, format, arguments);
}

void tg_buffer_print(tg_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tg_buffer_vprint(buffer, format, arguments);
    va_end(arguments);
}

void tg_buffer_escaped(tg_buffer *buffer, const char *text) {
    for (;; text++) {
        size_t plain = 0;
        while ((uint8_t)text[plain] >= ' ' && text[plain] != '\\' && text[plain] != 0x7F) plain++;
        tg_buffer_add(buffer, text, plain);
        text += plain;
        if (*text == '\0') return;
        if (*text == '\n' || *text == '\t' || *text == '\\')
            tg_buffer_print(buffer, "\\%c", "\\tn"[(*text == '\t') + (*text == '\n') * 2]);
        else
            tg_buffer_print(buffer, "\\x%02x", (unsigned)*text);
    }
}

void tg_buffer_cell(tg_buffer *buffer, const char *text) {
    if (*text != '\0' && strchr("=+-@\"", *text)) tg_buffer_text(buffer, "'");
    tg_buffer_escaped(buffer, text);
}
