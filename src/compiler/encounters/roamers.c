// `roamer` blocks.
#include "compiler/encounters/model.h"

typedef struct haunt {
    tg_id encounters;
    tg_id_list links;
} haunt;

typedef struct graph {
    TG_LIST(haunt) haunts;
    uint32_t *positions; ///< By set: its place among the haunts, plus 1.
} graph;

/// The position of the area that comes next, which a set's name or its map's may give.
static uint32_t take_haunt(tg_cursor *in, graph *areas) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    const tg_word name = tg_take_name(in, "a map, or the name of its encounters");
    const tg_id map = tg_lookup(TG_KIND_MAP, name);
    tg_id set = map && map < TG_NEXT_ID(build, map_areas) ? TG_OUT(build, map_areas)[map] : 0;
    if (!set && map && !tg_lookup(TG_KIND_ENCOUNTERS, name))
        tg_error(build, at, "map '%s' has no encounters, so no roamer can be met there", name);
    else if (!set)
        set = tg_resolve_set(build, name, at);
    if (!areas->positions[set]) {
        TG_PUSH(build, areas->haunts, (haunt){.encounters = set});
        areas->positions[set] = areas->haunts.count;
    }
    return areas->positions[set] - 1;
}

/// `in A, B` or `in A to B, C`.
static void take_haunts(tg_cursor *in, graph *areas) {
    const uint32_t from = take_haunt(in, areas);
    if (!tg_accept(in, "to")) {
        while (tg_accept(in, ",")) take_haunt(in, areas);
        return;
    }
    do {
        const uint32_t to = take_haunt(in, areas);
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a position is that of a haunt.
        TG_PUSH(in->build, areas->haunts.items[from].links, to);
    } while (tg_accept(in, ","));
}

static tg_span emit_haunts(tg_build *build, graph *areas) {
    const uint32_t first = TG_NEXT_ID(build, haunts);
    for (uint32_t i = 0; i < areas->haunts.count; i++) {
        const haunt *area = &areas->haunts.items[i];
        const tg_span links =
            tg_append(build, TG_SECTION_ids, area->links.items, area->links.count);
        TG_ADD(build, haunts, (tg_pack_haunt){area->encounters, links});
        areas->positions[area->encounters] = 0;
    }
    areas->haunts.count = 0;
    return TG_SINCE(build, haunts, first);
}

static void emit_roamer(tg_build *build, const tg_statement *statement, graph *areas) {
    tg_cursor header = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&header);
    const tg_id id = tg_declare(build, TG_KIND_ROAMER, tg_take_name(&header, "a name"), at);
    if (!tg_expect_end(&header) || !id) return;

    tg_pack_roamer roamer = TG_OUT(build, roamers)[id];
    bool has_creature = false;
    for (tg_keys keys = tg_keys_of(build, statement->block, "a roamer"); tg_next_key(&keys);) {
        tg_cursor *in = &keys.in;
        if (tg_key_is(&keys, "creature")) {
            const tg_word species = tg_take_name(in, "a species");
            roamer.species = tg_mention(build, TG_KIND_SPECIES, species, keys.statement->at);
            tg_allow_shuffle(build, roamer.species, species);
            if (!tg_more(in)) tg_expected(in, "a level");
            roamer.level = tg_take_expression(in);
            has_creature = true;
        } else if (tg_key_is(&keys, "when")) {
            roamer.when = tg_take_expression(in);
        } else if (tg_key_is(&keys, "sets")) {
            roamer.flag = tg_take_reference(in, TG_KIND_VARIABLE);
            if (roamer.flag && TG_OUT(build, variables)[roamer.flag].type != TG_FLAG)
                tg_error(build, keys.statement->at, "a roamer can set only a flag");
        } else if (tg_key_is_each(&keys, "in")) {
            take_haunts(in, areas);
        }
    }
    roamer.haunts = emit_haunts(build, areas);
    if (!has_creature) tg_error(build, at, "a roamer needs a line such as: creature Frostoat 40");
    if (roamer.haunts.count == 0)
        tg_error(build, at, "a roamer needs a line such as: in meadow to lake, cave");
    TG_OUT(build, roamers)[id] = roamer;
}

void tg_emit_roamers(tg_build *build) {
    const tg_word key = tg_word_of(build, "roamer");
    graph areas = {.positions = TG_NEW(build, uint32_t, TG_NEXT_ID(build, encounters))};
    for (uint32_t i = 0; i < build->statements.count; i++)
        if (build->statements.items[i]->key == key)
            emit_roamer(build, build->statements.items[i], &areas);
}
