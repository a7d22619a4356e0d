// What scripts and trainers ask of the host: texts, choices, named requests and battles.
#ifndef TALLGRASS_SCRIPT_H
#define TALLGRASS_SCRIPT_H

#include "tallgrass/pack.h"

/// The text of a message as its author wrote it, with `{name}` for each argument. Its key, which
/// stays the same while the world is edited around it, is its `tg_name`.
TG_API const char *tg_message_text(const tg_pack *pack, tg_id message);

/// The translation that fits a name such as "ja", "pt-BR" or "de_AT.UTF-8" best, or 0.
TG_API tg_id tg_find_language(const tg_pack *pack, const char *name);
/// A message's text in a language, or the original where there is no translation.
TG_API const char *tg_translate(const tg_pack *pack, tg_id message, tg_id language);
/// Chooses the language of `tg_fill_in` and of text arguments; 0 is the original. It is no part of
/// the state, and changes no result.
TG_API void tg_use_language(tg_world *world, tg_id language);

/// The message of one choice of a pending TG_EVENT_ASK, or 0. Reply with `index` to take it.
TG_API tg_id tg_choice_message(const tg_world *world, uint32_t index);

typedef struct tg_argument {
    const char *name;
    uint32_t type;    ///< A `tg_variable_type`.
    int32_t value;    ///< A number, 0 or 1, or the id of a word or of a message.
    const char *text; ///< The word or the message's text; "" for the other types.
} tg_argument;

/// An argument of a message, with its present value. False past the last.
TG_API bool tg_message_argument(const tg_world *world, tg_id message, uint32_t index,
                                tg_argument *out);
/// An argument of the pending TG_EVENT_REQUEST, in the order declared. False past the last.
TG_API bool tg_request_argument(const tg_world *world, uint32_t index, tg_argument *out);

/// Writes a message with each `{name}` filled in. A NULL `text` is the message's own, in the
/// world's language; pass another if you keep translations yourself.
/// Returns the full length, as `snprintf` does, and never cuts a character in two.
TG_API size_t tg_fill_in(const tg_world *world, tg_id message, const char *text, char *out,
                         size_t capacity);

/// Runs a named script from the next step on. Fails with TG_ERR_UNKNOWN or TG_ERR_BUSY.
TG_API tg_result tg_start_script(tg_world *world, tg_id script);

/// Has each script and snippet reported as it begins, by TG_EVENT_SNIPPET. It changes no result.
TG_API void tg_trace(tg_world *world, bool on);

typedef struct tg_trainer_info {
    tg_id object;          ///< 0 for one who stands on no map.
    tg_id defeat, victory; ///< Messages for when the trainer loses, and wins.
    tg_id facility;        ///< A word. In a facility, you choose the opponent.
    tg_id beaten;          ///< The flag that a win sets.
    bool tutorial;
} tg_trainer_info;

TG_API tg_trainer_info tg_trainer_get_info(const tg_pack *pack, tg_id trainer);

/// How many tiles an actor is watching in a direction, up to the first thing in the way. 0 unless
/// it is a trainer who looks that way and would challenge the player.
TG_API uint32_t tg_sight_length(const tg_world *world, tg_actor actor, tg_direction direction);

#endif
