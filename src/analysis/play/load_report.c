// The words for what loading a save had to change.
#include "tallgrass/files.h"

#include <stdio.h>

void tg_describe_load_change(char *text, size_t capacity, tg_load_change change, const char *what,
                             const char *name) {
    if (change == TG_LOAD_DROPPED)
        (void)snprintf(text, capacity, "dropped the %s '%s', which no longer fits the world", what,
                       name);
    else if (change == TG_LOAD_RESET)
        (void)snprintf(text, capacity, "the %s '%s' has changed, so it starts afresh", what, name);
    else if (*name == '\0')
        (void)snprintf(text, capacity, "the %s has nowhere to stand", what);
    else
        (void)snprintf(text, capacity, "moved the %s to a place to stand on '%s'", what, name);
}
