// Loading and altering saves.
#ifndef TG_TESTS_SUPPORT_SAVES_H
#define TG_TESTS_SUPPORT_SAVES_H

#include "support/support.h"

/// Loads a save that must open, and gives its report: "dropped variable met;reset map town;".
const char *load_notes(tg_world *world, bytes save);
/// Makes the checksum fit the contents again.
void seal_save(bytes save);
/// One of the four-byte numbers of a save's header and frames.
uint32_t word_at(const uint8_t *at);

#endif
