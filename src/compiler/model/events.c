#include "compiler/model/events.h"

#include "tallgrass/event.h"

const char *const tg_event_names[TG_EVENT_KIND_COUNT + 1] = {
    [TG_EVENT_NONE] = "end",        [TG_EVENT_STEP] = "step",       [TG_EVENT_BUMP] = "bump",
    [TG_EVENT_JUMP] = "jump",       [TG_EVENT_WARP] = "warp",       [TG_EVENT_CROSS] = "cross",
    [TG_EVENT_SPAWN] = "spawn",     [TG_EVENT_DESPAWN] = "despawn", [TG_EVENT_TOUCH] = "touch",
    [TG_EVENT_USE] = "use",         [TG_EVENT_FULL] = "full",       [TG_EVENT_LOAD] = "load",
    [TG_EVENT_MISS] = "miss",       [TG_EVENT_RUSTLE] = "rustle",   [TG_EVENT_EXPIRE] = "expire",
    [TG_EVENT_EMOTE] = "emote",     [TG_EVENT_REVEAL] = "reveal",   [TG_EVENT_HOP] = "hop",
    [TG_EVENT_BLOCKED] = "blocked", [TG_EVENT_ERROR] = "error",     [TG_EVENT_SNIPPET] = "snippet",
    [TG_EVENT_ASK] = "ask",         [TG_EVENT_REQUEST] = "request", [TG_EVENT_SAY] = "say",
    [TG_EVENT_BATTLE] = "battle",
};

const char *const tg_outcome_names[TG_OUTCOME_COUNT + 1] = {"won", "lost", "caught", "fled"};
