// Takes the glyphs that a world can show from the X11 "fixed" fonts, which are in the public
// domain.
#include "host/converter/converter.h"

#include <freetype/freetype.h>
#include <ft2build.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define FIXED_FONTS "/usr/share/fonts/X11/misc/"

enum { CODES = 0x110000, FONTS = 4, PIXELS = 12, BASELINE = 12, GLYPH_COLUMNS = 16, SPACE = 4 };

/// By code, the first text that has it.
typedef const char **code_uses;

static void note_codes(code_uses uses, const char *text) {
    int32_t code = 0;
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        const utf8proc_ssize_t size = utf8proc_iterate(at, -1, &code);
        if (size > 0 && code >= ' ' && !uses[code]) uses[code] = text;
        at += size > 0 ? size : 1;
    }
}

static void note_world(code_uses uses, const tg_pack *pack) {
    for (uint32_t code = ' '; code <= '~'; code++) uses[code] = "";
    note_codes(uses, "♂♀");
    for (tg_id message = 1; message <= tg_count(pack, TG_KIND_MESSAGE); message++)
        for (tg_id language = 0; language <= tg_count(pack, TG_KIND_LANGUAGE); language++)
            note_codes(uses, tg_translate(pack, message, language));
    for (tg_kind kind = 0; kind < TG_KIND_COUNT; kind++)
        for (tg_id id = 1; kind != TG_KIND_MESSAGE && id <= tg_count(pack, kind); id++)
            note_codes(uses, tg_name(pack, kind, id));
}

/// Narrow letters lose the room about them, which fits a fifth more on a line.
static void close_up(atlas_glyph *glyph) {
    uint32_t ink = 0;
    for (uint32_t row = 0; row < GLYPH_ROWS; row++) ink |= glyph->rows[row];
    const int blank = ink ? __builtin_ctz(ink) : 0;
    for (uint32_t row = 0; row < GLYPH_ROWS; row++)
        glyph->rows[row] = (uint16_t)(glyph->rows[row] >> blank);
    glyph->advance = ink ? (uint32_t)(33 - __builtin_clz(ink >> blank)) : SPACE;
}

static bool take_glyph(FT_Face face, atlas_glyph *glyph) {
    if (!face || !FT_Get_Char_Index(face, glyph->code) ||
        FT_Load_Char(face, glyph->code, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) ||
        face->glyph->bitmap.pixel_mode != FT_PIXEL_MODE_MONO)
        return false;
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    for (int32_t y = 0; y < (int32_t)bitmap->rows; y++) {
        for (int32_t x = 0; x < (int32_t)bitmap->width; x++) {
            const uint32_t row = (uint32_t)(BASELINE - face->glyph->bitmap_top + y);
            const uint32_t column =
                (uint32_t)(x + (face->glyph->bitmap_left > 0 ? face->glyph->bitmap_left : 0));
            if (row < GLYPH_ROWS && column < GLYPH_COLUMNS &&
                bitmap->buffer[y * bitmap->pitch + x / 8] & 0x80 >> x % 8)
                glyph->rows[row] |= (uint16_t)(1U << column);
        }
    }
    glyph->advance = (uint32_t)(face->glyph->advance.x / 64);
    if (glyph->advance < PIXELS) close_up(glyph);
    return true;
}

/// Such as a zero-width space, or the selector that a phone's keyboard puts after a heart.
static bool is_invisible(uint32_t code) {
    return utf8proc_get_property((int32_t)code)->ignorable;
}

static bool is_composed(const char *text) {
    char *composed = (char *)utf8proc_NFC((const uint8_t *)text);
    const bool same = !composed || strcmp(composed, text) == 0;
    free(composed);
    return same;
}

/// The player sets each character beside the last.
static void check_accents(const converter *job, code_uses uses) {
    for (uint32_t code = 0; code < CODES; code++) {
        if (!uses[code] || !utf8proc_get_property((int32_t)code)->combining_class ||
            is_composed(uses[code]))
            continue;
        report_warning(job->path,
                       "the accent U+%04X in \"%s\" is a character of its own, and is drawn after "
                       "its letter; save the text in the composed form, NFC",
                       code, uses[code]);
        return;
    }
}

static FT_Face open_font(FT_Library library, const char *path) {
    FT_Face face = NULL;
    if (!path) return NULL;
    if (FT_New_Face(library, path, 0, &face)) {
        report_error(path, "cannot read it as a font");
        return NULL;
    }
    if (FT_Set_Pixel_Sizes(face, 0, PIXELS)) FT_Select_Size(face, 0);
    return face;
}

void convert_font(converter *job, const char *own_font) {
    FT_Library library = NULL;
    FT_Init_FreeType(&library);
    FT_Face faces[FONTS] = {open_font(library, own_font),
                            open_font(library, FIXED_FONTS "7x14.pcf.gz"),
                            open_font(library, FIXED_FONTS "7x13.pcf.gz"), // For Vietnamese.
                            open_font(library, FIXED_FONTS "12x13ja.pcf.gz")};
    code_uses uses = allocate(CODES, sizeof *uses);
    note_world(uses, job->pack);
    job->header.glyphs = append_aligned(&job->out, NULL, 0);
    uint32_t missing = 0, example = 0;
    for (uint32_t code = 0; code < CODES; code++) {
        if (!uses[code]) continue;
        atlas_glyph glyph = {.code = code};
        bool found = is_invisible(code);
        for (uint32_t i = 0; i < FONTS && !found; i++) found = take_glyph(faces[i], &glyph);
        if (found) append(&job->out, &glyph, sizeof glyph);
        job->header.glyph_count += found;
        if (!found && missing++ == 0) example = code;
    }
    if (missing && !has_errors())
        report_warning(job->path,
                       "the font lacks %u of the world's characters, such as U+%04X in \"%s\"; "
                       "they are drawn as '?' unless FONT names a font that has them",
                       missing, example, uses[example]);
    check_accents(job, uses);
    free(uses);
    FT_Done_FreeType(library);
}
