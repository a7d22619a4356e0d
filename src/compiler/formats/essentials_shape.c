// Finds the section, type, rate and lines that hold each table in an Essentials file.
#include "compiler/formats/essentials_writer.h"

enum { CERTAIN_CHANCE = 100, CERTAIN_DENSITY = 180, LEGACY_ROCK_SMASH = 25 };

typedef struct shaper {
    tg_conversion *job;
    tg_build *build;
    bool modern;
    tg_given_slots given;
    const char *numbers, *originals, *taken; ///< Name spaces.
    uint32_t last_number;
} shaper;

/// "dark_grass" and "night" give "DarkGrassNight".
static tg_word type_of_method(tg_build *build, const char *method, const char *period) {
    if (strcmp(method, "radar") == 0) method = "poke_radar";
    char *name = tg_print(build, "%s_%s", method, period), *out = name;
    bool capital = true;
    for (const char *at = name; *at != '\0'; at++) {
        const char letter = *at;
        if (letter != '_') *out++ = (char)(capital ? tg_capital_of(letter) : letter);
        capital = letter == '_';
    }
    return tg_intern(build, name, (size_t)(out - name));
}

static bool is_type_name(tg_word name) {
    return tg_is_essentials_name(tg_slice_of(name)) && !strchr("0123456789+-.[", *name);
}

static bool choose_type(const shaper *s, const tg_shaping *shaping, tg_essentials_type *type) {
    tg_build *build = s->build;
    const tg_model_table *table = shaping->table;
    const tg_word when = tg_condition_text(build, table->when);
    *type = tg_essentials_type_named(build, table->name, s->modern);
    const bool same_time = type->when ? when && strcmp(when, type->when) == 0 : !when;
    const bool is_spelt = type->stock || table->name != table->method ||
                          tg_has_rule(shaping->version, "essentials") ||
                          tg_has_rule(shaping->version, "essentials-legacy");
    if (!same_time || !is_spelt || !tg_text_alike(type->method, table->method)) {
        const char *period = tg_period_of(when);
        const bool contest =
            when && strcmp(when, "contest") == 0 && strcmp(table->method, "land") == 0;
        *type = tg_essentials_type_named(
            build,
            type_of_method(build, contest ? "bug_contest" : table->method, period ? period : ""),
            s->modern);
        if (when && !type->when) {
            tg_report_table_loss(shaping, table->at, "has the condition '%s', which no type has",
                                 when);
            tg_hint(build, "nearest: the map without this table");
            return false;
        }
    }
    if (is_type_name(type->name)) return true;
    tg_report_table_loss(shaping, table->at, "has a name that no type can have");
    tg_hint(build, "nearest: the map without this table");
    return false;
}

static tg_word writable_species(const tg_shaping *shaping, const tg_model_row *row, bool modern) {
    tg_build *build = shaping->job->build;
    tg_word species = row->species;
    if (!tg_is_essentials_name(tg_slice_of(species))) {
        char *name = tg_print(build, "%.100s", species);
        for (char *at = name; *at != '\0'; at++)
            if (!tg_is_essentials_name((tg_slice){at, at + 1}) || !tg_is_text(tg_slice_of(name)))
                *at = '_';
        species = tg_word_of(build, name);
        tg_report_table_loss(shaping, row->at, "has '%s', but a species here is one plain word",
                             row->species);
        tg_hint(build, "nearest: %s", species);
    }
    return modern ? species : tg_legacy_species(build, species);
}

static void shape_rows(const tg_shaping *shaping, bool modern) {
    tg_build *build = shaping->job->build;
    tg_make_rows_plain(shaping);
    tg_model_table *table = shaping->table;
    uint64_t total = 0, nothing = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < table->rows.count; i++) {
        tg_model_row row = table->rows.items[i];
        total += row.weight;
        if (!row.species) nothing += row.weight;
        if (!row.species || (modern && row.weight == 0)) continue;
        row.species = writable_species(shaping, &row, modern);
        if (row.min_level == 0) {
            tg_report_table_loss(shaping, row.at, "has level 0, but levels here begin at 1");
            row.min_level = 1;
            if (row.max_level == 0) row.max_level = 1;
        }
        table->rows.items[count++] = row;
    }
    table->rows.count = count;
    // A table of nothing else is as good as none, unless it hides another.
    if (nothing == 0 || (nothing == total && !table->when)) return;
    tg_report_table_loss(shaping, table->at,
                         "gives nothing %.2f%% of the time, which no line can say",
                         100.0 * (double)nothing / (double)total);
    tg_hint(build, "nearest: its other rows share that part");
}

static void limit_weights(const tg_shaping *shaping) {
    tg_model_table *table = shaping->table;
    uint64_t most = 0, divisor = 0;
    for (uint32_t i = 0; i < table->rows.count; i++) {
        if (table->rows.items[i].weight > most) most = table->rows.items[i].weight;
        divisor = tg_common_divisor(divisor, table->rows.items[i].weight);
    }
    if (most <= TG_MAX_SLOT_WEIGHT) return;
    if (most / divisor > TG_MAX_SLOT_WEIGHT) {
        tg_report_table_loss(shaping, table->at, "needs weights above %u", TG_MAX_SLOT_WEIGHT);
        tg_hint(shaping->job->build, "nearest: each weight rounded to a millionth of the largest");
        divisor = (most + TG_MAX_SLOT_WEIGHT - 1) / TG_MAX_SLOT_WEIGHT;
    }
    for (uint32_t i = 0; i < table->rows.count; i++) {
        const uint64_t weight = (table->rows.items[i].weight + divisor / 2) / divisor;
        table->rows.items[i].weight = weight > 0 ? (uint32_t)weight : 1;
    }
}

static void report_no_slots(const shaper *s, const tg_shaping *shaping, tg_word type) {
    const tg_model_table *table = shaping->table;
    tg_output weights = {.build = s->build};
    for (uint32_t i = 0; i < table->rows.count; i++)
        tg_put_format(&weights, "%s%u", i > 0 ? "," : "", table->rows.items[i].weight);
    tg_report_table_loss(shaping, table->at, "has no slots in the legacy dialect");
    tg_hint(s->build, "nearest: the map without it; if your game has the type, pass --slots %s=%s",
            type, weights.bytes);
}

static void shape_density(const tg_shaping *shaping, const tg_essentials_type *type,
                          tg_section_shape *section) {
    const tg_model_table *table = shaping->table;
    if (type->density != TG_NO_DENSITY) {
        tg_shape_rate(shaping, CERTAIN_DENSITY, TG_MAX_RATE);
        tg_share_rate(shaping, &section->densities[type->density]);
        return;
    }
    // Under the other engines' rules, too, the rate of a rod or a tree counts for nothing.
    const bool rocks = strcmp(type->method, "rock_smash") == 0;
    const bool idle = !table->in_percent && (tg_is_rod(type->method) || (type->stock && !rocks));
    if (!table->has_rate || idle || table->rate == (rocks ? LEGACY_ROCK_SMASH * TG_MILLION : 0))
        return;
    tg_report_table_loss(shaping, table->at,
                         "has the rate %s, but the legacy dialect has none for it",
                         tg_millionths_text(shaping->job->build, table->rate));
    tg_hint(shaping->job->build, "nearest: the game's own%s", rocks ? ", which is 25%" : "");
}

static bool is_cave(const tg_model_table *table) {
    return strcmp(table->name, "Cave") == 0;
}

static bool clashes(const shaper *s, const tg_shaping *shaping, tg_word name,
                    const tg_section_shape *section) {
    const tg_model_table own = {.name = name};
    for (uint32_t i = 0; i < section->tables.count; i++) {
        const tg_model_table *other = &section->tables.items[i];
        // A legacy file that has both may keep them.
        const bool may_mix =
            s->modern || (s->job->opts.onto ? tg_table_called(section->original, name) &&
                                                  tg_table_called(section->original, other->name)
                                            : tg_has_rule(shaping->version, "essentials-legacy"));
        if (other->name != name && (may_mix || !((is_cave(&own) && tg_is_on_grass(other)) ||
                                                 (is_cave(other) && tg_is_on_grass(&own)))))
            continue;
        tg_report_table_loss(shaping, shaping->table->at, "cannot be %s on a map that has %s", name,
                             other->name);
        tg_hint(s->build, "nearest: the map without this table");
        return true;
    }
    return false;
}

static void shape_table(shaper *s, const tg_model_encounters *version, tg_model_table table,
                        tg_section_shape *section) {
    const tg_shaping shaping = {s->job, version, &table};
    tg_essentials_type type;
    if (!choose_type(s, &shaping, &type) || clashes(s, &shaping, type.name, section)) return;
    const tg_model_table *original = tg_table_called(section->original, type.name);
    tg_note_lost_rows(&shaping, original);
    const bool had_rows = table.rows.count > 0;
    shape_rows(&shaping, s->modern);
    if (table.rows.count == 0 && (had_rows || !s->modern)) return;
    if (!original) tg_imply_rate(&shaping);
    if (s->modern) {
        limit_weights(&shaping);
        tg_shape_rate(&shaping, CERTAIN_CHANCE, TG_MAX_RATE);
        if (table.rate == 0 && type.chance == 0 && !original) table.has_rate = false;
    } else {
        const tg_slots slots = tg_slots_for(&s->given, type.name, type.slots);
        if (slots.count == 0) {
            report_no_slots(s, &shaping, type.name);
            return;
        }
        tg_fit_slots(&shaping, slots, original);
        if (table.rows.count == 0) return;
    }
    table.name = type.name;
    TG_PUSH(s->build, section->tables, table);
    if (!s->modern)
        shape_density(&(tg_shaping){s->job, version, &TG_LAST(section->tables)}, &type, section);
}

static bool is_map_number(tg_word name) {
    return tg_is_digits(tg_slice_of(name)) && tg_leading_number(tg_slice_of(name)) < INT32_MAX / 2;
}

/// A map without a number gets the next free one, and its name goes into the comment.
static uint32_t number_of_map(shaper *s, const tg_model_encounters *version) {
    if (is_map_number(version->name)) return tg_leading_number(tg_slice_of(version->name));
    const tg_binding *known = tg_bound(version->name, s->numbers);
    if (known) return known->value;
    tg_bind(s->build, s->numbers, version->name, ++s->last_number, version->at);
    if (s->job->opts.onto) {
        tg_report_loss(s->job, version->at, "map %s has no number", version->name);
        tg_hint(s->build, "nearest: the new map %u", s->last_number);
    } else {
        tg_warn(s->build, version->at, "numbered-map", "map %s is written as map %u", version->name,
                s->last_number);
    }
    return s->last_number;
}

static tg_word section_key(tg_build *build, uint32_t map, uint32_t version) {
    return tg_word_of(build, tg_print(build, "%u\n%u", map, version));
}

static bool place_section(shaper *s, const tg_model_encounters *version,
                          tg_section_shape *section) {
    tg_build *build = s->build;
    const tg_word when = tg_condition_text(build, version->when);
    section->map = number_of_map(s, version);
    section->version = s->modern ? tg_version_number_of(when) : 0;
    const bool is_fallback = when && strcmp(when, "emerald_fallback") == 0;
    const bool held = !when || is_fallback || (section->version > 0 && !version->partial);
    const tg_word key = section_key(build, section->map, section->version);
    if (!held || tg_bound(key, s->taken)) {
        const bool is_main = when && strstr(when, "edition in (main") && !strstr(when, " and ");
        const bool kept = (is_main || section->version > 0) && !tg_bound(key, s->taken);
        tg_report_loss(s->job, version->at, "%s %s, which this format cannot hold",
                       tg_describe_version(build, version),
                       held ? "is a further version"
                            : tg_print(build, "has the condition '%s'%s", when,
                                       version->partial ? " and falls back on another" : ""));
        tg_hint(build, kept ? "nearest: a section of its tables alone"
                            : "nearest: the map without this version");
        if (!kept) return false;
    }
    tg_bind(build, s->taken, key, 0, version->at);
    const tg_binding *original = tg_bound(key, s->originals);
    if (original) section->original = s->job->originals.items[original->value];
    section->title =
        version->title || is_map_number(version->name) ? version->title : version->name;
    return true;
}

static void note_old_densities(const shaper *s, tg_section_shape *section) {
    for (uint32_t i = 0; !s->modern && section->original && i < section->original->tables.count;
         i++) {
        const tg_model_table *table = &section->original->tables.items[i];
        const tg_density kind = tg_essentials_type_named(s->build, table->name, false).density;
        if (kind != TG_NO_DENSITY) section->densities[kind].old = table->rate / TG_MILLION;
    }
}

static void note_numbers(shaper *s, const tg_versions *versions) {
    for (uint32_t i = 0; i < versions->count; i++) {
        const tg_word name = versions->items[i]->name;
        const uint32_t number = is_map_number(name) ? tg_leading_number(tg_slice_of(name)) : 0;
        if (number > s->last_number) s->last_number = number;
    }
}

tg_section_shapes tg_shape_sections(tg_conversion *job, bool modern) {
    tg_build *build = job->build;
    shaper s = {.job = job,
                .build = build,
                .modern = modern,
                .given = tg_read_given_slots(build, job->original)};
    s.numbers = tg_new_space(build);
    s.originals = tg_new_space(build);
    s.taken = tg_new_space(build);
    note_numbers(&s, &job->versions);
    note_numbers(&s, &job->originals);
    for (uint32_t i = 0; i < job->originals.count; i++) {
        const tg_model_encounters *original = job->originals.items[i];
        tg_bind(build, s.originals, tg_pair_key(build, original->name, original->version), i,
                original->at);
    }
    tg_section_shapes sections = {0};
    for (uint32_t i = 0; i < job->versions.count; i++) {
        const tg_model_encounters *version = job->versions.items[i];
        tg_section_shape section = {0};
        if (!place_section(&s, version, &section)) continue;
        note_old_densities(&s, &section);
        // A density points to its table, so the list must not move.
        section.tables.items = TG_NEW(build, tg_model_table, version->tables.count);
        section.tables.capacity = version->tables.count;
        for (uint32_t j = 0; j < version->tables.count; j++)
            shape_table(&s, version, version->tables.items[j], &section);
        TG_PUSH(build, sections, section);
    }
    return sections;
}
