// The encounter types that Essentials ships with.
#include "compiler/formats/essentials.h"

static const uint32_t old_rod[] = {70, 30}, good_rod[] = {60, 20, 20},
                      super_rod[] = {40, 40, 15, 4, 1}, headbutt[] = {30, 25, 20, 10, 5, 5, 4, 1};

static const struct family {
    const char *name, *method;
    tg_slots slots;
    tg_density density;
    uint32_t chance;
    bool timed;
} families[] = {
    {"Land", "land", TG_SLOTS(tg_land_weights), TG_LAND_DENSITY, 21, true},
    {"Cave", "cave", TG_SLOTS(tg_land_weights), TG_CAVE_DENSITY, 5, true},
    {"Water", "water", TG_SLOTS(tg_water_weights), TG_WATER_DENSITY, 2, true},
    {"BugContest", "land", TG_SLOTS(tg_land_weights), TG_LAND_DENSITY, 21, false},
    {"RockSmash", "rock_smash", TG_SLOTS(tg_water_weights), TG_NO_DENSITY, 50, false},
    {"OldRod", "old_rod", TG_SLOTS(old_rod), TG_NO_DENSITY, 0, false},
    {"GoodRod", "good_rod", TG_SLOTS(good_rod), TG_NO_DENSITY, 0, false},
    {"SuperRod", "super_rod", TG_SLOTS(super_rod), TG_NO_DENSITY, 0, false},
    {"HeadbuttLow", "headbutt_low", TG_SLOTS(headbutt), TG_NO_DENSITY, 0, false},
    {"HeadbuttHigh", "headbutt_high", TG_SLOTS(headbutt), TG_NO_DENSITY, 0, false},
    {"PokeRadar", "radar", {0}, TG_NO_DENSITY, 20, false},
};

/// A part of the day outranks the day as a whole, which outranks the bare name.
static const struct period {
    const char *suffix, *when;
    int32_t rank;
    bool legacy; ///< The legacy dialect has it for Land.
} periods[] = {
    {"", NULL, 0, true},
    {"Day", "essentials_day", 1, true},
    {"Night", "essentials_night", 1, true},
    {"Morning", "essentials_morning", 2, true},
    {"Afternoon", "essentials_afternoon", 2, false},
    {"Evening", "essentials_evening", 2, false},
};

typedef struct stock_type {
    const struct family *family;
    const struct period *period;
    char name[sizeof "WaterAfternoon"];
} stock_type;

/// Steps from {0} through every stock type.
static bool next_stock_type(stock_type *type) {
    if (type->family && type->family->timed && type->period + 1 < periods + TG_COUNT_OF(periods)) {
        type->period++;
    } else {
        type->family = type->family ? type->family + 1 : families;
        type->period = periods;
        if (type->family == families + TG_COUNT_OF(families)) return false;
    }
    const size_t size = strlen(type->family->name);
    memcpy(type->name, type->family->name, size);
    memcpy(type->name + size, type->period->suffix, strlen(type->period->suffix) + 1);
    return true;
}

static bool find_stock_type(tg_slice name, stock_type *type) {
    char text[sizeof type->name] = "";
    if (tg_slice_size(name) >= sizeof text) return false;
    memcpy(text, name.start, tg_slice_size(name));
    *type = (stock_type){0};
    while (next_stock_type(type))
        if (tg_text_alike(text, type->name)) return true;
    return false;
}

bool tg_is_stock_type(tg_slice name) {
    stock_type type;
    return find_stock_type(name, &type);
}

/// "DarkGrass" gives "dark_grass", as a world would spell it.
static tg_word method_of(tg_build *build, tg_word type) {
    char *method = TG_NEW(build, char, 2 * strlen(type) + 1);
    for (size_t in = 0, out = 0; type[in] != '\0'; in++) {
        if (in > 0 && tg_is_capital(type[in]) && tg_is_small_letter(type[in - 1]))
            method[out++] = '_';
        method[out++] = type[in];
    }
    return tg_lower(build, method);
}

tg_essentials_type tg_essentials_type_named(tg_build *build, tg_word name, bool modern) {
    stock_type found;
    if (!find_stock_type((tg_slice){name, name + strlen(name)}, &found))
        return (tg_essentials_type){
            .name = name, .method = method_of(build, name), .density = TG_NO_DENSITY};
    const bool legacy =
        found.period == periods || (found.period->legacy && found.family == families);
    tg_essentials_type type = {.name = tg_word_of(build, found.name),
                               .method = tg_word_of(build, found.family->method),
                               .when = found.period->when,
                               .rank = found.period->rank,
                               .slots = legacy && !modern ? found.family->slots : (tg_slots){0},
                               .density = found.family->density,
                               .chance = found.family->chance,
                               .stock = true};
    if (found.family->density == TG_CAVE_DENSITY) {
        // A legacy cave takes even the grass of its map; a modern one takes what Land leaves.
        type.anywhere = true;
        type.rank += modern ? -10 : 10;
    } else if (strcmp(found.name, "BugContest") == 0) {
        type.when = "contest";
        type.rank = 3;
    }
    return type;
}

tg_nearest tg_nearest_stock_type(tg_build *build, const char *name) {
    tg_nearest nearest = tg_nearest_to(name);
    for (stock_type type = {0}; next_stock_type(&type);)
        tg_consider(&nearest, tg_word_of(build, type.name));
    return nearest;
}
