// A snapshot with one field damaged is refused, and the running world stays as it was.
#include "runtime/actors/actors.h"
#include "support/support.h"

enum { FAR = 60000 };

static tg_world *running;
/// A second world, whose state is damaged and offered as the snapshot.
static tg_world *copy;
static tg_state *state;
static bytes sound;

/// In a called script that has asked a question, with another script waiting.
static void begin(void) {
    const tg_pack *pack = pack_of(build_text(
        "encounters a { land 1% { 1 Burrowl 3 } }\nencounters b { land 1% { 1 Burrowl 3 } }\n"
        "roamer gale {\ncreature Frostoat 40\nin a, b\n}\ncompanion Puffleece\n"
        "script inner { ask \"Well?\" {\n\"Yes\"\n\"No\"\n} }\n"
        "script outer {\nwarp m 1 0\ncall inner\nwait 1\n}\n" TEXT_MAP(
            ".@.A\nC..K",
            "encounters a\non_load { wait 1 }\nA: character { patrol left }\n"
            "C: carrier { stops here, 1 1 }\nK: creature Burrowl { behavior asleep }")));
    running = world_from(pack, (tg_world_opts){.seed = 1, .actors = 6});
    copy = world_from(pack, (tg_world_opts){.seed = 2, .actors = 6});
    press(copy, "wait");
    assert_int_equal(tg_start_script(copy, tg_find(pack, TG_KIND_SCRIPT, "outer")), TG_OK);
    for (int tick = 0; tick < 9; tick++) tg_step(copy, 0);
    state = copy->state;
    assert_true(state->request.kind == TG_EVENT_ASK && state->machine.depth &&
                state->machine.queued);
    sound = snapshot_of(copy);
    assert_int_equal(
        tg_restore(world_from(pack, (tg_world_opts){.actors = 6}), sound.data, sound.size), TG_OK);
}

/// Checks the refusal of what was done to `copy`, and undoes it.
static void refused_at(int line) {
    const uint64_t hash = tg_hash(running);
    if (tg_restore(running, state, sound.size) != TG_ERR_DAMAGED)
        fail_msg("line %d: it was taken", line);
    assert_int_equal(tg_hash(running), hash);
    memcpy(state, sound.data, sound.size);
}
#define REFUSES(...) ((void)(__VA_ARGS__), refused_at(__LINE__))

static tg_actor_state *actor_on(int16_t x, int16_t y) {
    const tg_actor actor = tg_actor_at(copy, (tg_place){1, 0, x, y});
    assert_int_not_equal(actor.serial, 0);
    return &copy->actors.slots[actor.slot];
}

TEST(what_is_no_snapshot_of_this_world_is_refused_by_its_label) {
    begin();
    assert_int_equal(tg_restore(running, sound.data + 1, sound.size - 1), TG_ERR_MEMORY);
    assert_int_equal(tg_restore(running, NULL, sound.size), TG_ERR_DAMAGED);
    assert_int_equal(tg_restore(running, sound.data, 4), TG_ERR_DAMAGED);
    REFUSES(state->label.magic++);
    tg_world *roomier = world_from(tg_world_pack(running), (tg_world_opts){.actors = 7});
    assert_int_equal(tg_restore(roomier, sound.data, sound.size), TG_ERR_OTHER_WORLD);
}

TEST(a_world_can_be_restored_from_its_own_state_block) {
    begin();
    const uint64_t hash = tg_hash(copy);
    assert_int_equal(tg_restore(copy, state, sound.size), TG_OK);
    assert_int_equal(tg_hash(copy), hash);
    assert_int_equal(tg_pending(copy)->kind, TG_EVENT_ASK);
}

TEST(the_map_and_the_random_streams_must_be_usable) {
    begin();
    REFUSES(state->map = FAR);
    REFUSES(state->map = 0);
    REFUSES(state->streams[TG_STREAM_SCRIPTS] = (tg_random){0});
}

TEST(an_actor_must_be_someone_of_this_world) {
    begin();
    tg_actor_state *player = &copy->actors.slots[TG_PLAYER];
    tg_actor_state *companion = &copy->actors.slots[tg_companion(copy).slot];
    REFUSES(player->object = FAR);
    REFUSES(player->creature = 1);
    REFUSES(actor_on(3, 1)->creature = 0);
    REFUSES(companion->object = FAR);
    REFUSES(companion->creature = 0);
    REFUSES(companion->creature = FAR);
    REFUSES(copy->actors.slots[5].facing = 1); // A free slot.
}

TEST(an_actor_must_be_somewhere_and_doing_something_possible) {
    begin();
    tg_actor_state *player = &copy->actors.slots[TG_PLAYER];
    REFUSES(player->at.map = FAR);
    REFUSES(player->from.map = FAR);
    REFUSES(player->errand = FAR);
    REFUSES(player->facing = 4);
    REFUSES(player->motion = TG_MOTION_COUNT);
    REFUSES(player->motion = TG_MOTION_WALK); // With no end to it.
    player->flags |= TG_ACTOR_DUE;
    REFUSES(player->motion = TG_MOTION_WALK); // Of no length.
    REFUSES(player->flags |= TG_ACTOR_ROAMS);
    REFUSES(actor_on(3, 0)->cursor = 2);
}

TEST(a_request_must_offer_only_answers_that_lead_somewhere) {
    begin();
    REFUSES(state->request.kind = TG_EVENT_KIND_COUNT);
    REFUSES(state->request.name = FAR);
    REFUSES(state->request = (tg_request){.name = FAR}); // Left over, with none pending.
    REFUSES(state->request.lowest = -1);
    REFUSES(state->request.highest = FAR);
    REFUSES(state->request = (tg_request){.kind = TG_EVENT_BATTLE, .lowest = -1});
    REFUSES(state->request = (tg_request){.kind = TG_EVENT_BATTLE, .highest = TG_OUTCOME_COUNT});
    REFUSES(state->request = (tg_request){.kind = TG_EVENT_BATTLE, .trainers = {FAR, 0}});
    REFUSES(state->request = (tg_request){.kind = TG_EVENT_BATTLE, .trainers = {0, FAR}});
}

TEST(a_running_script_must_lie_within_the_pack) {
    begin();
    tg_machine *machine = &state->machine;
    REFUSES(machine->next = FAR);
    REFUSES(machine->depth = FAR);
    REFUSES(copy->calls[0] = FAR);
    REFUSES(machine->queued = TG_SCRIPT_QUEUE + 1);
    REFUSES(machine->queue[0].script = FAR);
    REFUSES(machine->queue[0].self = FAR);
    REFUSES(machine->current = 2);
    REFUSES(machine->self = FAR);
    REFUSES(machine->speaker = FAR);
    REFUSES(machine->trainers[0] = FAR);
    REFUSES(machine->trainers[1] = FAR);
    REFUSES(state->story.checkpoint.map = FAR);
}

TEST(what_encounters_remember_must_be_in_the_pack) {
    begin();
    tg_encounter_state *encounters = copy->encounters.state;
    tg_roamer_state *roamer = copy->encounters.roamers;
    REFUSES(encounters->origin = TG_ORIGIN_COUNT);
    REFUSES(encounters->roamer = 2);
    REFUSES(encounters->counters.ground = FAR);
    REFUSES(encounters->chain_species = FAR);
    REFUSES(encounters->chain_level = TG_MAX_LEVEL + 1);
    REFUSES(encounters->areas[1] = FAR);
    REFUSES(encounters->patches[1].kind = TG_PATCH_RARE + 1);
    REFUSES(roamer->haunt = 2);
    REFUSES(roamer->creature.species = FAR);
    REFUSES(roamer->creature.gender = TG_FEMALE + 1);
}

TEST(a_creatures_mind_must_be_in_the_pack) {
    begin();
    tg_mind *mind = &copy->wild.minds[actor_on(3, 1)->creature];
    REFUSES(mind->creature.species = FAR);
    REFUSES(mind->creature.rare = 2);
    REFUSES(mind->home.map = FAR);
    REFUSES(mind->roamer = 2);
    REFUSES(mind->origin = TG_ORIGIN_COUNT);
    REFUSES(copy->wild.state->touching = FAR);
    REFUSES(copy->wild.state->met = FAR);
}

TEST(a_ride_must_go_between_places_of_the_pack) {
    begin();
    tg_ride *ride = &state->features.ride;
    REFUSES(state->features.entrance.map = FAR);
    REFUSES(ride->carrier = FAR);
    REFUSES(ride->from.at.map = FAR);
    REFUSES(ride->to.at.map = FAR);
    REFUSES(ride->from.height = INT16_MAX + 1);
    REFUSES(ride->to.height = INT16_MIN - 1);
    REFUSES(ride->ticks = UINT32_MAX);
    REFUSES(ride->ticks = 1); // To nowhere.
    ride->carrier = 1;
    REFUSES(ride->target = 2);
}

TEST(the_player_must_be_on_a_map) {
    begin();
    REFUSES(copy->actors.slots[TG_PLAYER].at.map = 0);
}

TEST(an_actor_gets_a_serial_of_its_own_after_the_highest) {
    tg_world *world = world_of(TEXT_MAP("@.C", "C: character"));
    world->state->last_serial = UINT32_MAX;
    assert_int_equal(tg_warp(world, tg_view_player(world).at, TG_DOWN), TG_OK);
    tg_actor_view views[2];
    assert_int_equal(tg_view_actors(world, views, 2), 2);
    assert_int_equal(views[1].actor.serial, TG_PLAYER_SERIAL + 1);
}
