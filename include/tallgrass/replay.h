// Driving a world without a player, and putting what it does into words: keys, replays, and events
// as text. This is part of the tools library, which allocates.
#ifndef TALLGRASS_REPLAY_H
#define TALLGRASS_REPLAY_H

#include "tallgrass/event.h"
#include "tallgrass/world.h"

/// `tg_world_init` with memory from `malloc`. NULL if that fails.
TG_API tg_world *tg_world_new(const tg_pack *pack, const tg_world_opts *opts);
TG_API void tg_world_free(tg_world *world);

typedef enum tg_format { TG_FORMAT_TEXT, TG_FORMAT_TSV, TG_FORMAT_JSON } tg_format;

/// One line for an event of the last step, without a newline; call it before you reply. A NULL
/// `event` gives the closing `end` line. Returns the full length, as `snprintf` does.
TG_API size_t tg_event_line(const tg_world *world, const tg_event *event, tg_format format,
                            char *out, size_t capacity);

/// Writes down every call that changes a world.
typedef struct tg_recorder tg_recorder;

/// Starts on a world fresh from `opts`; to record from the middle of a game, load a save of it
/// next. It takes the world's observer until it is freed. NULL without memory.
TG_API tg_recorder *tg_recorder_new(tg_world *world, const tg_world_opts *opts);
/// The replay up to now, valid until the next call on the recorder. NULL if memory ran out.
TG_API const char *tg_recorder_text(tg_recorder *recorder);
TG_API void tg_recorder_free(tg_recorder *recorder);

/// Makes a host's calls for it, from keys or from a replay.
typedef struct tg_driver tg_driver;

/// From words such as "right*5 a wait*60", `repeat` times over. It dismisses text and wins
/// battles. NULL without memory; otherwise see `tg_driver_error`.
TG_API tg_driver *tg_driver_from_keys(const char *keys, uint32_t repeat);
/// From a replay's text; `name` is its file name, for messages.
TG_API tg_driver *tg_driver_from_replay(const char *name, const char *text, size_t size);
TG_API void tg_driver_free(tg_driver *driver);

/// The seed and capacities that a replay was recorded with: make its world from these.
TG_API tg_world_opts tg_driver_opts(const tg_driver *driver);

/// Makes the calls up to and including the next `tg_step`. False at the end, or after an error.
TG_API bool tg_driver_step(tg_driver *driver, tg_world *world);

/// Why the keys or the replay could not be read or followed, or NULL.
TG_API const char *tg_driver_error(const tg_driver *driver);
/// Lines saying how the world, the engine or the outcome differ from the recording's, or NULL.
TG_API const char *tg_driver_warnings(const tg_driver *driver);

#endif
