// iconv on JavaScript's TextDecoder. The C library's own lacks the Windows code pages that
// spreadsheets write, and its tables would be a tenth of the module. It only decodes to UTF-8, and
// only a whole text at once.
#include "host.h"

#include <iconv.h>
#include <stdbool.h>
#include <stddef.h>

// The first argument of each is NULL, the host that lasts as long as the instance.
HOST(openDecoder) iconv_t tg_host_open_decoder(void *host, const char *encoding);
HOST(decode)
bool tg_host_decode(void *host, iconv_t decoder, const char *in, size_t size, char *out,
                    size_t *room);

iconv_t iconv_open(const char *to, const char *from) {
    (void)to;
    return tg_host_open_decoder(NULL, from);
}

size_t iconv(iconv_t decoder, char **restrict in, size_t *restrict size, char **restrict out,
             size_t *restrict room) {
    if (!in) return 0;
    const size_t before = *room;
    const bool whole = tg_host_decode(NULL, decoder, *in, *size, *out, room);
    *in += *size;
    *size = 0;
    *out += before - *room;
    return whole ? 0 : (size_t)-1;
}

int iconv_close(iconv_t decoder) {
    (void)decoder;
    return 0;
}
