// What scripts leave behind, in a save: the checkpoint, the trainers' counters, and who was shown
// or hidden.
#include "runtime/script/script.h"

static const tg_saved_field counters[] = {TG_SAVED_NAME(tg_story, last_spotter, TG_KIND_TRAINER),
                                          TG_SAVED_NUMBER(tg_story, rematch_steps),
                                          {0}};

static void save_story(const tg_world *world, tg_writer *out) {
    tg_write_place(out, &world->state->story.checkpoint);
    tg_write_fields(out, &world->state->story, counters);
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, characters); id++) {
        const tg_pack_character *character = &world->rows.characters[id];
        if (tg_is_shown(world, id) != character->hidden && !out->worst) continue;
        tg_write_key(out, TG_KIND_OBJECT, character->object);
        tg_write_up_to(out, character->hidden, 1);
    }
}

static void load_story(tg_world *world, tg_reader *in) {
    tg_story story = {0};
    tg_read_place(in, &story.checkpoint);
    if (in->apply) {
        // One that was made on water stays there.
        const bool afloat = tg_is_water(tg_ground_of(world, &story.checkpoint));
        if (!tg_nearest_free_place(world, &story.checkpoint, 8, afloat)) {
            story.checkpoint = (tg_place){0};
            if (*in->name) tg_read_dropped(in, "checkpoint", in->name);
        }
    }
    tg_read_fields(in, &story, counters);
    if (in->apply) world->state->story = story;
    while (tg_read_more(in)) {
        const tg_id object = tg_read_name(in, TG_KIND_OBJECT);
        const bool shown = tg_read_up_to(in, 1) != 0;
        if (TG_ROWS(in->pack, objects)[object].role != TG_ROLE_CHARACTER)
            tg_read_dropped(in, "character", in->name);
        else if (in->apply)
            tg_show_character(world, object, shown);
    }
}

const tg_save_section tg_story_section = {"STRY", "story", save_story, load_story};
