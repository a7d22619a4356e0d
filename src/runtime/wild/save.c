// The creatures in a save: the countdown, then each mind that is in use. Their actors are saved
// with all the others.
#include "runtime/encounters/engine.h"
#include "runtime/wild/creatures.h"

/// Of one mind, its home included.
enum { MIND_NUMBERS = 12 };

static void save(const tg_world *world, tg_writer *out) {
    const tg_wild *wild = &world->wild;
    const tg_pack *pack = world->pack;
    if (!wild->life) return;
    tg_write_number(out, wild->state->countdown);
    tg_write_number(out, wild->state->companion_away);
    for (uint32_t i = TG_COMPANION_MIND; i < wild->mind_count; i++) {
        const tg_mind *mind = &wild->minds[i];
        const bool placed = i >= wild->first_placed;
        if (!mind->creature.species && !mind->gone) continue;
        tg_write_name(out, pack, TG_KIND_OBJECT,
                      TG_ROWS(pack, placed)[placed ? i - wild->first_placed + 1 : 0].object);
        tg_write_name(out, pack, TG_KIND_SPECIES, mind->creature.species);
        tg_write_name(out, pack, TG_KIND_ROAMER, mind->roamer);
        tg_write_name(out, pack, TG_KIND_MAP, mind->home.map);
        tg_write_tile(out, mind->home);
        const uint32_t numbers[] = {
            placed ? 0 : i,      mind->creature.level, mind->creature.gender,
            mind->creature.rare, mind->rest,           mind->origin,
            mind->tries,         mind->detour,         mind->gone};
        for (uint32_t n = 0; n < TG_COUNT_OF(numbers); n++) tg_write_number(out, numbers[n]);
    }
}

/// A placed creature takes on whatever its author has fixed since.
static void keep_placed(tg_world *world, tg_id object, tg_mind mind) {
    const uint32_t index = tg_placed_mind(world, object);
    if (!index) return;
    const tg_creature fixed =
        TG_ROWS(world->pack, placed)[index - world->wild.first_placed + 1].fixed;
    if (mind.gone) {
        world->wild.minds[index] = (tg_mind){.gone = true};
    } else if (mind.creature.species &&
               (!fixed.species || fixed.species == mind.creature.species)) {
        mind.creature = tg_with_fixed(mind.creature, fixed);
        world->wild.minds[index] = mind;
    }
}

static void load_mind(tg_world *world, tg_reader *in) {
    const tg_pack *pack = world->pack;
    const char *object = tg_read_text(in);
    const char *species = tg_read_text(in);
    const char *roamer = tg_read_text(in);
    tg_mind mind = {.creature.species = tg_find(pack, TG_KIND_SPECIES, species),
                    .roamer = (uint16_t)tg_find(pack, TG_KIND_ROAMER, roamer)};
    mind.home = tg_read_tile(in, tg_find(pack, TG_KIND_MAP, tg_read_text(in)));
    const uint32_t index = tg_read_number(in);
    mind.creature.level = (uint16_t)tg_read_up_to(in, TG_MAX_LEVEL);
    mind.creature.gender = (uint8_t)tg_read_up_to(in, TG_FEMALE);
    mind.creature.rare = (uint8_t)tg_read_up_to(in, 1);
    mind.rest = (uint16_t)tg_read_up_to(in, UINT16_MAX);
    mind.origin = (uint8_t)tg_read_up_to(in, TG_ORIGIN_COUNT - 1);
    mind.tries = (uint8_t)tg_read_up_to(in, UINT8_MAX);
    mind.detour = (uint8_t)tg_read_up_to(in, UINT8_MAX);
    mind.gone = (uint8_t)tg_read_up_to(in, 1);
    if (!in->apply) return;
    if (*object)
        keep_placed(world, tg_find(pack, TG_KIND_OBJECT, object), mind);
    else if (index > 0 && index < world->wild.first_placed && mind.creature.species &&
             (mind.roamer || !*roamer))
        world->wild.minds[index] = mind;
    else
        tg_read_changed(in, TG_LOAD_DROPPED, "creature", species);
}

static void load(tg_world *world, tg_reader *in) {
    if (!tg_read_more(in)) return;
    const uint32_t countdown = tg_read_number(in), away = tg_read_up_to(in, 1);
    if (in->apply && world->wild.life)
        *world->wild.state = (tg_wild_state){.countdown = countdown, .companion_away = away};
    while (tg_read_more(in)) load_mind(world, in);
}

static size_t limit(const tg_world *world) {
    static const tg_kind kinds[] = {TG_KIND_OBJECT, TG_KIND_SPECIES, TG_KIND_ROAMER, TG_KIND_MAP};
    if (!world->wild.life) return 0;
    size_t each = MIND_NUMBERS * TG_SAVED_NUMBER_LIMIT;
    for (uint32_t i = 0; i < TG_COUNT_OF(kinds); i++)
        each += tg_saved_name_limit(world->pack, kinds[i]);
    return 2 * TG_SAVED_NUMBER_LIMIT + world->wild.mind_count * each;
}

const tg_save_section tg_wild_section = {"WILD", "creatures", save, load, limit};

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
