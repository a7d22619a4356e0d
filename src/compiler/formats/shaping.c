// What no other engine's file can hold, and the nearest thing to it.
#include "compiler/formats/conversion.h"

static void report(tg_conversion *job, tg_at at, const char *subject, const char *message) {
    job->losses++;
    if (job->opts.approximate)
        tg_warn(job->build, at, "approximated", "%s%s", subject, message);
    else
        tg_error(job->build, at, "%s%s", subject, message);
}

void tg_report_loss(tg_conversion *job, tg_at at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = tg_vprint(job->build, format, arguments);
    va_end(arguments);
    report(job, at, "", message);
}

const char *tg_describe_version(tg_build *build, const tg_model_encounters *version) {
    if (strcmp(version->version, "0") == 0) return tg_print(build, "map %s", version->name);
    return tg_print(build, "map %s [%s]", version->name, version->version);
}

void tg_report_table_loss(const tg_shaping *shaping, tg_at at, const char *format, ...) {
    tg_build *build = shaping->job->build;
    va_list arguments;
    va_start(arguments, format);
    const char *message = tg_vprint(build, format, arguments);
    va_end(arguments);
    report(shaping->job, at,
           tg_print(build, "%s of %s ", shaping->table->name,
                    tg_describe_version(build, shaping->version)),
           message);
}

bool tg_prunes(tg_conversion *job, tg_at original) {
    if (!job->opts.prune && job->kept++ == 0) job->first_kept = original;
    return job->opts.prune;
}

void tg_note_lost_rows(const tg_shaping *shaping, const tg_model_table *original) {
    const tg_model_table *table = shaping->table;
    if (!original || !table->is_numbered || table->rows.count >= original->rows.count) return;
    tg_conversion *job = shaping->job;
    tg_shaping kept = {job, shaping->version, TG_NEW(job->build, tg_model_table, 1)};
    *kept.table = *table;
    TG_PUSH(job->build, job->shortened, kept);
}

void tg_report_kept(tg_conversion *job) {
    if (job->kept == 0) return;
    for (uint32_t i = 0; i < job->shortened.count; i++) {
        const tg_shaping *it = &job->shortened.items[i];
        tg_error(job->build, it->table->at,
                 "%s of %s lacks rows, and the sheet lacks other tables, as if it were filtered",
                 it->table->name, tg_describe_version(job->build, it->version));
        tg_hint(job->build, "give the table whole; if its rows are meant to go, empty its slot "
                            "cells, or use --prune to remove all that the sheet lacks");
    }
    if (job->shortened.count > 0) return;
    const char *more = job->kept > 1 ? tg_print(job->build, " and %u more", job->kept - 1) : "";
    tg_warn(job->build, job->first_kept, "kept-tables", "kept this%s, which '%s' lacks", more,
            job->build->opts.path);
    tg_hint(job->build, "--prune removes the maps and tables that it lacks");
}

void tg_refuse_part(tg_conversion *job, tg_at original, const char *why) {
    tg_error(job->build, original, "'%s' lacks a part of this map, and %s", job->build->opts.path,
             why);
    tg_hint(job->build, "give all of the map's tables, or --prune to remove the others");
}

void tg_report_other_rule(tg_conversion *job, const char *rule) {
    for (uint32_t i = 0; i < job->versions.count; i++) {
        const tg_model_encounters *version = job->versions.items[i];
        if (tg_has_rule(version, rule) || (!version->rule && job->opts.onto)) continue;
        tg_warn(job->build, version->at, "other-rule", "the step rule changes from %s to %s",
                version->rule ? version->rule : "percent", rule);
        tg_hint(job->build,
                "each game counts steps in its own way: `odds` shows how many to expect");
        return;
    }
}

static const char *after(const char *text, const char *prefix) {
    return text && strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

const char *tg_period_of(tg_word condition) {
    static const char *const prefixes[] = {"essentials_", "emerald_", "time == "};
    static const char *const periods[] = {"morning", "day", "afternoon", "evening", "night"};
    for (uint32_t i = 0; i < TG_COUNT_OF(prefixes); i++) {
        const char *rest = after(condition, prefixes[i]);
        for (uint32_t j = 0; rest && j < TG_COUNT_OF(periods); j++)
            if (strcmp(rest, periods[j]) == 0) return periods[j];
    }
    return NULL;
}

uint32_t tg_version_number_of(tg_word condition) {
    const char *number = after(condition, "version == ");
    if (!number) number = after(condition, "alternate == ");
    return number && tg_is_digits(tg_slice_of(number)) ? tg_leading_number(tg_slice_of(number)) : 0;
}

bool tg_is_rod(const char *method) {
    const size_t size = strlen(method);
    return size > 4 && strcmp(method + size - 4, "_rod") == 0;
}

void tg_make_rows_plain(const tg_shaping *shaping) {
    tg_build *build = shaping->job->build;
    tg_model_table *table = shaping->table;
    tg_model_row *rows = TG_NEW(build, tg_model_row, table->rows.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < table->rows.count; i++) {
        tg_model_row row = table->rows.items[i];
        if (row.extra) {
            tg_report_table_loss(shaping, row.at, "has a row with %s, which this format lacks",
                                 row.extra->nested ? "a nested table" : "levels that vary");
            tg_hint(build, "nearest: the table without this row");
            continue;
        }
        if (row.when) {
            tg_report_table_loss(shaping, row.at,
                                 "has a row with the condition '%s', which this format cannot hold",
                                 tg_condition_text(build, row.when));
            tg_hint(build, "nearest: %s at all times", row.species ? row.species : "this row");
            row.when = NULL;
        }
        rows[count++] = row;
    }
    table->rows.items = rows;
    table->rows.count = table->rows.capacity = count;
}

void tg_imply_rate(const tg_shaping *shaping) {
    static const char *const methods[] = {"land", "cave", "water", "rock_smash"};
    static const struct {
        const char *rule;
        uint32_t rates[4];
    } implied[] = {{"percent", {10, 10, 10, 100}},
                   {"essentials", {21, 5, 2, 50}},
                   {"essentials-legacy", {25, 10, 10, 25}},
                   {"emerald", {20, 20, 20, 20}}};
    tg_model_table *table = shaping->table;
    const tg_model_encounters *version = shaping->version;
    // A sheet without rules and rates leaves both to the game.
    if (table->has_rate || (!version->rule && version->imported)) return;
    for (uint32_t i = 0; i < TG_COUNT_OF(implied); i++) {
        if (strcmp(version->rule ? version->rule : "percent", implied[i].rule) != 0) continue;
        for (uint32_t j = 0; j < TG_COUNT_OF(methods); j++) {
            if (strcmp(table->method, methods[j]) != 0) continue;
            table->rate = implied[i].rates[j] * TG_MILLION;
            table->has_rate = true;
            table->in_percent = i == 0;
        }
    }
}

void tg_shape_rate(const tg_shaping *shaping, uint32_t certain, uint32_t most) {
    tg_build *build = shaping->job->build;
    tg_model_table *table = shaping->table;
    if (!table->has_rate) return;
    const uint64_t unit = 100ULL * TG_MILLION;
    const uint64_t exact = (uint64_t)table->rate * (table->in_percent ? certain : 100);
    uint64_t nearest = (exact + unit / 2) / unit;
    if (nearest == 0 && exact > 0) nearest = 1;
    if (nearest > most) nearest = most;
    if (nearest * unit != exact) {
        tg_report_table_loss(shaping, table->at, "has the rate %s%s, which this format cannot hold",
                             tg_millionths_text(build, table->rate), table->in_percent ? "%" : "");
        tg_hint(build, "nearest: %u, which is %.2f%%", (uint32_t)nearest,
                100.0 * (double)nearest / certain);
    }
    table->rate = (uint32_t)nearest * TG_MILLION;
    table->in_percent = false;
}

void tg_share_rate(const tg_shaping *shaping, tg_shared_rate *shared) {
    const tg_model_table *table = shaping->table, *other = shared->giver;
    const uint32_t rate = table->rate / TG_MILLION, others = shared->value;
    if (!table->has_rate) return;
    if (!other || shared->value == shared->old) {
        shared->value = rate;
        shared->giver = table;
    }
    if (!other || rate == others) return;
    tg_report_table_loss(shaping, table->at,
                         "has the rate %u and %s has %u, but the file keeps one rate for both",
                         rate, other->name, others);
    tg_hint(shaping->job->build, "nearest: %u for both", shared->value);
}
