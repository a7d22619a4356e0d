// The pack's records for trainers. A battle has no modes, only these parameters, which the
// standard library's sequences read as `trainer.intro` and so on.
#ifndef TG_RUNTIME_TRAINERS_RECORDS_H
#define TG_RUNTIME_TRAINERS_RECORDS_H

#include "runtime/pack/records.h"

typedef enum tg_parameter_type {
    TG_IS_NUMBER,
    TG_IS_SWITCH,
    TG_IS_WORD,
    TG_IS_MESSAGE,
    TG_IS_SCRIPT,
    TG_IS_FLAG, ///< A variable of its own, which reads as that variable's value.
} tg_parameter_type;

// Each is X(name, key, type).
#define TG_PARAMETERS(X)                                                                           \
    X(SIGHT, "sight", NUMBER)                                                                      \
    X(ALL_ROUND, "all_round", SWITCH)                                                              \
    X(BURIED, "buried", SWITCH)                                                                    \
    X(FACE_PLAYER, "face_player", SWITCH)                                                          \
    X(DOUBLE, "double", SWITCH)                                                                    \
    X(CONTINUE, "continue", SWITCH)                                                                \
    X(REPEATABLE, "repeatable", SWITCH)                                                            \
    X(MAY_LOSE, "may_lose", SWITCH)                                                                \
    X(HEAL_ON_LOSS, "heal_on_loss", SWITCH)                                                        \
    X(TUTORIAL, "tutorial", SWITCH)                                                                \
    X(MUSIC, "music", WORD)                                                                        \
    X(FACILITY, "facility", WORD)                                                                  \
    X(INTRO, "intro", MESSAGE)                                                                     \
    X(REMATCH_INTRO, "rematch_intro", MESSAGE)                                                     \
    X(DEFEAT, "defeat", MESSAGE)                                                                   \
    X(VICTORY, "victory", MESSAGE)                                                                 \
    X(CANNOT_BATTLE, "cannot_battle", MESSAGE)                                                     \
    X(AFTER, "after", MESSAGE)                                                                     \
    X(SCRIPT, "script", SCRIPT)                                                                    \
    X(ON_WIN, "on_win", SCRIPT)                                                                    \
    X(ON_LOSS, "on_loss", SCRIPT)                                                                  \
    X(ON_AFTER, "on_after", SCRIPT)                                                                \
    X(BEATEN, "beaten", FLAG)                                                                      \
    X(READY, "ready", FLAG)                                                                        \
    X(REGISTERED, "registered", FLAG)

#define TG_PARAMETER_ID(name, key, type) TG_PARAMETER_##name,
typedef enum tg_parameter { TG_PARAMETERS(TG_PARAMETER_ID) TG_PARAMETER_COUNT } tg_parameter;

extern const uint8_t tg_parameter_types[TG_PARAMETER_COUNT];

/// In code, a parameter is its `tg_parameter` times this, plus whose it is.
typedef enum tg_whose { TG_OF_CURRENT, TG_OF_FIRST, TG_OF_SECOND, TG_WHOSE_COUNT = 4 } tg_whose;

#define TG_MAX_SIGHT 255U

typedef struct tg_pack_trainer {
    tg_string name;
    tg_id object, partner;
    tg_id disguise;      ///< A sprite.
    tg_id talk, spotted; ///< Its assembled sequences, as scripts.
    tg_expression spots_when;
    tg_span teams; ///< Trainers, in `ids`: whom it stands for in each rematch.
    uint32_t parameters[TG_PARAMETER_COUNT];
} tg_pack_trainer;

/// The one record of `trainer_settings`.
typedef struct tg_pack_trainer_settings {
    uint32_t longest_sight;
    tg_expression sight_when, pair_when, register_when, rematch_when, finder_when;
    uint32_t rematch_steps, rematch_chance, reveal_ticks;
    tg_id afterwards;                ///< The script that `resume` leads to when no script called.
    tg_id spotted, paired, can_pair; ///< Local flags that tell the sequences how things stand.
} tg_pack_trainer_settings;

#define TG_TRAINER_SECTIONS(X)                                                                     \
    X(trainer_settings, tg_pack_trainer_settings)                                                  \
    X(trainers, tg_pack_trainer)

#endif
