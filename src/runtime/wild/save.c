// The creatures in a save: the countdown, then each mind that is in use. Their actors are saved
// with all the others.
#include "runtime/encounters/engine.h"
#include "runtime/wild/creatures.h"

static const tg_saved_field habit_fields[] = {
    TG_SAVED_NUMBER(tg_mind, rest),   TG_SAVED_UP_TO(tg_mind, origin, TG_ORIGIN_COUNT - 1),
    TG_SAVED_NUMBER(tg_mind, tries),  TG_SAVED_NUMBER(tg_mind, detour),
    TG_SAVED_UP_TO(tg_mind, gone, 1), {0}};

static void save_creatures(const tg_world *world, tg_writer *out) {
    const tg_wild *wild = &world->wild;
    if (!wild->life) return;
    tg_write_number(out, wild->state->countdown);
    tg_write_up_to(out, wild->state->companion_away, 1);
    for (uint32_t i = TG_COMPANION_MIND; i < wild->mind_count; i++) {
        const tg_mind *mind = &wild->minds[i];
        const uint32_t placed = i >= wild->first_placed ? i - wild->first_placed + 1 : 0;
        if (!mind->creature.species && !mind->gone && !out->worst) continue;
        tg_write_key(out, TG_KIND_OBJECT, TG_ROWS(world->pack, placed)[placed].object);
        tg_write_name(out, TG_KIND_SPECIES, mind->creature.species);
        tg_write_name(out, TG_KIND_ROAMER, mind->roamer);
        tg_write_place(out, &mind->home);
        tg_write_up_to(out, placed ? 0 : i, i);
        tg_write_fields(out, &mind->creature, tg_saved_creature);
        tg_write_fields(out, mind, habit_fields);
    }
}

/// A placed creature takes on whatever its author has fixed since.
static void keep_placed(tg_world *world, tg_id object, tg_mind *mind) {
    const uint32_t index = tg_placed_mind(world, object);
    if (!index) return;
    const tg_creature fixed =
        TG_ROWS(world->pack, placed)[index - world->wild.first_placed + 1].fixed;
    if (mind->gone) {
        world->wild.minds[index] = (tg_mind){.gone = true};
    } else if (mind->creature.species &&
               (!fixed.species || fixed.species == mind->creature.species)) {
        tg_apply_fixed(&mind->creature, &fixed);
        world->wild.minds[index] = *mind;
    }
}

static void load_mind(tg_world *world, tg_reader *in) {
    const tg_id object = tg_read_name(in, TG_KIND_OBJECT);
    const bool is_placed = *in->name != '\0';
    tg_mind mind = {.creature.species = tg_read_name(in, TG_KIND_SPECIES)};
    const char *species = in->name;
    mind.roamer = (uint16_t)tg_read_name(in, TG_KIND_ROAMER);
    const bool lost_roamer = !mind.roamer && *in->name;
    tg_read_place(in, &mind.home);
    const uint32_t index = tg_read_number(in);
    tg_read_fields(in, &mind.creature, tg_saved_creature);
    tg_read_fields(in, &mind, habit_fields);
    if (!in->apply) return;
    if (is_placed)
        keep_placed(world, object, &mind);
    else if (index > 0 && index < world->wild.first_placed && mind.creature.species && !lost_roamer)
        world->wild.minds[index] = mind;
    else
        tg_read_dropped(in, "creature", species);
}

static void load_creatures(tg_world *world, tg_reader *in) {
    if (!tg_read_more(in)) return;
    const uint32_t countdown = tg_read_number(in), away = tg_read_up_to(in, 1);
    if (in->apply && world->wild.life)
        *world->wild.state = (tg_wild_state){.countdown = countdown, .companion_away = away};
    while (tg_read_more(in)) load_mind(world, in);
}

const tg_save_section tg_wild_section = {"WILD", "creatures", save_creatures, load_creatures};

bool tg_wild_adopt(const tg_world *world, tg_actor_state *actor) {
    const tg_wild *wild = &world->wild;
    if (actor->object)
        actor->creature = (uint16_t)tg_placed_mind(world, actor->object);
    else if (actor->creature >= wild->first_placed)
        return false;
    return !actor->creature ||
           (wild->minds[actor->creature].home.map && !wild->slots[actor->creature]);
}

void tg_wild_loaded(tg_world *world) {
    tg_wild *wild = &world->wild;
    for (uint32_t i = 0; i < wild->mind_count; i++) {
        tg_mind *mind = &wild->minds[i];
        if (wild->slots[i]) continue;
        *mind =
            i < wild->first_placed
                ? (tg_mind){0}
                : (tg_mind){.creature = mind->creature, .origin = mind->origin, .gone = mind->gone};
    }
}
