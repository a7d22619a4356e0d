// Compiles scripts, and assembles each trainer's sequences from snippets.
//
// Names are declared first and bodies compiled last, once every actor and place is known.
#ifndef TG_COMPILER_SCRIPT_SCRIPT_H
#define TG_COMPILER_SCRIPT_SCRIPT_H

#include "compiler/language/objects.h"

/// Whom a script is written for: where it looks for actors, and what its texts' keys begin with.
typedef struct tg_script_owner {
    const char *key;
    const tg_model_map *map;
    tg_id trainer;
    const char *scope; ///< In an effect, the request whose arguments it reads.
} tg_script_owner;

typedef struct tg_model_script {
    tg_script_owner owner;
    tg_at at;
    const tg_statement *body;
    tg_id message; ///< In place of a body: all that it says.
    bool is_sequence;
    uint32_t end;   ///< Its instructions run from its entry to here.
    uint32_t depth; ///< Of the deepest chain of calls below it.
} tg_model_script;

typedef struct tg_model_request {
    TG_LIST(bool) optional; ///< By argument.
    tg_id effect;
} tg_model_request;

typedef struct tg_sequence_step {
    tg_word snippet, otherwise; ///< `otherwise` only in an either-or.
    tg_id scripts[2];
    tg_expression when;
    tg_word when_text;
    tg_at at, removed_at; ///< A removed step stays in the list, for `explain`.
    tg_word follows;      ///< The step that it was put after.
} tg_sequence_step;

typedef struct tg_sequence {
    tg_word name;
    tg_at at;
    TG_LIST(tg_sequence_step) steps;
    tg_id script; ///< 0 until a trainer needs it.
} tg_sequence;

typedef struct tg_model_trainer {
    const tg_model_map *map;
    tg_at at, partner_at;
    tg_sequence *talk, *spotted;
} tg_model_trainer;

/// Lists are indexed by id - 1.
typedef struct tg_script_model {
    TG_LIST(tg_model_script) scripts;
    TG_LIST(tg_model_request) requests;
    TG_LIST(tg_model_trainer) trainers;
    TG_LIST(tg_at) messages;     ///< Where each was first written.
    TG_LIST(tg_at) instructions; ///< Likewise.
    bool actors_are_bound;
} tg_script_model;

// scripts.c

void tg_begin_scripts(tg_build *build);
tg_statement_reader tg_declare_script, tg_define_script_settings;
/// A script with no name, to be compiled with the rest. `label` is for traces, and may be NULL.
tg_id tg_add_script(tg_build *build, const char *label, tg_model_script script);
/// A script or snippet by name. The standard library and sequences prefer the snippet.
tg_id tg_find_script(tg_build *build, tg_word name, tg_at at, bool prefer_snippet);
/// The rest of a key's line as the name of a script, or else its block as one.
tg_id tg_take_script(tg_keys *keys, tg_script_owner owner);
/// The rest of a key's line as a text, in a script that only says it.
tg_id tg_take_saying(tg_keys *keys, tg_script_owner owner);
/// Reads the line if it is an object's `script` or `say`.
void tg_read_script_key(tg_keys *keys, tg_object_draft *draft);
/// Reads the line if it is a map's `on_enter` or `on_load`.
void tg_read_map_script_key(tg_keys *keys, const tg_model_map *map);
tg_pack_map_scripts *tg_map_scripts(tg_build *build, const tg_model_map *map);
tg_pack_line tg_line_record(tg_build *build, tg_at at);
/// Appends an instruction, and gives its place.
uint32_t tg_add_instruction(tg_build *build, tg_at at, tg_command command, uint32_t a, uint32_t b);
/// Points a jump at the next instruction to be added.
void tg_land_here(tg_build *build, uint32_t jump);
/// Compiles every script, once maps and objects are emitted.
void tg_emit_scripts(tg_build *build);

// statements.c, commands.c

typedef struct tg_script_compiler {
    tg_build *build;
    tg_script_owner owner;
    const tg_statement *statement;
    tg_cursor in;
    bool together; ///< Moves and emotes do not wait for themselves.
} tg_script_compiler;

typedef struct tg_script_word {
    const char *key;
    void (*compile)(tg_script_compiler *c, tg_command command);
    tg_command command;
    bool directs; ///< It may stand inside `together`.
} tg_script_word;

/// The statements that are one line each. Ends with a NULL key.
extern const tg_script_word tg_script_words[];

static inline uint32_t tg_order(tg_script_compiler *c, tg_command command, uint32_t a, uint32_t b) {
    return tg_add_instruction(c->build, c->statement->at, command, a, b);
}

void tg_compile_block(tg_script_compiler *c, const tg_statement *block);
/// Reads the character before the text of a `say` or `ask`, if there is one.
void tg_compile_speaker(tg_script_compiler *c);
/// Reads a value for a variable, and adds the instruction that sets it.
void tg_compile_assignment(tg_script_compiler *c, tg_id variable);
void tg_compile_set(tg_script_compiler *c, tg_command command);
void tg_compile_clear(tg_script_compiler *c, tg_command command);
/// A percentage, as a part of TG_CERTAIN.
uint32_t tg_take_chance(tg_cursor *in);

// messages.c

/// A text in quotes, perhaps followed by `as KEY`. Without that, its key is `key` if `exact`, and
/// otherwise `key` and a digest of the text.
tg_id tg_take_message(tg_cursor *in, const char *key, bool exact);

// requests.c

tg_statement_reader tg_declare_request;
void tg_compile_request(tg_script_compiler *c, tg_command command);

// trainers.c

/// The key of each `tg_parameter`. Ends with NULL.
extern const char *const tg_parameter_keys[];
/// The reference that `trainer.intro`, `first.intro` or `second.intro` stands for, if `token` is
/// of that form. An unknown parameter is an error.
bool tg_find_parameter(tg_cursor *in, const tg_token *token, uint32_t *reference);
tg_statement_reader tg_declare_trainer, tg_define_trainer, tg_define_trainer_settings;
/// Declares a map's trainers and their flags, before any condition can ask for those.
void tg_declare_map_trainers(tg_build *build, tg_model_map *map);
void tg_read_trainer(tg_build *build, tg_object_draft *draft);
void tg_pair_trainers(tg_build *build);

// sequences.c

void tg_assemble_sequences(tg_build *build);

// depth.c

/// Works out how deep the stack must be, and reports scripts that call themselves.
void tg_measure_calls(tg_build *build);

#endif
