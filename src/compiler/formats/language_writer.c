// Writes tables as `.tg` text, which can hold them all.
#include "compiler/formats/conversion.h"

static void put_quoted(tg_output *out, const char *text) {
    tg_put(out, "\"");
    for (; *text != '\0'; text++) {
        if (strchr("\"\\\n\r", *text)) tg_put(out, "\\");
        tg_put_slice(out, strchr("\n\r", *text) ? tg_slice_of("n") : (tg_slice){text, text + 1});
    }
    tg_put(out, "\"");
}

static bool is_plain_name(const char *name) {
    static const char *const keywords[] = {"nothing", "table", "when"};
    for (const char *at = name; *at != '\0'; at++)
        if (!tg_is_letter_or_digit(*at) && *at != '_') return false;
    for (uint32_t i = 0; i < TG_COUNT_OF(keywords); i++)
        if ((*name | 0x20) == *keywords[i] && tg_text_alike(name, keywords[i])) return false;
    return true;
}

void tg_put_name(tg_output *out, const char *name) {
    if (is_plain_name(name))
        tg_put(out, name);
    else
        put_quoted(out, name);
}

static void put_condition(tg_output *out, const tg_token *when) {
    if (when) tg_put_format(out, " when %s", tg_condition_text(out->build, when));
}

void tg_put_table_terms(tg_output *out, const tg_model_table *table) {
    if (table->anywhere) tg_put(out, " anywhere");
    if (table->rank != (table->when != NULL)) tg_put_format(out, " rank %d", table->rank);
    put_condition(out, table->when);
}

void tg_put_version_terms(tg_output *out, const tg_model_encounters *version) {
    tg_put_format(out, "%s rank %d", version->partial ? "" : " alone", version->rank);
    put_condition(out, version->when);
}

void tg_put_nested(tg_output *out, const tg_model_row_extra *extra) {
    tg_put(out, "table ");
    tg_put_name(out, extra->nested);
    if (!extra->nested_method) return;
    tg_put(out, " ");
    tg_put_name(out, extra->nested_method);
}

static void put_levels(tg_output *out, const tg_model_row *row) {
    const tg_model_row_extra *extra = row->extra;
    tg_put(out, " ");
    if (extra) {
        tg_put(out, tg_condition_text(out->build, extra->min_level));
        if (extra->max_level != extra->min_level)
            tg_put_format(out, " .. %s", tg_condition_text(out->build, extra->max_level));
        return;
    }
    tg_put_number(out, row->min_level);
    if (row->max_level == row->min_level) return;
    tg_put(out, "..");
    tg_put_number(out, row->max_level);
}

static void put_row(tg_output *out, const tg_model_row *row) {
    tg_put(out, row->weight < 10 ? "     " : "    ");
    tg_put_number(out, row->weight);
    tg_put(out, " ");
    if (row->species) {
        tg_put_name(out, row->species);
        put_levels(out, row);
    } else if (row->extra && row->extra->nested) {
        tg_put_nested(out, row->extra);
    } else {
        tg_put(out, "nothing");
    }
    put_condition(out, row->when);
    tg_put(out, "\n");
}

static void put_table(tg_output *out, const tg_model_table *table) {
    tg_put(out, "  ");
    tg_put_name(out, table->method);
    if (table->has_rate)
        tg_put_format(out, " %s%s", tg_millionths_text(out->build, table->rate),
                      table->in_percent ? "%" : "");
    if (table->name != table->method || table->when) {
        tg_put(out, " as ");
        tg_put_name(out, table->name);
    }
    tg_put_table_terms(out, table);
    tg_put(out, " {\n");
    for (uint32_t i = 0; i < table->rows.count; i++) put_row(out, &table->rows.items[i]);
    tg_put(out, "  }\n");
}

static void put_version(tg_output *out, const tg_model_encounters *version, bool is_only_one) {
    tg_put(out, out->size > 0 ? "\nencounters " : "encounters ");
    tg_put_name(out, version->name);
    if (version->when || strcmp(version->version, "0") != 0) {
        tg_put(out, " version ");
        tg_put_name(out, version->version);
    }
    if (version->when || !is_only_one) tg_put_version_terms(out, version);
    tg_put(out, " {\n");
    if (version->title) {
        tg_put(out, "  title ");
        put_quoted(out, version->title);
        tg_put(out, "\n");
    }
    if (version->rule && !(is_only_one && tg_has_rule(version, "percent")))
        tg_put_format(out, "  rule %s\n", version->rule);
    for (uint32_t i = 0; i < version->tables.count; i++) put_table(out, &version->tables.items[i]);
    tg_put(out, "}\n");
}

void tg_write_language(tg_conversion *job) {
    tg_build *build = job->build;
    const tg_texts declarations = tg_needed_declarations(job);
    for (uint32_t i = 0; i < declarations.count; i++)
        tg_put_format(&job->out, "%s\n", declarations.items[i]);

    const char *counts = tg_new_space(build);
    for (uint32_t i = 0; i < job->versions.count; i++) {
        const tg_word name = job->versions.items[i]->name;
        tg_binding *count = tg_bound(name, counts);
        (count ? count : tg_bind(build, counts, name, 0, (tg_at){0}))->value++;
    }
    for (uint32_t i = 0; i < job->versions.count; i++) {
        const tg_model_encounters *version = job->versions.items[i];
        put_version(&job->out, version, tg_bound(version->name, counts)->value == 1);
    }
}
