// What the readers of encounter declarations share until they are emitted.
#ifndef TG_COMPILER_ENCOUNTERS_MODEL_H
#define TG_COMPILER_ENCOUNTERS_MODEL_H

#include "compiler/encounters/encounters.h"

/// The rule of loot, which no modifier of the world's and no randomizer touches.
#define TG_PLAIN_RULE "plain"

typedef TG_LIST(tg_pack_modifier) tg_modifier_list;
typedef TG_LIST(tg_id) tg_id_list;

typedef struct tg_model_rule {
    tg_word name;
    const tg_statement *statement;
    struct tg_model_rule *parent;
    tg_word like; ///< The parent's name, until it is found.
    tg_modifier_list modifiers;
    tg_id_list fallbacks;
    bool read;
    tg_id id; ///< In the pack, which holds only the rules that are used.
} tg_model_rule;

typedef struct tg_model_method {
    tg_word name;
    const tg_statement *statement;
} tg_model_method;

typedef enum tg_watch { TG_UNWATCHED, TG_WATCH_SIGN, TG_WATCH_VALUE } tg_watch;

typedef struct tg_encounter_model {
    TG_LIST(tg_model_rule *) rules;
    tg_modifier_list modifiers; ///< The world's, for every rule.
    tg_word world_rule;
    tg_at world_rule_at;
    TG_LIST(tg_model_method) methods;
    tg_id_list countdowns, per_map;
    TG_LIST(uint8_t) watches; ///< A `tg_watch` for each variable, by id.
    uint32_t named;           ///< How many of `build->encounters` have their names bound.
} tg_encounter_model;

tg_encounter_model *tg_encounter_model_of(tg_build *build);

// ---- expressions.c

/// Notes that contexts go stale when the variable changes.
void tg_watch_variable(tg_build *build, tg_id variable, tg_watch how);
/// `tg_take_expression`, with its variables watched.
tg_expression tg_take_watched(tg_cursor *in);

typedef struct tg_condition {
    tg_expression code;
    tg_string text;
} tg_condition;

/// Compiles and watches all of `tokens`, which may be NULL. One text is compiled once.
tg_condition tg_compile_condition(tg_build *build, const tg_token *tokens);
tg_word tg_tokens_text(tg_build *build, const tg_token *tokens);
/// Takes `when` and the rest of the line, or gives NULL.
const tg_token *tg_take_when(tg_cursor *in);
/// `50%`, `2/3` or `1.5`, as times and per.
void tg_take_fraction(tg_cursor *in, int32_t fraction[2]);

// ---- tables.c

/// Gives a table its weights, which were read in millionths, as the smallest whole numbers that
/// keep their decimals. Returns the weight of 1.
uint32_t tg_set_weights(tg_build *build, tg_model_table *table, const uint64_t *millionths);
/// Reads `12%` or `12`.
void tg_take_rate(tg_cursor *in, tg_model_table *table);
/// Reads `[anywhere] [rank N] [when CONDITION]`.
void tg_take_table_terms(tg_cursor *in, tg_model_table *table);
/// Reads `[alone] [rank N] [when CONDITION]`.
void tg_take_version_terms(tg_cursor *in, tg_model_encounters *version);
/// Whether a row's levels mention a variable, and so are expressions.
bool tg_has_variable(const tg_token *token);

// ---- names.c

/// A name as sets are bound under it: a number loses its leading zeros.
tg_word tg_set_name(tg_build *build, tg_word name);
/// Binds the name of every set that has been read so far.
void tg_name_sets(tg_build *build);
tg_id tg_set_of(const tg_model_encounters *version);
/// The set that a map, zone or row names, or 0 after an error.
tg_id tg_resolve_set(tg_build *build, tg_word name, tg_at at);

// ---- methods.c

/// In lower case, unless a terrain spells it so.
tg_word tg_method_name(tg_build *build, tg_word name);
/// Whether a terrain or a `method` block names it.
bool tg_is_named_method(tg_build *build, tg_word name);
/// Warns of a method that looks like a slip for a known one.
void tg_check_method(tg_build *build, tg_word method, tg_word written, bool in_sheet, tg_at at);
/// Whether it passed that check, though no terrain or `method` block names it.
bool tg_is_stray_method(tg_word method);
/// The word of a method of `.tg` text, after that check.
tg_id tg_mention_method(tg_build *build, tg_word name, tg_at at);
/// Whether some terrain uses the method.
bool tg_is_stepped_method(tg_build *build, tg_id method);

// ---- The parts of `tg_emit_encounters`.

/// The rule of that name, or with NULL the world's, emitted on first use.
tg_id tg_emit_rule(tg_build *build, tg_word name, tg_at at);
void tg_check_rules(tg_build *build);
void tg_emit_methods(tg_build *build);
void tg_emit_tables(tg_build *build);
/// Once tables are emitted: gives nested rows their methods, and refuses loops.
void tg_link_nested_tables(tg_build *build);
void tg_emit_roamers(tg_build *build);
/// Lets the randomizer trade a species, unless its `creature` block forbids that.
void tg_allow_shuffle(tg_build *build, tg_id species, tg_word name);

#endif
