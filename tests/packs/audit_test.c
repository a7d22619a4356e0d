// A pack with one field damaged and a checksum that fits is refused, with its section and the
// cause.
#include "runtime/pack/layout.h"
#include "support/tiled.h"

#define RANGE "a number is out of range"
#define MISSING "it refers to something that is not there"
#define PAST "a list runs past its section"
#define REVERSED "a range is reversed"
#define LENGTH "a section has the wrong length"

enum { FAR = 60000 };

static const char *const world_text =
    "var mood = calm in (calm, cross)\nvar coins = 0\nflag met\n"
    "encounters a { land 5% {\n1 Burrowl 3..5\n1 Dewmoth 4\n} }\n"
    "encounters b { land 5% { 1 Burrowl 3 } }\n"
    "creature Burrowl { behavior asleep }\n"
    "roamer gale {\ncreature Frostoat 40\nin a to b\nin b to a\n}\n"
    "script talk {\nask \"Well?\" {\n\"Yes\"\n\"No\"\n}\nchance 50% { hide walker }\nset coins = "
    "coins + 1\n}\n" NAMED_MAP(
        "yard", "@.W.T,\nH.C.P.\nD.K.R.",
        "encounters a\nvisible 2\nW: character walker { patrol right }\nT: trainer tom\n"
        "H: host_feature beam {\nkind beam\nbytes 4\n}\n"
        "C: carrier cart { stops here, m 0 0 }\nP: piece puck\nD: warp door { to m 0 0 }\n"
        "K: creature Burrowl\nR: region gate { solid }");

static const tg_pack *sound;
static tg_pack *pack;

static void begin(void) {
    const char *body = format_text("%s%s", tmx_layer("", "", "55"),
                                   tmx_objects("<object id='1' gid='6' x='0' y='16'/>"));
    sound = pack_of(build_tmx(tmx(2, 1, body), world_text));
    pack = memcpy(keep(malloc(sound->size), free), sound, sound->size);
}

static void *writable(const void *row) {
    return (uint8_t *)pack + ((const uint8_t *)row - (const uint8_t *)pack);
}

#define ROW(section, id) ((tg_##section##_record *)writable(&TG_ROWS(pack, section)[id]))
#define LAST(section) ROW(section, TG_ROW_COUNT(pack, section) - 1)
#define FRAME(section) (&pack->sections[TG_SECTION_##section])

/// Checks the refusal of what was done to `pack`, and undoes it.
static void refused_at(const char *part, const char *cause, int line) {
    const tg_pack *opened = sound;
    tg_fault fault = {"", "", 0};
    pack->hash = tg_pack_digest(pack);
    const tg_result result = tg_pack_open(pack, sound->size, &opened, &fault);
    if (result != TG_ERR_DAMAGED || strcmp(fault.part, part) != 0 ||
        strcmp(fault.cause, cause) != 0)
        fail_msg("line %d: result %d, in '%s': %s", line, result, fault.part, fault.cause);
    assert_null(opened);
    memcpy(pack, sound, sound->size);
}
#define refused(part, cause) refused_at(part, cause, __LINE__)

static tg_id named(tg_kind kind, const char *name) {
    const tg_id id = tg_find(sound, kind, name);
    assert_int_not_equal(id, 0);
    return id;
}

static tg_pack_object *object(const char *name) {
    return ROW(objects, named(TG_KIND_OBJECT, name));
}

static tg_pack_feature *feature(const char *name) {
    return ROW(features, object(name)->detail);
}

static tg_pack_variable *variable(const char *name) {
    return ROW(variables, named(TG_KIND_VARIABLE, name));
}

static tg_pack_map *yard(void) {
    return ROW(maps, named(TG_KIND_MAP, "yard"));
}

static tg_pack_instruction *first_instruction(tg_command command) {
    tg_id id = 1;
    while (ROW(instructions, id)->command != command)
        assert_true(++id < TG_ROW_COUNT(pack, instructions));
    return ROW(instructions, id);
}

TEST(what_is_no_pack_at_all_is_refused_by_its_header) {
    begin();
    const tg_pack *opened = NULL;
    tg_fault fault = {0};
    assert_int_equal(tg_pack_open(NULL, 99, &opened, &fault), TG_ERR_DAMAGED);
    assert_string_equal(fault.cause, "this is not a tallgrass pack");
    pack->size = 20;
    assert_int_equal(tg_pack_open(pack, sound->size, &opened, &fault), TG_ERR_DAMAGED);
    assert_string_equal(fault.cause, "it is cut short");
}

TEST(a_section_must_lie_in_the_pack_and_begin_with_an_empty_record) {
    static const char *const outside = "the section lies outside the pack";
    begin();
    FRAME(maps)->first += 2;
    refused("maps", outside);
    FRAME(maps)->first = pack->size + 4;
    refused("maps", outside);
    FRAME(maps)->count = 0;
    refused("maps", outside);
    FRAME(maps)->count = UINT32_MAX;
    refused("maps", outside);
    ROW(maps, 0)->height = 1;
    refused("maps", "its first record is not empty");
}

TEST(the_names_must_end_and_their_index_be_a_power_of_two) {
    begin();
    *LAST(strings) = 'x';
    refused("strings", "the last string has no end");
    FRAME(index)->count--;
    refused("index", "the index is misshapen");
    FRAME(index)->count = 1;
    refused("index", "the index is misshapen");
}

TEST(an_index_that_is_full_of_nonsense_finds_nothing) {
    begin();
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, index); id++) *ROW(index, id) = UINT32_MAX;
    pack->hash = tg_pack_digest(pack);
    const tg_pack *opened = NULL;
    assert_int_equal(tg_pack_open(pack, pack->size, &opened, NULL), TG_OK);
    assert_int_equal(tg_find(opened, TG_KIND_MAP, "yard"), 0);
}

TEST(sections_that_go_together_must_have_fitting_lengths) {
    begin();
    FRAME(trainer_settings)->count = 1;
    refused("trainer_settings", LENGTH);
    FRAME(map_scripts)->count--;
    refused("map_scripts", LENGTH);
    FRAME(wildlife)->count = 1;
    refused("placed", LENGTH);
    FRAME(wild_options)->count = FRAME(map_options)->count = 1;
    refused("wild_options", LENGTH);
}

TEST(an_expression_must_keep_its_stack_in_order) {
    static const char *const malformed = "an expression is malformed";
    static const uint32_t first_words[] = {TG_OP_END,
                                           TG_OP_NOT,
                                           TG_OP_ADD,
                                           TG_OP_COUNT,
                                           TG_OP_VARIABLE | FAR << 8,
                                           TG_OP_PARAMETER | FAR << 8};
    begin();
    for (size_t i = 0; i < sizeof first_words / sizeof *first_words; i++) {
        *ROW(code, 1) = first_words[i];
        refused("code", malformed);
    }
    for (tg_id id = 1; id <= TG_EXPRESSION_DEPTH + 1; id++) *ROW(code, id) = TG_OP_NUMBER;
    refused("code", malformed);
    *LAST(code) = TG_OP_END | 1 << 8;
    refused("code", malformed);
    *LAST(code) = TG_OP_NOT;
    refused("code", "the last expression has no end");
    object("yard.door")->when = 2;
    refused("objects", "it points into the middle of an expression");
    object("yard.door")->when = FAR;
    refused("objects", MISSING);
}

TEST(ids_lists_and_numbers_must_be_in_range) {
    begin();
    object("yard.door")->script = FAR;
    refused("objects", MISSING);
    ROW(behavior_choices, 1)->behavior = 0;
    refused("behavior_choices", RANGE);
    yard()->objects.first = FAR;
    refused("maps", PAST);
    yard()->objects.count = UINT32_MAX;
    refused("maps", PAST);
    variable("mood")->words.count = FAR;
    refused("variables", PAST);
    *ROW(ids, variable("mood")->words.first) = FAR;
    refused("variables", MISSING);
    ROW(settings, 1)->start_facing = 4;
    refused("settings", RANGE);
    ROW(settings, 1)->walk = 0;
    refused("settings", RANGE);
    ROW(layers, 1)->offset_x = -TG_MAX_PIXELS - 1;
    refused("layers", RANGE);
}

TEST(no_setting_may_ask_for_more_memory_than_the_pack_can_use) {
    begin();
    ROW(settings, 1)->number_slots = FAR;
    refused("settings", RANGE);
    ROW(settings, 1)->flag_slots = FAR;
    refused("settings", RANGE);
    ROW(wilds, 1)->most_rows = TG_MAX_ROWS + 1;
    refused("settings", RANGE);
    ROW(feature_settings, 1)->live_grounds = FAR;
    refused("settings", RANGE);
    ROW(feature_settings, 1)->host_bytes = TG_MAX_HOST_BYTES + 1;
    refused("settings", RANGE);
    ROW(script_settings, 1)->depth = FAR;
    refused("settings", RANGE);
}

TEST(a_variable_must_have_a_place_a_range_and_a_type) {
    begin();
    variable("met")->slot = FAR;
    refused("variables", "a variable lies outside the state");
    variable("met")->min = 2;
    refused("variables", REVERSED);
    variable("coins")->type = TG_MESSAGE;
    refused("variables", RANGE);
}

TEST(a_maps_tiles_must_lie_within_it_and_have_ground) {
    begin();
    tg_pack_surface *surface = ROW(surfaces, yard()->surfaces.first);
    surface->cells = FAR;
    refused("maps", PAST);
    surface->x = 1;
    refused("maps", "a surface lies outside its map");
    surface->y = 1;
    refused("maps", "a surface lies outside its map");
    *ROW(cells, surface->cells) = FAR;
    refused("maps", "a tile has no ground");
    yard()->live = FAR;
    refused("maps", "a map's live ground lies outside the scratch");
    yard()->live++;
    refused("maps", "a map's live ground lies outside the scratch");
    ROW(marks, 1)->next = 1;
    refused("marks", "a list of objects loops");
}

TEST(an_object_and_its_character_must_lead_to_each_other) {
    begin();
    tg_pack_character *walker = ROW(characters, object("yard.walker")->detail);
    object("yard.door")->detail = FAR;
    refused("objects", MISSING);
    walker->object = named(TG_KIND_OBJECT, "yard.door");
    refused("characters", "a character's object is something else");
    walker->object = named(TG_KIND_OBJECT, "yard.tom");
    refused("characters", "a character's object is someone else");
    walker->min_pause = FAR;
    refused("characters", RANGE);
    walker->route.count = 0;
    refused("characters", RANGE);
}

TEST(tables_and_roamers_must_be_fit_to_draw_from) {
    begin();
    ROW(rows, 1)->weight = UINT32_MAX;
    refused("tables", "a table's weights are too large");
    ROW(rows, 1)->min_level = 9;
    refused("tables", REVERSED);
    ROW(wilds, 1)->most_rows = 1;
    refused("tables", RANGE);
    ROW(species, 1)->rare_per = UINT32_MAX;
    refused("species", RANGE);
    ROW(species, 1)->rare_times = UINT32_MAX;
    refused("species", RANGE);
    ROW(roamers, 1)->haunts.count = 0;
    refused("roamers", "a roamer has nowhere to be");
    ROW(roamers, 1)->haunts.first = 0;
    refused("roamers", "a roamer has nowhere to be");
    *ROW(ids, ROW(haunts, 1)->links.first) = 2;
    refused("roamers", RANGE);
}

TEST(scenery_must_have_sizes_that_a_host_can_draw) {
    begin();
    tg_pack_scenery *scenery = ROW(sceneries, named(TG_KIND_MAP, "m"));
    scenery->tile_height = 0;
    refused("sceneries", RANGE);
    scenery->tile_width = 0;
    refused("sceneries", RANGE);
    scenery->tile_width = scenery->tile_height = 0;
    refused("sceneries", RANGE);
    ROW(layers, 1)->tiles = FAR;
    refused("layers", PAST);
    ROW(layers, 1)->x = TG_MAX_MAP_SIDE;
    refused("layers", RANGE);
    ROW(layers, 1)->y = TG_MAX_MAP_SIDE;
    refused("layers", RANGE);
    ROW(stamps, 1)->width = 0;
    refused("stamps", RANGE);
    ROW(stamps, 1)->height = 0;
    refused("stamps", RANGE);
}

TEST(a_feature_must_have_what_its_kind_needs) {
    static const char *const no_count = "a carrier's variable does not count its stops";
    begin();
    feature("yard.beam")->kind = TG_FEATURE_CELL;
    refused("settings", "a feature is of the wrong kind");
    feature("yard.cart")->kind = TG_FEATURE_CELL;
    refused("settings", "a feature is of the wrong kind");
    feature("yard.cart")->stops.count = 0;
    refused("features", RANGE);
    feature("yard.beam")->hosted = 2;
    refused("features", RANGE);
    feature("yard.beam")->first_byte = 5;
    refused("features", RANGE);
    feature("yard.beam")->bytes = 5;
    refused("features", RANGE);
    variable("yard.cart")->min = -1;
    refused("features", no_count);
    variable("yard.cart")->max = 2;
    refused("features", no_count);
    yard()->live = 0;
    refused("features", "a feature lies on no ground of its map");
    *ROW(ids, feature("yard.gate")->grounds.first) = FAR;
    refused("features", "a feature lies on no ground of its map");
    ROW(stops, 1)->height = INT16_MAX + 1;
    refused("stops", "a stop is too high or too low");
    ROW(stops, 1)->height = INT16_MIN - 1;
    refused("stops", "a stop is too high or too low");
}

TEST(an_instruction_must_have_the_operands_of_its_command) {
    begin();
    first_instruction(TG_DO_HIDE)->a = FAR;
    refused("instructions", MISSING);
    first_instruction(TG_DO_CHANCE)->b = FAR;
    refused("instructions", MISSING);
    first_instruction(TG_DO_MARK)->a = FAR;
    refused("instructions", RANGE);
    first_instruction(TG_DO_MARK)->a = first_instruction(TG_DO_THEN)->a;
    refused("instructions", "a parameter is of the wrong type");
    first_instruction(TG_DO_ASK)->a = 0;
    refused("instructions", "a question has no text");
    first_instruction(TG_DO_ASK)->b = FAR;
    refused("instructions", RANGE);
    ROW(requests, 1)->lowest = 1;
    ROW(requests, 1)->highest = 0;
    refused("requests", REVERSED);
}

TEST(a_script_may_neither_run_off_the_end_nor_loop_unwatched) {
    begin();
    *LAST(instructions) = (tg_pack_instruction){.command = TG_DO_LOCK};
    refused("instructions", RANGE);
    first_instruction(TG_DO_CHANCE)->b = 1;
    refused("instructions", "a branch leads backwards");
}

TEST(visible_creatures_options_must_agree) {
    begin();
    ROW(wildlife, 1)->most_effort = 1;
    refused("wild_options", RANGE);
    ROW(wildlife, 1)->most_area = 1;
    refused("wild_options", RANGE);
    ROW(wild_options, 1)->max_pause = 1;
    refused("wild_options", RANGE);
    ROW(wild_options, 1)->max_hop_bobs = 1;
    refused("wild_options", RANGE);
    ROW(natures, named(TG_KIND_SPECIES, "Burrowl"))->choices.first = 0;
    refused("natures", RANGE);
}
