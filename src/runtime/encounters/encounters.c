#include "runtime/encounters/encounters.h"
#include "runtime/pack/audit.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
bool tg_audit_encounters(tg_audit *audit) {
    return true;
}
void tg_encounters_carve(tg_world *world, tg_carver *state, tg_carver *scratch) {}
void tg_encounters_reset(tg_world *world) {}
bool tg_encounters_sound(const tg_world *world) {
    return true;
}
void tg_encounters_rebuild(tg_world *world) {}
void tg_encounters_stepped(tg_world *world, tg_place place, bool quiet) {}
void tg_encounters_turned(tg_world *world, tg_place place) {}
void tg_encounters_acted(tg_world *world, tg_place ahead) {}
void tg_encounters_entered(tg_world *world, tg_id from, bool warped) {}
void tg_encounters_surfed(tg_world *world) {}
void tg_encounters_fought(tg_world *world, const tg_request *battle, tg_outcome outcome) {}
static void save(const tg_world *world, tg_writer *out) {}
static void load(tg_world *world, tg_reader *in) {}
static size_t limit(const tg_world *world) {
    return 0;
}
const tg_save_section tg_encounters_section = {"ENCS", "encounters", save, load, limit};
