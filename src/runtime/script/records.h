// The pack's records for scripts. A running script is only numbers in the state, so it can be
// copied in a snapshot, fits a handheld, and can be searched.
#ifndef TG_RUNTIME_SCRIPT_RECORDS_H
#define TG_RUNTIME_SCRIPT_RECORDS_H

#include "runtime/pack/records.h"

/// An operand that names an actor is an object's id, or one of these.
#define TG_WHO_PLAYER 0U
#define TG_WHO_SELF 0xFFFFFFFFU
#define TG_WHO_TRAINER 0xFFFFFFFEU

/// A chance is this many to one.
#define TG_CERTAIN 100000000U

// Each is X(name, what `a` is, what `b` is). An operand is ANY, an ACTOR, an EXPRESSION, or an id
// of the section named.
#define TG_COMMANDS(X)                                                                             \
    X(END, ANY, ANY)                                                                               \
    X(RETURN, ANY, ANY)                                                                            \
    X(CALL, scripts, ANY)                                                                          \
    X(JUMP, ANY, instructions)                                                                     \
    X(UNLESS, EXPRESSION, instructions) /* jumps unless it holds */                                \
    X(CHANCE, ANY, instructions)        /* jumps unless it comes up */                             \
    X(SET, variables, EXPRESSION)                                                                  \
    X(SET_TO, variables, ANY)                                                                      \
    X(ADD_RANDOM, variables, ANY) /* a number below `b` */                                         \
    X(SPEAKER, ACTOR, ANY)        /* of the SAY or ASK that follows */                             \
    X(SAY, messages, EXPRESSION)  /* `b`, if there is one, gives the message */                    \
    X(ASK, messages, ANY)         /* followed by `b` times CHOICE */                               \
    X(CHOICE, messages, instructions)                                                              \
    X(REQUEST, requests, ANY)                                                                      \
    X(WAIT, EXPRESSION, ANY)                                                                       \
    X(LOCK, ANY, ANY)                                                                              \
    X(RELEASE, ANY, ANY)                                                                           \
    X(MOVE, ACTOR, errands)                                                                        \
    X(TURN, ACTOR, ANY)                                                                            \
    X(FACE, ACTOR, ACTOR)                                                                          \
    X(EMOTE, ACTOR, words)                                                                         \
    X(AWAIT, ANY, ANY) /* until every move and emote is over */                                    \
    X(SHOW, ACTOR, ANY)                                                                            \
    X(HIDE, ACTOR, ANY)                                                                            \
    X(HOLD, ACTOR, ANY)                                                                            \
    X(REVEAL, ACTOR, ANY)                                                                          \
    X(APPROACH, ACTOR, ANY)                                                                        \
    X(WARP, warps, ANY) /* 0 is the checkpoint */                                                  \
    X(CHECKPOINT, ANY, ANY)                                                                        \
    X(RIDE, ACTOR, EXPRESSION) /* takes a carrier to a stop, with the player */                    \
    X(SEND, ACTOR, EXPRESSION) /* the same, empty */                                               \
    X(LEAP, ANY, ANY)          /* see TG_LEAP_RELATIVE; `b` is a column, with a row above it */    \
    X(PUSH, ACTOR, ANY)                                                                            \
    X(PUT, ACTOR, ANY)                                                                             \
    X(SETTLE, ANY, ANY)           /* until every feature is at rest */                             \
    X(WILD, species, EXPRESSION)  /* 0 is the creature `self` */                                   \
    X(ENGAGE, trainers, trainers) /* followed by the CALL of a sequence */                         \
    X(NEXT_TRAINER, ANY, ANY)                                                                      \
    X(FIGHT, ANY, ANY)                                                                             \
    X(RESUME, ANY, ANY)                                                                            \
    X(MARK, PARAMETER, EXPRESSION) /* sets a trainer's flag */                                     \
    X(THEN, PARAMETER, ANY)        /* queues a trainer's script */

#define TG_COMMAND_ID(name, a, b) TG_DO_##name,
typedef enum tg_command { TG_COMMANDS(TG_COMMAND_ID) TG_COMMAND_COUNT } tg_command;

typedef struct tg_pack_instruction {
    uint32_t command, a, b;
} tg_pack_instruction;

/// Where an instruction was written. There is one for each, kept apart so that they are not in the
/// way of running.
typedef struct tg_pack_line {
    tg_string file;
    uint32_t number;
} tg_pack_line;

typedef struct tg_pack_script {
    tg_string name;  ///< Only a `script` has one.
    tg_string label; ///< What a trace calls it; none for a sequence or an effect.
    uint32_t entry;
    tg_pack_line line;
} tg_pack_script;

typedef struct tg_pack_message {
    tg_string name, text;
    tg_span arguments; ///< Variables, in `ids`.
} tg_pack_message;

typedef struct tg_pack_language {
    tg_string name;
    tg_span texts; ///< Strings, in `ids`, by message from the first. 0 leaves the original.
} tg_pack_language;

typedef struct tg_pack_request {
    tg_string name;
    tg_span arguments; ///< Local variables, in `ids`.
    int32_t lowest, highest;
} tg_pack_request;

/// A walk that a script orders.
typedef struct tg_pack_errand {
    tg_span route;
    uint32_t step_ticks;
    tg_pack_line line;
} tg_pack_errand;

/// By map id.
typedef struct tg_pack_map_scripts {
    tg_id on_enter, on_load;
    tg_span trainers;
} tg_pack_map_scripts;

/// The one record of `script_settings`.
typedef struct tg_pack_script_settings {
    uint32_t depth; ///< Of the deepest chain of calls.
    tg_span locals; ///< In `ids`: variables that go back to their defaults with control.
    tg_id answer, outcome;
    tg_id outcomes[4]; ///< The word for each `tg_outcome`.
    tg_id wild_loss;   ///< The script that follows a lost wild battle.
    uint32_t emote_ticks, patience;
} tg_pack_script_settings;

#define TG_SCRIPT_SECTIONS(X)                                                                      \
    X(script_settings, tg_pack_script_settings)                                                    \
    X(scripts, tg_pack_script)                                                                     \
    X(instructions, tg_pack_instruction)                                                           \
    X(lines, tg_pack_line)                                                                         \
    X(messages, tg_pack_message)                                                                   \
    X(languages, tg_pack_language)                                                                 \
    X(requests, tg_pack_request)                                                                   \
    X(errands, tg_pack_errand)                                                                     \
    X(map_scripts, tg_pack_map_scripts)

#endif
