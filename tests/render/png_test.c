#include "render/renderer.h"
#include "support/support.h"

TEST(a_picture_comes_back_the_same_whether_or_not_it_fits_a_palette) {
    enum { WIDTH = 37, HEIGHT = 20, STRIDE = 40 };
    static const uint32_t counts[] = {1, 2, 3, 16, 17, 255, 256, 257, WIDTH * HEIGHT};
    static uint32_t pixels[STRIDE * HEIGHT];
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        for (uint32_t at = 0; at < WIDTH * HEIGHT; at++)
            pixels[at / WIDTH * STRIDE + at % WIDTH] = at % counts[i] * 0x3D4D51CBU;
        size_t size = 0;
        char cause[64];
        const void *png =
            keep(tg_encode_png((tg_canvas){pixels, WIDTH, HEIGHT, STRIDE}, &size), free);
        const tg_canvas read = tg_decode_png(png, size, &(uint64_t){TG_MAX_IMAGE_PIXELS}, cause);
        assert_non_null(keep(read.pixels, free));
        for (size_t y = 0; y < HEIGHT; y++)
            assert_memory_equal(read.pixels + y * WIDTH, pixels + y * STRIDE,
                                WIDTH * sizeof *pixels);
    }
}
