// The runtime's calls that JavaScript cannot make directly.
#include "host.h"
#include "tallgrass/save.h"

#include <malloc.h>

HOST(note) void tg_host_note(void *host, tg_load_change change, const char *what, const char *name);

tg_result tg_web_load(tg_world *world, const void *bytes, size_t size, void *host,
                      tg_fault *fault) {
    tg_load_report report = {.note = tg_host_note, .user = host};
    const tg_result result = tg_load(world, bytes, size, &report);
    *fault = report.fault;
    return result;
}

const char *tg_web_version(void) {
    return TG_VERSION;
}

size_t tg_web_memory_used(void) {
    return (size_t)mallinfo().uordblks;
}
