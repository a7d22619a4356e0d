// Roamers, outbreaks, hotspots and the radar, and how they are saved.
#include "encounters/tables.h"
#include "runtime/pack/layout.h"
#include "runtime/world/world.h"

#define AREA(name)                                                                                 \
    "encounters " name                                                                             \
    " { land 100% { 1 Common 9 }\noutbreak 50% when outbreak == moths { 1 Moth 4 } }\n"
#define AREAS AREA("a") AREA("b") AREA("c") AREA("d")
#define RING "roamer gale {\ncreature Gale 40\nin a to b\nin b to c\nin c to d\nin d to a\n}\n"
#define HOMEBODY                                                                                   \
    "flag free = true\nflag done\nroamer gale {\ncreature Gale 40\nwhen free\nsets done\nin "      \
    "a\n}\n"

static tg_world *in_area_a(const char *text, const char *settings) {
    tg_world *world = world_of(text);
    assert_int_equal(tg_encounter_enter(world, table_of(world, "a", NULL).encounters, true), TG_OK);
    return with(world, settings);
}

static uint32_t count_origin(tg_world *world, tg_origin origin) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < 4000; i++) {
        const tg_meeting meeting = step_on(world, table_of(world, "a", NULL), TG_FLED);
        count += meeting.creatures[0].species && meeting.origin == (uint32_t)origin;
        assert_true(meeting.origin == TG_ORIGIN_TABLE || !meeting.creatures[1].species);
    }
    return count;
}

TEST(a_roamer_takes_a_quarter_ahead_of_an_outbreak) {
    tg_world *world = in_area_a(AREAS HOMEBODY, "outbreak=moths force_double=true");
    assert_about(count_origin(world, TG_ORIGIN_ROAMER), 4000, 0.25);
    assert_about(count_origin(world, TG_ORIGIN_OUTBREAK), 4000, 0.375);
    assert_int_equal(count_origin(with(world, "free=false"), TG_ORIGIN_ROAMER), 0);
    tg_encounter_enter(with(world, "free=true"), 2, false);
    assert_int_equal(count_origin(world, TG_ORIGIN_ROAMER), 0);
}

TEST(a_roamer_is_one_individual_until_it_retires) {
    tg_world *world = in_area_a(AREAS HOMEBODY, "force_rare=true force_gender=male");
    count_origin(world, TG_ORIGIN_ROAMER);
    with(world, "force_rare=false force_gender=female");
    tg_meeting meeting = {0};
    while (!meeting.roamer) meeting = step_on(world, table_of(world, "a", NULL), TG_CAUGHT);
    assert_true(meeting.creatures[0].rare && meeting.creatures[0].gender == TG_MALE);
    assert_int_equal(meeting.creatures[0].level, 40);
    assert_int_equal(get(world, "done"), 1);
    assert_false(tg_roamer_get_info(world, 1).about);
    assert_int_equal(count_origin(world, TG_ORIGIN_ROAMER), 0);
}

/// How often the roamer goes on to the next area of its ring when the player moves.
static uint32_t count_links(tg_world *world, bool warped) {
    uint32_t links = 0;
    for (uint32_t i = 0; i < 6000; i++) {
        const tg_id before = tg_roamer_get_info(world, 1).encounters;
        tg_encounter_enter(world, 0, warped);
        assert_int_not_equal(tg_roamer_get_info(world, 1).encounters, before);
        links += tg_roamer_get_info(world, 1).encounters == before % 4 + 1;
    }
    return links;
}

TEST(a_roamer_follows_links_at_a_border_and_jumps_on_a_warp) {
    assert_about(count_links(world_of(AREAS RING), false), 6000, 15.0 / 16 + 1.0 / 48);
    assert_about(count_links(world_of(AREAS RING), true), 6000, 1.0 / 3);
    assert_about(count_links(world_of("rule essentials\n" AREAS RING), true), 6000, 1 - 1.0 / 96);
}

TEST(a_roamer_shuns_where_the_player_was_two_changes_ago) {
    tg_world *world =
        world_of(AREAS "modifiers { roamer_jump 0 }\n"
                       "roamer r {\ncreature R 5\nin a to b, c\nin b to a, c\nin c to a, b\n}");
    for (uint32_t i = 0; i < 200; i++) {
        tg_encounter_enter(world, 3, false);
        assert_true(i < 2 || tg_roamer_get_info(world, 1).encounters != 3);
    }
}

TEST(an_outbreak_takes_its_share_until_its_days_run_out) {
    tg_world *world = in_area_a(AREAS, "");
    assert_string_equal(shares_of(world, 1), "Common 100 9..9");
    assert_string_equal(shares_of(with(world, "outbreak=moths"), 1),
                        "Common 50 9..9, Moth 50 4..4");
    assert_string_equal(shares_of(with(world, "repel=9"), 1), "Common 100 9..9");
    assert_close(odds_of(world, 1)->turned_away, 0);
    assert_int_equal(count_origin(with(world, "repel=0 outbreak_days=0"), TG_ORIGIN_OUTBREAK), 0);
}

/// A row of water, with the player on the bank below.
static tg_world *lake(const char *rule, uint32_t tiles, const char *settings) {
    char *water = keep(calloc(tiles + 1, 1), free), *bank = keep(calloc(tiles, 1), free);
    memset(water, '~', tiles);
    memset(bank, '.', tiles - 1);
    return with(world_of(format_text("rule %s\nencounters m {\nold_rod { 1 Fish }\nhotspot 50%% { "
                                     "1 Prize 20..25 } }\n" FIELD("%s\n@%s", ""),
                                     rule, water, bank)),
                settings);
}

static const char *hotspots(tg_world *world) {
    const char *text = "";
    for (int16_t x = 0; x < 500; x++)
        if (tg_is_hotspot(world, (tg_place){1, 0, x, 0})) text = format_text("%s%d ", text, x + 1);
    return text;
}

TEST(outbreaks_and_roamers_keep_up_with_the_party_but_ignore_level_effects) {
    tg_world *world = world_of("encounters m {\nland 100% { 1 A 3 }\noutbreak { 1 Moth 5 } }\n"
                               "roamer gale {\ncreature G 9\nin m }\n");
    assert_string_equal(shares_of(with(world, "level_effect=higher"), 2), "Moth 100 5..5");
    with(world, "level_effect=none scale_levels=true party_level=30");
    assert_string_equal(shares_of(world, 1), "A 50 28..28, Moth 50 28..28");
    assert_string_equal(shares_of(world, 2), "Moth 100 28..28");
    const tg_table grass = table_of(world, "m", "land");
    tg_encounter_enter(world, grass.encounters, false);
    for (uint32_t i = 0; i < 100; i++) step_on(world, grass, TG_FLED);
    assert_int_equal(tg_roamer_get_info(world, 1).creature.level, 28);
}

TEST(hotspots_are_fixed_by_their_seed_and_never_repeat) {
    tg_world *world = lake("emerald", 447, "hotspot_seed=1");
    assert_string_equal(hotspots(world), "84 219 279 299 345 400 ");
    assert_string_equal(hotspots(with(world, "hotspot_seed=0")), "78 149 291 351 369 447 ");
    assert_int_equal(count_of(hotspots(with(world, "hotspot_seed=112")), " "), 6);
    assert_string_equal(hotspots(lake("emerald", 5, "")), "4 5 ");
    assert_string_equal(hotspots(lake("emerald", 2, "")), "");
}

TEST(hotspots_follow_the_water_whatever_was_asked_before) {
    static const char text[] =
        "rule emerald\nflag wet\nencounters m { hotspot 50% { 1 Prize } }\n" FIELD(
            "..~~~~\n@.....", "region {\nat 0 0\nsize 2 1\nwhen wet\nbecomes water\n}");
    tg_world *world = world_of(text);
    assert_string_equal(hotspots(world), "6 ");
    assert_string_equal(hotspots(with(world_of(text), "wet=true")), "4 5 6 ");
    assert_string_equal(hotspots(with(world, "wet=true")), "4 5 6 ");
}

TEST(a_hotspot_yields_half_the_time_and_other_tiles_never) {
    tg_world *world = lake("emerald", 5, "rod=old_rod");
    assert_lacks(press(world, "up a*200"), "Prize");
    assert_about(count_of(press(world, "right*3 up a*600"), "'origin':'hotspot'"), 600, 0.5);
}

#define GRASS ",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,\n"
#define FIVE GRASS GRASS GRASS GRASS GRASS
#define PRAIRIE                                                                                    \
    "encounters m {\nland 0.000001% { 1 A 2..9\n1 B 2..9\n1 C 2..9 }\nradar 100% { 1 Shy 30 } }\n" \
    "start m 15 15\n" FIELD(FIVE FIVE FIVE FIVE FIVE FIVE GRASS, "")

static tg_world *with_radar(const char *rest) {
    tg_world *world = world_of(format_text("%s%s", rest, PRAIRIE));
    assert_int_equal(
        count_of(press(with(world, "tool=radar repel=9999 lead_level=99"), "a"), "'rustle'"), 4);
    return world;
}

/// Steps onto the nearest patch, and ends its battle.
static tg_creature enter_patch(tg_world *world, tg_outcome end) {
    uint32_t ring = 0;
    while (ring < TG_RADAR_RINGS && !tg_radar_patch(world, ring).kind) ring++;
    tg_place beside = tg_radar_patch(world, ring).at;
    const bool from_left = beside.x > 0;
    beside.x = (int16_t)(beside.x + (from_left ? -1 : 1));
    assert_int_equal(tg_warp(world, beside, TG_DOWN), TG_OK);
    for (uint32_t tick = 0; tick < 16; tick++)
        tg_step(world, from_left ? TG_INPUT_RIGHT : TG_INPUT_LEFT);
    assert_non_null(tg_pending(world));
    assert_int_equal(tg_battle_origin(world, NULL), TG_ORIGIN_RADAR);
    const tg_creature creature = tg_pending(world)->creatures[0];
    assert_int_equal(tg_reply(world, (int32_t)end), TG_OK);
    return creature;
}

TEST(the_radar_stirs_one_tile_in_each_ring_and_then_recharges) {
    tg_world *world = with_radar("");
    uint32_t inner = 0;
    assert_lacks(press(world, "a"), "rustle");
    for (uint32_t use = 0; use < 100; use++) {
        press(with(world, "radar_charge=0"), "a");
        for (uint32_t ring = 0; ring < TG_RADAR_RINGS; ring++) {
            const tg_place at = tg_radar_patch(world, ring).at;
            assert_int_equal(abs(at.x - 15) > abs(at.y - 15) ? abs(at.x - 15) : abs(at.y - 15),
                             ring + 1);
            if (ring == 0) inner |= 1U << ((at.y - 14) * 3 + at.x - 14);
        }
    }
    assert_int_equal(inner, 0757);
    assert_int_equal(get(world, "radar_charge"), 50);
}

TEST(a_chain_repeats_its_creature_until_the_player_flees) {
    tg_world *world = with_radar("modifiers { chain_keep 1 }\n");
    const tg_creature first = enter_patch(world, TG_WON);
    for (int32_t chain = 1; chain < 6; chain++) {
        assert_int_equal(get(world, "chain"), chain);
        const tg_creature next = enter_patch(world, TG_CAUGHT);
        assert_true(next.species == first.species && next.level == first.level);
    }
    enter_patch(world, TG_FLED);
    assert_int_equal(get(world, "chain"), 0);
    assert_int_equal(tg_radar_patch(world, 0).kind, TG_PATCH_NONE);
}

TEST(only_a_vigorous_patch_starts_with_the_radars_own_table) {
    tg_world *calm = with_radar("modifiers { vigorous_patch 0 }\n"),
             *wild = with_radar("modifiers { vigorous_patch 1 }\n");
    assert_string_not_equal(species_name(calm, enter_patch(calm, TG_WON).species), "Shy");
    assert_string_equal(species_name(wild, enter_patch(wild, TG_WON).species), "Shy");
}

TEST(a_long_chain_raises_the_odds_of_a_rare_patch) {
    tg_world *world = with_radar("");
    uint32_t rare = 0;
    for (uint32_t use = 0; use < 3000; use++)
        rare += count_of(press(with(world, "radar_charge=0 chain=40"), "a"), "'patch':'rare'");
    assert_about(rare, 12000, 1.0 / 200);
    world = with_radar("modifiers { rare_patch 1 }\n");
    assert_true(enter_patch(world, TG_WON).rare);
}

TEST(a_chain_goes_on_with_its_games_chance) {
    tg_world *world =
        in_area_a("rule essentials\nencounters a { land { 1 A 1..9999 } }", "patch=1 patch_ring=2");
    uint32_t repeats = 0;
    for (uint32_t i = 0, level = 0; i < 3000; i++) {
        tg_meeting meeting;
        assert_true(tg_encounter_try(with(world, "chain=8"), table_of(world, "a", NULL),
                                     word_of(world, "radar_patch"), &meeting));
        tg_encounter_end(world, TG_WON);
        repeats += meeting.creatures[0].level == level;
        level = meeting.creatures[0].level;
    }
    assert_about(repeats, 3000, 0.8);
}

static tg_world *reloaded(const tg_world *world, const char *text, tg_load_report *report) {
    const bytes save = save_of(world);
    tg_world *loaded = world_from(pack_of(build_text(text)), (tg_world_opts){.seed = 99});
    assert_int_equal(tg_load(loaded, save.data, save.size, report), TG_OK);
    return loaded;
}

TEST(a_loaded_game_has_the_same_hash_and_goes_on_alike) {
    const char *text =
        "rule essentials\n" AREAS "roamer gale {\ncreature Gale 40\nin m to a\nin a to m\n}\n"
        "encounters m { land 9 { 1 A 2..9\n1 B 2..9 } }\nstart m 5 2\n" FIELD(FIVE, "");
    tg_world *world = with(world_of(text), "tool=radar lure=90");
    for (uint32_t round = 0; round < 40; round++) {
        tg_world *loaded = reloaded(world, text, NULL);
        assert_true(tg_hash(loaded) == tg_hash(world));
        const char *keys = round % 2 ? "right*3 up a left*3 down" : "left*2 down right*2 up";
        const char *there = press(world, keys);
        assert_int_equal(count_of(press(loaded, keys), BATTLE), count_of(there, BATTLE));
        assert_true(tg_hash(loaded) == tg_hash(world));
    }
}

TEST(roamers_and_chains_survive_an_edit_by_name) {
    tg_world *world = in_area_a(AREAS HOMEBODY, "");
    count_origin(world, TG_ORIGIN_ROAMER);
    tg_load_report report = {0};
    tg_world *loaded =
        reloaded(world,
                 AREA("z") "roamer first {\ncreature X 1\nin z\n}\n" AREAS
                           "flag free\nflag done\nroamer gale {\ncreature Gale 1\nin z, d, a\n}",
                 &report);
    const tg_roamer_info gale = tg_roamer_get_info(loaded, 2);
    assert_int_equal(report.changes, 0);
    assert_string_equal(tg_name(tg_world_pack(loaded), TG_KIND_ENCOUNTERS, gale.encounters), "a");
    assert_int_equal(gale.creature.level, 40);
    reloaded(world, AREAS "flag free\nflag done\n", &report);
    assert_int_equal(report.changes, 2);

    world = with_radar("modifiers { chain_keep 1 }\n");
    const char *chained = species_name(world, enter_patch(world, TG_WON).species);
    loaded = reloaded(world, "creature New {}\nmodifiers { chain_keep 1 }\n" PRAIRIE, NULL);
    assert_string_equal(species_name(loaded, enter_patch(loaded, TG_WON).species), chained);
    assert_int_equal(get(loaded, "chain"), 2);
}

static void release_recorder(void *recorder) {
    tg_recorder_free(recorder);
}

static void use_everything(tg_world *world) {
    tg_meeting meeting;
    const tg_pack *pack = tg_world_pack(world);
    for (tg_id set = 0; set <= tg_count(pack, TG_KIND_ENCOUNTERS); set++) {
        const tg_table land = {set, word_of(world, "land")};
        tg_table_draw(world, land);
        tg_encounter_enter(world, set, set % 2);
        tg_encounter_step(world, (tg_table){set, 0}, &meeting);
        if (tg_encounter_step(world, land, &meeting)) tg_encounter_end(world, TG_FLED);
        if (tg_encounter_try(world, land, word_of(world, "scent"), &meeting))
            tg_encounter_end(world, TG_FLED);
    }
    tg_use_method(world, word_of(world, "radar"));
    for (uint32_t tick = 0; tick < 40; tick++) {
        tg_step(world, tick < 20 ? TG_INPUT_RIGHT : 0);
        tg_reply(world, TG_WON);
    }
    tg_is_hotspot(world, (tg_place){1, 0, 0, 1});
}

static const char everything[] =
    "creature Common { type spark\nrare 1/3 }\n" AREAS RING
    "loot l { 1 table a\n1 Coin lead_level when not partner }\n"
    "encounters m {\nland 50% { 1 table l\n1 A }\nhotspot { 1 B } }\n" FIELD("@,,,\n~~,,", "");

TEST(a_replay_repeats_the_hosts_own_calls) {
    const tg_world_opts opts = {.seed = 5};
    tg_world *world = world_from(pack_of(build_text(everything)), opts);
    tg_recorder *recorder = keep(tg_recorder_new(world, &opts), release_recorder);
    press(world, "right");
    use_everything(world);
    const char *text = tg_recorder_text(recorder);
    assert_contains(text, "use radar");
    tg_driver *driver = tg_driver_from_replay("replay", text, strlen(text));
    tg_world *again = world_from(tg_world_pack(world), opts);
    while (tg_driver_step(driver, again)) continue;
    assert_null(tg_driver_error(driver));
    tg_driver_free(driver);
    assert_true(tg_hash(again) == tg_hash(world));
}

SOAK(a_damaged_pack_is_refused_or_safe_to_use) {
    const tg_pack *good = pack_of(build_text(everything));
    const uint32_t first = good->sections[TG_SECTION_wilds].first;
    const uint32_t end = good->sections[TG_SECTION_map_areas].first + 8;
    static const uint32_t values[] = {0, 3, 0x7FFFFFFF, 0xFFFFFFFF};
    tg_pack *copy = keep(malloc(good->size), free);
    uint32_t opened = 0, refused = 0;
    for (uint32_t at = first; at < end; at += 4) {
        for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
            const tg_pack *pack = NULL;
            memcpy(copy, good, good->size);
            memcpy((uint8_t *)copy + at, &values[i], 4);
            copy->hash = tg_pack_digest(copy);
            refused += tg_pack_open(copy, good->size, &pack, NULL) != TG_OK;
            tg_world *world = pack ? tg_world_new(pack, NULL) : NULL;
            if (!world) continue;
            use_everything(with(world, "lead_pull=spark randomizer=4"));
            tg_world_free(world);
            opened++;
        }
    }
    assert_true(opened > 100 && refused > 100);
}

SOAK(a_damaged_snapshot_is_refused_or_safe_to_use) {
    tg_world *world = world_of(everything);
    press(world, "right");
    const bytes good = snapshot_of(world), copy = snapshot_of(world);
    const size_t first = (size_t)((uint8_t *)world->encounters.state - (uint8_t *)world->state);
    uint32_t refused = 0;
    for (size_t at = first; at < first + sizeof(tg_encounter_state) + sizeof(tg_roamer_state);
         at++) {
        memcpy(copy.data, good.data, good.size);
        copy.data[at] = 0xFF;
        refused += tg_restore(world, copy.data, copy.size) != TG_OK;
        use_everything(world);
    }
    assert_true(refused > 20);
}

TEST(what_the_scratch_remembers_never_changes_a_result) {
    static const char *const changes[] = {"repel=3 lead_level=9", "lure=2",       "partner=true",
                                          "partner=false",        "randomizer=2", "randomizer=0",
                                          "lead_pull=spark",      "lead_level=3", "outbreak=moths"};
    const tg_pack *pack = pack_of(build_text(everything));
    tg_world *warm = world_from(pack, (tg_world_opts){0}),
             *cold = world_from(pack, (tg_world_opts){0});
    tg_random random;
    tg_random_seed(&random, 1, 0);
    for (uint32_t i = 0; i < 3000; i++) {
        const uint32_t roll = tg_random_below(&random, 40);
        const char *change = roll < TG_COUNT_OF(changes) ? changes[roll] : "";
        const tg_table land = {1 + roll % 5, word_of(warm, "land")};
        const bytes snapshot = snapshot_of(cold);
        assert_int_equal(tg_restore(cold, snapshot.data, snapshot.size), TG_OK);
        const tg_meeting a = step_on(with(warm, change), land, TG_FLED);
        const tg_meeting b = step_on(with(cold, change), land, TG_FLED);
        assert_memory_equal(&a, &b, sizeof a);
    }
    assert_true(tg_hash(warm) == tg_hash(cold));
}
