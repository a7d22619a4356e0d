// The readers of the core declarations, and the pieces that other readers share.
#ifndef TG_COMPILER_LANGUAGE_LANGUAGE_H
#define TG_COMPILER_LANGUAGE_LANGUAGE_H

#include "compiler/stages.h"

/// Calls `reader` for each top-level statement with that key, the standard library's first.
void tg_read_each(tg_build *build, const char *key, tg_statement_reader *reader);

/// All of them in the order written, so that the standard library's come first.
void tg_declare_variables(tg_build *build);
tg_statement_reader tg_declare_definition, tg_check_definition;
tg_statement_reader tg_define_movement, tg_declare_terrain, tg_declare_legend, tg_declare_map;
tg_statement_reader tg_declare_start, tg_define_start, tg_define_test;
/// Reads `opts.start`, once the world has chosen its own.
void tg_override_start(tg_build *build);

/// Declares a variable that the compiler makes up, such as a trainer's flag. 0 after a fault.
tg_id tg_add_variable(tg_build *build, tg_word name, tg_variable_type type, tg_at at);
/// The variable that a token names, or 0.
tg_id tg_find_variable(tg_build *build, const tg_token *token);
/// The standard library's variable, even if the world has taken its name.
tg_id tg_built_in_variable(tg_build *build, const char *name);
void tg_note_read(tg_build *build, tg_id variable, tg_at at);
/// Warns of flags that are read but that nothing sets.
void tg_check_flags(tg_build *build);
/// Reads the words of a variable: `(a, b)` closes the list, and `(a, b, ...)` leaves it open.
void tg_take_word_list(tg_cursor *in, tg_id variable);
bool tg_has_word(tg_build *build, tg_id variable, tg_word word);
/// Unless the variable has it already.
void tg_add_word(tg_build *build, tg_id variable, tg_word word);
/// The value that stands for `word` in a variable of words. Reports one that it cannot hold.
int32_t tg_variable_word(tg_build *build, tg_id variable, tg_word word, tg_at at);
/// A constant for a variable of any type: `3`, `true`, `night`.
int32_t tg_take_value(tg_cursor *in, tg_id variable);

/// Compiles the number or condition at the cursor, as far as it goes. 0 after a fault.
tg_expression tg_take_expression(tg_cursor *in);
/// The same, combined with a variable's own value: the right side of `+=`.
tg_expression tg_take_update(tg_cursor *in, tg_id variable, tg_op op);
/// The value of the variable of words at the cursor, to be put into `target`.
tg_expression tg_take_word_variable(tg_cursor *in, tg_id target);
/// Compiles all of `tokens`; NULL gives 0, which as a condition always holds.
tg_expression tg_compile_expression(tg_build *build, const tg_token *tokens);

#define TG_ALL_DIRECTIONS 0xFU
/// The rest of the line as `1 << direction` bits: a list, `all` or `none`.
uint8_t tg_take_directions(tg_cursor *in);

/// A `tg_orientation`.
uint8_t tg_take_orientation(tg_cursor *in);

/// An object by its name on `map`, which may be NULL, or as `MAP.NAME`.
tg_id tg_take_object_of(tg_cursor *in, const tg_model_map *map);
/// Reads `MAP X Y`, `MAP X Y surface N` or `MAP OBJECT`, once objects are emitted. With
/// `standing`, the player must be able to stand there.
tg_place tg_take_place(tg_cursor *in, bool standing);

void tg_declare_vocabulary(tg_build *build, const tg_statement *statement);
/// Each gives a word. Any will do, but `check` warns of one that is not declared.
tg_id tg_take_emote(tg_cursor *in);
tg_id tg_take_look(tg_cursor *in);

#endif
