// Who sees the player. The search runs outward from the player along four lines, and only after
// something on them changed, so the number of trainers on a map costs nothing.
#include "runtime/features/features.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"

uint32_t tg_look_along(const tg_world *world, uint32_t slot, tg_direction direction, uint32_t range,
                       bool *sees_player) {
    tg_passage passage = {world->actors.slots[slot].at, tg_ground_under(world, slot), false};
    const bool water = tg_is_afloat(world, slot);
    *sees_player = false;
    for (uint32_t distance = 0; distance < range; distance++) {
        if (!tg_step_on(world, &passage, direction) || passage.jump) return distance;
        const uint32_t other = tg_occupant(world, &passage.to);
        *sees_player = other == TG_PLAYER;
        if (*sees_player) return distance + 1;
        if ((other != TG_NOBODY && other != slot && !tg_gives_way(world, other)) ||
            tg_is_water(passage.ground) != water)
            return distance;
    }
    return range;
}

static tg_id trainer_in(const tg_world *world, uint32_t slot) {
    return slot == TG_NOBODY || slot == TG_PLAYER ? 0 : tg_character_of(world, slot)->trainer;
}

static bool needs_two(const tg_pack_trainer *trainer) {
    return TG_PARAMETER(trainer, DOUBLE) || trainer->partner;
}

static bool wants_battle(const tg_world *world, uint32_t slot, const tg_pack_trainer *trainer) {
    const tg_pack_trainer_settings *settings = world->trainer_settings;
    const bool held = (world->actors.slots[slot].flags & TG_ACTOR_HELD) != 0;
    // One who can be fought again and again spots once a visit, or it would follow the player.
    const bool willing = !tg_variable(world, TG_PARAMETER(trainer, BEATEN)) ||
                         (TG_PARAMETER(trainer, REPEATABLE) && !held) ||
                         (tg_variable(world, TG_PARAMETER(trainer, READY)) &&
                          tg_evaluate(world, settings->finder_when));
    return willing && tg_holds(world, settings->sight_when) &&
           tg_holds(world, trainer->spots_when) &&
           (!needs_two(trainer) || tg_holds(world, settings->pair_when)) &&
           (!TG_PARAMETER(trainer, SCRIPT) || tg_script_acts(world, TG_PARAMETER(trainer, SCRIPT)));
}

static uint32_t watch(const tg_world *world, uint32_t slot, tg_direction direction, bool *sees) {
    const tg_id id = trainer_in(world, slot);
    const tg_pack_trainer *trainer = &world->rows.trainers[id];
    *sees = false;
    if (id == 0 ||
        (world->actors.slots[slot].facing != direction && !TG_PARAMETER(trainer, ALL_ROUND) &&
         !TG_PARAMETER(trainer, BURIED)) ||
        !wants_battle(world, slot, trainer))
        return 0;
    return tg_look_along(world, slot, direction, TG_PARAMETER(trainer, SIGHT), sees);
}

uint32_t tg_sight_length(const tg_world *world, tg_actor actor, tg_direction direction) {
    bool sees = false;
    if (!tg_is_about(world, actor) || (uint32_t)direction > TG_UP) return 0;
    return watch(world, actor.slot, direction, &sees);
}

/// In the dark, a trainer notices a player who comes close and faces it.
static bool notices(const tg_world *world, uint32_t slot, tg_direction direction) {
    const tg_id id = trainer_in(world, slot);
    bool sees = false;
    if (id && world->actors.slots[TG_PLAYER].facing == direction)
        tg_look_along(world, slot, tg_opposite(direction), tg_notice_range(world), &sees);
    return sees && wants_battle(world, slot, &world->rows.trainers[id]);
}

/// The trainer who sees the player from that direction, or 0.
static tg_id spotter_toward(const tg_world *world, tg_direction direction) {
    tg_passage ahead = {.to = world->actors.slots[TG_PLAYER].at};
    for (uint32_t left = world->trainer_settings->longest_sight; left > 0; left--) {
        if (!tg_look_ahead(world, ahead.to, direction, &ahead) || !tg_can_stand(ahead.ground))
            break;
        const uint32_t slot = tg_occupant(world, &ahead.to);
        if (slot == TG_NOBODY || tg_gives_way(world, slot)) continue;
        bool sees = false;
        watch(world, slot, tg_opposite(direction), &sees);
        return sees || notices(world, slot, direction) ? trainer_in(world, slot) : 0;
    }
    return 0;
}

/// The first of `spotters` after the trainer `after`, or 0.
static tg_id next_of(const tg_id spotters[4], tg_id after) {
    tg_id next = 0;
    for (uint32_t i = 0; i < 4; i++)
        if (spotters[i] > after && (next == 0 || spotters[i] < next)) next = spotters[i];
    return next;
}

/// One with a script or a sequence of its own comes alone, so that none of that is lost.
static bool can_share(const tg_pack_trainer *a, const tg_pack_trainer *b) {
    return !needs_two(a) && !needs_two(b) && !TG_PARAMETER(a, SCRIPT) && !TG_PARAMETER(b, SCRIPT) &&
           a->spotted == b->spotted;
}

/// Removes the creatures between the player and the trainer in that direction.
static void clear_line(tg_world *world, tg_direction direction) {
    tg_passage ahead = {.to = world->actors.slots[TG_PLAYER].at};
    for (uint32_t left = TG_MAX_SIGHT; left > 0; left--) {
        if (!tg_look_ahead(world, ahead.to, direction, &ahead)) return;
        tg_wild_clear_place(world, &ahead.to);
        if (tg_occupant(world, &ahead.to) != TG_NOBODY) return;
    }
}

static uint32_t watched_lines(const tg_world *world) {
    const int32_t tiles = (int32_t)world->trainer_settings->longest_sight;
    return tiles ? tg_lines_with_characters(world, &world->actors.slots[TG_PLAYER].at, tiles) : 0;
}

void tg_sight_work_ahead(tg_world *world) {
    if (world->sight_due && watched_lines(world) == 0) world->sight_due = false;
}

void tg_spot_player(tg_world *world) {
    const tg_pack_trainer_settings *settings = world->trainer_settings;
    const tg_pack_trainer *trainers = world->rows.trainers;
    world->sight_due = false;
    const uint32_t lines = watched_lines(world);
    if (lines == 0) return;
    tg_id spotters[4];
    for (uint32_t i = 0; i < 4; i++)
        spotters[i] = lines >> i & 1 ? spotter_toward(world, (tg_direction)i) : 0;
    const tg_id first = next_of(spotters, world->state->story.last_spotter);
    if (first == 0) return;
    tg_id second = next_of(spotters, first);
    if (!tg_holds(world, settings->pair_when) || !can_share(&trainers[first], &trainers[second]))
        second = 0;

    world->state->story.last_spotter = second ? second : first;
    tg_queue_script(world, trainers[first].spotted, trainers[first].object);
    if (!world->state->machine.busy) return;
    for (uint32_t i = 0; i < 4; i++)
        if (spotters[i] == first || (second && spotters[i] == second))
            clear_line(world, (tg_direction)i);
    tg_engage(world, first, second);
    tg_assign(world, settings->spotted, true);
}
