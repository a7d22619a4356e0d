#include "compiler/formats/slots.h"

#include "compiler/stages.h"

#include <stdio.h>

/// Far above the two or three dozen types of the largest games.
enum { MAX_GIVEN_TYPES = 1000, MAX_SHOWN_SLOTS = 100 };

const uint32_t tg_land_weights[] = {20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1};
const uint32_t tg_water_weights[] = {60, 30, 5, 4, 1};

static tg_given_type *find(tg_given_slots *given, const char *type) {
    for (uint32_t i = 0; i < given->types.count; i++)
        if (tg_text_alike(given->types.items[i].name, type)) return &given->types.items[i];
    return NULL;
}

static void take_type(tg_cursor *in, tg_given_slots *given) {
    const tg_at at = tg_here(in);
    const tg_word name = tg_take_name(in, "slot weights, as in Land=60,30,10");
    TG_LIST(uint32_t) weights = {0};
    bool drawable = false;
    tg_expect(in, "=");
    do {
        const int64_t weight = tg_take_integer(in, 0, TG_MAX_SLOT_WEIGHT, "a slot's weight");
        TG_PUSH(in->build, weights, (uint32_t)weight);
        drawable = drawable || weight > 0;
    } while (tg_accept(in, ",") && in->token->kind == TG_TOKEN_NUMBER);
    if (in->failed) return;

    const tg_given_type type = {name, {weights.items, weights.count}, at, false};
    tg_given_type *earlier = find(given, name);
    if (!drawable)
        tg_error(in->build, at, "every slot of '%s' has the weight 0", name);
    else if (earlier)
        *earlier = type;
    else if (given->types.count == MAX_GIVEN_TYPES)
        tg_error(in->build, at, "slots are given for more than %d types", MAX_GIVEN_TYPES);
    else
        TG_PUSH(in->build, given->types, type);
}

/// The word may be written as on the command line, from where people paste it.
static bool accept_slots_word(tg_cursor *in) {
    while (tg_accept(in, "-")) continue;
    return tg_accept(in, "slots");
}

static void take_options(tg_cursor in, tg_given_slots *given) {
    if (tg_more(&in) && !accept_slots_word(&in) && tg_expected(&in, "'slots'"))
        tg_hint(in.build, "a table file takes options such as: slots Land=60,30,10");
    while (tg_more(&in)) {
        take_type(&in, given);
        accept_slots_word(&in);
    }
}

tg_given_slots tg_read_given_slots(tg_build *build, const tg_source *source) {
    tg_given_slots given = {.source = source};
    for (uint32_t i = 0; i < source->imports.count; i++) {
        take_options(tg_import_options(build, source->imports.items[i]), &given);
        TG_EACH_STATEMENT (line, source->imports.items[i]->block) {
            take_options(tg_cursor_at_start(build, line), &given);
            tg_expect_block(build, line, false);
        }
    }
    for (uint32_t i = 0; i < build->opts.slot_count; i++) {
        tg_cursor in = {.build = build,
                        .token = tg_lex_text(build, build->opts.slots[i], (tg_at){0})};
        do take_type(&in, &given);
        while (tg_more(&in));
        if (in.failed) tg_hint(build, "this is in --slots %s", build->opts.slots[i]);
    }
    return given;
}

tg_slots tg_slots_for(tg_given_slots *given, const char *type, tg_slots otherwise) {
    tg_given_type *found = find(given, type);
    if (found) found->used = true;
    return found ? found->slots : otherwise;
}

void tg_check_given_slots(tg_build *build, const tg_given_slots *given, const char *space) {
    for (uint32_t i = 0; i < given->types.count; i++) {
        const tg_given_type *type = &given->types.items[i];
        if (type->used) continue;
        tg_nearest nearest = tg_nearest_to(type->name);
        for (uint32_t j = 0; j < build->bindings.count; j++)
            if (build->bindings.items[j]->space == space)
                tg_consider(&nearest, build->bindings.items[j]->word);
        if (!nearest.best || nearest.distance > 1) continue;
        if (nearest.distance == 0) {
            tg_warn(build, type->at, "unused-slots",
                    "the slots for '%s' are not used: %s has its own weights", type->name,
                    given->source->path);
            continue;
        }
        tg_warn(build, type->at, "unused-slots",
                "slots are given for '%s', but there is no such table", type->name);
        tg_hint_nearest(build, &nearest);
    }
}

void tg_hint_slots(tg_build *build, const tg_given_slots *given, const char *type, uint32_t count,
                   tg_slots likely) {
    char weights[MAX_SHOWN_SLOTS * sizeof "1000000,"] = "";
    if (count == 0 || count > MAX_SHOWN_SLOTS) return;
    for (size_t i = 0, size = 0; i < count; i++)
        size += (size_t)snprintf(weights + size, sizeof weights - size, "%s%u", i > 0 ? "," : "",
                                 likely.count == count ? likely.weights[i] : 1);
    const bool imported = given->source->imports.count > 0;
    tg_hint(build, "if your game gives it %u slots, %s the weights from its code, as in: %s %s=%s",
            count, imported ? "add to the `import`" : "pass", imported ? "slots" : "--slots", type,
            weights);
}
