// Windows has no iconv. It knows the same encodings, but by number.
#include "system/system.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { UTF16 = 1, UTF16_LE = 1200, UTF16_BE = 1201, ASCII = 20127, BEFORE_ISO_8859 = 28590 };

static const struct {
    const char *name;
    UINT page;
} named_pages[] = {
    {"ascii", ASCII},    {"big5", 950},         {"eucjp", 20932},      {"euckr", 949},
    {"gb18030", 54936},  {"gb2312", 936},       {"gbk", 936},          {"koi8r", 20866},
    {"koi8u", 21866},    {"latin1", 28591},     {"latin2", 28592},     {"latin9", 28605},
    {"mac", 10000},      {"macintosh", 10000},  {"shiftjis", 932},     {"sjis", 932},
    {"utf16", UTF16},    {"utf16be", UTF16_BE}, {"utf16le", UTF16_LE}, {"utf8", CP_UTF8},
    {"windows31j", 932},
};

/// Only letters and digits count. 0 for an unknown name.
static UINT page_named(const char *encoding) {
    char name[32] = "";
    for (size_t size = 0; *encoding != '\0' && size + 1 < sizeof name; encoding++)
        if (isalnum((unsigned char)*encoding)) name[size++] = (char)tolower(*encoding);
    for (size_t i = 0; i < ARRAYSIZE(named_pages); i++)
        if (strcmp(name, named_pages[i].name) == 0) return named_pages[i].page;

    static const char *const families[] = {"iso8859", "windows", "cp", "ibm"};
    for (size_t i = 0; i < ARRAYSIZE(families); i++) {
        char *end = NULL;
        if (strncmp(name, families[i], strlen(families[i])) != 0) continue;
        const UINT number = strtoul(name + strlen(families[i]), &end, 10);
        const UINT page = number + (i == 0 ? BEFORE_ISO_8859 : 0);
        if (*end == '\0' && page > UTF16 && IsValidCodePage(page)) return page;
    }
    return 0;
}

/// Reads `size` bytes as one character, and returns its UTF-16 units, or 0 if they are none.
static int read_character(UINT page, const unsigned char *in, int size, wchar_t out[2]) {
    if (page == UTF16_LE || page == UTF16_BE) {
        const int high = page == UTF16_LE;
        for (int i = 0; i + 1 < size; i += 2)
            out[i / 2] = (wchar_t)(in[i + high] << 8 | in[i + !high]);
        return size % 2 ? 0 : size / 2;
    }
    if (page == ASCII && in[0] >= 0x80) return 0; // Windows would drop the top bit.
    const int units =
        MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, (const char *)in, size, out, 2);
    if (units == 2 && !IS_HIGH_SURROGATE(out[0])) return 0;
    // Windows fills the gaps of its own code pages with control characters; iconv refuses them.
    return units == 1 && page < 2000 && out[0] >= 0x80 && out[0] <= 0x9F ? 0 : units;
}

/// One character at a time, since Windows does not say where a longer text goes wrong.
tg_decoded tg_decode_text(const char *encoding, const char *bytes, size_t size, char *out,
                          size_t *out_size) {
    UINT page = page_named(encoding);
    if (page == 0) return TG_UNKNOWN_ENCODING;
    const unsigned char *in = (const unsigned char *)bytes, *const end = in + size;
    if (page == UTF16) {
        page = size >= 2 && memcmp(in, "\xFE\xFF", 2) == 0 ? UTF16_BE : UTF16_LE;
        if (page == UTF16_BE || (size >= 2 && memcmp(in, "\xFF\xFE", 2) == 0)) in += 2;
    }
    *out_size = 0;
    while (in < end) {
        int taken = 0, written = 0;
        while (written == 0) {
            if (++taken > 4 || taken > end - in) return TG_DECODED_PART;
            wchar_t wide[2];
            const int units = read_character(page, in, taken, wide);
            if (units > 0)
                written = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units,
                                              out + *out_size, 4, NULL, NULL);
        }
        in += taken;
        *out_size += (size_t)written;
    }
    return TG_DECODED;
}
