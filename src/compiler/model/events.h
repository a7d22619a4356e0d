// What events and their values are called, in tests and in the output of `run`.
#ifndef TG_COMPILER_MODEL_EVENTS_H
#define TG_COMPILER_MODEL_EVENTS_H

// Each is indexed by its enum, and ends with NULL.
extern const char *const tg_event_names[];
extern const char *const tg_outcome_names[];

#endif
