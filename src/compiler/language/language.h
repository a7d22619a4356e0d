// The readers of the core declarations, and the pieces that other readers share.
#ifndef TG_COMPILER_LANGUAGE_LANGUAGE_H
#define TG_COMPILER_LANGUAGE_LANGUAGE_H

#include "compiler/stages.h"

/// Calls `reader` for each top-level statement with that key, the standard library's first.
void tg_read_each(tg_build *build, const char *key, tg_statement_reader *reader);

tg_statement_reader tg_declare_variable, tg_declare_definition, tg_check_definition;
tg_statement_reader tg_define_movement, tg_declare_terrain, tg_declare_legend, tg_declare_map;
tg_statement_reader tg_declare_start, tg_define_start, tg_define_test;

/// The value that stands for `word` in a variable of words. Reports one that it cannot hold.
int32_t tg_variable_word(tg_build *build, tg_id variable, tg_word word, tg_at at);
/// A constant for a variable of any type: `3`, `true`, `night`.
int32_t tg_take_value(tg_cursor *in, tg_id variable);

/// Compiles the number or condition at the cursor, as far as it goes. 0 after a fault.
tg_expression tg_take_expression(tg_cursor *in);
/// Compiles all of `tokens`; NULL gives 0, which as a condition always holds.
tg_expression tg_compile_expression(tg_build *build, const tg_token *tokens);

/// Reads `MAP X Y`, `MAP X Y surface N` or `MAP OBJECT`, once objects are emitted. With
/// `standing`, the player must be able to stand there.
tg_place tg_take_place(tg_cursor *in, bool standing);

#endif
