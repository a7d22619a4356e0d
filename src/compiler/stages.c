// Everything that a build does, in order.
#include "compiler/stages.h"

#include "compiler/checks/checks.h"
#include "compiler/emit/emit.h"
#include "compiler/encounters/encounters.h"
#include "compiler/features/features.h"
#include "compiler/formats/formats.h"
#include "compiler/language/renames.h"
#include "compiler/script/script.h"
#include "compiler/tiled/tiled.h"
#include "compiler/translation/translation.h"
#include "compiler/wild/wild.h"

const tg_declaration tg_declarations[] = {
    {"import", tg_import, NULL, NULL},
    {"exclude", tg_read_exclude, NULL, NULL},
    {"silence", tg_read_silence, NULL, NULL},
    {"var", NULL, NULL, NULL},
    {"flag", NULL, NULL, NULL},
    {"host", NULL, NULL, NULL},
    {"local", NULL, NULL, NULL},
    {"define", NULL, tg_declare_definition, NULL},
    {"script", NULL, tg_declare_script, NULL},
    {"snippet", NULL, tg_declare_script, NULL},
    {"scripts", NULL, NULL, tg_define_script_settings},
    {"request", NULL, tg_declare_request, NULL},
    {"trainer", NULL, tg_declare_trainer, NULL},
    {"trainers", NULL, NULL, NULL},
    {"sequence", NULL, NULL, NULL},
    {"extend", NULL, NULL, NULL},
    {"movement", NULL, NULL, NULL},
    {"terrain", NULL, tg_declare_terrain, NULL},
    {"legend", NULL, tg_declare_legend, NULL},
    {"method", NULL, tg_declare_method, NULL},
    {"rule", NULL, tg_declare_rule, NULL},
    {"modifiers", NULL, NULL, NULL},
    {"countdown", NULL, NULL, tg_define_upkeep},
    {"per_map", NULL, NULL, tg_define_upkeep},
    {"emotes", NULL, tg_declare_vocabulary, NULL},
    {"looks", NULL, tg_declare_vocabulary, NULL},
    {"behavior", NULL, tg_declare_behavior, NULL},
    {"visible", NULL, NULL, NULL},
    {"companion", NULL, NULL, NULL},
    {"creature", NULL, NULL, tg_define_creature},
    {"encounters", NULL, NULL, tg_define_encounters},
    {"loot", NULL, NULL, tg_define_loot},
    {"roamer", NULL, NULL, NULL},
    {"sprite", NULL, NULL, tg_define_sprite},
    {"tiled", NULL, NULL, tg_define_tiled_rules},
    {"map", NULL, tg_declare_map, NULL},
    {"start", NULL, tg_declare_start, NULL},
    {"rename", NULL, NULL, NULL},
    {"test", NULL, NULL, NULL},
    {0},
};

const tg_file_format *const tg_file_formats[] = {
    &tg_pack_format,       &tg_language_format,    &tg_po_format,
    &tg_tiled_format,      &tg_emerald_format,     &tg_csv_format,
    &tg_essentials_format, &tg_csv_by_name_format, NULL,
};

static void read_declarations(tg_build *build) {
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (const tg_declaration *row = tg_declarations; row->key; row++) {
            tg_statement_reader *reader = pass == 0 ? row->declare : row->define;
            if (reader) tg_read_each(build, row->key, reader);
        }
    }
}

static void read_files(tg_build *build) {
    for (uint32_t i = 0; i < build->sources.count; i++) {
        tg_source *source = build->sources.items[i];
        if (source->format && source->format->read) source->format->read(build, source);
    }
}

void tg_run_stages(tg_build *build) {
    tg_begin_pack(build);
    tg_begin_scripts(build);
    tg_load_world(build);
    if (build->is_prebuilt && build->opts.start) {
        tg_error(build, (tg_at){0}, "a pack keeps its start; --start needs the world's sources");
        build->pack = NULL;
    }
    if (build->is_prebuilt) return;
    tg_declare_variables(build);
    read_declarations(build);
    read_files(build);
    tg_check_tiled_rules(build);
    tg_read_maps(build);
    tg_read_renames(build);
    tg_declare_features(build);
    // From here on every name is known, trainers' flags included, so conditions can be compiled.
    tg_read_each(build, "define", tg_check_definition);
    tg_read_each(build, "movement", tg_define_movement);
    tg_read_each(build, "trainers", tg_define_trainer_settings);
    tg_emit_maps(build);
    tg_read_each(build, "companion", tg_define_companion);
    tg_emit_scripts(build);
    tg_emit_encounters(build);
    tg_emit_wild(build);
    tg_read_each(build, "start", tg_define_start);
    if (build->opts.start) tg_override_start(build);
    tg_read_each(build, "test", tg_define_test);
    if (build->opts.strict) tg_check_flags(build);
    tg_emit_variables(build);
    tg_check_renames(build);
    if (build->reports.errors == 0) tg_emit_former_names(build);
    if (build->reports.errors == 0) tg_emit_translations(build);
    if (build->reports.errors == 0) tg_finish_pack(build);
    tg_run_checks(build);
}

void tg_read_each(tg_build *build, const char *key, tg_statement_reader *reader) {
    const tg_word word = tg_word_of(build, key);
    for (uint32_t i = 0; i < build->statements.count; i++)
        if (build->statements.items[i]->key == word) reader(build, build->statements.items[i]);
}
