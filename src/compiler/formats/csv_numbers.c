// Numbers as a spreadsheet of any country shows them: 12.5, 12,5, 25 %, 1 200, 1.200,5 and 1.2E+03.
#include "compiler/formats/csv.h"

#include <math.h>

static size_t count_digits(const char *text) {
    size_t count = 0;
    while (tg_is_digit(text[count])) count++;
    return count;
}

static const char *add_digits(const char *text, double *value) {
    for (size_t count = count_digits(text); count > 0; count--)
        *value = *value * 10 + (*text++ - '0');
    return text;
}

/// The size of a mark that has just three digits after it, or 0.
static size_t size_of_group_mark(const char *at) {
    static const char *const marks[] = {",",           ".", " ", "'", "\xC2\xA0", "\xE2\x80\xAF",
                                        "\xE2\x80\x99"};
    for (uint32_t i = 0; *at != '\0' && i < TG_COUNT_OF(marks); i++) {
        const size_t size = strlen(marks[i]);
        if (strncmp(at, marks[i], size) == 0 && count_digits(at + size) == 3) return size;
    }
    return 0;
}

static const char *take_whole_part(const char *first, char decimal_mark, double *value,
                                   tg_sheet_number *read) {
    const char *at = add_digits(first, value);
    const size_t size = at > first && at - first <= 3 && *first != '0' ? size_of_group_mark(at) : 0;
    const char *const mark = at;
    if (size == 0) return at;
    if ((*mark == '.' || *mark == ',') && at[4] != '.' && at[4] != ',') {
        const bool is_decimal = *mark == decimal_mark || strpbrk(at, "%Ee");
        read->ambiguous = !is_decimal && !decimal_mark;
        if (is_decimal || read->ambiguous) return at;
    }
    while (strncmp(at, mark, size) == 0 && size_of_group_mark(at))
        at = add_digits(at + size, value);
    return at;
}

tg_sheet_number tg_sheet_number_of(const char *text, char decimal_mark) {
    tg_sheet_number read = {0};
    if (!text) return read;
    // Nearly every number is a few plain digits.
    const size_t plain = count_digits(text);
    if (plain > 0 && plain < 10 && text[plain] == '\0') {
        for (size_t i = 0; i < plain; i++)
            read.millionths = read.millionths * 10 + (uint64_t)(text[i] - '0') * TG_MILLION;
        read.valid = true;
        return read;
    }
    const char *const first = text + (*text == '+');
    double value = 0, exponent = 6;
    const char *at = take_whole_part(first, decimal_mark, &value, &read);
    if ((*at == '.' || *at == ',') && count_digits(at + 1) > 0) {
        read.decimal_mark = *at;
        exponent -= (double)count_digits(at + 1);
        at = add_digits(at + 1, &value);
    }
    if (at == first) return read;
    if (*at == 'E' || *at == 'e') {
        const char *digits = at + 1 + (at[1] == '+' || at[1] == '-');
        double power = 0;
        const char *end = add_digits(digits, &power);
        exponent += at[1] == '-' ? -power : power;
        if (end > digits) at = end;
    }
    const tg_slice rest = tg_trim(tg_slice_of(at));
    value = exponent == 6 ? value * TG_MILLION : round(value * pow(10, exponent));
    read.percent = *rest.start == '%';
    read.valid = tg_slice_size(rest) == read.percent && value < 0x1p53;
    read.millionths = read.valid ? (uint64_t)value : 0;
    return read;
}

char tg_decimal_mark_of(const tg_sheet *sheet) {
    static const tg_column columns[] = {TG_COLUMN_WEIGHT, TG_COLUMN_RATE};
    char mark = 0;
    for (uint32_t i = 0; i < sheet->rows.count; i++) {
        for (uint32_t j = 0; j < TG_COUNT_OF(columns); j++) {
            const tg_sheet_number read =
                tg_sheet_number_of(sheet->rows.items[i].cells[columns[j]].text, 0);
            if (!read.valid || read.ambiguous || !read.decimal_mark) continue;
            if (mark && mark != read.decimal_mark) return 0;
            mark = read.decimal_mark;
        }
    }
    return mark;
}
