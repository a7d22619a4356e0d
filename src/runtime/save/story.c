// What scripts leave behind, in a save: the checkpoint, the trainers' counters, and who was shown
// or hidden.
#include "runtime/script/script.h"

static void save(const tg_world *world, tg_writer *out) {
    const tg_pack *pack = world->pack;
    const tg_story *story = &world->state->story;
    tg_write_name(out, pack, TG_KIND_MAP, story->checkpoint.map);
    tg_write_tile(out, story->checkpoint);
    tg_write_name(out, pack, TG_KIND_TRAINER, story->last_spotter);
    tg_write_number(out, story->rematch_steps);
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, characters); id++) {
        const tg_pack_character *character = &TG_ROWS(pack, characters)[id];
        if (tg_is_shown(world, id) != character->hidden) continue;
        tg_write_name(out, pack, TG_KIND_OBJECT, character->object);
        tg_write_number(out, character->hidden);
    }
}

static void load_checkpoint(tg_world *world, tg_reader *in) {
    const char *name = tg_read_text(in);
    tg_place place = tg_read_tile(in, tg_find(world->pack, TG_KIND_MAP, name));
    if (!in->apply || *name == '\0') return;
    // One that was made on water stays there.
    const bool afloat = (tg_ground_of(world, &place)->traits & TG_TRAIT_WATER) != 0;
    if (tg_nearest_free_place(world, &place, 8, afloat))
        world->state->story.checkpoint = place;
    else
        tg_read_changed(in, TG_LOAD_DROPPED, "checkpoint", name);
}

static void load(tg_world *world, tg_reader *in) {
    const tg_pack *pack = world->pack;
    load_checkpoint(world, in);
    const tg_id spotter = tg_find(pack, TG_KIND_TRAINER, tg_read_text(in));
    const uint32_t steps = tg_read_number(in);
    if (in->apply) {
        world->state->story.last_spotter = spotter;
        world->state->story.rematch_steps = steps;
    }
    while (tg_read_more(in)) {
        const char *name = tg_read_text(in);
        const bool shown = tg_read_up_to(in, 1) != 0;
        const tg_id object = tg_find(pack, TG_KIND_OBJECT, name);
        if (TG_ROWS(pack, objects)[object].role != TG_ROLE_CHARACTER)
            tg_read_changed(in, TG_LOAD_DROPPED, "character", name);
        else if (in->apply)
            tg_show_character(world, object, shown);
    }
}

static size_t limit(const tg_world *world) {
    const tg_pack *pack = world->pack;
    size_t size = tg_saved_name_limit(pack, TG_KIND_MAP) +
                  tg_saved_name_limit(pack, TG_KIND_TRAINER) + 4 * TG_SAVED_NUMBER_LIMIT;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, characters); id++)
        size +=
            tg_text_size(tg_name(pack, TG_KIND_OBJECT, TG_ROWS(pack, characters)[id].object)) + 2;
    return size;
}

const tg_save_section tg_story_section = {"STRY", "story", save, load, limit};
