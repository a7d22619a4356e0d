// Settles a build's tables into a list that stands alone, and hands it to a writer.
#include "compiler/encounters/model.h"
#include "compiler/formats/conversion.h"
#include "compiler/formats/essentials.h"
#include "compiler/formats/formats.h"

const char *tg_table_format_name(tg_table_format format) {
    static const char *const names[] = {"",        "tg", "essentials", "essentials-legacy",
                                        "emerald", "csv"};
    return (size_t)format < TG_COUNT_OF(names) ? names[format] : NULL;
}

tg_word tg_pair_key(tg_build *build, const char *first, const char *second) {
    return tg_word_of(build, tg_print(build, "%s\n%s", first, second));
}

const char *tg_new_space(tg_build *build) {
    const char *space = tg_print(build, "space %u", build->bindings.count);
    tg_bind(build, space, tg_word_of(build, space), 0, (tg_at){0});
    return space;
}

tg_word tg_condition_text(tg_build *build, const tg_token *when) {
    return when ? tg_tokens_text(build, when) : NULL;
}

const tg_model_table *tg_table_called(const tg_model_encounters *version, tg_word name) {
    for (uint32_t i = 0; version && i < version->tables.count; i++)
        if (version->tables.items[i].name == name) return &version->tables.items[i];
    return NULL;
}

/// A block that adds to an imported map has the same label as that map.
static void make_label_unique(tg_build *build, const char *space, tg_model_encounters *version) {
    const tg_word key = tg_pair_key(build, version->name, version->version);
    tg_binding *earlier = tg_bound(key, space);
    if (!earlier)
        tg_bind(build, space, key, 1, version->at);
    else
        version->version =
            tg_word_of(build, tg_print(build, "%s_%u", version->version, ++earlier->value));
}

/// Versions take the rule of the lowest one of their name. That one's own rank tells nothing.
static void settle_sets(tg_conversion *job) {
    tg_build *build = job->build;
    const char *space = tg_new_space(build);
    tg_model_encounters **versions = job->versions.items;
    for (uint32_t i = 0; i < job->versions.count; i++) {
        tg_binding *base = tg_bound(versions[i]->name, space);
        if (!base) base = tg_bind(build, space, versions[i]->name, i, versions[i]->at);
        if (versions[i]->rank <= versions[base->value]->rank) base->value = i;
    }
    bool *crowded = TG_NEW(build, bool, job->versions.count);
    const tg_word world_rule = tg_encounter_model_of(build)->world_rule;
    for (uint32_t i = 0; i < job->versions.count; i++) {
        const uint32_t base = tg_bound(versions[i]->name, space)->value;
        if (!versions[i]->rule) versions[i]->rule = versions[base]->rule;
        if (!versions[i]->rule && world_rule && strcmp(world_rule, "percent") != 0)
            versions[i]->rule = world_rule;
        if (i != base && versions[i]->rank <= 0) crowded[base] = true;
    }
    for (uint32_t i = 0; i < job->versions.count; i++) {
        if (tg_bound(versions[i]->name, space)->value != i || crowded[i] || versions[i]->when)
            continue;
        versions[i]->rank = 0;
        versions[i]->partial = false;
    }
}

static void settle(tg_conversion *job) {
    tg_build *build = job->build;
    const char *labels = tg_new_space(build);
    for (uint32_t i = 0; i < build->encounters.count; i++) {
        tg_model_encounters *version = TG_NEW(build, tg_model_encounters, 1);
        *version = *build->encounters.items[i];
        if (version->zone && version->tables.count == 0) continue;
        if (version->zone) version->name = version->zone;
        make_label_unique(build, labels, version);
        TG_PUSH(build, job->versions, version);
    }
    settle_sets(job);
}

bool tg_read_original(tg_conversion *job, tg_source *source) {
    tg_build *build = job->build;
    const tg_reports reports = build->reports;
    const uint32_t count = build->encounters.count;
    // The original is no part of the world: its maps do not repeat those that were read before.
    for (uint32_t i = 0; i < build->bindings.count; i++) {
        tg_binding *binding = build->bindings.items[i];
        if (strcmp(binding->space, "section") == 0 || strcmp(binding->space, "label") == 0)
            binding->space = "converted";
    }
    source->format->read(build, source);
    for (uint32_t i = count; i < build->encounters.count; i++)
        TG_PUSH(build, job->originals, build->encounters.items[i]);
    build->encounters.count = count;
    job->original = source;
    if (build->reports.errors > reports.errors) return false;
    build->reports.kept.count = reports.kept.count;
    build->reports.warnings = reports.warnings;
    return true;
}

static bool open_original(tg_conversion *job) {
    tg_build *build = job->build;
    const tg_source *file =
        tg_read_source(build, tg_join_path(build, ".", job->opts.onto), (tg_at){0});
    if (!file) return false;
    // A source of its own, since the file may be one that the build has read already.
    tg_source *source = tg_add_source(build, file->path, "", 0);
    const uint32_t id = source->id;
    *source = *file;
    source->id = id;
    source->format = tg_format_of(source);
    const tg_at whole = tg_at_offset(source, TG_WHOLE_FILE);
    if (source->format != &tg_emerald_format && source->format != &tg_essentials_format) {
        tg_error(build, whole, "--onto takes an Essentials or emerald file, and this is neither");
        return false;
    }
    if (!tg_read_original(job, source)) return false;
    tg_table_format format = TG_TO_EMERALD;
    if (source->format == &tg_essentials_format)
        format = ((tg_essentials *)source->document)->modern ? TG_TO_ESSENTIALS
                                                             : TG_TO_ESSENTIALS_LEGACY;
    // A file of comments alone serves either dialect.
    if (job->originals.count == 0 && format == TG_TO_ESSENTIALS &&
        job->opts.to == TG_TO_ESSENTIALS_LEGACY)
        return true;
    if (job->opts.to == TG_TO_ORIGINAL) job->opts.to = format;
    if (job->opts.to == format) return true;
    tg_error(build, whole, "this file's format is %s, not %s", tg_table_format_name(format),
             tg_table_format_name(job->opts.to));
    tg_hint(build, "leave out --to to keep its format, or --onto to write a new file");
    return false;
}

static tg_converted convert(tg_build *build, const tg_convert_opts *opts) {
    tg_conversion job = {.build = build, .opts = *opts, .out = {.build = build}};
    if (build->pack && !build->is_prebuilt) settle(&job);
    if (job.versions.count == 0 && !(opts->onto && opts->prune)) {
        tg_error(build, (tg_at){0}, "'%s' has no tables to convert", build->opts.path);
        if (build->is_prebuilt) tg_hint(build, "name the world that this pack was built from");
        return (tg_converted){0};
    }
    if (opts->onto && !open_original(&job)) return (tg_converted){0};
    switch (job.opts.to) {
    case TG_TO_TG: tg_write_language(&job); break;
    case TG_TO_CSV: tg_write_csv(&job); break;
    case TG_TO_EMERALD: tg_write_emerald(&job); break;
    case TG_TO_ESSENTIALS:
    case TG_TO_ESSENTIALS_LEGACY: tg_write_essentials(&job); break;
    default: tg_error(build, (tg_at){0}, "no format is named to convert to");
    }
    if (build->reports.errors == 0) tg_report_kept(&job);
    if (build->reports.errors > 0) return (tg_converted){.losses = job.losses};
    return (tg_converted){job.out.bytes, job.out.size, job.losses, job.edits};
}

tg_converted tg_convert(tg_build *build, const tg_convert_opts *opts) {
    build->reports = (tg_reports){0};
    if (setjmp(build->arena.out_of_memory) != 0) {
        tg_note_out_of_memory(build);
        return (tg_converted){0};
    }
    const tg_converted converted = convert(build, opts);
    tg_finish_diagnostics(build);
    return converted;
}
