// Tells what scripts did as one short line, for tests that care about order.
#ifndef TG_TESTS_STORY_H
#define TG_TESTS_STORY_H

#include "support/support.h"

/// Presses keys, giving `answers` in turn to battles, questions and requests ("lost 1 0"), and then
/// the defaults. Returns a word for each text, [request], (battle), <other event>, and with
/// tracing, each snippet.
const char *story_of(tg_world *world, const char *keys, const char *answers);
/// Only the snippets and scripts that ran.
const char *snippets_of(tg_world *world, const char *keys, const char *answers);
/// "x,y facing" of the character "m.NAME", or "gone".
const char *pose_of(const tg_world *world, const char *name);

#endif
