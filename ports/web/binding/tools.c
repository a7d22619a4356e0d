// The compiler's and the renderer's calls that JavaScript cannot make directly.
#include "host.h"
#include "tallgrass/compiler.h"
#include "tallgrass/render.h"

#include <malloc.h>

HOST(read) const char *tg_host_read(void *host, const char *path, tg_sink *sink);
HOST(list) bool tg_host_list(void *host, const char *path, tg_sink *sink);
HOST(image) const void *tg_host_image(void *host, const char *path, size_t *size);
HOST(warn) void tg_host_warn(void *host, const char *path, const char *cause);

/// The heap would grow by only what is asked for, and each growth may set off JavaScript's
/// collector.
__attribute__((constructor)) static void grow_in_large_steps(void) {
    mallopt(M_GRANULARITY, 16 << 20);
}

tg_build *tg_web_compile(tg_compile_opts *opts, void *host) {
    opts->loader = (tg_loader){tg_host_read, tg_host_list, host};
    return tg_compile(opts);
}

tg_renderer *tg_web_renderer_new(const tg_pack *pack, const char *root, void *host) {
    return tg_renderer_new(pack, &(tg_renderer_opts){root, tg_host_image, tg_host_warn, host});
}

/// From 0xAARRGGBB to the bytes red, green, blue and alpha, in place.
void tg_web_to_rgba(uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++)
        pixels[i] = (pixels[i] & 0xFF00FF00) | (pixels[i] >> 16 & 0xFF) | (pixels[i] & 0xFF) << 16;
}
