// The world that is being played, with its sources, saves and replays. It knows no window.
// Whatever goes wrong is told as a notice.
#ifndef TG_PLAYER_GAME_GAME_H
#define TG_PLAYER_GAME_GAME_H

#include "game/trail.h"
#include "game/watch.h"
#include "notices.h"
#include "options.h"
#include "tallgrass/compiler.h"
#include "tallgrass/render.h"
#include "tallgrass/replay.h"

typedef struct game_state {
    const play_options *options;
    notice_board *notices;
    file_watch *watch;
    GPtrArray *errors; ///< The texts of the last build's errors.

    // Of the last build without errors; NULL until there is one.
    tg_build *build;
    tg_renderer *renderer;
    tg_world *world;

    /// Changes when the game is replaced or changes hands: what was made from it is then stale.
    uint32_t generation;
    game_trail trail;
    tg_driver *replay;
    tg_recorder *recorder;
    char *recording_path;
    bool failed; ///< A file named in the options could not be read or written.
} game_state;

// game.c

/// Builds the world. One with errors is no failure: it starts once they are mended.
void game_open(game_state *game, const play_options *options, notice_board *notices);
/// Returns whether every file named in the options was read or written.
bool game_close(game_state *game);
/// Replaces the world with a fresh one, ending any replay or recording. NULL: with `--seed`.
void game_new_world(game_state *game, const tg_world_opts *opts);
/// Starts again from the beginning, with `--set`.
void game_restart(game_state *game);
/// The first start, with all the options.
void game_start(game_state *game);
/// One tick, of the replay if one is playing. Returns whether there are new events to read.
bool game_step(game_state *game, uint32_t input);

// reload.c

/// Builds the sources again, and carries the game over if the world differs.
void game_reload(game_state *game);

// saves.c

/// A `tg_load_report.note` for a `game_state`.
void game_note_change(void *game, tg_load_change change, const char *what, const char *name);
bool game_load(game_state *game, const char *path);
void game_quick_save(game_state *game);
void game_quick_load(game_state *game);

// replays.c

/// Starts a replay in a fresh world.
bool game_play(game_state *game, const char *path);
void game_stop_playing(game_state *game);
/// Records a fresh world made from `opts`, to `path`.
void game_record(game_state *game, const tg_world_opts *opts, const char *path);
bool game_write_recording(game_state *game);
void game_stop_recording(game_state *game);
void game_toggle_recording(game_state *game);
void game_toggle_playing(game_state *game);

// shelf.c: files in the folder of saves, named 1.save, 2.save and so on. None is ever replaced.

/// The highest number below `limit` with this extension, or 0.
uint32_t shelf_latest(const game_state *game, const char *extension, uint32_t limit);
/// Each returns a path to `g_free`. The second also makes the folder.
char *shelf_path(const game_state *game, const char *extension, uint32_t number);
char *shelf_next_path(const game_state *game, const char *extension);
/// Writes the whole file or nothing, and never over one of the world's own.
bool game_write(game_state *game, const char *path, const void *bytes, size_t size);
/// The bytes, to `free`, or NULL.
char *game_read(game_state *game, const char *path, size_t *size);

#endif
