// The object `creature`: a wild creature that its author puts on a map.
#include "compiler/script/script.h"
#include "compiler/wild/wild.h"
#include "tallgrass/view.h"

static tg_id take_flag_name(tg_cursor *in) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    const tg_id id = tg_take_reference(in, TG_KIND_VARIABLE);
    if (!id) return 0;
    const tg_pack_variable *row = &TG_OUT(build, variables)[id];
    if (row->type != TG_FLAG || row->local)
        tg_error(build, at, "'%s' is not a flag that lasts", TG_OUT(build, strings) + row->name);
    build->variables.items[id - 1].is_set = true;
    return id;
}

static void read_placed_key(tg_keys *keys, tg_pack_placed *placed) {
    static const char *const genders[] = {"male", "female", NULL};
    tg_cursor *in = &keys->in;
    if (tg_key_is(keys, "species"))
        placed->fixed.species = tg_mention(in->build, TG_KIND_SPECIES,
                                           tg_take_name(in, "a species"), keys->statement->at);
    if (tg_key_is(keys, "level"))
        placed->fixed.level = (uint16_t)tg_take_integer(in, 1, TG_MAX_LEVEL, "a level");
    if (tg_key_is(keys, "gender"))
        placed->fixed.gender = (uint8_t)(TG_MALE + tg_take_option(in, genders, "a gender"));
    if (tg_key_is(keys, "rare")) placed->fixed.rare = tg_take_flag(in);
    if (tg_key_is(keys, "behavior")) placed->behavior = tg_take_behavior(in);
    if (tg_key_is(keys, "flag")) placed->flag = take_flag_name(in);
}

/// `when and not flag`, or with no `when`, just `not flag`.
static tg_expression unless_set(tg_build *build, tg_expression when, tg_id flag) {
    const tg_expression start = TG_NEXT_ID(build, code);
    for (uint32_t at = when; TG_OUT(build, code)[at] != TG_OP_END; at++)
        TG_ADD(build, code, TG_OUT(build, code)[at]);
    TG_ADD(build, code, TG_OP_VARIABLE | flag << 8);
    TG_ADD(build, code, TG_OP_NOT);
    if (when) TG_ADD(build, code, TG_OP_AND);
    TG_ADD(build, code, TG_OP_END);
    return start;
}

void tg_read_placed_creature(tg_build *build, tg_object_draft *draft) {
    tg_wild_model *model = tg_wild_model_of(build);
    tg_pack_placed placed = {.object = draft->id};
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a creature"); tg_next_key(&keys);) {
        read_placed_key(&keys, &placed);
        tg_read_script_key(&keys, draft);
        tg_read_character_key(&keys, draft);
    }
    tg_finish_character(build, draft);
    if (placed.behavior && draft->character.habit != TG_STAND)
        tg_error(build, draft->model.at,
                 "a creature has either a behavior or one of wander, patrol and look");
    if (placed.flag) draft->record.when = unless_set(build, draft->record.when, placed.flag);
    if (model->placed.count == TG_MAX_PLACED)
        tg_error(build, draft->model.at, "a world places at most %u creatures", TG_MAX_PLACED);
    draft->character.placed = TG_ADD(build, placed, placed);
    TG_PUSH(build, model->placed, (tg_model_placed){draft->model.at, draft->model.name});
}

/// Whether the tables of its tile could ever give it what its author left out.
static bool can_be_rolled(tg_build *build, tg_place at) {
    const tg_pack_wilds *wilds = &TG_OUT(build, wilds)[1];
    const tg_pack_ground *ground =
        at.map ? tg_map_ground_at(build->maps.items[at.map - 1], at.x, at.y, at.surface) : NULL;
    if (!ground || ground->zone) return true;
    const bool wet = (ground->traits & TG_TRAIT_WATER) != 0;
    const tg_id set = at.map < TG_NEXT_ID(build, map_areas) ? TG_OUT(build, map_areas)[at.map] : 0;
    TG_EACH (version, TG_OUT(build, encounters)[set].versions) {
        TG_EACH (id, TG_OUT(build, versions)[version].tables) {
            const tg_pack_table *table = &TG_OUT(build, tables)[id];
            if (table->method == (wet ? wilds->water : wilds->land) ||
                table->method == TG_OUT(build, terrains)[ground->terrain].method ||
                (!wet && table->flags & TG_TABLE_ANYWHERE))
                return true;
        }
    }
    return false;
}

static bool can_be(const tg_pack_species *species, uint32_t gender) {
    return !(species->flags & TG_SPECIES_GENDERLESS) &&
           !(species->flags & TG_SPECIES_OWN_GENDERS &&
             species->female == (gender == TG_MALE ? TG_MILLIONTHS : 0));
}

static void check(tg_build *build, tg_pack_placed *placed, const tg_model_placed *model) {
    tg_creature *fixed = &placed->fixed;
    if (!fixed->species) fixed->species = tg_lookup(TG_KIND_SPECIES, model->name);
    const tg_pack_species *species = &TG_OUT(build, species)[fixed->species];
    const char *name = TG_OUT(build, strings) + species->name;
    if (fixed->gender && !can_be(species, fixed->gender))
        tg_error(build, model->at, "a %s is never %s", name,
                 fixed->gender == TG_MALE ? "male" : "female");
    if (fixed->rare && species->rare_per && !species->rare_times)
        tg_error(build, model->at, "a %s is never rare", name);
    if ((fixed->species && fixed->level) ||
        can_be_rolled(build, TG_OUT(build, objects)[placed->object].at))
        return;
    tg_error(build, model->at, "there is no table here to roll this creature's %s from",
             fixed->species ? "level" : "species");
    tg_hint(build, "give it `species` and `level`, or give the map `encounters`");
}

void tg_check_placed_creatures(tg_build *build) {
    const tg_wild_model *model = tg_wild_model_of(build);
    for (uint32_t i = 0; i < model->placed.count; i++)
        check(build, &TG_OUT(build, placed)[i + 1], &model->placed.items[i]);
}
