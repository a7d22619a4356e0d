// Where each character can be, what it can see from there, and where a battle with it can be lost.
#include "analysis/solver/solver.h"

#include <stdlib.h>

static tg_place home_of(const tg_solver *solver, tg_id character) {
    return TG_ROWS(solver->pack, objects)[tg_character_record(solver, character)->object].at;
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static void add_pose(tg_solver *solver, tg_id id, tg_place at, uint32_t facing, bool any_facing) {
    tg_character_facts *facts = &solver->characters[id];
    const tg_pack_trainer *trainer = tg_trainer_record(solver, id);
    any_facing = any_facing || TG_PARAMETER(trainer, ALL_ROUND) || TG_PARAMETER(trainer, BURIED);
    TG_PUSH(solver->build, facts->tiles, at);
    for (uint32_t direction = 0; direction < 4; direction++)
        if (any_facing || direction == facing)
            TG_PUSH(solver->build, facts->poses,
                    (uint32_t)tg_place_index(solver, at) * 4 + direction);
}

static void add_wanderings(tg_solver *solver, tg_id id, uint32_t *seen) {
    const tg_places *tiles = &solver->characters[id].tiles;
    tg_set_bit(seen, tg_place_index(solver, tiles->items[0]));
    for (uint32_t i = 0; i < tiles->count; i++) {
        for (uint32_t direction = 0; direction < 4; direction++) {
            tg_passage passage;
            if (tg_find_passage(solver->world, tiles->items[i], (tg_direction)direction,
                                &passage) &&
                tg_may_wander(solver->world, tg_character_record(solver, id), &tiles->items[i],
                              direction, &passage) &&
                tg_set_bit(seen, tg_place_index(solver, passage.to)))
                add_pose(solver, id, passage.to, 0, true);
        }
    }
    for (uint32_t i = 0; i < tiles->count; i++)
        seen[tg_place_index(solver, tiles->items[i]) / 32] = 0;
}

static void add_rounds(tg_solver *solver, tg_id id) {
    tg_passage passage = {.to = home_of(solver, id)};
    TG_EACH (i, tg_character_record(solver, id)->route) {
        const uint32_t move = TG_ROWS(solver->pack, moves)[i];
        if (move == TG_NO_DIRECTION) continue;
        add_pose(solver, id, passage.to, move, false);
        if (!tg_find_passage(solver->world, passage.to, (tg_direction)move, &passage)) return;
        add_pose(solver, id, passage.to, move, false);
    }
}

void tg_find_poses(tg_solver *solver) {
    uint32_t *seen =
        TG_NEW_BITS(solver->build, solver->map_starts[TG_ROW_COUNT(solver->pack, maps)]);
    for (tg_id id = 1; id < TG_ROW_COUNT(solver->pack, characters); id++) {
        const tg_pack_character *character = tg_character_record(solver, id);
        tg_numbers *poses = &solver->characters[id].poses;
        add_pose(solver, id, home_of(solver, id), character->facing,
                 character->habit == TG_WANDER || character->habit == TG_LOOK);
        // A crowd that says nothing need not be followed about.
        const bool can_matter =
            character->trainer || TG_ROWS(solver->pack, objects)[character->object].script;
        if (character->placed) continue; // Its one pose needs no sorting.
        if (character->habit == TG_WANDER && can_matter) add_wanderings(solver, id, seen);
        if (character->habit == TG_PATROL) add_rounds(solver, id);
        qsort(poses->items, poses->count, sizeof *poses->items, compare_numbers);
    }
}

bool tg_has_pose(const tg_solver *solver, tg_id character, tg_place at, uint32_t facing) {
    const tg_numbers *poses = &solver->characters[character].poses;
    const uint32_t pose = (uint32_t)tg_place_index(solver, at) * 4 + facing;
    return bsearch(&pose, poses->items, poses->count, sizeof pose, compare_numbers) != NULL;
}

void tg_each_tile_in_sight(tg_solver *solver, tg_id id, tg_sight_visitor *visit, void *user) {
    const tg_places *tiles = &solver->characters[id].tiles;
    const uint32_t sight = TG_PARAMETER(tg_trainer_record(solver, id), SIGHT);
    for (uint32_t i = 0; sight > 0 && i < tiles->count * 4; i++) {
        const tg_direction direction = (tg_direction)(i % 4);
        tg_passage passage = {.to = tiles->items[i / 4]};
        if (!tg_has_pose(solver, id, passage.to, direction)) continue;
        for (uint32_t distance = 1; distance <= sight; distance++) {
            const tg_place stand = passage.to;
            if (!tg_find_passage(solver->world, passage.to, direction, &passage) || passage.jump)
                break;
            visit(solver, user, (tg_sight_tile){id, passage.to, stand, direction, distance});
        }
    }
}

static void mark_around(tg_solver *solver, uint32_t *bits, tg_place place) {
    tg_passage ahead;
    tg_set_bit(bits, tg_place_index(solver, place));
    for (uint32_t direction = 0; direction < 4; direction++)
        if (tg_look_ahead(solver->world, place, (tg_direction)direction, &ahead))
            tg_set_bit(bits, tg_place_index(solver, ahead.to));
}

static void mark_line(tg_solver *solver, void *bits, tg_sight_tile seen) {
    tg_set_bit(bits, tg_place_index(solver, seen.place));
}

void tg_mark_faint_places(tg_solver *solver) {
    const tg_pack *pack = solver->pack;
    solver->faint_places = TG_NEW_BITS(solver->build, solver->map_starts[TG_ROW_COUNT(pack, maps)]);
    if (solver->exact_losses) return;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, characters); id++) {
        const tg_character_facts *facts = &solver->characters[id];
        const tg_pack_character *character = tg_character_record(solver, id);
        if (!((character->trainer || character->placed) && !facts->in_cast) &&
            !solver->scripts[TG_ROWS(pack, objects)[character->object].script].can_faint)
            continue;
        for (uint32_t i = 0; i < facts->tiles.count; i++)
            mark_around(solver, solver->faint_places, facts->tiles.items[i]);
        tg_each_tile_in_sight(solver, id, mark_line, solver->faint_places);
    }
    for (tg_id map = 1; map < TG_ROW_COUNT(pack, maps); map++) {
        const tg_pack_map_scripts *scripts = &TG_ROWS(pack, map_scripts)[map];
        const bool all = solver->scripts[scripts->on_enter].can_faint ||
                         solver->scripts[scripts->on_load].can_faint;
        for (tg_place place = {.map = (uint16_t)map, .x = -1}; tg_next_tile(solver, &place);) {
            bool faints = all;
            for (tg_id mark = tg_ground_of(solver->world, &place)->mark; mark;
                 mark = TG_ROWS(pack, marks)[mark].next)
                faints =
                    faints ||
                    solver
                        ->scripts[TG_ROWS(pack, objects)[TG_ROWS(pack, marks)[mark].object].script]
                        .can_faint;
            if (faints) mark_around(solver, solver->faint_places, place);
        }
    }
}
