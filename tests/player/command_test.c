// `tallgrass play` and tools/run-example, where there is no display.
#include "rig.h"

// SDL leaves a little behind from each display that it tried.
#define HEADLESS                                                                                   \
    "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u XDG_RUNTIME_DIR "                     \
    "LSAN_OPTIONS=detect_leaks=0 "

static void assert_refused(const char *command, const char *message) {
    edit("world.tg", YARD("Hi"));
    const outcome ran = shell(HEADLESS "%s", command);
    assert_contains(ran.err, message);
    assert_int_equal(ran.status, 1);
}

TEST(play_says_when_it_cannot_open_a_window) {
    assert_refused("SDL_VIDEODRIVER=x11 tallgrass play world", "cannot open a window");
}

TEST(play_says_when_the_player_is_missing) {
    assert_int_equal(shell("cp " TG_BINARY_DIR "/tallgrass alone").status, 0);
    assert_refused("./alone play world", "tallgrass-player: No such file");
}

TEST(play_refuses_bad_arguments_before_it_opens_a_window) {
    assert_refused("tallgrass play wrold", "wrold: error: cannot read it");
    assert_refused("tallgrass play world --set tme=night", "did you mean 'time'?");
    assert_refused("SDL_VIDEODRIVER=dummy tallgrass play world --load world/world.tg",
                   "not a tallgrass save");
    assert_refused("SDL_VIDEODRIVER=dummy tallgrass play world --replay world/world.tg",
                   "not a replay");
    assert_refused("SDL_VIDEODRIVER=dummy tallgrass play world --record none/walk", "Cannot write");
}

TEST(only_the_player_loads_sdl_and_pango) {
    const char *tool = shell("ldd " TG_BINARY_DIR "/tallgrass").out;
    assert_contains(tool, "libc.so");
    assert_lacks(tool, "SDL");
    assert_lacks(tool, "pango");
    assert_contains(shell("ldd " TG_BINARY_DIR "/tallgrass-player").out, "SDL");
}

TEST(without_a_display_the_example_is_toured_and_pictured) {
    const outcome ran = shell("ln -s " TG_BINARY_DIR "/tallgrass . && " HEADLESS TG_SOURCE_DIR
                              "/tools/run-example .");
    assert_string_equal(ran.err, "");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "battle");
    assert_contains(ran.out, "the end of Fernvale");
    assert_memory_equal(read_file(scratch_path("fernvale.png")).data, "\x89PNG", 4);
}
