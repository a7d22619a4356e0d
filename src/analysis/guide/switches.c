// Which variables a reader can switch, and which of their values are worth offering.
#include "analysis/guide/guide.h"

#include <stdlib.h>

typedef struct condition {
    tg_expression code;
    tg_string text;
} condition;

typedef struct search {
    tg_guide_maker *maker;
    TG_LIST(condition) conditions;
    uint32_t *visits, visit; ///< By set: the last visit that read it.
} search;

static const char *name_of(const tg_guide_maker *maker, tg_id variable) {
    return tg_name(maker->pack, TG_KIND_VARIABLE, variable);
}

static void add_condition(search *s, tg_expression code, tg_string text) {
    if (code) TG_PUSH(s->maker->memory, s->conditions, (condition){code, text});
}

/// Lists the expressions of a set, and of those that it draws from.
static void list_conditions(search *s, tg_id first) {
    const tg_pack *pack = s->maker->pack;
    tg_numbers sets = {0};
    s->conditions.count = 0;
    s->visits[first] = ++s->visit;
    TG_PUSH(s->maker->memory, sets, first);
    for (uint32_t i = 0; i < sets.count; i++) {
        TG_EACH (id, TG_ROWS(pack, encounters)[sets.items[i]].versions) {
            const tg_pack_version *version = &TG_ROWS(pack, versions)[id];
            add_condition(s, version->when, version->when_text);
            TG_EACH (table_id, version->tables) {
                const tg_pack_table *table = &TG_ROWS(pack, tables)[table_id];
                add_condition(s, table->when, table->when_text);
                TG_EACH (row, table->rows) {
                    const tg_pack_row_extra *extra = tg_row_extra(pack, row);
                    add_condition(s, extra->when, extra->when_text);
                    add_condition(s, extra->min_level, 0);
                    add_condition(s, extra->max_level, 0);
                    if (!extra->nested || s->visits[extra->nested] == s->visit) continue;
                    s->visits[extra->nested] = s->visit;
                    TG_PUSH(s->maker->memory, sets, extra->nested);
                }
            }
        }
    }
}

static void add_value(tg_guide_maker *maker, tg_guide_switch *to, int32_t value) {
    for (uint32_t i = 0; i < to->values.count; i++)
        if (to->values.items[i] == value) return;
    TG_PUSH(maker->memory, to->values, value);
}

static void add_switch(tg_guide_maker *maker, const tg_trial_variable *tried) {
    const tg_id variable = tg_find(maker->pack, TG_KIND_VARIABLE, tried->name);
    const tg_variable_info info = tg_variable_get_info(maker->pack, variable);
    if (!maker->switch_of[variable]) {
        TG_PUSH(maker->memory, maker->switches, (tg_guide_switch){.variable = variable});
        maker->switch_of[variable] = maker->switches.count;
        for (uint32_t i = 0; i < info.word_count; i++)
            add_value(maker, &TG_LAST(maker->switches), (int32_t)info.words[i]);
        add_value(maker, &TG_LAST(maker->switches), tg_get(maker->world, variable));
    }
    for (uint32_t i = 0; info.type != TG_WORD && i < tried->count; i++)
        add_value(maker, &maker->switches.items[maker->switch_of[variable] - 1],
                  tried->values[i].number);
}

static void add_switches(tg_guide_maker *maker, condition when) {
    tg_trials *trials = &maker->answers->trials;
    const char *text = tg_text(maker->pack, when.text);
    // The periods of imported files can follow the clock too, but `time` reaches them all.
    const bool imported = strstr(text, "essentials_") || strstr(text, "emerald_");
    tg_trials_init(trials, maker->answers->question.held);
    tg_trials_add(trials, maker->world, when.code);
    for (uint32_t i = 0; i < trials->count; i++) {
        const char *name = trials->variables[i].name;
        if (!imported || (strcmp(name, "hour") != 0 && strncmp(name, "time_", 5) != 0))
            add_switch(maker, &trials->variables[i]);
    }
}

static void give_switch(tg_guide_maker *maker, tg_guide_area *area, uint32_t index) {
    tg_guide_switch *given = &maker->switches.items[index];
    const uint32_t number = (uint32_t)(area - maker->areas.items);
    if (given->values.count < 2 || (given->areas.count && TG_LAST(given->areas) == number)) return;
    const uint64_t settings = (uint64_t)area->strides[area->switch_count] * given->values.count;
    if (settings <= TG_GUIDE_SETTINGS) {
        TG_PUSH(maker->memory, given->areas, number);
        area->switches[area->switch_count++] = index;
        area->strides[area->switch_count] = (uint32_t)settings;
        return;
    }
    const char *note =
        tg_print(maker->memory,
                 "%s has too many conditions, so '%s' is fixed there; --set can fix others instead",
                 area->place, name_of(maker, given->variable));
    tg_guide_note(maker, note);
}

static void give_switches(tg_guide_maker *maker, tg_guide_area *area, tg_expression expression) {
    for (const uint32_t *code = &TG_ROWS(maker->pack, code)[expression]; *code != TG_OP_END; code++)
        if ((*code & 0xFF) == TG_OP_VARIABLE && maker->switch_of[*code >> 8])
            give_switch(maker, area, maker->switch_of[*code >> 8] - 1);
}

static void give_switches_of_rule(tg_guide_maker *maker, tg_guide_area *area, tg_id rule) {
    TG_EACH (id, TG_ROWS(maker->pack, rules)[rule].modifiers) {
        const tg_pack_modifier *modifier = &TG_ROWS(maker->pack, modifiers)[id];
        give_switches(maker, area, modifier->when);
        give_switches(maker, area, modifier->times_is);
        give_switches(maker, area, modifier->per_is);
    }
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

void tg_find_switches(tg_guide_maker *maker) {
    const tg_pack *pack = maker->pack;
    search s = {maker, .visits = TG_NEW(maker->memory, uint32_t, TG_ROW_COUNT(pack, encounters))};
    maker->switch_of = TG_NEW(maker->memory, uint32_t, TG_ROW_COUNT(pack, variables));
    for (uint32_t i = 0; i < maker->areas.count; i++) {
        list_conditions(&s, maker->areas.items[i].set);
        for (uint32_t j = 0; j < s.conditions.count; j++)
            add_switches(maker, s.conditions.items[j]);
    }
    for (uint32_t i = 0; i < maker->switches.count; i++) {
        tg_guide_switch *it = &maker->switches.items[i];
        if (tg_variable_get_info(pack, it->variable).type != TG_WORD)
            qsort(it->values.items, it->values.count, sizeof(int32_t), compare_numbers);
        while (it->values.items[it->start] != tg_get(maker->world, it->variable)) it->start++;
    }
    for (uint32_t i = 0; i < maker->areas.count; i++) {
        tg_guide_area *area = &maker->areas.items[i];
        area->strides[0] = 1;
        list_conditions(&s, area->set);
        for (uint32_t j = 0; j < s.conditions.count; j++)
            give_switches(maker, area, s.conditions.items[j].code);
        TG_EACH (id, TG_ROWS(pack, encounters)[area->set].versions)
            give_switches_of_rule(maker, area, TG_ROWS(pack, versions)[id].rule);
    }
}

/// Whether value `b` gives what `a` does, or with `or_less` nothing, however the rest are set.
static bool alike_in(const tg_guide_area *area, uint32_t position, uint32_t a, uint32_t b,
                     bool or_less) {
    const uint32_t stride = area->strides[position], period = area->strides[position + 1];
    for (uint32_t base = 0; base < area->strides[area->switch_count]; base += period) {
        for (uint32_t i = base; i < base + stride; i++) {
            const tg_word other = area->outcomes[i + b * stride];
            if (area->outcomes[i + a * stride] != other && (!or_less || *other)) return false;
        }
    }
    return true;
}

static bool alike(const tg_guide_maker *maker, const tg_guide_switch *of, uint32_t a, uint32_t b,
                  bool or_less) {
    for (uint32_t i = 0; i < of->areas.count; i++) {
        const tg_guide_area *area = &maker->areas.items[of->areas.items[i]];
        uint32_t position = 0;
        while (&maker->switches.items[area->switches[position]] != of) position++;
        if (!alike_in(area, position, a, b, or_less)) return false;
    }
    return true;
}

static bool is_named(const tg_guide_maker *maker, tg_id variable, const char *name) {
    return strcmp(name_of(maker, variable), name) == 0;
}

/// Whether its values are amounts, of which only neighbours can be merged.
static bool is_amount(const tg_guide_maker *maker, tg_id variable) {
    return tg_variable_get_info(maker->pack, variable).type == TG_NUMBER &&
           !is_named(maker, variable, "version") && !is_named(maker, variable, "alternate");
}

static uint32_t stand_in(const tg_guide_maker *maker, const tg_guide_switch *of, uint32_t value) {
    if (is_amount(maker, of->variable))
        return value > 0 && alike(maker, of, value - 1, value, false) ? TG_LAST(of->shown) : value;
    // An edition that only lacks places is one that the file never mentions.
    const bool or_less = is_named(maker, of->variable, "edition");
    if (alike(maker, of, of->start, value, or_less)) return of->start;
    for (uint32_t i = 0; i < of->shown.count; i++)
        if (alike(maker, of, of->shown.items[i], value, or_less)) return of->shown.items[i];
    return value;
}

static uint32_t share_of(const tg_guide_switch *of, uint32_t shown) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < of->values.count; i++) count += of->stands_for[i] == shown;
    return count;
}

/// Whether it stands for several words, and every other shown value for itself alone.
static bool is_the_rest(const tg_guide_maker *maker, const tg_guide_switch *of, uint32_t shown) {
    const uint32_t share = share_of(of, shown);
    return shown != of->start && share > 2 && share + of->shown.count - 1 == of->values.count &&
           tg_variable_get_info(maker->pack, of->variable).type == TG_WORD;
}

void tg_merge_switch_values(tg_guide_maker *maker) {
    for (uint32_t i = 0; i < maker->switches.count; i++) {
        tg_guide_switch *it = &maker->switches.items[i];
        it->stands_for = TG_NEW(maker->memory, uint32_t, it->values.count);
        for (uint32_t value = 0; value < it->values.count; value++) {
            it->stands_for[value] = stand_in(maker, it, value);
            if (it->stands_for[value] == value) TG_PUSH(maker->memory, it->shown, value);
        }
        for (uint32_t *at = it->shown.items; at + 1 < it->shown.items + it->shown.count; at++) {
            const uint32_t value = *at;
            if (!is_the_rest(maker, it, value)) continue;
            at[0] = at[1];
            at[1] = value;
        }
    }
}

bool tg_switch_matters(const tg_guide_maker *maker, const tg_guide_area *area, uint32_t position) {
    const tg_numbers shown = maker->switches.items[area->switches[position]].shown;
    for (uint32_t i = 1; i < shown.count; i++)
        if (!alike_in(area, position, shown.items[0], shown.items[i], false)) return true;
    return false;
}

const char *tg_switch_title(tg_guide_maker *maker, tg_id variable) {
    if (is_named(maker, variable, "alternate")) return "Variant";
    return tg_readable(maker->memory, name_of(maker, variable));
}

const char *tg_value_title(tg_guide_maker *maker, tg_id variable, int32_t value) {
    const uint32_t type = tg_variable_get_info(maker->pack, variable).type;
    if (type == TG_FLAG) return value ? "Yes" : "No";
    if (type == TG_NUMBER && is_named(maker, variable, "alternate"))
        return tg_print(maker->memory, "%lld", value + 1LL);
    if (type == TG_NUMBER)
        return value < 0 && is_named(maker, variable, "hour")
                   ? "Unset"
                   : tg_print(maker->memory, "%d", value);
    const char *word = tg_name(maker->pack, TG_KIND_WORD, (tg_id)value);
    if (strcmp(word, "firered") == 0) return "FireRed";
    if (strcmp(word, "leafgreen") == 0) return "LeafGreen";
    return *word ? tg_readable(maker->memory, word) : "Other";
}

static const char *range_title(tg_guide_maker *maker, const tg_guide_switch *of, uint32_t first) {
    uint32_t last = first;
    while (last + 1 < of->values.count && of->stands_for[last + 1] == first) last++;
    const int32_t low = of->values.items[first], high = of->values.items[last];
    if (last > first && last + 1 == of->values.count) return tg_print(maker->memory, "%d+", low);
    if (last == first) return tg_value_title(maker, of->variable, low);
    return tg_print(maker->memory, "%d\xE2\x80\x93%d",
                    low < 0 && is_named(maker, of->variable, "hour") ? 0 : low, high);
}

const char *tg_choice_title(tg_guide_maker *maker, const tg_guide_switch *of, uint32_t shown) {
    if (is_amount(maker, of->variable)) return range_title(maker, of, shown);
    if (is_the_rest(maker, of, shown)) return "Other";
    const char *title = tg_value_title(maker, of->variable, of->values.items[shown]);
    // The usual value stands for all that nothing tests, but "main" is only some edition's alias.
    const bool is_alias = is_named(maker, of->variable, "edition") && strcmp(title, "Main") == 0;
    if (shown == of->start && !is_alias) return title;
    for (uint32_t value = shown + 1; value < of->values.count; value++) {
        if (of->stands_for[value] != shown || !alike(maker, of, shown, value, false)) continue;
        const char *other = tg_value_title(maker, of->variable, of->values.items[value]);
        if (is_alias) return other;
        title = tg_print(maker->memory, "%s / %s", title, other);
    }
    return title;
}
