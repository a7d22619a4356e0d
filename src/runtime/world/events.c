// The queue of events.
#include "runtime/world/world.h"

tg_event *tg_emit(tg_world *world, tg_event_kind kind) {
    tg_event_queue *queue = &world->events;
    if (queue->count == queue->capacity) queue->overflowed = true;
    tg_event *event = &queue->items[queue->overflowed ? queue->capacity : queue->count++];
    *event = (tg_event){.kind = kind};
    return event;
}

void tg_forget_events(tg_world *world) {
    tg_event_queue *queue = &world->events;
    queue->count -= queue->reported;
    if (queue->count > 0)
        memmove(queue->items, queue->items + queue->reported, queue->count * sizeof(tg_event));
    queue->reported = 0;
}

void tg_report_events(tg_world *world) {
    tg_event_queue *queue = &world->events;
    if (queue->overflowed) {
        if (queue->count < queue->capacity) queue->count++;
        queue->items[queue->count - 1] = (tg_event){.kind = TG_EVENT_FULL, .value = TG_FULL_EVENTS};
        queue->overflowed = false;
    }
    for (uint32_t i = 0; i < queue->count; i++) queue->items[i].tick = world->state->tick;
    queue->reported = queue->count;
}

const tg_event *tg_events(const tg_world *world, uint32_t *count) {
    *count = world->events.reported;
    return world->events.items;
}
