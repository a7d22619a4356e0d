// The script machine. One script runs at a time, and the player has no control while it does.
#ifndef TG_RUNTIME_SCRIPT_SCRIPT_H
#define TG_RUNTIME_SCRIPT_SCRIPT_H

#include "runtime/actors/actors.h"
#include "runtime/save/codec.h"
#include "tallgrass/script.h"

static inline const tg_pack_script_settings *tg_script_settings(const tg_pack *pack) {
    return &TG_ROWS(pack, script_settings)[1];
}

/// Like `tg_ask`, for a request that was written straight into the state.
static inline void tg_announce(tg_world *world) {
    const tg_request *request = &world->state->request;
    tg_event *event = tg_emit(world, (tg_event_kind)request->kind);
    event->actor = request->actor;
    event->object = request->object;
    event->at = world->actors.slots[TG_PLAYER].at;
    event->text = request->text;
    event->name = TG_ROWS(world->pack, requests)[request->name].name;
    event->creature = request->creatures[0];
}

// machine.c

/// Has a script run when those before it are over. A script of 0 is none.
void tg_queue_script(tg_world *world, tg_id script, tg_id self);
/// Runs until the script waits, or until none is left and control goes back to the player.
void tg_run_scripts(tg_world *world);
/// Takes the host's answer to any request but a text, whether or not a script made it.
void tg_script_answered(tg_world *world, tg_event_kind kind, int32_t answer);
/// Queues a map's scripts; after loading a save, only `on_load`.
void tg_queue_map_scripts(tg_world *world, bool entered);
/// Whether a character must leave off its own habits for the script that is running.
bool tg_is_frozen(const tg_world *world, tg_id object);
/// An event about the source line of the instruction that ran last.
tg_event *tg_emit_at_line(tg_world *world, tg_event_kind kind);

// state.c

/// Whether a snapshot's scripts and request are safe to run.
bool tg_scripts_sound(const tg_world *world);

// preview.c

/// Whether a script would do anything, or only look at conditions and end.
bool tg_script_acts(const tg_world *world, tg_id script);
/// Whether the machine has had its last answer, and will only end.
bool tg_scripts_are_over(const tg_world *world);

// stage.c

/// Carries out an instruction that directs actors. False if it must be tried again next tick.
bool tg_direct(tg_world *world, const tg_pack_instruction *instruction);
/// The slot of an actor operand, or TG_NOBODY.
uint32_t tg_slot_of(const tg_world *world, uint32_t who);
void tg_show_emote(tg_world *world, uint32_t slot, tg_id emote);

// errands.c

/// In place of an errand's id: walk straight up to the player.
#define TG_ERRAND_APPROACH UINT32_MAX

void tg_send_on_errand(tg_world *world, uint32_t slot, tg_id errand);
/// An actor on an errand has finished a step, or waited for the way to clear.
void tg_errand_act(tg_world *world, uint32_t slot);

// save/story.c

extern const tg_save_section tg_story_section;

#endif
