#include "compiler/encounters/encounters.h"

#include "compiler/language/objects.h"

void tg_read_encounters_key(tg_keys *keys, const tg_model_map *map) {
    if (map && tg_key_is(keys, "encounters")) tg_take_rest(&keys->in);
}

tg_id tg_read_zone(tg_build *build, tg_object_draft *draft) {
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a zone"); tg_next_key(&keys);)
        tg_read_object_key(&keys, draft);
    return 0;
}

void tg_emit_encounters(tg_build *build) {
    (void)build;
}
