// The queue of events.
#include "runtime/world/world.h"

void tg_keep_unreported(tg_event_queue *queue) {
    memmove(queue->items, queue->items + queue->reported, queue->count * sizeof(tg_event));
}

void tg_report_overflow(tg_event_queue *queue) {
    if (queue->count < queue->capacity) queue->count++;
    queue->items[queue->count - 1] = (tg_event){.kind = TG_EVENT_FULL, .value = TG_FULL_EVENTS};
    queue->overflowed = false;
}

const tg_event *tg_events(const tg_world *world, uint32_t *count) {
    *count = world->events.reported;
    return world->events.items;
}
