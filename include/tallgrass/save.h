// Saves are keyed by name, so they open in every later release and after the world was edited.
#ifndef TALLGRASS_SAVE_H
#define TALLGRASS_SAVE_H

#include "tallgrass/base.h"

/// No save of this world is larger.
TG_API size_t tg_save_limit(const tg_world *world);

/// Writes a save to `buffer`, at any alignment, and its length to `*size`. Fails with TG_ERR_BUSY
/// unless the player has control or a script has had its last reply and has nothing left to do;
/// and with TG_ERR_MEMORY, leaving `buffer` alone and the length needed in `*size`.
TG_API tg_result tg_save(const tg_world *world, void *buffer, size_t capacity, size_t *size);

typedef enum tg_load_change {
    TG_LOAD_DROPPED, ///< The world no longer has `name`, or it cannot hold the saved value.
    TG_LOAD_RESET,   ///< The map `name` was edited, so its characters start afresh.
    TG_LOAD_MOVED,   ///< The player could not stand where they were, and is now on map `name`.
} tg_load_change;

/// Optional, as is each field.
typedef struct tg_load_report {
    /// Called for each thing that did not come back as it was saved. `what` is "variable", "map",
    /// "character" or the like. It must not call into the world.
    void (*note)(void *user, tg_load_change change, const char *what, const char *name);
    void *user;
    uint32_t changes; ///< Out: how many such things there were.
    tg_fault fault;   ///< Out: why the save was refused.
} tg_load_report;

/// Replaces the running game with a save; bytes after its end are ignored. The next step reports
/// TG_EVENT_LOAD and a spawn for each actor. Fails with TG_ERR_DAMAGED or TG_ERR_VERSION.
TG_API tg_result tg_load(tg_world *world, const void *bytes, size_t size, tg_load_report *report);

#endif
