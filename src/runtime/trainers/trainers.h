// Trainers: who spots the player, and what a battle does to their flags. What happens in between
// is the standard library's sequences.
#ifndef TG_RUNTIME_TRAINERS_TRAINERS_H
#define TG_RUNTIME_TRAINERS_TRAINERS_H

#include "runtime/script/script.h"

#define TG_PARAMETER(trainer, name) ((trainer)->parameters[TG_PARAMETER_##name])

static inline const tg_pack_trainer_settings *tg_trainer_settings(const tg_pack *pack) {
    return &TG_ROWS(pack, trainer_settings)[1];
}

// battles.c. A `reference` is a parameter and whose it is: see `tg_whose`.

const tg_pack_trainer *tg_trainer_in_hand(const tg_world *world, uint32_t reference);
/// As it is stored: for a flag, the id of its variable.
uint32_t tg_raw_parameter(const tg_world *world, uint32_t reference);
int32_t tg_parameter_value(const tg_world *world, uint32_t reference);
/// The object of the trainer whose parameter an expression reads.
tg_id tg_speaker(const tg_world *world, tg_expression text);

/// Makes a battle the one in hand. Without a `second`, the first's partner is that.
void tg_engage(tg_world *world, tg_id first, tg_id second);
/// Asks the host to fight it.
void tg_fight(tg_world *world);
void tg_trainers_fought(tg_world *world, const tg_request *battle, tg_outcome outcome);
void tg_talk_to_trainer(tg_world *world, tg_id trainer);
/// The player took a step of their own.
void tg_trainers_stepped(tg_world *world);
/// The player entered a map, where someone may want a rematch.
void tg_trainers_entered(tg_world *world);

// sight.c

/// How far an actor could walk straight, up to `range` tiles, and whether the last is the player's.
uint32_t tg_look_along(const tg_world *world, uint32_t slot, tg_direction direction, uint32_t range,
                       bool *sees_player);
/// Starts the sequence of whoever sees the player.
void tg_spot_player(tg_world *world);
/// While the player steps: if nobody is in line with where it ends, their arrival needs no look.
void tg_sight_work_ahead(tg_world *world);

#endif
