#include "compiler/tiled/data.h"

#include <b64/cdecode.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

// Each decoder gives how many tiles it found, or one of these.
#define TOO_MANY (SIZE_MAX - 1)
#define REPORTED SIZE_MAX

#define SPACES " \t\r\n"

static size_t from_list(tg_build *build, const tg_node *data, uint32_t *tiles, size_t count) {
    size_t found = 0;
    for (const char *text = data->text + strspn(data->text, SPACES); *text != '\0'; found++) {
        const char *start = text;
        uint64_t tile = 0;
        for (; tg_is_digit(*text) && tile <= UINT32_MAX; text++)
            tile = tile * 10 + (uint64_t)(*text - '0');
        // Scripts that write maps may spell a whole number "7.0".
        if (text > start && *text == '.') text += 1 + strspn(text + 1, "0");
        if (text == start || tile > UINT32_MAX || (*text != ',' && (uint8_t)*text > ' ')) {
            const size_t size = strcspn(start, "," SPACES);
            tg_error(build, data->at,
                     "tile %zu of this layer is '%.*s', which is not a tile's number", found + 1,
                     size < 20 ? (int)size : 20, start);
            return REPORTED;
        }
        if (found < count) tiles[found] = (uint32_t)tile;
        text += *text == ',';
        if ((uint8_t)*text <= ' ') text += strspn(text, SPACES);
        if (*text == ',' && text[-1] != ',') text += 1 + strspn(text + 1, SPACES);
    }
    return found;
}

static size_t from_elements(tg_build *build, const tg_node *data, uint32_t *tiles, size_t count) {
    size_t found = 0;
    TG_EACH_ITEM (tile, data, "tile", "") {
        if (found < count) tiles[found] = tg_field_count(build, tile, "gid", UINT32_MAX, 0);
        found++;
    }
    return found;
}

// The three below give sizes in bytes, and never write past `room`.

static size_t from_deflate(const char *bytes, size_t size, void *out, size_t room) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = (const Bytef *)bytes,
                       .avail_in = (uInt)size,
                       .next_out = out,
                       .avail_out = (uInt)room};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) return REPORTED;
    const int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result == Z_STREAM_END) return stream.total_out;
    return result == Z_BUF_ERROR && stream.avail_in > 0 ? TOO_MANY : REPORTED;
}

static size_t from_zstd(const char *bytes, size_t size, void *out, size_t room) {
    const size_t result = ZSTD_decompress(out, room, bytes, size);
    if (!ZSTD_isError(result)) return result;
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? TOO_MANY : REPORTED;
}

static size_t from_plain(const char *bytes, size_t size, void *out, size_t room) {
    if (size <= room) memcpy(out, bytes, size);
    return size;
}

static size_t from_base64(tg_build *build, const tg_node *data, const tg_node *compression,
                          uint32_t *tiles, size_t count) {
    const char *method = compression ? compression->text : "";
    size_t (*expand)(const char *, size_t, void *, size_t) = from_plain;
    if (tg_text_alike(method, "zlib") || tg_text_alike(method, "gzip")) {
        expand = from_deflate;
    } else if (tg_text_alike(method, "zstd")) {
        expand = from_zstd;
    } else if (*method != '\0') {
        tg_error(build, compression->at, "unknown compression '%s'", method);
        tg_hint(build, "it is one of: zlib, gzip, zstd");
        return REPORTED;
    }
    // libb64 would pass over stray characters.
    const size_t length = strspn(data->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                             "0123456789+/=" SPACES);
    char *bytes = memset(tg_resize(build, NULL, length + 1), 0, length + 1);
    base64_decodestate state;
    base64_init_decodestate(&state);
    size_t size = (size_t)base64_decode_block(data->text, (int)length, bytes, &state);
    size =
        data->text[length] == '\0' ? expand(bytes, size, tiles, count * sizeof *tiles) : REPORTED;
    tg_resize(build, bytes, 0);
    if (size == TOO_MANY) return size;
    if (size != REPORTED && size % sizeof *tiles == 0) return size / sizeof *tiles;
    tg_error(build, data->at, "the tiles of this layer are damaged: they are not valid base64%s%s",
             *method ? " and " : "", method);
    return REPORTED;
}

static size_t decode(tg_build *build, const tg_node *format, const tg_node *data, uint32_t *tiles,
                     size_t count) {
    const tg_node *encoding = tg_node_find(format, "encoding");
    if (data->kind == TG_NODE_ARRAY && data->first) {
        tg_error(build, data->first->at, "expected a tile's number, found %s",
                 tg_node_kind_name(data->first));
        return REPORTED;
    }
    if (data->kind == TG_NODE_ARRAY) return from_list(build, data, tiles, count);
    if (!encoding) return from_elements(build, data, tiles, count);
    if (tg_text_alike(encoding->text, "csv")) return from_list(build, data, tiles, count);
    if (tg_text_alike(encoding->text, "base64"))
        return from_base64(build, data, tg_node_find(format, "compression"), tiles, count);
    tg_error(build, encoding->at, "unknown encoding '%s'", encoding->text);
    tg_hint(build, "it is one of: csv, base64");
    return REPORTED;
}

bool tg_decode_tiles(tg_build *build, const tg_node *layer, const tg_node *piece, uint32_t *tiles,
                     size_t count) {
    const bool xml = layer->kind == TG_NODE_ELEMENT;
    const tg_at at = piece->at;
    const tg_node *data = xml && piece != layer ? piece : tg_node_find(piece, "data");
    if (!data) {
        tg_error(build, at, "this has no 'data'");
        return false;
    }
    const size_t found =
        decode(build, xml ? tg_node_find(layer, "data") : layer, data, tiles, count);
    if (found == TOO_MANY)
        tg_error(build, data->at, "this holds more than the %zu tiles that its size calls for",
                 count);
    else if (found != REPORTED && found != count)
        tg_error(build, data->at, "this holds %zu tiles, but its size calls for %zu", found, count);
    return found == count;
}
